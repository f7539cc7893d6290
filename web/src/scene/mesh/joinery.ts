// What pieces of furniture are put together from.
import { type Finish, graphite } from "./finishes.ts";
import { around, divide, type Pen, type Range } from "./shapes.ts";

/** Draws a piece that fills `x` and `y` about the pen's origin, and is `height` tall. */
export type Maker = (pen: Pen, x: Range, y: Range, height: number) => void;

export const size = ([from, to]: Range) => to - from;
export const inset = ([from, to]: Range, by: number): Range => {
  const most = Math.min(by, 0.45 * (to - from));
  return [from + most, to - most];
};

export function legs(pen: Pen, x: Range, y: Range, height: number, thickness: number): void {
  for (const legX of x) {
    for (const legY of y) pen.box(around(legX, thickness), around(legY, thickness), [0, height], graphite);
  }
}

/** Doors with handles along the pen's front. */
export function cupboardDoors(pen: Pen, x: Range, front: number, z: Range, finish: Finish): void {
  const { middles, size: width } = divide(x, size(z) > 1.2 ? 0.9 : 0.6);
  for (const middle of middles) {
    pen.panel(around(middle, width - 0.02), front + 0.004, inset(z, 0.015), finish);
    const grip = around(Math.min(z[1] - 0.14, 1.05), 0.13);
    pen.panel(around(middle + 0.36 * width, 0.018), front + 0.012, grip, graphite);
  }
}
