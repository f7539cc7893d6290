// Walks a trainee with real key presses, mouse moves and touches. It reads where the body is from the page, and finds a way in the scene.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { CDPSession, Locator, Page } from "playwright-core";
import type { Spot } from "../../web/src/fire/cells.ts";
import type { Scene } from "../../web/src/gen/scene_pb.ts";
import { distance, type Point, turnBetween } from "../../web/src/geometry.ts";
import { radPerPixel } from "../../web/src/play/controls.ts";
import { type Place, walk } from "../../web/src/play/walk.ts";
import { eyeHeightM } from "../../web/src/scene/posture.ts";
import { letPass, until, type Visit } from "./harness.ts";

export type Pose = Place & { heading: number; pitch: number };

export async function poseOf(page: Page): Promise<Pose> {
  return JSON.parse((await page.locator("[data-place]").getAttribute("data-place")) ?? "");
}

/** The pose once the page has acted on all input so far, which it does on a timer of 50 ms. */
async function poseAtRest(page: Page): Promise<Pose> {
  await page.evaluate(() => new Promise((passed) => setTimeout(passed, 100)));
  return poseOf(page);
}

export function spotOf({ heard: { scene } }: Visit, id: string): Spot {
  assert.ok(scene);
  const found = [...scene.extinguishers, ...scene.devices, ...scene.items].find((thing) => thing.id === id);
  const [x, y, z] = found?.atXyz ?? assert.fail(`the scenario has no ${id}`);
  return { x, y, z };
}

export const heldIn = ({ heard }: Visit) => heard.fire.units.find(({ holder }) => holder === heard.frame?.you?.person);

const cellM = 0.3;
const lookAhead = 2;
const longestHoldMs = 250;
const stuckTicks = 40;
const outdoors = -1;
const directions = Array.from({ length: 8 }, (_, index) => (index * Math.PI) / 4);

const isOutdoors = (scene: Scene, place: Place) =>
  scene.patches[place.patch].room === outdoors &&
  scene.exits.every(({ atXyz: [x, y] }) => distance(place, { x, y }) > 1.5);

/**
 * The shortest way to a goal for a somewhat wider body, through any door. That takes seconds to find in a large
 * building, so it joins a `known` way where it meets one.
 */
function wayTo(scene: Scene, isGoal: (place: Place) => boolean, start: Place, known: Place[] = []): Place[] {
  const ground = { patches: scene.patches, openings: new Uint8Array(scene.openings.length), radius: 0.3 };
  const key = ({ x, y, patch }: Place) => `${patch} ${Math.round((1.5 * x) / cellM)} ${Math.round((1.5 * y) / cellM)}`;
  const seen = new Set([key(start)]);
  const onKnown = new Map(known.map((place, index) => [key(place), index]));
  const queue = [{ place: start, from: -1 }];
  for (const [index, { place }] of queue.entries()) {
    const joined = onKnown.get(key(place));
    if (isGoal(place) || joined !== undefined) {
      const way = joined === undefined ? [] : known.slice(joined + 1);
      for (let at = index; at >= 0; at = queue[at].from) way.unshift(queue[at].place);
      return way;
    }
    for (const direction of directions) {
      const next = walk(ground, place, { x: cellM * Math.cos(direction), y: cellM * Math.sin(direction) });
      if (!seen.has(key(next))) queue.push({ place: next, from: index });
      seen.add(key(next));
    }
  }
  return assert.fail("no way leads there");
}

function keysToward(pose: Pose, goal: Point): string[] {
  const turn = turnBetween(pose.heading, Math.atan2(goal.y - pose.y, goal.x - pose.x));
  const keys = [];
  if (Math.abs(turn) > 0.45) keys.push(turn > 0 ? "ArrowLeft" : "ArrowRight");
  if (Math.abs(Math.cos(turn)) > 0.38) keys.push(Math.cos(turn) > 0 ? "KeyW" : "KeyS");
  if (Math.abs(Math.sin(turn)) > 0.38) keys.push(turn > 0 ? "KeyA" : "KeyD");
  return keys;
}

/** A hand on the keys. It lets go unless it is told again in time, so that a slow page is never walked blindly. */
class KeyHand {
  private held: string[] = [];
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly page: Page) {}

  async hold(keys: string[]): Promise<void> {
    const { held, page } = this;
    this.held = keys;
    clearTimeout(this.timer);
    // A page that has closed meanwhile is reported by whatever is waiting for it.
    if (keys.length > 0) this.timer = setTimeout(() => this.hold([]).catch(() => undefined), longestHoldMs);
    const ups = held.filter((key) => !keys.includes(key)).map((key) => page.keyboard.up(key));
    const downs = keys.filter((key) => !held.includes(key)).map((key) => page.keyboard.down(key));
    await Promise.all([...ups, ...downs]);
  }
}

/** Walks until the result shows. */
export function walkOut(visit: Visit): Promise<void> {
  const { scene } = visit.heard;
  assert.ok(scene);
  return walkUntil(
    visit,
    (place) => isOutdoors(scene, place),
    () => visit.heard.escape !== null,
  );
}

