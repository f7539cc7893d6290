import assert from "node:assert/strict";
import { test } from "node:test";
import { linesOf, type Operation } from "./pdf_lines.ts";

const identity = [1, 0, 0, 1, 0, 0];
const line = (paint: string): Operation => ["constructPath", [paint, [[0, 0, 0, 1, 1, 0]]]];

test("lines follow the transforms that are in force, and a pen is a width and a colour", () => {
  const moved: Operation[] = [["save", []], ["transform", [0, 2, -2, 0, 5, 0]], line("stroke"), ["restore", []]];
  const lines = linesOf([...moved, line("stroke"), ["setLineWidth", [2]], line("stroke")], identity);
  assert.deepEqual(lines[0].points, [
    { x: 5, y: 0 },
    { x: 5, y: 2 },
  ]);
  assert.deepEqual(lines[1].points, [
    { x: 0, y: 0 },
    { x: 1, y: 0 },
  ]);
  assert.deepEqual(
    lines.map(({ pen }) => pen),
    [0, 1, 0],
  );
});

test("a door's swing stays on its circle", () => {
  const [{ points }] = linesOf([["constructPath", ["stroke", [[0, 1, 0, 2, 1, 0.5523, 0.5523, 1, 0, 1]]]]], identity);
  assert.equal(points.length, 9);
  for (const { x, y } of points) assert.ok(Math.abs(Math.hypot(x, y) - 1) < 0.001);
});

test("clips and white masks are no lines", () => {
  assert.equal(
    linesOf([line("endPath"), line("fill"), ["setFillRGBColor", ["#ffffff"]], line("fill")], identity).length,
    1,
  );
});
