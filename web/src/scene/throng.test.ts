import assert from "node:assert/strict";
import { test } from "node:test";
import { Vector3 } from "three";
import { Ranking } from "./ranking.ts";
import { Throng } from "./throng.ts";

function depthsOfQueue(eyeZ: number, asideM: number): number[] {
  const throng = new Throng();
  throng.begin(new Vector3(0, 0, eyeZ));
  return [2, 3, 4, 5].map((awayM, place) => Math.round(throng.add(-awayM, asideM * place, 1.75)));
}

test("a queue hides its own far end from its near one, and not from its side or from above", () => {
  assert.deepEqual(depthsOfQueue(1.6, 0), [0, 1, 2, 3]);
  assert.deepEqual(depthsOfQueue(1.6, 1), [0, 0, 0, 0]);
  assert.deepEqual(depthsOfQueue(4, 0), [0, 0, 0, 0]);
});

test("a ranking gives the largest first, also of sizes beyond its classes", () => {
  const ranking = new Ranking();
  ranking.begin(6);
  for (const [index, size] of [20, Infinity, 0.01, 300, 5].entries()) ranking.add(index, size);
  assert.deepEqual([...ranking.largestFirst()], [1, 3, 0, 4, 2]);
});
