import { turnBetween } from "../geometry.ts";
import type { Figures } from "../scene/stage.ts";
import { Activity, nobody, type People } from "./people.ts";

export const ticksPerSecond = 20;

// People are drawn one and a half frames in the past, so that there is nearly always a later frame to move toward.
export const delayMs = 150;
// How far a frame's place on the timeline may lie from the moment when it arrived.
const mostLateMs = 100;
const mostEarlyMs = 50;
// Legs keep moving this long after the newest frame, so that a late frame does not make the crowd twitch.
const coastMs = 200;
// A page that follows another is asked for that one's moment, which may lie this much before its own.
const keptMs = 400;

interface Sample {
  ms: number;
  tick: number;
  people: People;
}

const figuresFor = (people: People): Figures => ({
  ...people,
  x: people.x.slice(),
  y: people.y.slice(),
  z: people.z.slice(),
  heading: people.heading.slice(),
  speed: new Float32Array(people.count),
});

/** Turns frames that arrive unevenly into smooth motion. */
export class Timeline {
  private samples: Sample[] = [];
  private figures = figuresFor(nobody());

  clear(): void {
    this.samples = [];
  }

  /** `tick` may have a fraction. */
  add(people: People, tick: number, speed: number, nowMs: number): void {
    const last = this.samples.at(-1);
    let ms = nowMs;
    if (last?.tick === tick) {
      last.people = people;
      return;
    }
    if (last) {
      // Frames are spaced as the drill's clock spaced them, and drift toward when they really come.
      const due = last.ms + (1000 * (tick - last.tick)) / (ticksPerSecond * (speed || 1));
      ms = Math.min(Math.max(due + 0.1 * (nowMs - due), nowMs - mostLateMs), nowMs + mostEarlyMs);
      // After a pause, motion resumes from where the picture stands.
      last.ms = Math.max(last.ms, nowMs - delayMs);
      ms = Math.max(ms, last.ms + 1);
    }
    this.samples.push({ ms, tick, people });
    while (this.samples.length > 2 && this.samples[1].ms < nowMs - delayMs - keptMs) this.samples.shift();
  }

  /** The people to draw now. The next call overwrites the arrays. */
  at(nowMs: number): Figures {
    const newest = this.samples.at(-1);
    if (!newest) return this.figures;
    const { from, to, share } = this.around(nowMs);
    const span = to.ms - from.ms;
    const moving = span > 0 && nowMs - delayMs < newest.ms + coastMs;
    this.blend(from.people, to.people, share, moving ? 1000 / span : 0);
    return this.figures;
  }

  /** The tick, with its fraction, at which people are drawn now. */
  tickAt(nowMs: number): number {
    if (this.samples.length === 0) return 0;
    const { from, to, share } = this.around(nowMs);
    return from.tick + (to.tick - from.tick) * share;
  }

  /** The time at which this timeline draws a tick. */
  timeOf(tick: number): number {
    const later = this.samples.findIndex((sample) => sample.tick > tick);
    if (later <= 0) return (this.samples.at(later)?.ms ?? 0) + delayMs + (later < 0 ? coastMs : 0);
    const [from, to] = [this.samples[later - 1], this.samples[later]];
    return from.ms + ((to.ms - from.ms) * (tick - from.tick)) / (to.tick - from.tick) + delayMs;
  }

  private around(nowMs: number): { from: Sample; to: Sample; share: number } {
    const ms = nowMs - delayMs;
    const later = this.samples.findIndex((sample) => sample.ms > ms);
    const index = later < 0 ? this.samples.length - 1 : later;
    const to = this.samples[index];
    const from = this.samples[Math.max(index - 1, 0)];
    const span = to.ms - from.ms;
    return { from, to, share: span > 0 ? Math.min((ms - from.ms) / span, 1) : 1 };
  }

  private blend(from: People, to: People, share: number, perSecond: number): void {
    if (this.figures.count !== to.count) this.figures = figuresFor(to);
    const figures = this.figures;
    figures.activity = to.activity;
    figures.label = to.label;
    figures.figure = to.figure;
    for (let row = 0; row < to.count; row++) {
      // Whoever enters the view or leaves it does so in place.
      const stays = row < from.count && from.activity[row] !== Activity.gone && to.activity[row] !== Activity.gone;
      const start = stays ? from : to;
      const dx = to.x[row] - start.x[row];
      const dy = to.y[row] - start.y[row];
      figures.x[row] = start.x[row] + dx * share;
      figures.y[row] = start.y[row] + dy * share;
      figures.z[row] = start.z[row] + (to.z[row] - start.z[row]) * share;
      figures.heading[row] = start.heading[row] + turnBetween(start.heading[row], to.heading[row]) * share;
      figures.speed[row] = Math.sqrt(dx * dx + dy * dy) * perSecond;
    }
  }
}
