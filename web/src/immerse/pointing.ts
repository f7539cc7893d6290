// Where a phone points, from the angles of its `deviceorientation` events.
import { Euler, MathUtils, Vector3 } from "three";

export interface Bearing {
  /** Anticlockwise, from wherever the phone's own zero is. */
  heading: number;
  pitch: number;
}

/** Of its top edge, as of a remote control. The event's angles turn it about its z, then its x, then its y. */
export function bearingOfPhone(alphaDeg: number, betaDeg: number, gammaDeg: number): Bearing {
  const [alpha, beta, gamma] = [alphaDeg, betaDeg, gammaDeg].map(MathUtils.degToRad);
  const { x, y, z } = new Vector3(0, 1, 0).applyEuler(new Euler(beta, gamma, alpha, "ZXY"));
  return { heading: Math.atan2(-x, y), pitch: Math.atan2(z, Math.hypot(x, y)) };
}
