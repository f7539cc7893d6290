import { placeEmergencyLamps } from "../mesh/fittings.ts";
import type { Layout } from "../mesh/layout.ts";
import { boundsOf, eachEdge, ringsOf } from "../mesh/polygon.ts";
import { walkingSurfaces } from "../mesh/stairs.ts";
import { planOf } from "../mesh/vector.ts";
import { Field } from "./field.ts";
import { addDaylight } from "./light.ts";
import { cellsForOneMap, type PlanMap, planMap } from "./maps.ts";

const poolM = 3.4;
const signM = 1.6;
// Windows count for this much more once the lamps are out.
const daylightGain = 6;

/** What lights a floor without the mains: red is daylight, which is 1 outdoors, and green the emergency lighting. */
export function emergencyLight(layout: Layout, floor: number): PlanMap {
  const { scene, bounds } = layout;
  const area = boundsOf([[bounds.x0, bounds.y0, bounds.x1, bounds.y1]], 1);
  const [indoors, daylight, pools] = [0, 1, 2].map(() => new Field(area, 0.1, cellsForOneMap));
  const z = scene.floors[floor].elevation + 1;
  for (const { shape, outdoor, elevation, height } of scene.rooms) {
    if (outdoor || elevation > z + 1 || elevation + height < z) continue;
    const outline = ringsOf(shape).slice(0, 1);
    indoors.fill(outline);
    eachEdge(outline, (...edge) => indoors.stroke(...edge, 0.5));
  }
  for (const quad of scene.stairs.filter(({ outdoor }) => !outdoor).flatMap(walkingSurfaces)) {
    indoors.fill([planOf(quad)]);
    if (Math.abs(quad[0][2] - z) < 2.5) pools.glow(quad[0][0], quad[0][1], poolM, 0.25);
  }
  addDaylight(layout, floor, daylight);
  for (const [x, y, top] of placeEmergencyLamps(layout))
    if (layout.roomAt(x, y, top - 0.05)?.floor === floor) pools.glow(x, y, poolM, 0.8);
  for (const sign of scene.signs) if (sign.floor === floor) pools.glow(sign.atXyz[0], sign.atXyz[1], signM, 0.4);
  return planMap(
    indoors,
    (cell) => Math.max(1 - indoors.values[cell], Math.min(daylightGain * daylight.values[cell], 0.6)),
    (cell) => pools.values[cell],
  );
}
