import assert from "node:assert/strict";
import { test } from "node:test";
import { create } from "@bufbuild/protobuf";
import { TrafficSchema } from "../gen/live_pb.ts";
import { Head_Lamp_Arrow as Arrow, Head_Lamp_Colour as Colour, SignalSchema } from "../gen/scene_pb.ts";
import { TrafficState } from "../net/traffic.ts";
import { lampStatus } from "./aspects.ts";

test("each signal keeps its own picture, numbered or spelled out", () => {
  const signals = [0, 1].map(() => create(SignalSchema, { pictures: ["Gr", "rG"] }));
  const state = new TrafficState();
  const take = (bytes: number[], changes: number[] = []) => {
    const spelled = { rows: changes.length / 3, width: 2, changes };
    state.apply(
      { traffic: create(TrafficSchema, { signals: Uint8Array.from(bytes), spelled }), tick: 2, jumped: false },
      signals,
    );
  };
  take([0, 0, 8, 0, 1, 0, 17, 0]);
  assert.deepEqual(
    [state.letters, state.modes],
    [
      ["Gr", "rG"],
      ["program", "preempted"],
    ],
  );
  take([1, 0, 2, 0], [0, 1, 121, 1, 1, 111]);
  assert.deepEqual([state.letters, state.modes[1]], [["Gr", "yo"], "overridden"]);
});

test("an arrow shows only what the lamp beside it does not", () => {
  const arrow = { colour: Colour.GREEN, arrow: Arrow.LEFT, movement: 1, beside: 0 };
  assert.deepEqual(
    ["rG", "Gg", "rF", "rr"].map((letters) => lampStatus(arrow, letters)),
    ["on", "off", "flashing", "off"],
  );
});
