import assert from "node:assert/strict";
import { test } from "node:test";
import { create } from "@bufbuild/protobuf";
import { VehicleSchema } from "../gen/scene_pb.ts";
import { Memory } from "../net/memory.ts";
import type { Car, Mover } from "../net/traffic.ts";
import { driven, Prediction } from "./car.ts";
import { fittingOf, keepFitting, read, travelIn } from "./gamepad.ts";
import { Reactions } from "./reactions.ts";

const type = create(VehicleSchema, {
  wheelbase: 2.7,
  pull: 3.2,
  power: 60,
  braking: 8,
  grip: 7.5,
  topSpeed: 50,
  tightestTurn: 4.6,
});
const idle = { throttle: 0, brake: 0, steering: 0, switches: 0 };
const start: Car = {
  kind: 1,
  x: 0,
  y: 0,
  heading: 0,
  speed: 50 / 3.6,
  lights: 0,
  look: 0,
  person: 0,
  drive: 0,
  line: null,
  trial: 0,
  jumps: 0,
};

test("the browser's car stops in the same distance as the server's", () => {
  let car: Mover = start;
  for (let tick = 0; tick < 100; tick++) car = driven(car, type, { ...idle, brake: 1 }, 0.05);
  assert.ok(Math.abs(car.x - 12.1) < 0.06);
});

test("a correction is hidden, unless the car has been put somewhere else", () => {
  const prediction = new Prediction(type, { ...start, speed: 0 }, 0);
  prediction.correct({ ...start, speed: 0, x: 1 }, 0, 100, true);
  assert.equal(prediction.at(100, true).x, 0);
  assert.ok(prediction.at(1100, true).x > 0.99);
  prediction.correct({ ...start, speed: 0, x: 50, jumps: 1 }, 0, 1100, true);
  assert.equal(prediction.at(1100, true).x, 50);
});

test("a standard gamepad needs no setting up, and a wheel is learnt from its travel", () => {
  const memory = new Memory();
  const buttons = [0, 0, 0, 0, 0, 0, 0, 1].map((value) => ({ value }));
  const pad = { id: "pad", mapping: "standard", axes: [-1, 0, 0, 0], buttons };
  assert.deepEqual(read(pad, fittingOf(memory, pad) ?? assert.fail()), { steering: 1, throttle: 1, brake: 0 });
  const wheel = { id: "wheel", mapping: "", axes: [0.25, -1, 1], buttons: [] };
  assert.equal(fittingOf(memory, wheel), undefined);
  const brake =
    travelIn([
      [0, 0, 0],
      [0, -1, 0],
      [0, 1, 0],
    ]) ?? assert.fail();
  keepFitting(memory, wheel, { steering: [0, 0, -0.5], throttle: [2, 1, -1], brake });
  assert.deepEqual(read(wheel, fittingOf(memory, wheel) ?? assert.fail()), { steering: -0.5, throttle: 0, brake: 1 });
});

test("a reaction runs from the first picture with yellow, once, and not for a foot that is already down", () => {
  const reported: [string, number][] = [];
  const reactions = new Reactions((to, seconds) => reported.push([to, seconds]));
  for (const braking of [false, true]) {
    reactions.shown(0, "G", 0, braking);
    reactions.shown(0, "y", 100, braking);
    reactions.shown(0, "y", 200, braking);
    reactions.braked(850);
    reactions.braked(950);
  }
  assert.deepEqual(reported, [["yellow", 0.75]]);
});
