// Events and plans in words, with names in place of ids.
import type { Event } from "../gen/live_pb.ts";
import type { Scene } from "../gen/scene_pb.ts";
import { type Named, traineeLabel } from "../net/drill.ts";
import { ticksPerSecond } from "../net/timeline.ts";
import { nameOf } from "../plan/floors.ts";
import { texts } from "../texts.ts";
import type { Condition, Planned } from "./answers.ts";
import { eventTexts } from "./event_texts.ts";
import { text } from "./texts.ts";

const badEvents = new Set([
  "ignited",
  "blast",
  "collapsed",
  "flashover",
  "failed",
  "shocked",
  "scorched",
  "fireball",
  "spread",
  "splashed",
  "shock",
  "burst",
  "gas_leak",
  "untenable",
  "incapacitated",
  "trapped",
  "unaided",
  "unswept",
  "missing",
  "blocked",
  "injured",
  "crush",
  "monitor_tripped",
  "traffic_lost",
  "ran_red",
  "collision",
  "refused",
]);

export const isBad = ({ kind }: Event): boolean => badEvents.has(kind);

/**
 * Leaves out what would bury the rest: doors being opened or closing by themselves, traffic jams, the class taking its
 * places, and calls that roused nobody.
 */
export const isNotable = ({ tick, kind, detail }: Event): boolean =>
  kind !== "opened" &&
  kind !== "jammed" &&
  !(kind === "closed" && detail === "by itself") &&
  !((kind === "joined" || kind === "left") && tick === 0) &&
  !((kind === "called" || kind === "ordered_out") && detail === "0");

export const clockAt = (tick: number): string => texts.clock(tick / ticksPerSecond);

export const groupName = (scene: Scene, label: number): string =>
  label === traineeLabel ? text.trainees : scene.labels[label];

const nameAmong = (things: { id: string; name: string }[], id: string) =>
  nameOf(things.find((thing) => thing.id === id) ?? { id, name: "" });

/** With its floor, where another floor has a room of that name. */
function roomName({ rooms, floors }: Scene, id: string): string {
  const room = rooms.find((any) => any.id === id);
  const name = nameAmong(rooms, id);
  const isShared = room && rooms.some((other) => other.floor !== room.floor && nameOf(other) === name);
  return isShared ? `${name} (${nameOf(floors[room.floor])})` : name;
}

/** Of a room, a floor or a start. */
export const placeName = ({ rooms, floors, starts, streets }: Scene, id: string): string =>
  nameAmong([...rooms, ...floors, ...starts, ...(streets?.drives ?? [])], id);

/** By its index among the scene's. */
export function itemName({ items }: Scene, index: number): string {
  const item = items.at(index);
  return item ? text.fire.itemName(item.type, item.id) : "";
}

/** A label, with the id only where another has the same. */
function labelAmong<Thing extends { id: string }>(things: Thing[], id: string, labelOf: (thing: Thing) => string) {
  const thing = things.find((other) => other.id === id);
  if (!thing) return undefined;
  const label = labelOf(thing) || id;
  return things.some((other) => other !== thing && labelOf(other) === label) ? `${label} (${id})` : label;
}

export function eventInWords(
  { kind, subject, detail }: Event,
  scene: Scene,
  named: ReadonlyMap<number, Named>,
): string {
  const names = {
    room: (id: string) => roomName(scene, id),
    place: (id: string) => placeName(scene, id),
    zone: (id: string) => nameAmong(scene.zones, id),
    // A room's linings go by the room's id.
    item: (id: string) => labelAmong(scene.items, id, ({ type }) => type) ?? text.fire.linings,
    unit: (id: string) => `“${labelAmong(scene.extinguishers, id, ({ name }) => name) ?? id}”`,
    person: (id: string) => named.get(Number(id))?.name || text.person(Number(id)),
    trainee: (id: string) => named.get(Number(id))?.name || text.trainee(id),
  };
  return eventTexts[kind]?.(subject, detail, names) ?? `${kind} ${subject} ${detail}`.trim();
}

function conditionInWords(scene: Scene, condition: Condition): string {
  if (condition.time_to_stop_line !== undefined) return text.plans.nears(condition.time_to_stop_line);
  if (condition.enters) return text.plans.enters(placeName(scene, condition.enters));
  const { count = "", at_least: least, at_most: most } = condition;
  return text.plans.count(count, condition.in && placeName(scene, condition.in), least, most);
}

export function plannedInWords(scene: Scene, event: Planned["event"]): { when: string; what: string } {
  const conditions = [event.when ?? []].flat().map((condition) => conditionInWords(scene, condition));
  const word = (key: string) => String(event[key] ?? "");
  const details = [
    word("target"),
    word("junction"),
    word("show"),
    word("vehicle"),
    word("label"),
    event.on === false && text.fire.off,
    event.zone && nameAmong(scene.zones, word("zone")),
    event.text && `“${word("text")}”`,
    event.strength && text.damage.ofStrength(word("strength")),
    word("count"),
    word("id"),
    placeName(scene, word("room") || word("floor")),
  ];
  return {
    when: text.plans.when(conditions, event.time ?? 0, event.after ?? 0),
    what: text.plans.what(text.commandName(event.do), details.filter(Boolean).join(", ")),
  };
}
