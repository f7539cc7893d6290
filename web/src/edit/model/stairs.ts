// Stairs from a drag: where they begin, and which way they rise.
import { distance } from "../../geometry.ts";
import { directionOf, type Edge, leftward, millimetres, plus } from "./shapes.ts";
import { pairOf } from "./things.ts";

export const stairShapes = ["straight", "left", "right"] as const;
export type StairShape = (typeof stairShapes)[number];

export const stairWidthM = 1.2;
// Metres forward for each metre up: a tread of 0.29 m to a riser of 0.17 m, and the steepest that a drag may ask for.
const usualRun = 1.7;
const leastRun = 1.2;
const wellM = 0.2;

/** One flight, or two with a landing between them that turns back to the left or to the right. */
export function stairPath(drag: Edge, shape: StairShape, from: number, to: number): number[][] {
  const ahead = distance(...drag) > 0 ? directionOf(drag) : { x: 0, y: 1 };
  const rise = (to - from) / (shape === "straight" ? 1 : 2);
  const run = distance(...drag) >= leastRun * rise ? distance(...drag) : usualRun * rise;
  const at = (forward: number, aside: number, z: number) => [
    ...pairOf(plus(plus(drag[0], ahead, forward), leftward(ahead), aside)),
    millimetres(z),
  ];
  if (shape === "straight") return [at(0, 0, from), at(run, 0, to)];
  const [aside, landing, z] = [(shape === "left" ? 1 : -1) * (stairWidthM + wellM), run + stairWidthM / 2, from + rise];
  return [at(0, 0, from), at(run, 0, z), at(landing, 0, z), at(landing, aside, z), at(run, aside, z), at(0, aside, to)];
}
