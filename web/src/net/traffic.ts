// The streets' tables, kept up from each frame's changes, and read in metres. proto/live.proto lists their columns.
import type { Frame } from "../gen/live_pb.ts";
import type { Signal } from "../gen/scene_pb.ts";
import { Table } from "./table.ts";

export const Kind = { nothing: 0, car: 1, van: 2, fireEngine: 3, ambulance: 4, walker: 5 } as const;
export const Light = { left: 1, right: 2, brake: 4, siren: 8, reverse: 16, beacons: 32 } as const;
export const modes = ["program", "preempted", "overridden", "recovering", "failed"] as const;

const exchangeTicks = 4;

/** A vehicle or a pedestrian, by its middle. */
export interface Mover {
  kind: number;
  x: number;
  y: number;
  heading: number;
  speed: number;
  lights: number;
  look: number;
}

/** One that a trainee drives. */
export interface Car extends Mover {
  person: number;
  drive: number;
  /** The next stop line. */
  line: { awayM: number; signal: number; movement: number } | null;
  /** Counted from 1; 0 outside a trial. */
  trial: number;
  /** Rises whenever it is put somewhere else. */
  jumps: number;
}

/** Another simulator's person or vehicle. */
export interface Visitor extends Mover {
  z: number;
}

function readMover(table: Table, row: number): Mover {
  return {
    kind: table.at(row, 0),
    x: table.hundredths(row, 1),
    y: table.hundredths(row, 2),
    heading: (table.at(row, 3) * Math.PI) / 512,
    speed: table.hundredths(row, 4),
    lights: table.at(row, 5),
    look: table.at(row, 6),
  };
}

function readCar(table: Table, row: number): Car {
  const at = (column: number) => table.at(row, column);
  return {
    person: at(0),
    drive: at(1),
    kind: at(2),
    x: at(3) / 1000,
    y: at(4) / 1000,
    heading: at(5) / 10_000,
    speed: at(6) / 1000,
    lights: at(12),
    look: at(0),
    line: at(14) < 0 ? null : { awayM: at(13) / 100, signal: at(14), movement: at(15) },
    trial: at(17),
    jumps: at(18),
  };
}

/** What this client knows of the signals and the traffic. */
export class TrafficState {
  /** For each signal, a letter for each movement. */
  letters: string[] = [];
  modes: (typeof modes)[number][] = [];
  /** By slot, as of `moversTick`. */
  movers: readonly Mover[] = [];
  moversTick = 0;
  /** As of `tick`. */
  cars: readonly Car[] = [];
  visitors: readonly Visitor[] = [];
  tick = 0;
  /** Rises whenever the state does not follow from the one before, so that nothing should glide between them. */
  leaps = 0;
  private pictures: number[] = [];
  private tables = { spelled: new Table(), movers: new Table(), cars: new Table(), visitors: new Table() };

  /** For another world or connection, whose tables begin empty. */
  clear(): void {
    Object.assign(this, new TrafficState(), { leaps: this.leaps + 1 });
  }

  apply({ traffic, tick, jumped }: Pick<Frame, "traffic" | "tick" | "jumped">, signals: readonly Signal[]): void {
    if (jumped) this.leaps++;
    this.tick = tick;
    this.moversTick = Math.floor((tick - 1) / exchangeTicks) * exchangeTicks;
    if (!traffic) return;
    const { spelled, movers, cars, visitors } = this.tables;
    if (traffic.spelled) spelled.apply(traffic.spelled);
    if (traffic.movers) movers.apply(traffic.movers);
    if (traffic.cars) cars.apply(traffic.cars);
    if (traffic.movers) this.movers = movers.map((row) => readMover(movers, row));
    if (traffic.cars) this.cars = cars.map((row) => readCar(cars, row));
    if (traffic.visitors) {
      visitors.apply(traffic.visitors);
      this.visitors = visitors.map((row) => ({ ...readMover(visitors, row), z: visitors.hundredths(row, 7) }));
    }
    const changes = new DataView(traffic.signals.buffer, traffic.signals.byteOffset, traffic.signals.length);
    for (let at = 0; at + 4 <= changes.byteLength; at += 4) {
      const [index, state] = [changes.getUint16(at, true), changes.getUint16(at + 2, true)];
      this.pictures[index] = state >> 3;
      this.modes[index] = modes[state & 7];
    }
    if (changes.byteLength === 0 && !traffic.spelled) return;
    this.letters = signals.map(({ pictures }, index) => pictures[this.pictures[index] - 1] ?? "");
    for (let row = 0; row < spelled.count; row++)
      this.letters[spelled.at(row, 0)] += String.fromCharCode(spelled.at(row, 1));
  }

  carOf(person: number | null | undefined): Car | undefined {
    return this.cars.find((car) => car.person === person);
  }

  /** What a driver faces at their next stop line, or nothing. */
  letterAhead({ line }: Car): string {
    return (line && this.letters[line.signal]?.[line.movement]) ?? "";
  }
}
