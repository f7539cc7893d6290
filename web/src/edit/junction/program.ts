// A junction's entry in the scenario, and what the server makes of it.
import type { Finding } from "../answers.ts";
import { append, copyOf, isMapping, listOf, type Mapping, textOf, valueAt } from "../text/value.ts";

export interface Stage {
  green: number[];
  for: number;
  begins_s?: number;
}

export interface Run {
  seconds: number;
  cyclic: boolean;
  changes: { time_s: number; letters: string }[];
}

export interface Rehearsal {
  errors: Finding[];
  stages: Stage[];
  timings: Record<string, number>;
  run?: Run;
}

const list = ["streets", "junctions"];

const entryOf = (data: Mapping, id: string) =>
  listOf(valueAt(data, list))
    .filter(isMapping)
    .find((entry) => textOf(entry.id) === id);

/** Its own, or else the one for all others. */
export const entryFor = (data: Mapping, id: string): Mapping => entryOf(data, id) ?? entryOf(data, "") ?? {};

/** A junction that has none begins with what it had in common with the others. */
export function ownEntry(data: Mapping, id: string): Mapping {
  if (!entryOf(data, id)) append(data, list, { id, ...copyOf(entryFor(data, id)) });
  return entryFor(data, id);
}

export const lettersAt = ({ changes }: Run, seconds: number): string =>
  changes.filter(({ time_s }) => time_s <= seconds).at(-1)?.letters ?? "";

export interface Row {
  links: number[];
  spans: { from: number; to: number; letter: string }[];
}

/** Movements that always show the same share a row of the diagram. */
export function rowsOf({ changes, seconds }: Run, links: readonly number[]): Row[] {
  const rows = new Map<string, Row>();
  for (const link of links) {
    const own = changes.filter(({ letters }, i) => letters[link] !== changes[i - 1]?.letters[link]);
    const spans = own.map(({ time_s, letters }, i) => ({
      from: time_s,
      to: own[i + 1]?.time_s ?? seconds,
      letter: letters[link],
    }));
    const key = JSON.stringify(spans);
    rows.set(key, { links: [...(rows.get(key)?.links ?? []), link], spans });
  }
  return [...rows.values()];
}
