// Plane geometry on the wire's flat lists, in which a segment is four numbers from an index on.

export interface Point {
  x: number;
  y: number;
}

export const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high);

export const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

export const pointOf = (xy: readonly number[], at = 0): Point => ({ x: xy[at], y: xy[at + 1] });

export const middleOf = (xy: readonly number[]): Point => ({ x: (xy[0] + xy[2]) / 2, y: (xy[1] + xy[3]) / 2 });

export const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** The shorter turn from one heading to another, anticlockwise. */
export function turnBetween(from: number, to: number): number {
  const turn = to - from;
  return turn - 2 * Math.PI * Math.round(turn / (2 * Math.PI));
}

/** `Math.atan2` to within 0.004 radians, for each of thousands. */
export function roughHeading(y: number, x: number): number {
  const across = Math.abs(x);
  const along = Math.abs(y);
  const slope = Math.min(across, along) / (Math.max(across, along) || 1);
  const octant = slope * (Math.PI / 4 + 0.273 * (1 - slope));
  const quadrant = along > across ? Math.PI / 2 - octant : octant;
  return (x < 0 ? Math.PI - quadrant : quadrant) * (y < 0 ? -1 : 1);
}

/** The share of the way to a goal that is covered in `seconds`, when the rest shrinks by e every `lagSeconds`. */
export const easing = (seconds: number, lagSeconds: number): number => 1 - Math.exp(-seconds / lagSeconds);

export function nearestOnSegment(point: Point, xy: readonly number[], at = 0): Point {
  const dx = xy[at + 2] - xy[at];
  const dy = xy[at + 3] - xy[at + 1];
  const share = clamp(((point.x - xy[at]) * dx + (point.y - xy[at + 1]) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return { x: xy[at] + dx * share, y: xy[at + 1] + dy * share };
}

/** The distance from the infinite line through a segment: positive on its left. */
export function leftOf(point: Point, xy: readonly number[], at = 0): number {
  const dx = xy[at + 2] - xy[at];
  const dy = xy[at + 3] - xy[at + 1];
  return (dx * (point.y - xy[at + 1]) - dy * (point.x - xy[at])) / (Math.sqrt(dx * dx + dy * dy) || 1);
}

export function crossesSegment(from: Point, to: Point, xy: readonly number[], at = 0): boolean {
  if (leftOf(from, xy, at) * leftOf(to, xy, at) >= 0) return false;
  const way = [from.x, from.y, to.x, to.y];
  return leftOf(pointOf(xy, at), way) * leftOf(pointOf(xy, at + 2), way) <= 0;
}
