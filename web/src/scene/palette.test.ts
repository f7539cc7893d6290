import assert from "node:assert/strict";
import { test } from "node:test";
import { shades } from "../debrief/density.ts";
import { colours } from "../debrief/layers.ts";
import { bandColours } from "../fire/gauges.ts";
import { ink } from "../plan/symbols.ts";
import { inkOf } from "../streets/aspects.ts";
import { labelColour } from "./palette.ts";

// In linear RGB, at full severity: Machado, Oliveira and Fernandes, IEEE TVCG 15(6), 2009.
// biome-ignore format: a row for each channel
const sights = {
  usual: [1, 0, 0, 0, 1, 0, 0, 0, 1],
  protan: [0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998],
  deutan: [0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.01182, 0.04294, 0.968881],
  tritan: [1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.3039],
};
const toXyz = [0.4339, 0.3762, 0.1899, 0.2126, 0.7152, 0.0722, 0.0178, 0.1095, 0.8728];

const times = (matrix: number[], vector: number[]) =>
  [0, 3, 6].map((row) =>
    Math.max(
      vector.reduce((sum, value, i) => sum + matrix[row + i] * value, 0),
      0,
    ),
  );

function labOf(colour: string, sight: number[]): number[] {
  const linear = [1, 3, 5].map((at) => ((Number.parseInt(colour.slice(at, at + 2), 16) / 255 + 0.055) / 1.055) ** 2.4);
  const [x, y, z] = times(toXyz, times(sight, linear)).map((t) => (t > 0.008856 ? Math.cbrt(t) : 7.787 * t + 16 / 116));
  return [116 * y, 500 * (x - y), 200 * (y - z)];
}

/** The least CIE 1976 difference between two of them, to any of those eyes. Side by side, about 2.3 can be seen. */
function leastDifference(colours: readonly string[]): number {
  const differences = Object.values(sights).flatMap((sight) => {
    const labs = colours.map((colour) => labOf(colour, sight));
    return labs.flatMap((a, i) => labs.slice(0, i).map((b) => Math.hypot(...a.map((value, axis) => value - b[axis]))));
  });
  return Math.min(...differences);
}

const plain = 12;

test("the measure finds a red and a green that look alike", () => {
  assert.ok(leastDifference(["#c8502e", "#6f8a2a"]) < plain);
});

for (const [name, palette] of Object.entries({
  groups: [0, 1, 2, 3, 4, 5, 6, 7].map(labelColour),
  overlays: bandColours,
  density: shades.map(({ colour }) => colour),
  doors: ink.doors,
  ways: [ink.own, ink.safety, colours.other, colours.crowd, colours.otherCrowd],
  signals: [..."Gyr"].map(inkOf),
})) {
  test(`colour-blind people can tell apart the colours of ${name}`, () => {
    assert.ok(leastDifference(palette) > plain, `${leastDifference(palette)}`);
  });
}
