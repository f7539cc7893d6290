// An extinguisher or a blanket in someone's hands, as others see it and as they do themselves.

import { Extinguisher_Agent as Agent } from "../gen/scene_pb.ts";
import type { Unit } from "../net/attack.ts";
import { type Limbs, otherSide } from "../net/limbs.ts";
import { along, between, raise, type V3 } from "../scene/mesh/vector.ts";
import { liveryOf } from "./agents.ts";
import { Picture } from "./artwork.ts";
import { mountOfHand } from "./limbs.ts";
import { type Mount, mountAt, type Pen, placed, type Sketch, within, world } from "./sketch.ts";
import { drawBody, drawNozzle, gripM, hoseRadiusM, type Make, outlet, rubber, unitHeightM } from "./unit_shapes.ts";

const [skin, sleeve] = [0xd3a07c, 0x39506b];
// What is held before the camera is drawn this much nearer and smaller. It looks the same, and never enters a wall.
const shrunk = 0.3;

/** Draws the unit, its nozzle and the hose between them, whose mounts are in the pen's coordinates. */
function drawInUse(pen: Pen, make: Make, unit: Unit, handle: Mount, nozzle: Mount): void {
  drawBody(pen.at(handle), make, unit);
  drawNozzle(pen.at(nozzle), make.agent);
  const [start, end] = [placed(handle, outlet), placed(nozzle, [-gripM, 0, 0])];
  const slack = (from: V3, toward: V3) => raise(along(from, toward, 0.14), -0.1);
  pen.hose(
    [start, slack(start, handle.left), slack(end, along([0, 0, 0], nozzle.ahead, -1)), end],
    hoseRadiusM,
    rubber,
  );
}

const tipOf = (nozzle: Mount, agent: Agent) => placed(nozzle, [liveryOf(agent).nozzle.length, 0, 0]);

/** Someone who holds a unit. */
export interface Bearer {
  /** At their feet. */
  stance: Mount;
  crouching: boolean;
  /** Of the nozzle. */
  heading: number;
  pitch: number;
}

/** The hands are where the crowd's figures have them. Returns the tip of the nozzle. */
export function drawCarried(sketch: Sketch, make: Make, unit: Unit, { stance, crouching, heading, pitch }: Bearer): V3 {
  const hand = placed(stance, crouching ? [0.5, -0.1, 0.3] : [0.44, -0.04, 1.13]);
  if (make.agent === Agent.BLANKET) {
    const height = crouching ? 0.5 : 0.95;
    sketch.pen(stance).sheet(Picture.weave, [0.52, 0, (crouching ? 0.55 : 1.25) - height / 2], 0.95, height, 0.9);
    return hand;
  }
  const handle = within(stance, mountAt(crouching ? [0.3, 0.38, unitHeightM] : [0.1, 0.29, 0.8], -Math.PI / 2));
  const nozzle = mountAt(hand, heading, pitch);
  drawInUse(sketch.pen(world), make, unit, handle, nozzle);
  return tipOf(nozzle, make.agent);
}

/** In tracked hands, one of which aims. `real` is for whoever sees the real one that they hold. Returns the tip. */
export function drawTracked(sketch: Sketch, make: Make, unit: Unit, stance: Mount, limbs: Limbs, real: boolean): V3 {
  const { aims = "right" } = limbs;
  const [aiming, carrying] = [limbs[aims], limbs[otherSide(aims)]];
  if (!aiming) return stance.origin;
  const hand = mountOfHand(stance.origin, aiming);
  if (real) return hand.origin;
  const grip = carrying ? mountOfHand(stance.origin, carrying).origin : placed(stance, [0.1, 0.29, 0.8]);
  if (make.agent === Agent.BLANKET) {
    const middle = carrying ? between(grip, hand.origin, 0.5) : hand.origin;
    sketch.pen({ ...stance, origin: middle }).sheet(Picture.weave, [0.05, 0, -0.45], 0.95, 0.95, 0.9);
    return hand.origin;
  }
  // It hangs upright from its handle, however the wrist is turned.
  const hanging = mountAt(grip, (carrying?.heading ?? aiming.heading) + (aims === "right" ? -1 : 1) * 0.5 * Math.PI);
  const nozzle = within(hand, mountAt([gripM / 2, 0, 0], 0));
  drawInUse(sketch.pen(world), make, unit, within(hanging, mountAt([0, 0.06, 0.03], 0)), nozzle);
  return tipOf(nozzle, make.agent);
}

/** A fist round something that lies along the pen's x, on an arm that comes from `elbow`. */
function drawFist(pen: Pen, elbow: V3): void {
  for (const x of [-0.027, -0.009, 0.009, 0.027]) {
    pen.rod([x - 0.009, 0, 0], [x, 0, 0], [0.022, 0.026], skin, 0.05);
    pen.rod([x, 0, 0], [x + 0.009, 0, 0], [0.026, 0.022], skin, 0.05);
  }
  const [wrist, cuff] = [0.2, 0.3].map((share) => between([0, 0, 0], elbow, share));
  pen.rod([0, 0, 0], wrist, [0.03, 0.024], skin, 0.05);
  pen.rod(wrist, cuff, [0.024, 0.026], skin, 0.05);
  pen.rod(cuff, elbow, [0.033, 0.045], sleeve, 0);
}

/** `eyes` is the camera's. Two eyes would see through the shrinking. Returns where the tip of the nozzle seems to be. */
export function drawInView(sketch: Sketch, make: Make, unit: Unit, eyes: Mount, stereo: boolean): V3 {
  const small = (axis: V3) => along([0, 0, 0], axis, stereo ? 1 : shrunk);
  const pen = sketch.pen({ ...eyes, ahead: small(eyes.ahead), left: small(eyes.left), up: small(eyes.up) });
  if (make.agent === Agent.BLANKET) {
    pen.at(mountAt([0.56, 0, -0.46], Math.PI, 0.25)).sheet(Picture.weave, [0, 0, 0], 0.8, 0.55);
    for (const side of [1, -1])
      drawFist(pen.at(mountAt([0.6, 0.34 * side, -0.2], Math.PI / 2)), [0.05 * side, 0.25, -0.18]);
    return eyes.origin;
  }
  const handle = mountAt([0.56, 0.17, -0.21], Math.PI + 0.35);
  const nozzle = mountAt([0.55, -0.13, -0.22], 0.05, 0.08);
  drawInUse(pen, make, unit, handle, nozzle);
  drawFist(pen.at(nozzle).at(mountAt([-gripM / 2, 0, 0], 0)), [-0.22, -0.17, -0.15]);
  drawFist(pen.at(handle).at(mountAt([0, -0.085, -0.036], Math.PI / 2)), [-0.14, -0.2, -0.16]);
  return tipOf(within(eyes, nozzle), make.agent);
}
