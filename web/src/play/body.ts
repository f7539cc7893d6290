import { Vector3 } from "three";
import type { You } from "../gen/live_pb.ts";
import type { Body as Build } from "../gen/scene_pb.ts";
import { clamp, distance, easing, nearestOnSegment, type Point, turnBetween } from "../geometry.ts";
import type { Pose } from "../net/drill.ts";
import type { People } from "../net/people.ts";
import type { Intent } from "./intent.ts";
import { type Ground, isScreened, isShutOff, neighboursOf, type Place, slopes, walk } from "./walk.ts";

export interface Surroundings {
  ground: Ground;
  build: Build;
  people: People;
  /** A body can always look around, but walks only while the drill runs. */
  running: boolean;
  /** What smoke and crouching leave of its speeds; all of them if absent. */
  speedShare?: number;
}

const turnRadPerS = 2.2;
const tiltRadPerS = 0.8;
// The keys turn more finely while they sweep a stream.
const sweepShare = 0.2;
const mostPitchRad = 1.3;
// Movement is worked out in slices this long, so that a turn curves alike at every frame rate.
const sliceS = 0.02;
// A little under the server's limit, so that its copy can make up for a late pose.
const runShare = 0.96;

// The server's copy walks after the poses, and may be this far behind them without being wrong.
const trailMs = 500;
const ignoredErrorM = 0.08;
const snapErrorM = 1.5;
const correctionLagS = 0.15;
// While the copy is held up, as in a crowd, the body slows from the first lag to the second, so as not to lose it.
const freeLagM = 0.35;
const haltingLagM = 1;
const leastPaceShare = 0.1;
const paceLagS = 0.1;
// The picture follows a snap at a runner's pace, unless it is too far for that.
const glideMPerS = 3;
const glideLagS = 0.12;
const longestGlideM = 4;

/** In radians a second, anticlockwise. */
export const turnOfIntent = ({ turn, squeeze }: Intent): number => turn * turnRadPerS * (squeeze ? sweepShare : 1);

interface SentPose extends Place {
  sequence: number;
  /** When the next pose was sent. */
  untilMs: number;
}

/** The trainee's own body: moved here at once, and corrected by what the server makes of its poses. */
export class Body {
  place: Place;
  heading: number;
  pitch = 0;
  squeezing = false;
  /** In metres a second. */
  speed = 0;
  readonly person: number;
  private sent: SentPose[];
  private changed = false;
  private limbs: number[] = [];
  private error: Point = { x: 0, y: 0 };
  /** How far the server's copy is from the last pose that it has acted on. */
  private lagM = 0;
  private paceShare = 1;
  /** From the place to where it is drawn. */
  private readonly glide = new Vector3();

  constructor(you: You) {
    this.person = you.person;
    this.place = { x: you.x, y: you.y, z: you.z, patch: you.patch };
    this.heading = you.heading;
    this.sent = [{ ...this.place, sequence: you.sequence, untilMs: Infinity }];
  }

  /** Where to draw it. */
  get shown(): Point & { z: number } {
    const { place, glide } = this;
    return { x: place.x + glide.x, y: place.y + glide.y, z: place.z + glide.z };
  }

  /** Goes on from the server's place, since poses may have been lost with the connection. It keeps its gaze. */
  resume(you: You): void {
    this.snapTo(you);
    this.changed = true;
  }

  advance(intent: Intent, seconds: number, around: Surroundings): void {
    const start = this.place;
    const pitch = clamp(this.pitch + intent.pitch + intent.tilt * tiltRadPerS * seconds, -mostPitchRad, mostPitchRad);
    this.changed ||= pitch !== this.pitch || intent.squeeze !== this.squeezing;
    this.pitch = pitch;
    this.squeezing = intent.squeeze;
    this.heading = turnBetween(0, this.heading + intent.yaw);
    const turn = turnOfIntent(intent);
    const slices = Math.ceil(seconds / sliceS);
    for (let count = 0; count < slices; count++) {
      this.heading += (turn * seconds) / slices;
      const from = this.place;
      this.settle(seconds / slices);
      if (around.running) this.stride(intent, seconds / slices, around);
      this.speed += ((distance(from, this.place) * slices) / seconds - this.speed) * easing(seconds / slices, 0.08);
      this.absorbError(seconds / slices, around.ground);
    }
    this.changed ||= this.place !== start || intent.yaw !== 0 || intent.turn !== 0;
  }

  /** Looks where a tracked head does. */
  face(heading: number, pitch: number): void {
    this.changed ||= Math.abs(turnBetween(this.heading, heading)) > 1e-6 || pitch !== this.pitch;
    [this.heading, this.pitch] = [heading, pitch];
  }

  /** As in `Pose.limbs`. */
  showLimbs(limbs: number[]): void {
    this.changed ||= limbs.join() !== this.limbs.join();
    this.limbs = limbs;
  }

  /** Runs so many metres, or as many of them as time and room allow, whichever way it faces. Returns those. */
  step(by: Point, seconds: number, around: Surroundings): Point {
    const from = this.place;
    const scale = Math.min(this.rangeOf(true, seconds, around) / Math.hypot(by.x, by.y), 1);
    if (around.running && (by.x !== 0 || by.y !== 0)) this.move({ x: by.x * scale, y: by.y * scale }, around);
    this.changed ||= this.place !== from;
    return { x: this.place.x - from.x, y: this.place.y - from.y };
  }

