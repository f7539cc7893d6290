import assert from "node:assert/strict";
import { test } from "node:test";
import { bearingOfPhone } from "./pointing.ts";

const degrees = (alpha: number, beta: number, gamma: number) =>
  Object.values(bearingOfPhone(alpha, beta, gamma)).map((radians) => Math.round((180 * radians) / Math.PI) + 0);

test("a phone points with its top edge, however it is rolled", () => {
  assert.deepEqual(degrees(0, 0, 0), [0, 0]);
  for (const roll of [0, 70, -85]) {
    assert.deepEqual(degrees(30, 20, roll), [30, 20]);
    assert.deepEqual(degrees(350, -15, roll), [-10, -15]);
  }
});
