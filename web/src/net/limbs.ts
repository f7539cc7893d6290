// What is tracked of a trainee's head and hands, and its numbers in `Pose.limbs` of proto/live.proto.
import type { Table } from "./table.ts";

export const sides = ["left", "right"] as const;
export type Side = (typeof sides)[number];

export interface Hand {
  /** From the feet, along the world's axes. */
  at: [x: number, y: number, z: number];
  heading: number;
  pitch: number;
}

export interface Limbs {
  /** The height of the eyes over the feet, and their pitch. */
  head?: { z: number; pitch: number };
  left?: Hand;
  right?: Hand;
  /** The hand that holds the nozzle. */
  aims?: Side;
  /** Only that hand's direction is measured. */
  unplaced?: boolean;
}

const flag = { head: 1, left: 2, right: 4, aims: { left: 8, right: 16 }, unplaced: 32 };
const firstOf = { left: 3, right: 8 };

export const otherSide = (side: Side): Side => (side === "left" ? "right" : "left");

export function numbersOf({ head, left, right, aims, unplaced }: Limbs): number[] {
  const flags = [head && flag.head, left && flag.left, right && flag.right, aims && flag.aims[aims]];
  const sum = flags.reduce<number>((all, one) => all + (one ?? 0), unplaced ? flag.unplaced : 0);
  const hands = [left, right].flatMap((hand) => (hand ? [...hand.at, hand.heading, hand.pitch] : [0, 0, 0, 0, 0]));
  const measures = [head?.z ?? 0, head?.pitch ?? 0, ...hands].map((value) => Math.round(1000 * value));
  return sum === 0 ? [] : [sum, ...measures];
}

export function limbsOf(numberAt: (column: number) => number): Limbs {
  const has = (bit: number) => (numberAt(0) & bit) !== 0;
  const at = (column: number) => numberAt(column) / 1000;
  const limbs: Limbs = has(flag.head) ? { head: { z: at(1), pitch: at(2) } } : {};
  for (const side of sides) {
    const first = firstOf[side];
    if (!has(flag[side])) continue;
    limbs[side] = { at: [at(first), at(first + 1), at(first + 2)], heading: at(first + 3), pitch: at(first + 4) };
    if (has(flag.aims[side])) limbs.aims = side;
  }
  if (has(flag.unplaced)) limbs.unplaced = true;
  return limbs;
}

/** By person. */
export const limbsIn = (table: Table): Map<number, Limbs> =>
  new Map(table.map((row) => [table.at(row, 0), limbsOf((column) => table.at(row, 1 + column))]));
