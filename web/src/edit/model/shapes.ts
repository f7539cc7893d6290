// Plane geometry in a scenario's own coordinates.
import { difference, intersection, union } from "polyclip-ts";
import { between, distance, nearestOnSegment, type Point } from "../../geometry.ts";
import { boundsOf } from "../../plan/floors.ts";

export type Ring = Point[];
/** An outline, and then its holes. */
export type Shape = Ring[];
export type Edge = [Point, Point];

export const thickestWallM = 0.6;

export const millimetres = (metres: number): number => Math.round(metres * 1000) / 1000 + 0;
export const plus = (a: Point, b: Point, times = 1): Point => ({ x: a.x + b.x * times, y: a.y + b.y * times });
export const minus = (a: Point, b: Point): Point => plus(a, b, -1);
export const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y;
export const leftward = ({ x, y }: Point): Point => ({ x: -y, y: x });
export const directionOf = ([a, b]: Edge): Point => plus({ x: 0, y: 0 }, minus(b, a), 1 / (distance(a, b) || 1));
export const nearestOn = ([a, b]: Edge, point: Point): Point => nearestOnSegment(point, [a.x, a.y, b.x, b.y]);
export const edgesOf = (ring: Ring): Edge[] => ring.map((point, i) => [point, ring[(i + 1) % ring.length]]);

export function rectangle(a: Point, b: Point): Ring {
  const { low, high } = boundsOf([a, b]);
  return [low, { x: high.x, y: low.y }, high, { x: low.x, y: high.y }];
}

export const isRectangle = (ring: Ring): boolean =>
  ring.length === 4 && edgesOf(ring).every(([a, b]) => (a.x === b.x) !== (a.y === b.y));

export const signedArea = (ring: Ring): number =>
  edgesOf(ring).reduce((sum, [a, b]) => sum + dot(leftward(minus(a, ring[0])), minus(b, ring[0])) / 2, 0);

export const areaOf = ([outline, ...holes]: Shape): number =>
  holes.reduce((rest, hole) => rest - Math.abs(signedArea(hole)), Math.abs(signedArea(outline ?? [])));

function crossingsAt(shape: Shape, y: number): number[] {
  return shape
    .flatMap(edgesOf)
    .filter(([a, b]) => a.y > y !== b.y > y)
    .map(([a, b]) => between(a, b, (y - a.y) / (b.y - a.y)).x)
    .sort((a, b) => a - b);
}

export const holds = (shape: Shape, { x, y }: Point): boolean =>
  crossingsAt(shape, y).filter((crossing) => crossing < x).length % 2 === 1;

/** The middle of its widest stretch at half its height. */
export function heartOf(shape: Shape): Point & { width: number } {
  const { low, high } = boundsOf(shape[0] ?? []);
  const y = (low.y + high.y) / 2;
  const xs = crossingsAt(shape, y);
  let best = { x: low.x, y, width: 0 };
  for (let i = 1; i < xs.length; i += 2)
    if (xs[i] - xs[i - 1] > best.width) best = { x: (xs[i] + xs[i - 1]) / 2, y, width: xs[i] - xs[i - 1] };
  return best;
}

/** On the millimetre grid, and without corners that are none. */
export function tidied(ring: Ring): Ring {
  const kept = ring.map(({ x, y }) => ({ x: millimetres(x), y: millimetres(y) }));
  for (let i = kept.length - 1; i >= 0 && kept.length > 2; i--) {
    const neighbours: Edge = [kept[(i + kept.length - 1) % kept.length], kept[(i + 1) % kept.length]];
    if (distance(nearestOn(neighbours, kept[i]), kept[i]) < 0.0011) kept.splice(i, 1);
  }
  return kept;
}

type Pairs = [number, number][][];
const pairsOf = (shape: Shape): Pairs => shape.map((ring) => ring.map(({ x, y }) => [x, y]));
const leastAreaM2 = 0.01;

/** The largest first. */
const shapesOf = (polygons: Pairs[]): Shape[] =>
  polygons
    .map((rings) => rings.map((ring) => tidied(ring.slice(1).map(([x, y]) => ({ x, y })))))
    .filter((shape) => areaOf(shape) > leastAreaM2)
    .map((shape) => shape.filter((ring) => areaOf([ring]) > leastAreaM2))
    .sort((a, b) => areaOf(b) - areaOf(a));

export const without = (shape: Shape, others: Shape[]): Shape[] =>
  shapesOf(difference(pairsOf(shape), ...others.map(pairsOf)));

export const common = (a: Shape, b: Shape): Shape[] => shapesOf(intersection(pairsOf(a), pairsOf(b)));

/** The parts on either side of the infinite line through an edge. */
export function cut(shape: Shape, line: Edge): Shape[] {
  const reach = 2 * Math.max(...shape[0].map((corner) => distance(corner, line[0])));
  const along = directionOf(line);
  const [from, to] = [plus(line[0], along, -reach), plus(line[0], along, reach)];
  const half = [[from, to, plus(to, leftward(along), reach), plus(from, leftward(along), reach)]];
  return [...common(shape, half), ...without(shape, [half])].sort((a, b) => areaOf(b) - areaOf(a));
}

/** The wall between two edges that face each other. */
function wallBetween(edge: Edge, other: Edge): Shape | null {
  const along = directionOf(edge);
  if (Math.abs(dot(along, directionOf(other))) < 0.998) return null;
  const [low, high] = other.map((end) => dot(minus(end, edge[0]), along)).sort((a, b) => a - b);
  const [from, to] = [Math.max(low, 0), Math.min(high, distance(...edge))];
  const near = [from, to].map((metres) => plus(edge[0], along, metres));
  const far = near.map((point) => nearestOn(other, point));
  if (to - from < 0.05 || near.some((point, i) => distance(point, far[i]) > thickestWallM + 0.001)) return null;
  // It reaches a hair into both, or rounding could leave a slit.
  const across = directionOf([near[0], far[0]]);
  const reach = (points: Point[], by: number) => points.map((point) => plus(point, across, by));
  return distance(near[0], far[0]) > 0 ? [[...reach(near, -0.002), ...reach(far, 0.002).reverse()]] : null;
}

/** Two shapes and the wall between them. Null if they do not adjoin. */
export function merged(a: Shape, b: Shape): Shape | null {
  const walls = a.flatMap(edgesOf).flatMap((edge) => b.flatMap(edgesOf).map((other) => wallBetween(edge, other)));
  const parts = shapesOf(union(pairsOf(a), pairsOf(b), ...walls.flatMap((wall) => (wall ? [pairsOf(wall)] : []))));
  return parts.length === 1 ? parts[0] : null;
}
