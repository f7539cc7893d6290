import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { Frame_Source } from "../../web/src/gen/live_pb.ts";
import type { Scene } from "../../web/src/gen/scene_pb.ts";
import type { Point } from "../../web/src/geometry.ts";
import { buildingBounds } from "../../web/src/plan/floors.ts";
import { fit, toPixels } from "../../web/src/plan/sheet.ts";
import { ink } from "../../web/src/plan/symbols.ts";
import { click, enrol, glimpses, letPass, pixelsOf, sees, takePlace, until, type Visit, withSite } from "./harness.ts";
import { instruct, pointAt, scrub } from "./instructor_pages.ts";
import { MouseHand } from "./pilot.ts";
import { look } from "./pixels.ts";

const canteen = "tests/browser/damage.yaml";
const plan = "Plan of Ground floor";

const sceneOf = ({ heard }: Visit): Scene => heard.scene ?? assert.fail("there is no scene");
const exitsOf = (visit: Visit) =>
  sceneOf(visit)
    .exits.map(({ id }) => id)
    .join();
const isForced = (visit: Visit) => sceneOf(visit).openings.some(({ id, broken }) => id === "store-door" && broken);

/** In the middle of the view, below where pictures hang. Nothing indoors is green there. */
const patch: [number, number, number, number] = [340, 256, 40, 14];

async function showsGrass(page: Page): Promise<boolean> {
  const pixels = await look(page, patch);
  return pixels.filter(([red, green, blue]) => green > red + 12 && green > blue + 25).length > pixels.length / 2;
}

async function showsWall(page: Page): Promise<boolean> {
  return (await look(page, patch)).every(([red, green]) => red > 150 && red >= green);
}

/** The point is in the scenario's coordinates. */
async function clickOnPlan(visit: Visit, { x, y }: Point): Promise<void> {
  const scene = sceneOf(visit);
  const canvas = visit.page.getByRole("img", { name: plan });
  await until("the plan is drawn", async () => (await pixelsOf(visit.page, plan, ink.wall)) > 0);
  const { width, height } = (await canvas.boundingBox()) ?? assert.fail("there is no plan");
  const sheet = fit(buildingBounds(scene), width, height, Math.min(52, width / 16));
  await canvas.click({ position: toPixels(sheet, { x: x - scene.originX, y: y - scene.originY }) });
}

test("a breach and a forced door reach trainees, a late joiner and the debrief", () =>
  withSite(canteen, async (site) => {
    const instructor = await instruct(site);
    const { page, heard } = instructor;
    await click(page, "Plan");
    const ann = await enrol(site, "Ann", "Responder");
    await takePlace(ann, "By the store");
    await ann.page.keyboard.press("h");
    await site.command({ do: "lock", target: "store-door" });
    await site.command({ do: "start" });
    await letPass(heard, 2);
    await until("Ann faces a wall", () => showsWall(ann.page));
    const [whole, wholeTick] = [sceneOf(ann), heard.frame?.tick ?? 0];

    await click(page, "Breach");
    await glimpses(page, "has no wall", () => clickOnPlan(instructor, { x: 4, y: 3 }));
    await clickOnPlan(instructor, { x: 7.9, y: 3 });
    await until("Ann sees out of the hole", () => showsGrass(ann.page));
    await until("the hole is an exit", () => exitsOf(ann) === "main,breach-1");
    assert.equal(sceneOf(ann).rooms, whole.rooms, "a whole scene was sent again");
    await until("the plan has the hole", async () => (await pixelsOf(page, plan, ink.breach)) > 0);
    await letPass(heard, 2);
    const breachedTick = heard.frame?.tick ?? 0;

    const hand = await MouseHand.take(ann.page);
    await hand.lookAt({ x: 5.5 - whole.originX, y: 6.1 - whole.originY, z: 1.5 });
    await sees(ann.page, /Force the door \(\d+ s\)/);
    await ann.page.keyboard.press("r");
    await until("Ann has set to work", () => ann.heard.frame?.you?.barrier?.done !== undefined || isForced(ann));

    const ben = await enrol(site, "Ben");
    await takePlace(ben, "In the middle");
    await ben.page.keyboard.press("h");
    await until("Ben sees out of the hole", () => showsGrass(ben.page));
    await until("everyone has the forced door", () => [ann, ben, instructor].every(isForced));
    assert.deepEqual(sceneOf(ben), sceneOf(ann));
    await sees(page, "Ann forced store-door");
    await Promise.all([ann.page.close(), ben.page.close()]);

    await click(page, "Debrief");
    await until("the debrief is open", () => heard.frame?.source === Frame_Source.DEBRIEF);
    await click(page, "Plan");
    const moments: [tick: number, exits: string, forced: boolean][] = [
      [heard.debrief?.review?.endTick ?? 0, "main,breach-1", true],
      [wholeTick, "main", false],
      [breachedTick, "main,breach-1", false],
    ];
    for (const [tick, exits, forced] of moments) {
      await scrub(instructor, tick);
      assert.deepEqual([exitsOf(instructor), isForced(instructor)], [exits, forced], `at tick ${tick}`);
      await until(`the plan is that of tick ${tick}`, async () => {
        const [walls, holes] = await Promise.all([ink.wall, ink.breach].map((colour) => pixelsOf(page, plan, colour)));
        return walls > 0 && holes > 0 === (exits !== "main");
      });
    }

    await click(page, "End the debrief");
    await site.command({ do: "reset" });
    await until(
      "the building is whole again",
      () => heard.frame?.tick === 0 && sceneOf(instructor).impacts.length === 0,
    );
    await click(page, "Breach");
    const { x, y } = await pointAt(page, "Breach the wall");
    await page.mouse.click(x, y);
    await until("a click on a wall in the 3D view has breached it", () => sceneOf(instructor).impacts.length > 0);
  }));
