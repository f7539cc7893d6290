import assert from "node:assert/strict";
import { test } from "node:test";
import { flagsOf, noPicks, withCrop, withMark } from "./picks.ts";

const at = (x: number, y: number) => ({ x, y });
const whole = () => ({ low: at(0, 0), high: at(99, 99) });
const short = (flags: string[]) => flags.map((flag) => flag.split(",").map(Number).join());

test("floors of one sheet are aligned once each has two points", () => {
  let picks = withCrop(noPicks(1), 1, 0, [at(10, 8), at(0, 0)]);
  picks = withCrop(picks, 1, 0, [at(20, 0), at(30, 8)]);
  for (const point of [at(1, 1), at(9, 1), at(21, 1), at(15, 1)]) picks = withMark(picks, 0, point);
  assert.deepEqual(short(flagsOf(picks, whole).crop), ["0,0,10,8", "20,0,30,8"]);
  assert.deepEqual(flagsOf(picks, whole).align, []);
  assert.deepEqual(short(flagsOf(withMark(picks, 0, at(29, 1)), whole).align), ["1,1,9,1", "21,1,29,1"]);
});

test("cropping one of several files leaves the others whole", () => {
  assert.deepEqual(flagsOf(noPicks(2), whole).crop, []);
  const picks = withCrop(noPicks(2), 2, 1, [at(1, 2), at(3, 4)]);
  assert.deepEqual(short(flagsOf(picks, whole).crop), ["0,0,99,99", "1,2,3,4"]);
});
