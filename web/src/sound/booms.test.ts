import assert from "node:assert/strict";
import { test } from "node:test";
import { heardAt, synthesise } from "./booms.ts";

const ears = { x: 0, y: 0, z: 1.6, heading: 0 };
const loudness = (samples: Float32Array) =>
  Math.sqrt(samples.reduce((sum, one) => sum + one * one, 0) / samples.length);

test("a blast is quieter and duller from further off or another floor, and comes from its own side", () => {
  const [near, far, upstairs] = [
    [0, 4, 1],
    [0, 40, 1],
    [0, 4, 8],
  ].map((at) => heardAt("blast", at, ears));
  for (const faint of [far, upstairs]) assert.ok(faint.level < 0.7 * near.level && faint.cutoffHz < near.cutoffHz / 2);
  assert.ok(near.pan < -0.5);
});

test("each sound begins loudly and has died away by its end", () => {
  for (const sound of ["blast", "crumble", "collapse", "glass", "splinter", "blow"] as const) {
    const samples = synthesise(sound, 22050);
    const [start, end] = [samples.subarray(0, 1000), samples.subarray(-300)].map(loudness);
    assert.ok(start > 0.15 && end < 0.02, `${sound}: ${start}, then ${end}`);
  }
});
