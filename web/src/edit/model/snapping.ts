import { distance, type Point } from "../../geometry.ts";
import { edgesOf, millimetres, nearestOn, type Ring } from "./shapes.ts";

/** To a corner within reach, else in line with corners or onto a slanting wall, else to the grid. */
export function snapped(point: Point, rings: readonly Ring[], gridM: number, reachM: number): Point {
  const nearest = (points: Point[]) =>
    points.filter((one) => distance(one, point) < reachM).sort((a, b) => distance(a, point) - distance(b, point))[0];
  const corners = rings.flat();
  const slanting = rings.flatMap(edgesOf).filter(([a, b]) => a.x !== b.x && a.y !== b.y);
  const exact = nearest(corners) ?? nearest(slanting.map((edge) => nearestOn(edge, point)));
  const onGrid = (metres: number) => (gridM > 0 ? Math.round(metres / gridM) * gridM : metres);
  const x = exact?.x ?? nearest(corners.map((corner) => ({ ...point, x: corner.x })))?.x ?? onGrid(point.x);
  const y = exact?.y ?? nearest(corners.map((corner) => ({ ...point, y: corner.y })))?.y ?? onGrid(point.y);
  return { x: millimetres(x), y: millimetres(y) };
}
