// The real room that someone stands in, and where it lies in the world. Its x runs to the right, y ahead and z up,
// from the floor.
import { type Camera, Quaternion, Vector3 } from "three";

/** A place and a turn. Unturned, a thing faces along y with z up. */
export interface Placed {
  at: Vector3;
  turn: Quaternion;
}

export const up = new Vector3(0, 0, 1);

/** From the axes of a camera or of WebXR, which face along -z with y up. */
const uprighting = new Quaternion().setFromAxisAngle(new Vector3(1, 0, 0), Math.PI / 2);
const tipping = uprighting.clone().invert();

export const placedAt = (x: number, y: number, z: number): Placed => ({
  at: new Vector3(x, y, z),
  turn: new Quaternion(),
});

/** To the left about z, and then upward. */
export const turnOf = (yaw: number, pitch = 0): Quaternion =>
  new Quaternion().setFromAxisAngle(up, yaw).multiply(new Quaternion().setFromAxisAngle(new Vector3(1, 0, 0), pitch));

export const aheadOf = ({ turn }: Placed): Vector3 => new Vector3(0, 1, 0).applyQuaternion(turn);

/** Its heading is anticlockwise from the x axis, as a body's is. */
export function anglesOf(placed: Placed): { heading: number; pitch: number } {
  const { x, y, z } = aheadOf(placed);
  return { heading: Math.atan2(y, x), pitch: Math.atan2(z, Math.hypot(x, y)) };
}

export const inWorld = (room: Placed, { at, turn }: Placed): Placed => ({
  at: at.clone().applyQuaternion(room.turn).add(room.at),
  turn: room.turn.clone().multiply(turn),
});

export const fromXr = ({ position: p, orientation: q }: XRRigidTransform): Placed => ({
  at: new Vector3(p.x, p.y, p.z).applyQuaternion(uprighting),
  turn: new Quaternion(q.x, q.y, q.z, q.w).premultiply(uprighting).multiply(tipping),
});

export const fromWire = ({ atXyz, turnXyzw }: { atXyz: number[]; turnXyzw: number[] }): Placed => ({
  at: new Vector3().fromArray(atXyz),
  turn: new Quaternion().fromArray(turnXyzw).normalize(),
});

export const toWire = ({ at, turn }: Placed) => ({ atXyz: at.toArray(), turnXyzw: [turn.x, turn.y, turn.z, turn.w] });

/** Puts a camera, or a flat thing that is to be seen from there, in a place. */
export function put(thing: Pick<Camera, "position" | "quaternion" | "updateMatrixWorld">, { at, turn }: Placed): void {
  thing.position.copy(at);
  thing.quaternion.copy(turn).multiply(uprighting);
  thing.updateMatrixWorld();
}

/** The room in which someone whose eyes are at `eyes`, and who faces ahead, sees what a camera does. */
export function roomAround({ position, quaternion }: Camera, eyes: Vector3): Placed {
  const turn = quaternion.clone().multiply(tipping);
  return { at: position.clone().sub(eyes.clone().applyQuaternion(turn)), turn };
}
