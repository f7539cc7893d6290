// A trainee's own vehicle, ahead of what the server has said of it. src/streets/vehicle.cpp has the same rules.
import type { Vehicle } from "../gen/scene_pb.ts";
import { turnBetween } from "../geometry.ts";
import type { Pedals } from "../net/drill.ts";
import { type Car, Light, type Mover } from "../net/traffic.ts";

const rollingMPerS2 = 0.3;
const dragPerM = 0.0004;
const reverseMPerS = 4;
const stepS = 0.05;
const longestGuessMs = 600;
const correctionLagS = 0.2;

export function driven(
  car: Mover,
  type: Vehicle,
  { throttle, brake, steering, switches }: Pedals,
  seconds: number,
): Mover {
  const gear = switches & Light.reverse ? -1 : 1;
  const way = Math.sign(car.speed) || gear;
  const pace = Math.abs(car.speed);
  const pulls = way === gear && pace < (gear < 0 ? reverseMPerS : type.topSpeed);
  const pull = pulls ? throttle * Math.min(type.pull, type.power / Math.max(pace, 1)) : 0;
  const slowing = Math.max(brake * type.braking, rollingMPerS2 + dragPerM * pace * pace);
  const speed = way * Math.max(pace + (pull - slowing) * seconds, 0);
  const mean = (car.speed + speed) / 2;
  const curvature = steering * Math.min(1 / type.tightestTurn, type.grip / Math.max(mean * mean, 1));
  const turn = mean * curvature * seconds;
  const course = car.heading + turn / 2 + (curvature * type.wheelbase) / 2;
  const [x, y] = [car.x + Math.cos(course) * mean * seconds, car.y + Math.sin(course) * mean * seconds];
  return { ...car, x, y, heading: car.heading + turn, speed };
}

/** Rolls the server's last word forward through what the driver has done since, and hides each correction. */
export class Prediction {
  private sent: { sequence: number; pedals: Pedals; ms: number }[] = [];
  private error = { x: 0, y: 0, heading: 0 };
  private base: { car: Car; ms: number };
  private shownMs = 0;

  constructor(
    private readonly type: Vehicle,
    car: Car,
    nowMs: number,
  ) {
    this.base = { car, ms: nowMs };
  }

  note(sequence: number, pedals: Pedals, nowMs: number): void {
    this.sent = [...this.sent.slice(-40), { sequence, pedals, ms: nowMs }];
  }

  /** `sequence` is that of the last pedals that the server has acted on. */
  correct(car: Car, sequence: number, nowMs: number, running: boolean): void {
    const before = this.at(nowMs, running);
    const jumped = car.jumps !== this.base.car.jumps;
    const acted = this.sent.find((sent) => sent.sequence === sequence);
    this.base = { car, ms: acted ? Math.min(Math.max(acted.ms + 1000 * stepS, nowMs - longestGuessMs), nowMs) : nowMs };
    const now = this.rolled(running ? nowMs : 0);
    const share = jumped ? 0 : 1;
    const [x, y, heading] = [before.x - now.x, before.y - now.y, turnBetween(now.heading, before.heading)];
    this.error = { x: share * x, y: share * y, heading: share * heading };
  }

  at(nowMs: number, running: boolean): Mover {
    const rest = Math.exp(-Math.max(nowMs - this.shownMs, 0) / 1000 / correctionLagS);
    this.shownMs = nowMs;
    const { x, y, heading } = this.error;
    this.error = { x: x * rest, y: y * rest, heading: heading * rest };
    const car = this.rolled(running ? nowMs : 0);
    return { ...car, x: car.x + this.error.x, y: car.y + this.error.y, heading: car.heading + this.error.heading };
  }

  private rolled(toMs: number): Mover {
    let car: Mover = this.base.car;
    const endMs = Math.min(toMs, this.base.ms + 2 * longestGuessMs);
    for (let ms = this.base.ms; ms < endMs; ms += 1000 * stepS) {
      const pedals = this.sent.filter((sent) => sent.ms <= ms + 500 * stepS).at(-1)?.pedals;
      if (pedals) car = driven(car, this.type, pedals, Math.min(stepS, (endMs - ms) / 1000));
    }
    return car;
  }
}
