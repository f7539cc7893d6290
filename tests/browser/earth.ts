// Between placed.yaml and the Earth, by open-dis's geodesy and none of ours.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import type { Drill } from "../../web/src/net/drill.ts";

export interface Xyz {
  x: number;
  y: number;
  z: number;
}

export const placed = "tests/browser/placed.yaml";
export const dis = createRequire(import.meta.url)("open-dis");

const conversion = new dis.CoordinateConversion();
// Metres in a degree at 52.5 degrees north. The plan's x axis points north.
const [northM, eastM] = [111_276.8, 67_910.2];

export const toEarth = (x: number, y: number, z: number): Xyz =>
  conversion.getXYZfromLatLonAltDegrees({ lat: 52.5 + x / northM, lon: 13.4 - y / eastM, alt: 40 + z });

export function assertAt(found: Xyz, x: number, y: number, z: number, withinM = 0.01): void {
  const wanted = toEarth(x, y, z);
  const offM = Math.hypot(found.x - wanted.x, found.y - wanted.y, found.z - wanted.z);
  assert.ok(offM < withinM, `it is ${offM} m from ${x}, ${y}, ${z}`);
}

/** In the scenario's coordinates, from a frame's. */
export const inPlan = ({ scene }: Drill, x: number, y: number): [number, number] => [
  x + (scene?.originX ?? 0),
  y + (scene?.originY ?? 0),
];
