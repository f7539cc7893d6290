import assert from "node:assert/strict";
import { test } from "node:test";
import { Memory } from "../net/memory.ts";
import { Gamepads, keepWiring } from "./gamepad.ts";
import { idle } from "./intent.ts";

function plugged(memory: Memory, ...states: number[][]) {
  const pad = { id: "rig", mapping: "", axes: [0, 0], buttons: [{ value: 0 }] };
  const gamepads = new Gamepads(memory, () => [pad]);
  return states.map((values) => {
    pad.buttons = values.map((value) => ({ value }));
    const { intent, actions } = gamepads.read(idle);
    return [intent.squeeze, ...actions].join();
  });
}

test("a pin acts once as it comes out, and a lever for as long as it is held", () => {
  const read = plugged(new Memory(), [0, 0], [0, 1], [0, 1], [1, 1], [1, 1], [0, 1]);
  assert.deepEqual(read, ["false", "false,ready", "false", "true,strike", "true", "false"]);
});

test("a pin that was out already does nothing, and one whose switch opens can be set up", () => {
  assert.deepEqual(plugged(new Memory(), [0, 1], [0, 1]), ["false", "false"]);
  const memory = new Memory();
  keepWiring(memory, { id: "rig", mapping: "", axes: [], buttons: [] }, { pin: [2, 1, 0], lever: [4, 0, 1] });
  assert.deepEqual(plugged(memory, [1, 0, 0], [0, 0, 0], [0, 0, 1]), ["false", "false,ready", "true,strike"]);
});
