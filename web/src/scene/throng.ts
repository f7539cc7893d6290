import type { Vector3 } from "three";
import { roughHeading } from "../geometry.ts";

const sectors = 1024;
const perRadian = sectors / (2 * Math.PI);
const halfBodyM = 0.18;
// Only between these heights over the eye does a head hide those behind it.
const [lowestM, highestM] = [-0.05, 0.6];

/** How many people deep a crowd stands in each direction, for an eye that is among them. */
export class Throng {
  private readonly depths = new Float32Array(sectors);
  private eye: Vector3 | undefined;

  begin(eye: Vector3): void {
    this.eye = eye;
    this.depths.fill(0);
  }

  /** Adds someone, by the top of their head, after all who are nearer. Returns the fewest that stand before them. */
  add(x: number, y: number, z: number): number {
    const { eye, depths } = this;
    if (!eye || z - eye.z < lowestM || z - eye.z > highestM) return 0;
    const dx = x - eye.x;
    const dy = y - eye.y;
    const middle = roughHeading(dy, dx) * perRadian;
    const half = (perRadian * halfBodyM) / Math.max(Math.sqrt(dx * dx + dy * dy), 0.3);
    let fewest = Infinity;
    for (let sector = Math.floor(middle - half); sector < middle + half; sector++) {
      const at = sector & (sectors - 1);
      fewest = Math.min(fewest, depths[at]);
      depths[at] += Math.min(sector + 1, middle + half) - Math.max(sector, middle - half);
    }
    return fewest;
  }
}
