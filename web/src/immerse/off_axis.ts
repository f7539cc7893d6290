// A screen as a window into the world: each eye looks through its frame, from wherever that eye is.
import { MathUtils, Matrix3, PerspectiveCamera, Vector3 } from "three";
import type { Eye } from "../scene/eyes.ts";
import type { Display, Stereo } from "./display.ts";
import { inWorld, type Placed, put, turnOf } from "./room.ts";

export const nearM = 0.08;
export const farM = 1500;
// An eye that comes nearer to the screen than this, or passes it, is taken to be this far before it.
const leastDistanceM = 0.02;

/** Its middle, facing away from the viewer. */
export const screenOf = ({ at, turn, tilt }: Display): Placed => ({
  at: new Vector3(...at),
  turn: turnOf(-MathUtils.degToRad(turn), MathUtils.degToRad(tilt)),
});

/** Makes a camera see the world, in which the room lies, through a screen. `eye` is in the room's axes. */
export function lookThrough(camera: PerspectiveCamera, display: Display, room: Placed, eye: Vector3): void {
  const screen = screenOf(display);
  const middle = screen.at.clone().sub(eye).applyQuaternion(screen.turn.clone().invert());
  const scale = nearM / Math.max(middle.y, leastDistanceM);
  const [across, upward] = display.screen.map((length) => length / 2);
  const [left, right] = [middle.x - across, middle.x + across].map((edge) => edge * scale);
  const [top, bottom] = [middle.z + upward, middle.z - upward].map((edge) => edge * scale);
  put(camera, inWorld(room, { at: eye, turn: screen.turn }));
  camera.projectionMatrix.makePerspective(left, right, top, bottom, camera.near, camera.far);
  camera.projectionMatrixInverse.copy(camera.projectionMatrix).invert();
}

const whole = [0, 0, 1, 1] as const;
// The left eye gets brightness, and not red alone, or an extinguisher would be white to one eye and black to the other.
const redLens = new Matrix3(0.3, 0.59, 0.11, 0, 0, 0, 0, 0, 0);
const cyanLens = new Matrix3(0, 0, 0, 0, 1, 0, 0, 0, 1);

/** Which eye each picture is for, from -1 for the left to 1 for the right, and where it goes. */
// biome-ignore format: a table reads best with a row for each way
const layouts: Record<Stereo, (Omit<Eye, "camera"> & { side: number })[]> = {
  none: [{ side: 0, box: whole }],
  left: [{ side: -1, box: whole }],
  right: [{ side: 1, box: whole }],
  "side-by-side": [{ side: -1, box: [0, 0, 0.5, 1] }, { side: 1, box: [0.5, 0, 0.5, 1] }],
  "top-bottom": [{ side: -1, box: [0, 0.5, 1, 0.5] }, { side: 1, box: [0, 0, 1, 0.5] }],
  anaglyph: [{ side: -1, box: whole, filter: redLens }, { side: 1, box: whole, filter: cyanLens }],
};

export const eyeCamera = (): PerspectiveCamera => new PerspectiveCamera(90, 1, nearM, farM);

/** The pictures of a display. `heads` are in the room's axes, each from between its eyes. */
export function eyesOf(display: Display, room: Placed, heads: readonly Placed[], cameras: PerspectiveCamera[]): Eye[] {
  return layouts[display.stereo].map(({ side, ...place }, index) => {
    const { at, turn } = display.viewers === 2 && side > 0 ? (heads.at(1) ?? heads[0]) : heads[0];
    const aside = display.viewers === 2 ? 0 : (side * display.eyes) / 2000;
    cameras[index] ??= eyeCamera();
    lookThrough(cameras[index], display, room, new Vector3(aside, 0, 0).applyQuaternion(turn).add(at));
    return { camera: cameras[index], ...place };
  });
}