  /** Hands the pose to `send`, which returns its sequence number, unless the server has it already. */
  report(send: (pose: Pose) => number, nowMs: number): void {
    const last = this.sent.at(-1);
    if (last && !this.changed) return;
    if (last) last.untilMs = nowMs;
    this.changed = false;
    const { place, heading, pitch, squeezing, limbs } = this;
    const sequence = send({ x: place.x, y: place.y, heading, pitch, squeezing, limbs });
    this.sent.push({ ...place, sequence, untilMs: Infinity });
  }

  correct(you: You, ground: Ground, nowMs: number): void {
    const answered = this.sent.filter((pose) => pose.sequence <= you.sequence);
    const latest = answered.at(-1);
    if (!latest) return; // it answers a pose from before the last snap
    const stopped = this.beforeShutDoor(you, ground);
    if (stopped) {
      this.snapTo(stopped);
      return;
    }
    this.lagM = distance(you, latest);
    const horizonMs = Math.min(latest.untilMs, nowMs) - trailMs;
    this.sent = this.sent.filter((pose) => pose.untilMs >= horizonMs);
    const expected = nearestOnTrail(
      you,
      answered.filter((pose) => pose.untilMs >= horizonMs),
    );
    const off = Math.hypot(distance(you, expected), you.z - expected.z);
    if (off > snapErrorM || (off > ignoredErrorM && isScreened(ground, you, expected))) {
      this.snapTo(you);
    } else {
      this.error = off > ignoredErrorM ? { x: you.x - expected.x, y: you.y - expected.y } : { x: 0, y: 0 };
    }
  }

  /** Where the copy will be stopped, if a door has shut between it and the body. */
  private beforeShutDoor(you: You, ground: Ground): Place | undefined {
    const way = [you, ...this.sent.filter((pose) => pose.sequence >= you.sequence), this.place];
    return way.find((from, index) => index + 1 < way.length && isShutOff(ground, from, way[index + 1]));
  }

  private snapTo({ x, y, z, patch }: Place): void {
    const { shown, glide } = this;
    if (glide.set(shown.x - x, shown.y - y, shown.z - z).length() > longestGlideM) glide.setScalar(0);
    this.place = { x, y, z, patch };
    this.sent = [];
    this.error = { x: 0, y: 0 };
    this.lagM = 0;
  }

  private settle(seconds: number): void {
    const wanted = clamp((haltingLagM - this.lagM) / (haltingLagM - freeLagM), leastPaceShare, 1);
    this.paceShare += (wanted - this.paceShare) * easing(seconds, paceLagS);
    const leftM = this.glide.length();
    this.glide.setLength(leftM - Math.min(leftM * easing(seconds, glideLagS), glideMPerS * seconds));
  }

  private stride({ forward, left, run }: Intent, seconds: number, around: Surroundings): void {
    if (forward === 0 && left === 0) return;
    const scale = this.rangeOf(run, seconds, around) / Math.max(Math.hypot(forward, left), 1);
    const cos = Math.cos(this.heading) * scale;
    const sin = Math.sin(this.heading) * scale;
    this.move({ x: forward * cos - left * sin, y: forward * sin + left * cos }, around);
  }

  private rangeOf(run: boolean, seconds: number, { ground, build, speedShare = 1 }: Surroundings): number {
    const pace = this.paceShare * speedShare * (run ? build.runSpeed * runShare : build.walkSpeed);
    return pace * (slopes(ground.patches[this.place.patch]) ? build.stairFactor : 1) * seconds;
  }

  private move(by: Point, { ground, build, people }: Surroundings): void {
    const near = { self: this.person, apart: build.radius + build.othersRadius, range: Math.hypot(by.x, by.y) };
    this.place = walk(ground, this.place, by, neighboursOf(ground, this.place, people, near));
  }

  private absorbError(seconds: number, ground: Ground): void {
    if (Math.hypot(this.error.x, this.error.y) < 0.005) return;
    const share = easing(seconds, correctionLagS);
    const from = this.place;
    this.place = walk(ground, from, { x: this.error.x * share, y: this.error.y * share });
    this.error = { x: this.error.x * (1 - share), y: this.error.y * (1 - share) };
    // The history moves too, or the next answer would report the same error again.
    for (const pose of this.sent) {
      pose.x += this.place.x - from.x;
      pose.y += this.place.y - from.y;
      pose.z += this.place.z - from.z;
    }
  }
}

function nearestOnTrail(point: Point, trail: readonly SentPose[]): Point & { z: number } {
  const candidates = trail.map((pose, index) => {
    const before = trail[Math.max(index - 1, 0)];
    const nearest = nearestOnSegment(point, [before.x, before.y, pose.x, pose.y]);
    return {
      ...nearest,
      z: before.z + ((pose.z - before.z) * distance(before, nearest)) / (distance(before, pose) || 1),
    };
  });
  return candidates.reduce((best, next) => (distance(point, next) <= distance(point, best) ? next : best));
}
