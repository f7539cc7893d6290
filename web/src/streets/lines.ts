// Polylines, as the wire's flat lists.
import { distance, type Point } from "../geometry.ts";
import { pointsOf } from "../plan/floors.ts";

export interface Heading extends Point {
  heading: number;
}

/** Without points that repeat. */
export const lineOf = (xy: readonly number[]): Point[] =>
  pointsOf(xy, 2).filter((point, i, all) => i === 0 || distance(point, all[i - 1]) > 0.01);

export const lengthOf = (line: readonly Point[]): number =>
  line.reduce((sum, point, i) => (i > 0 ? sum + distance(point, line[i - 1]) : 0), 0);

const bearing = (from: Point, to: Point) => Math.atan2(to.y - from.y, to.x - from.x);

/** It goes straight on beyond either end. The line has two points or more. */
export function poseAlong(line: readonly Point[], metres: number): Heading {
  let [at, left] = [0, metres];
  for (; at < line.length - 2 && left > distance(line[at], line[at + 1]); at++)
    left -= distance(line[at], line[at + 1]);
  return ahead({ ...line[at], heading: bearing(line[at], line[at + 1]) }, left);
}

export function ahead({ x, y, heading }: Heading, forward: number, left = 0): Heading {
  const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
  return { x: x + cos * forward - sin * left, y: y + sin * forward + cos * left, heading };
}

/** A line that runs beside another. */
export function beside(line: readonly Point[], left: number): Point[] {
  return line.map((point, i) => {
    const into = bearing(line[Math.max(i - 1, 0)], line[Math.max(i, 1)]);
    const out = i + 1 < line.length ? bearing(point, line[i + 1]) : into;
    const half = Math.atan2(Math.sin(out - into), Math.cos(out - into)) / 2;
    return ahead({ ...point, heading: into + half }, 0, left / Math.max(Math.cos(half), 0.5));
  });
}
