import assert from "node:assert/strict";
import { test } from "node:test";
import { type PerspectiveCamera, Vector3 } from "three";
import { scatter } from "../scene/mesh/vector.ts";
import { type Display, displayIn, searchOf, usualDisplay } from "./display.ts";
import { displaysOf } from "./layouts.ts";
import { eyeCamera, eyesOf, lookThrough, screenOf } from "./off_axis.ts";
import { inWorld, type Placed, placedAt, turnOf } from "./room.ts";

const room = { at: new Vector3(31, -12, 3), turn: turnOf(2.1) };
const worldOf = (at: Vector3) => inWorld(room, { at, turn: turnOf(0) }).at;

/** A point of the room, by shares of a screen's half width and half height, and metres behind it. */
const onScreen = (display: Display, right: number, up: number, behindM = 0) =>
  inWorld(screenOf(display), placedAt((right * display.screen[0]) / 2, behindM, (up * display.screen[1]) / 2)).at;

const shownAt = (camera: PerspectiveCamera, at: Vector3) => worldOf(at).project(camera);

function assertAt(shown: Vector3, x: number, y: number): void {
  assert.ok(Math.hypot(shown.x - x, shown.y - y) < 1e-9, `${shown.x}, ${shown.y} is not ${x}, ${y}`);
}

test("a point on the screen's plane stays put wherever the eye moves, on any screen", () => {
  const camera = eyeCamera();
  for (let round = 0; round < 500; round++) {
    const any = (draw: number, most: number) => most * (2 * scatter(round, draw) - 1);
    const display: Display = {
      ...usualDisplay,
      screen: [2.5 + any(0, 2), 1.5 + any(1, 1)],
      at: [any(2, 3), any(3, 3), any(4, 3)],
      turn: any(5, 180),
      tilt: any(6, 90),
    };
    const [right, up] = [any(7, 1), any(8, 1)];
    lookThrough(camera, display, room, onScreen(display, any(9, 3), any(10, 3), -2.1 + any(11, 2)));
    assertAt(shownAt(camera, onScreen(display, right, up)), right, up);
  }
});

test("a point behind the screen is where the line from the eye meets it", () => {
  const camera = eyeCamera();
  lookThrough(camera, { ...usualDisplay, screen: [2, 1], at: [0, 2, 1.5] }, room, new Vector3(1, 0, 1.5));
  assertAt(shownAt(camera, new Vector3(0, 4, 2)), 0.5, 0.5);
});

/** How much further right a point is in the second picture than in the first, in millimetres of the screen. */
function parallaxMm(display: Display, heads: Placed[], behindM: number): number {
  const point = onScreen(display, 0.3, 0.2, behindM);
  const [left, right] = eyesOf(display, room, heads, []).map(({ camera }) => shownAt(camera, point));
  assert.ok(Math.abs(left.y - right.y) < 1e-9, "there is no vertical parallax");
  return Math.round(500 * display.screen[0] * (right.x - left.x)) + 0;
}

test("parallax is nothing on the screen, and the eye distance at the horizon", () => {
  const head = [placedAt(0.4, 0, 1.7)];
  for (const stereo of ["side-by-side", "top-bottom", "anaglyph"] as const) {
    const display = { ...usualDisplay, stereo };
    assert.deepEqual(
      [-1, 0, 1e6].map((behindM) => parallaxMm(display, head, behindM)),
      [-63, 0, 63],
    );
    assert.equal(parallaxMm({ ...display, eyes: 55 }, head, 1e6), 55);
  }
});

test("two viewers each have the picture for their own head", () => {
  const display: Display = { ...usualDisplay, stereo: "side-by-side", viewers: 2 };
  assert.equal(parallaxMm(display, [placedAt(-0.5, 0, 1.7), placedAt(0.5, 0, 1.7)], 1e6), 1000);
});

test("three screens meet without a seam, for any eye", () => {
  for (const layout of ["driving", "cave"] as const) {
    const [front, left, right] = displaysOf(layout, usualDisplay).map(([, display]) => display);
    assert.deepEqual([left.turn, right.turn], layout === "driving" ? [-60, 60] : [-90, 90]);
    const [eye, camera] = [new Vector3(0.3, 0.5, 1.4), eyeCamera()];
    for (const [wing, side] of [
      [left, -1],
      [right, 1],
    ] as const) {
      lookThrough(camera, wing, room, eye);
      const farBehindTheSeam = onScreen(front, side, 0.5).sub(eye).multiplyScalar(40).add(eye);
      const { x, y } = shownAt(camera, farBehindTheSeam);
      assert.ok(Math.hypot(x + side, y - 0.5) < 1e-3);
    }
  }
});

test("an address describes a display, and a wrong one says what it needs", () => {
  assert.equal(displayIn("?lang=de"), null);
  const display: Display = { ...usualDisplay, at: [-1, 1.5, 1.2], turn: -60, stereo: "right", eyes: 58, follow: true };
  assert.deepEqual(displayIn(searchOf(display)), display);
  assert.deepEqual(displayIn("?turn=90")?.at, [2, 0, 1.62]);
  assert.throws(() => displayIn("?screen=2,4,1,35"), /“screen” needs 2 numbers from 0.05 to 50, as in screen=2.4,1.35/);
  for (const wrong of ["?eyes=", "?eyes=6cm", "?stereo=sbs", "?viewers=2"]) assert.throws(() => displayIn(wrong));
});
