import assert from "node:assert/strict";
import { test } from "node:test";
import { parseValue } from "../text/source.ts";
import { type Mapping, type Path, valueAt } from "../text/value.ts";
import { flowText } from "../text/writing.ts";
import { dragged, move, removeAt, reshape } from "./moving.ts";
import { rename } from "./names.ts";
import { copyFloor, Refusal } from "./rooms.ts";
import { snapped } from "./snapping.ts";
import { floorsOf, type Thing, thingsOn } from "./things.ts";
import { type Tool, type ToolName, tools } from "./tools.ts";

const house = () =>
  parseValue(`
building:
  floors:
    - id: ground
      rooms: [{id: a, rect: [0, 0, 4, 4]}, {id: b, rect: [4.2, 0, 10, 4], lining: {floor: a}}]
      doors: [{id: inner, at: [4.1, 2], width: 0.9}, {id: main, at: [10, 2], width: 1}]
people: [{id: cook, room: b, at: [[9, 1]], exit: main}]
zones: [{id: all, rooms: [a, b]}]
events: [{time: 1, do: lock, target: main}, {when: {enters: b}, do: alarm}]
`) as Mapping;

const ground = ["building", "floors", 0];
const shown = (data: Mapping, ...path: Path) => flowText(valueAt(data, path) ?? "");
const thing = (data: Mapping, id: string) => thingsOn(data, floorsOf(data)[0]).find((one) => one.id === id) as Thing;

function use(data: Mapping, name: ToolName, ...pairs: [number, number][]): string {
  const tool: Tool = tools[name];
  const points = pairs.map(([x, y]) => ({ x, y }));
  return shown(
    data,
    ...tool.use({ data, floor: floorsOf(data)[0], points, reachM: 0.2, option: tool.options?.usual ?? "" }),
  );
}

test("a door goes into the middle of the wall, and along it until it fits", () => {
  assert.equal(use(house(), "door", [3.8, 3.9 - 0.3]), "{id: door-1, at: [4.1, 3.55], width: 0.9}");
  assert.equal(use(house(), "exit", [2, -0.3]), "{id: exit-1, at: [2, 0], width: 1.2, exit: true}");
  assert.throws(() => use(house(), "exit", [4, 1]), Refusal);
  assert.throws(() => use(house(), "window", [2, 2]), Refusal);
});

test("a new room gives way to those that it laps, or is cut out of one that it lies in", () => {
  assert.equal(use(house(), "room", [0, 3.5], [4, 8]), "{id: room-1, rect: [0, 4, 4, 8]}");
  const data = house();
  use(data, "room", [8, 0], [10, 4]);
  assert.match(shown(data, ...ground, "rooms", 1), /rect: \[4\.2, 0, 8, 4\]/);
  assert.equal(shown(data, "people", 0, "room"), "room-1");
});

test("splitting keeps the id for the larger part, and people where they stand", () => {
  const data = house();
  use(data, "split", [8, 1], [8, 3]);
  assert.equal(shown(data, ...ground, "rooms", 2), "{id: room-1, rect: [8, 0, 10, 4], lining: {floor: a}}");
  assert.equal(shown(data, "people", 0, "room"), "room-1");
});

test("joining takes in the wall, drops its door, and redirects what named the other room", () => {
  const data = house();
  assert.equal(use(data, "join", [4.1, 1]), "{id: a, rect: [0, 0, 10, 4]}");
  assert.equal(shown(data, ...ground, "doors"), "[{id: main, at: [10, 2], width: 1}]");
  assert.deepEqual([shown(data, "people", 0, "room"), shown(data, "events", 1, "when")], ["a", "{enters: a}"]);
});

test("a door follows its wall when that is moved", () => {
  const data = house();
  reshape(data, floorsOf(data)[0], thing(data, "b"), dragged(thing(data, "b"), 5, { x: 14, y: 3 }, false));
  assert.match(shown(data, ...ground, "rooms", 1), /rect: \[4\.2, 0, 14, 4\]/);
  assert.deepEqual(
    [0, 1].map((door) => shown(data, ...ground, "doors", door, "at")),
    ["[4.1, 2]", "[14, 2]"],
  );
});

test("a room takes its people and its own doors along", () => {
  const data = house();
  move(data, floorsOf(data)[0], thing(data, "b"), { x: 0, y: 1 });
  assert.deepEqual([shown(data, "people", 0, "at"), shown(data, ...ground, "doors", 1, "at")], ["[[9, 2]]", "[10, 3]"]);
  assert.equal(shown(data, ...ground, "doors", 0, "at"), "[4.1, 2]");
});

test("removing a room removes what cannot do without it, and only mentions elsewhere", () => {
  const data = house();
  removeAt(data, [...ground, "rooms", 1]);
  assert.deepEqual(Object.keys(data), ["building", "zones"]);
  assert.equal(shown(data, "zones"), "[{id: all, rooms: [a]}]");
  assert.equal(shown(data, ...ground, "doors"), "[{id: inner, at: [4.1, 2], width: 0.9}]");
});

test("a new id reaches every mention, and no material of the same name", () => {
  const data = house();
  rename(data, [...ground, "rooms", 0], "hall");
  rename(data, [...ground, "doors", 1], "front");
  assert.deepEqual([shown(data, "zones", 0, "rooms"), shown(data, "events", 0, "target")], ["[hall, b]", "front"]);
  assert.equal(shown(data, ...ground, "rooms", 1, "lining"), "{floor: a}");
});

test("a copied floor has new ids and no exits, and the stair goes on up", () => {
  const data = house();
  assert.throws(() => use(data, "stair", [5, 1], [9, 1]), Refusal);
  copyFloor(data, floorsOf(data)[0]);
  assert.equal(shown(data, "building", "floors", 1, "doors"), "[{id: inner-1, at: [4.1, 2], width: 0.9}]");
  assert.equal(use(data, "stair", [5, 1], [9, 1]), "{id: stair-1, width: 1.2, path: [[5, 1, 0], [9, 1, 3]]}");
  copyFloor(data, floorsOf(data)[1]);
  assert.equal(shown(data, "building", "stairs", 1, "path"), "[[5, 1, 3], [9, 1, 6]]");
});

test("a point snaps to a corner before it snaps to the grid", () => {
  const rings = [thing(house(), "b").points];
  assert.deepEqual(snapped({ x: 4.1, y: 3.9 }, rings, 0.5, 0.2), { x: 4.2, y: 4 });
  assert.deepEqual(snapped({ x: 4.1, y: 7.2 }, rings, 0.5, 0.2), { x: 4.2, y: 7 });
});
