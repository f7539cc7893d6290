import assert from "node:assert/strict";
import { test } from "node:test";
import { create } from "@bufbuild/protobuf";
import { YouSchema } from "../gen/live_pb.ts";
import { distance } from "../geometry.ts";
import { assertNear } from "../near.fixture.ts";
import { Door } from "../net/drill.ts";
import { limbsOf, numbersOf } from "../net/limbs.ts";
import { Body } from "../play/body.ts";
import { flat, groundWith, peopleAt } from "../play/flat.fixture.ts";
import { idle } from "../play/intent.ts";
import { leapFrom, Presence } from "./presence.ts";
import type { Sensed } from "./presenter.ts";
import { anglesOf, inWorld, placedAt } from "./room.ts";

const build = flat.trainee ?? assert.fail();

/** Someone at (2, 2) who faces east, toward the door. */
function standing(door: number, uprightM = 1.7) {
  const sensed: Sensed = { head: placedAt(0, 0, uprightM), headTracked: true, uprightM, unplaced: false };
  const presence = new Presence(new Body(create(YouSchema, { x: 2, y: 2 })), sensed);
  const around = { ground: groundWith(door), build, people: peopleAt(), running: true };
  const pass = (seconds: number, intent = idle) => {
    for (let step = 0; step < seconds / 0.02; step++) presence.advance(sensed, intent, 0.02, around, null);
  };
  return { sensed, presence, around, pass, head: () => inWorld(presence.room(sensed), sensed.head) };
}

test("the view follows a real step at once, and the body comes after it", () => {
  const { sensed, presence, pass, head } = standing(Door.open);
  sensed.head = placedAt(0, 0.45, 1.7);
  pass(0.02);
  assertNear(head().at.x, 2.45);
  assert.ok(presence.body.place.x < 2.1);
  pass(1);
  assertNear(head().at.x, 2.45);
  assertNear(presence.body.place.x, 2.33);
});

test("a real walk does not pass a shut door", () => {
  const { sensed, presence, pass, head } = standing(Door.closed);
  for (let y = 0; y < 4; y += 0.1) {
    sensed.head = placedAt(0, y, 1.7);
    pass(0.1);
  }
  assertNear(presence.body.place.x, 3.8);
  assertNear(head().at.x, 4.3);
});

test("a turn is about the head, wherever in the room that is", () => {
  const { sensed, pass, head } = standing(Door.open);
  sensed.head = placedAt(0.3, 0.3, 1.7);
  pass(1);
  const before = head();
  pass(0.02, { ...idle, yaw: 1 });
  assertNear(distance(head().at, before.at), 0);
  assertNear(anglesOf(head()).heading - anglesOf(before).heading, 1);
});

test("a leap moves the view at once and the body at a run, and stops at a shut door", () => {
  const east = { heading: 0, pitch: 0.4 };
  const { presence, around, pass, head } = standing(Door.open);
  presence.leap(leapFrom(around.ground, presence.body.place, east));
  assertNear(head().at.x, 7);
  pass(1.5);
  assert.ok(presence.leaping && presence.body.place.x < 2 + 1.5 * build.runSpeed);
  pass(0.5);
  assert.deepEqual([presence.leaping, presence.body.place.patch], [false, 1]);
  assertNear(leapFrom(groundWith(Door.closed), { x: 2, y: 2, z: 0, patch: 0 }, east).at(-1)?.x ?? 0, 3.8);
});

test("the view comes back from a leap that the body cannot finish", () => {
  const { presence, around, pass, head } = standing(Door.open);
  presence.leap(leapFrom(around.ground, presence.body.place, { heading: 0, pitch: 0.4 }));
  around.ground = groundWith(Door.closed);
  pass(3);
  assertNear(head().at.x, 3.8);
});

test("someone who sits has a standing view, and crouches by ducking", () => {
  const { sensed, presence, pass, head } = standing(Door.open, 1.2);
  assertNear(head().at.z, 1.62);
  const lows = [0.95, 0.85, 0.95, 1.1].map((z) => {
    sensed.head = placedAt(0, 0, z);
    pass(0.1);
    return presence.low;
  });
  assert.deepEqual(lows, [false, true, true, false]);
});

test("hands are told from the feet along the world's axes", () => {
  const { sensed, presence } = standing(Door.open);
  const numbers = numbersOf(presence.limbs({ ...sensed, right: placedAt(0.2, 0.5, 1.1) }, "right"));
  assert.deepEqual(
    numbers.map((number) => number + 0),
    [21, 1700, 0, 0, 0, 0, 0, 0, 500, -200, 1100, 0, 0],
  );
  assert.deepEqual(numbersOf(limbsOf((column) => numbers[column])), numbers);
});

test("a room that dips looks down from the same eyes", () => {
  const { sensed, head } = standing(Door.open);
  sensed.dipRad = 0.3;
  assertNear(head().at.distanceTo({ x: 2, y: 2, z: 1.7 }), 0);
  assertNear(anglesOf(head()).pitch, -0.3);
});
