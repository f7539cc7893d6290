// Gamepads, whose layout browsers know, and wheels with pedals, whose axes the driver points out once.
import { clamp } from "../geometry.ts";
import type { Memory } from "../net/memory.ts";

export const controlNames = ["steering", "throttle", "brake"] as const;
export type ControlName = (typeof controlNames)[number];
export type Reading = Record<ControlName, number>;

/** The part of a `Gamepad` that is read. */
export interface Pad {
  id: string;
  mapping: string;
  axes: readonly number[];
  buttons: readonly { value: number }[];
}

/** An index into `valuesOf`, and its value at rest and at full travel. For steering, that is to the left. */
export type Travel = [index: number, rest: number, full: number];
export type Fitting = Record<ControlName, Travel>;

const deadShare = 0.03;
const stickDeadShare = 0.1;

/** Some pedals are axes, and some are buttons. */
export const valuesOf = ({ axes, buttons }: Pad): number[] => [...axes, ...buttons.map(({ value }) => value)];

export const connectedPads = (): Gamepad[] => [...(navigator.getGamepads?.() ?? [])].filter((pad) => pad !== null);

function isFitting(value: unknown): value is Fitting {
  const isTravel = (travel: unknown) => Array.isArray(travel) && travel.length === 3 && travel.every(Number.isFinite);
  return (
    typeof value === "object" && value !== null && controlNames.every((name) => isTravel(Reflect.get(value, name)))
  );
}

export const keepFitting = (memory: Memory, { id }: Pad, fitting: Fitting): void =>
  memory.set(`wheel ${id}`, JSON.stringify(fitting));

/** Nothing for a wheel that has yet to be set up. */
export function fittingOf(memory: Memory, pad: Pad): Fitting | undefined {
  try {
    const kept: unknown = JSON.parse(memory.get(`wheel ${pad.id}`) || "null");
    if (isFitting(kept)) return kept;
  } catch {
    // What another program has left under that name counts as nothing.
  }
  const triggers = pad.axes.length + 6;
  return pad.mapping === "standard"
    ? { steering: [0, 0, -1], throttle: [triggers + 1, 0, 1], brake: [triggers, 0, 1] }
    : undefined;
}

export function read(pad: Pad, fitting: Fitting): Reading {
  const values = valuesOf(pad);
  const share = ([index, rest, full]: Travel, least: number, dead: number) => {
    const raw = clamp(((values[index] ?? rest) - rest) / (full - rest) || 0, least, 1);
    return (Math.sign(raw) * Math.max(Math.abs(raw) - dead, 0)) / (1 - dead);
  };
  return {
    steering: share(fitting.steering, -1, pad.mapping === "standard" ? stickDeadShare : 0),
    throttle: share(fitting.throttle, 0, deadShare),
    brake: share(fitting.brake, 0, deadShare),
  };
}

/**
 * Finds a control among readings that were taken while the driver worked it and let it go. Its rest is where it ends,
 * since browsers report a pedal as half pressed until it first moves.
 */
export function travelIn(readings: readonly number[][]): Travel | undefined {
  const rests = readings.at(-1) ?? [];
  let best: Travel | undefined;
  for (const values of readings) {
    for (const [index, full] of values.entries()) {
      const reach = Math.abs(full - rests[index]);
      if (reach > (best ? Math.abs(best[2] - best[1]) : 0.1)) best = [index, rests[index], full];
    }
  }
  return best;
}
