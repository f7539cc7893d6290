import { Vector3 } from "three";
import { distance, easing, type Point } from "../geometry.ts";
import { type Limbs, type Side, sides } from "../net/limbs.ts";
import { type Body, type Surroundings, turnOfIntent } from "../play/body.ts";
import type { Intent } from "../play/intent.ts";
import { type Ground, type Place, walk } from "../play/walk.ts";
import { eyeHeightM } from "../scene/posture.ts";
import type { Sensed } from "./presenter.ts";
import { anglesOf, inWorld, type Placed, turnOf } from "./room.ts";

// The head moves this far before the feet follow.
const swayM = 0.12;
// Where the feet cannot follow, the world gives way from here on. While the drill stands still they never can.
const mostLeanM = { running: 0.5, still: 2 };
// Shares of the upright height, under which someone crouches and over which they stand again.
const crouchShare = 0.75;
const standShare = 0.85;
// Lower eyes are those of someone who sits, or of a child, and are lifted to an adult's.
const leastStandingM = 1.4;
const sinkingLagS = 0.15;
const leapStepM = 0.2;
const longestLeapM = 5;
// A body that has been held up for this long on its way to a leap's end calls the view back.
const leapPatienceS = 1.5;

/** The way that a body could walk toward where a hand points: the higher, the further. It is empty if there is none. */
export function leapFrom(ground: Ground, from: Place, { heading, pitch }: { heading: number; pitch: number }): Place[] {
  const lengthM = longestLeapM * Math.min(Math.max((pitch + 1.1) / 1.5, 0.1), 1);
  const by = { x: leapStepM * Math.cos(heading), y: leapStepM * Math.sin(heading) };
  const way: Place[] = [];
  for (let place = from; way.length * leapStepM < lengthM; ) {
    const next = walk(ground, place, by);
    // It may brush past a jamb, but does not slide along a wall.
    if ((next.x - place.x) * by.x + (next.y - place.y) * by.y < 0.45 * leapStepM ** 2) break;
    way.push(next);
    place = next;
  }
  return way;
}

/**
 * Keeps a tracked person and their body together. The view follows the head at once, and the body walks after it by
 * the rules that hold for everyone, so that neither a real step nor a leap passes a wall or outruns a runner.
 */
export class Presence {
  /** Whether they are really crouching. */
  low = false;
  /** From the feet to under the head, on the plan. */
  readonly lean = new Vector3();
  /** What is left of the body's way to the end of a leap. */
  private way: Place[] = [];
  private heldUpS = 0;
  /** By which the room is turned, anticlockwise. */
  private yaw: number;
  private headBefore: Vector3;
  private sunkM = 0;

  constructor(
    readonly body: Body,
    { head }: Sensed,
  ) {
    this.yaw = body.heading - anglesOf(head).heading;
    this.headBefore = head.at.clone();
  }

  get leaping(): boolean {
    return this.way.length > 0;
  }

  /** Where they see themselves standing. */
  get feet(): Vector3 {
    const { x, y, z } = this.way.at(-1) ?? this.body.shown;
    return new Vector3(x, y, z);
  }

  leap(way: Place[]): void {
    [this.way, this.heldUpS] = [way, 0];
  }

  /** `eyesM` is the height to which the view is to sink unless they are really down there, or null to stand. */
  advance(sensed: Sensed, intent: Intent, seconds: number, around: Surroundings, eyesM: number | null): void {
    const { body, lean } = this;
    const { head, uprightM } = sensed;
    this.yaw += intent.yaw + turnOfIntent(intent) * seconds;
    lean.add(head.at.clone().sub(this.headBefore).setZ(0).applyQuaternion(turnOf(this.yaw)));
    this.headBefore.copy(head.at);
    this.low = sensed.headTracked && head.at.z < uprightM * (this.low ? standShare : crouchShare);
    const sunk = eyesM === null || this.low ? 0 : uprightM + liftOf(sensed) - eyesM;
    this.sunkM += (sunk - this.sunkM) * easing(seconds, sinkingLagS);

    const gaze = anglesOf(head);
    // Without a tracked head, the mouse and the keys still aim up and down.
    body.face(this.yaw + gaze.heading, sensed.headTracked ? gaze.pitch - (sensed.dipRad ?? 0) : body.pitch);
    const walking = this.leaping ? { forward: 0, left: 0 } : {};
    body.advance({ ...intent, ...walking, yaw: 0, turn: 0 }, seconds, around);
    if (this.leaping) this.runOn(seconds, around);
    else if (lean.length() > swayM) {
      const { x, y } = body.step(lean.clone().setLength(lean.length() - swayM), seconds, around);
      lean.sub({ x, y, z: 0 });
    }
    lean.clampLength(0, around.running ? mostLeanM.running : mostLeanM.still);
  }

  /** Where the real room lies in the world. */
  room(sensed: Sensed): Placed {
    const turn = turnOf(this.yaw);
    const at = this.feet.add(this.lean).sub(this.headBefore.clone().setZ(0).applyQuaternion(turn));
    at.z += liftOf(sensed) - this.sunkM;
    const [eyes, dip] = [new Vector3(0, 0, sensed.uprightM), turnOf(0, -(sensed.dipRad ?? 0))];
    return inWorld({ at, turn }, { at: eyes.clone().sub(eyes.applyQuaternion(dip)), turn: dip });
  }

  limbs(sensed: Sensed, aims: Side): Limbs {
    const room = this.room(sensed);
    const { feet } = this;
    const limbs: Limbs = {};
    const head = inWorld(room, sensed.head);
    if (sensed.headTracked) limbs.head = { z: head.at.z - feet.z, pitch: anglesOf(head).pitch };
    for (const side of sides) {
      const hand = sensed[side] && inWorld(room, sensed[side]);
      if (hand) limbs[side] = { at: hand.at.sub(feet).toArray(), ...anglesOf(hand) };
    }
    return limbs[aims] ? { ...limbs, aims, unplaced: sensed.unplaced } : limbs;
  }

  private runOn(seconds: number, around: Surroundings): void {
    const { body, way } = this;
    const slices = Math.ceil(seconds / 0.02);
    const left = way.length;
    for (let slice = 0; slice < slices && way.length > 0; slice++) {
      const by: Point = { x: way[0].x - body.place.x, y: way[0].y - body.place.y };
      body.step(by, seconds / slices, around);
      if (distance(body.place, way[0]) < (way.length > 1 ? leapStepM : 0.01)) way.shift();
    }
    this.heldUpS = way.length < left ? 0 : this.heldUpS + seconds;
    if (this.heldUpS > leapPatienceS || !around.running) this.way = [];
  }
}

const liftOf = ({ uprightM }: Sensed): number => (uprightM < leastStandingM ? eyeHeightM - uprightM : 0);
