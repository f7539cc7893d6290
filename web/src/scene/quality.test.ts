import assert from "node:assert/strict";
import { test } from "node:test";
import { PerspectiveCamera } from "three";
import { Pacing } from "./quality.ts";

const work = { high: 1, medium: 0.45, low: 0.3, lowest: 0.17 };

/** Plays for a while on a machine that takes so long over the best picture, with a screen of 60 Hz. */
function play(pacing: Pacing, secondsAtBest: number, { running = true, headset = false, forS = 30 } = {}) {
  const camera = new PerspectiveCamera();
  let changes = 0;
  for (let timeS = 0; timeS < forS; ) {
    const { name } = pacing.level;
    const seconds = Math.max(secondsAtBest * work[name], headset ? 1 / 72 : 1 / 60);
    timeS += seconds;
    pacing.update(camera, seconds, running ? timeS : -1, headset);
    changes += Number(pacing.level.name !== name);
  }
  return { name: pacing.level.name, changes };
}

test("each machine gets the best level that it can keep moving", () => {
  const levels = [0.016, 0.07, 0.12, 0.19, 0.6].map((seconds) => play(new Pacing(2), seconds).name);
  assert.deepEqual(levels, ["high", "medium", "low", "low", "lowest"]);
  assert.equal(play(new Pacing(2), 0.03, { headset: true }).name, "medium");
});

test("a slow machine draws its best while nothing moves, and a very slow one does not", () => {
  const atRest = (seconds: number) => {
    const pacing = new Pacing(2);
    play(pacing, seconds);
    return play(pacing, seconds, { running: false, forS: 3 }).name;
  };
  assert.deepEqual([0.12, 0.6].map(atRest), ["high", "lowest"]);
});

test("a passing load is forgotten, and a level that is too slow is tried ever more rarely", () => {
  const pacing = new Pacing(2);
  play(pacing, 0.6);
  assert.equal(play(pacing, 0.016, { forS: 90 }).name, "high");
  play(pacing, 0.05, { forS: 120 });
  assert.ok(play(pacing, 0.05, { forS: 120 }).changes <= 4);
});

test("a level that has been chosen stays", () => {
  assert.deepEqual(play(new Pacing(2, "medium"), 0.6), { name: "medium", changes: 0 });
});
