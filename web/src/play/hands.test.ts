import assert from "node:assert/strict";
import { test } from "node:test";
import { create } from "@bufbuild/protobuf";
import { unitWith } from "../gear/unit.fixture.ts";
import { Extinguisher_Agent as Agent, SceneSchema } from "../gen/scene_pb.ts";
import type { Unit } from "../net/attack.ts";
import { hissFrom } from "../sound/hiss.ts";
import { heldBy } from "./hands.ts";

const me = 4;

function stepWith(type: { agent?: Agent; cartridge?: boolean }, unit: Partial<Unit>, squeezing = false) {
  const scene = create(SceneSchema, { extinguishers: [{}, type] });
  return heldBy(me, scene, [unitWith({ holder: 0 }), unitWith({ holder: me, ...unit })], squeezing)?.step;
}

test("a stored-pressure extinguisher asks for its pin and then its lever, until it is empty", () => {
  const states = [
    { holder: null },
    {},
    { pinOut: true },
    { pinOut: true, discharging: true },
    { pinOut: true, fill: 0 },
  ];
  assert.deepEqual(
    states.map((unit) => stepWith({}, unit)),
    [undefined, "pin", "squeeze", "discharging", "empty"],
  );
});

test("a cartridge type asks for its knob, and waits for pressure only the first time", () => {
  const struck = { pinOut: true, struck: true };
  const states = [
    { pinOut: true, pressure: 0 },
    { ...struck, pressure: 0.5 },
    struck,
    { ...struck, fill: 0.4, pressure: 0.5 },
  ];
  assert.deepEqual(
    states.map((unit) => stepWith({ cartridge: true }, unit)),
    ["knob", "wait", "squeeze", "squeeze"],
  );
});

test("a failed one is found out by squeezing it, and a blanket has no pin", () => {
  const failed = { pinOut: true, failed: true, pressure: 0 };
  assert.deepEqual([stepWith({}, failed), stepWith({}, failed, true)], ["squeeze", "dead"]);
  assert.equal(stepWith({ agent: Agent.BLANKET }, {}), "lay");
});

test("a discharge hisses, more faintly from afar, and lower as its pressure falls", () => {
  const heard = (unit: Partial<Unit>) => hissFrom([unitWith(unit)], { x: 0, y: 0, z: 1.1, heading: 0 });
  const [full, far, spent] = [{}, { x: 9 }, { pressure: 0.4 }].map((unit) => heard({ discharging: true, ...unit }));
  assert.equal(heard({}), null);
  assert.ok(full && far && spent);
  assert.ok(far.level < full.level / 4 && spent.level < full.level && spent.hz < full.hz);
});
