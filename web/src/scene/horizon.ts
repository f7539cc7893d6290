import { roughHeading } from "../geometry.ts";
import type { Bounds } from "./mesh/polygon.ts";
import type { Screen } from "./mesh/screens.ts";

export const horizonRays = 2048;
const raysPerRadian = horizonRays / (2 * Math.PI);
const cosines = Float64Array.from({ length: horizonRays }, (_, ray) => Math.cos(ray / raysPerRadian));
const sines = Float64Array.from({ length: horizonRays }, (_, ray) => Math.sin(ray / raysPerRadian));
// What is this little behind a screen may still be seen: the wall's own face, or a door's frame.
const slack = 0.4;

const wrapped = (angle: number) => angle - 2 * Math.PI * Math.round(angle / (2 * Math.PI));

/** How far one can see across a floor in each direction from a point. */
export class Horizon {
  /** For each ray, anticlockwise from the x axis. */
  readonly reach = new Float32Array(horizonRays);
  private readonly outlook = new Float32Array(horizonRays);
  private x = 0;
  private y = 0;

  constructor(private readonly screens: readonly Screen[]) {}

  /** `ajar` is nonzero for each door that is not quite shut. */
  update(x: number, y: number, ajar: Uint8Array): void {
    this.x = x;
    this.y = y;
    this.reach.fill(Infinity);
    this.outlook.fill(Infinity);
    for (const { xy, kind, opening } of this.screens) {
      if (kind !== "door" || !ajar[opening]) this.cast(xy, kind === "outlook" ? this.outlook : this.reach);
    }
    // Out of doors one sees over this floor's walls.
    for (let ray = 0; ray < horizonRays; ray++) if (this.outlook[ray] < this.reach[ray]) this.reach[ray] = Infinity;
  }

  sees({ x0, y0, x1, y1 }: Bounds): boolean {
    const { x, y } = this;
    const nearest = Math.sqrt(Math.max(x0 - x, 0, x - x1) ** 2 + Math.max(y0 - y, 0, y - y1) ** 2) - slack;
    if (nearest <= 0) return true;
    const middle = Math.round(roughHeading(y0 + y1 - 2 * y, x0 + x1 - 2 * x) * raysPerRadian) & (horizonRays - 1);
    // Most of a crowd is straight in view, which one ray settles.
    if (this.reach[middle] > nearest) return true;
    const bearing = Math.atan2(y0 - y, x0 - x);
    const a = wrapped(Math.atan2(y0 - y, x1 - x) - bearing);
    const b = wrapped(Math.atan2(y1 - y, x0 - x) - bearing);
    const c = wrapped(Math.atan2(y1 - y, x1 - x) - bearing);
    const last = Math.ceil((bearing + Math.max(0, a, b, c)) * raysPerRadian);
    for (let ray = Math.floor((bearing + Math.min(0, a, b, c)) * raysPerRadian); ray <= last; ray++) {
      if (this.reach[ray & (horizonRays - 1)] > nearest) return true;
    }
    return false;
  }

  private cast(xy: readonly number[], depths: Float32Array): void {
    const ax = xy[0] - this.x;
    const ay = xy[1] - this.y;
    const dx = xy[2] - xy[0];
    const dy = xy[3] - xy[1];
    const start = Math.atan2(ay, ax);
    const sweep = wrapped(Math.atan2(ay + dy, ax + dx) - start);
    const last = Math.floor((start + Math.max(0, sweep)) * raysPerRadian);
    for (let ray = Math.ceil((start + Math.min(0, sweep)) * raysPerRadian); ray <= last; ray++) {
      const at = ray & (horizonRays - 1);
      const depth = (ax * dy - ay * dx) / (cosines[at] * dy - sines[at] * dx);
      // A screen that the eye is all but in hides nothing, as one may be leaning through it.
      if (depth > 0.05 && depth < depths[at]) depths[at] = depth;
    }
  }
}
