import assert from "node:assert/strict";
import { test } from "node:test";
import { heardFrom } from "./crackle.ts";

const facingEast = { x: 0, y: 0, z: 1.6, heading: 0 };
const flame = (y: number, kw: number, z = 0.5) => ({
  key: 0,
  x: 0,
  y,
  z,
  radius: 0.3,
  height: 1,
  leanX: 0,
  leanY: 0,
  kw,
});
const heard = (...flames: ReturnType<typeof flame>[]) => heardFrom(flames, facingEast);

test("a fire is louder when it is bigger or nearer, is muffled by distance and floors, and comes from its side", () => {
  const near = heard(flame(2, 200));
  assert.ok(heard(flame(2, 2000)).level > 1.5 * near.level);
  assert.ok(heard(flame(0, 1e6)).level < 1);
  for (const far of [heard(flame(15, 200)), heard(flame(2, 200, 3.5))])
    assert.ok(far.level < near.level / 3 && far.cutoffHz < near.cutoffHz / 4);
  assert.ok(near.pan < -0.5 && heard(flame(-2, 200)).pan > 0.5);
  assert.equal(heard(flame(2, 0)).level, 0);
});