/** Makes for a goal until something is done, opening doors on the way. */
export async function walkUntil(
  { page, heard }: Visit,
  isGoal: (place: Place) => boolean,
  isDone: () => boolean,
): Promise<void> {
  const start = await poseOf(page);
  const { scene } = heard;
  assert.ok(scene);
  let way = wayTo(scene, isGoal, start);
  const hand = new KeyHand(page);
  const shutDoor = page.getByText(/Open the door$/);
  let reached = 0;
  let moved: { to: Place; tick: number } | null = null;
  let nextTryTick = 0;
  while (!isDone()) {
    const before = way.length - reached;
    // Each stretch has the whole of the harness's patience, so a slow machine only takes longer.
    await until(`the trainee gets past ${JSON.stringify(way[reached])}`, async () => {
      let pose = await poseOf(page);
      const tick = heard.frame?.tick ?? 0;
      if (!moved || distance(pose, moved.to) > cellM) moved = { to: pose, tick };
      // The body may be in a corner, with the way on behind a wall.
      if (tick > moved.tick + stuckTicks) {
        // The drill goes on during the search, whose time must be neither walked nor taken for being stuck again.
        await hand.hold([]);
        pose = await poseAtRest(page);
        way = wayTo(scene, isGoal, pose, way.slice(reached + lookAhead));
        moved = null;
      }
      const away = way.map((place) => Math.hypot(distance(pose, place), 2 * (pose.z - place.z)));
      reached = away.indexOf(Math.min(...away));
      await hand.hold(keysToward(pose, way[Math.min(reached + lookAhead, way.length - 1)]));
      if (tick >= nextTryTick && (await shutDoor.isVisible())) {
        await hand.hold([]);
        await page.keyboard.press("KeyE");
        // Not until it is open: somebody else may have opened it first, and then the key has closed it.
        await letPass(heard, 10);
        // A step comes before the next try, in case the server found the door out of reach.
        nextTryTick = (heard.frame?.tick ?? 0) + 4;
      }
      return way.length - reached < before - 10 || isDone();
    });
  }
  await hand.hold([]);
}

/** Walks straight toward a point until the pose meets a condition. */
export async function steerUntil(page: Page, goal: Point, what: string, holds: (pose: Pose) => boolean): Promise<void> {
  const hand = new KeyHand(page);
  await until(what, async () => {
    const pose = await poseOf(page);
    await hand.hold(holds(pose) ? [] : keysToward(pose, goal));
    return holds(pose);
  });
}

/** Holds a key until the pose meets a condition. */
export async function holdUntil(page: Page, key: string, what: string, holds: (pose: Pose) => boolean): Promise<void> {
  await page.keyboard.down(key);
  await until(what, async () => holds(await poseOf(page)));
  await page.keyboard.up(key);
}

/** The turn to the left and the tilt upward that would bring a point to the middle of the view. */
export function turnsToward(pose: Pose, goal: Spot): { yaw: number; pitch: number } {
  return {
    yaw: turnBetween(pose.heading, Math.atan2(goal.y - pose.y, goal.x - pose.x)),
    pitch: Math.atan2(goal.z - pose.z - eyeHeightM, distance(pose, goal)) - pose.pitch,
  };
}

/** A hand on the mouse, which the page has locked. */
export class MouseHand {
  private at = { x: 500, y: 200 };

  private constructor(private readonly page: Page) {}

  /** Clicks on the view. */
  static async take(page: Page): Promise<MouseHand> {
    const hand = new MouseHand(page);
    await page.mouse.click(hand.at.x, hand.at.y);
    await page.waitForFunction(() => document.pointerLockElement !== null);
    return hand;
  }

  async lookAt(goal: Spot): Promise<void> {
    const { page, at } = this;
    await until(`the trainee looks at ${JSON.stringify(goal)}`, async () => {
      const pose = await poseOf(page);
      const { yaw, pitch } = turnsToward(pose, goal);
      if (Math.hypot(yaw, pitch) < 2 * radPerPixel) return true;
      at.x -= Math.round(yaw / radPerPixel);
      at.y -= Math.round(pitch / radPerPixel);
      await page.mouse.move(at.x, at.y);
      await until("the view has turned", async () => JSON.stringify(await poseOf(page)) !== JSON.stringify(pose));
      return false;
    });
  }

  /** In a straight line, by presses that each cover most of what is left. */
  async walkTo(goal: Point): Promise<void> {
    const { page } = this;
    await until(`the trainee is at ${JSON.stringify(goal)}`, async () => {
      const pose = await poseAtRest(page);
      const awayM = distance(pose, goal);
      if (awayM < 0.25) return true;
      await this.lookAt({ ...goal, z: pose.z + eyeHeightM - 0.3 * awayM });
      // The press is timed from when it is sent, and not from when the page gets round to it.
      await Promise.all([page.keyboard.down("KeyW"), sleep(550 * awayM).then(() => page.keyboard.up("KeyW"))]);
      return false;
    });
  }
}

export async function middleOf(locator: Locator): Promise<Point> {
  const box = await locator.boundingBox();
  assert.ok(box);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Touches on an emulated screen. */
export class Fingers {
  private constructor(
    private readonly page: Page,
    private readonly screen: CDPSession,
  ) {}

  static async on(page: Page): Promise<Fingers> {
    return new Fingers(page, await page.context().newCDPSession(page));
  }

  async touch(type: "touchStart" | "touchMove" | "touchEnd", ...touchPoints: (Point & { id: number })[]) {
    await this.screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** One finger comes down, moves and stays. */
  async hold(from: Point, to: Point): Promise<void> {
    await this.touch("touchStart", { id: 0, ...from });
    await this.touch("touchMove", { id: 0, ...to });
  }

  lift(): Promise<void> {
    return this.touch("touchEnd");
  }

  /** It rests before it lifts. The page shows the outcome by the time this returns. */
  async drag(from: Point, to: Point, restMs = 200): Promise<void> {
    await this.hold(from, to);
    await sleep(restMs);
    await this.lift();
    await poseAtRest(this.page);
  }
}
