import assert from "node:assert/strict";
import { test } from "node:test";
import type { BrowserContextOptions } from "playwright-core";
import { between, distance } from "../../web/src/geometry.ts";
import { radPerPixel, radPerTouchedPixel } from "../../web/src/play/controls.ts";
import {
  click,
  glimpses,
  letDraw,
  letPass,
  runs,
  type Site,
  sees,
  tickOf,
  until,
  type Visit,
  withSite,
} from "./harness.ts";
import { scrub } from "./instructor_pages.ts";
import { Fingers, heldIn, MouseHand, middleOf, poseOf, spotOf, turnsToward } from "./pilot.ts";
import { look, type Patch, type Pixel } from "./pixels.ts";

const exercise = "content/scenarios/train-bin.yaml";

async function arrive(site: Site, device?: BrowserContextOptions): Promise<Visit> {
  const visit = await site.open(site.instructorLink, device);
  await click(visit.page, /yourself/);
  await sees(visit.page, "A waste bin has caught fire");
  return visit;
}

// Smoke greys the lines, and leaves their hue.
const isCyan = ([red, green, blue]: Pixel) => green > red + 80 && blue > green && blue < green + 50;
const isMagenta = ([red, green, blue]: Pixel) => red > green + 80 && blue > green + 50;

test("a trainee puts out the bin by mouse and keyboard, reads their marks, and sees the replay", () =>
  withSite(exercise, async (site) => {
    const visit = await arrive(site);
    const { page, heard } = visit;
    const [callPoint, water, bin] = ["call-point", "water", "bin"].map((id) => spotOf(visit, id));
    await click(page, "Start");
    await sees(page, "Nobody has raised the alarm");
    const hand = await MouseHand.take(page);

    await hand.walkTo({ x: (callPoint.x + water.x) / 2, y: water.y + 1.1 });
    await hand.lookAt(callPoint);
    await sees(page, "Press the call point");
    await page.keyboard.press("KeyE");
    await hand.lookAt(water);
    const label = page.getByRole("region", { name: "Label" });
    await label.getByText("Water, 6 litres").waitFor();
    assert.match(await label.innerText(), /For\s+Wood, paper, cloth.*Not for\s+Live electrics/s);
    await page.keyboard.press("KeyE");
    await sees(page, "Pull the pin");

    await page.mouse.down();
    await letPass(heard, 6);
    await page.mouse.up();
    await letPass(heard, 4);
    assert.equal(heldIn(visit)?.fill, 1, "nothing comes out past the pin");
    await page.keyboard.press("KeyF");
    await sees(page, "Aim, and hold to squeeze");

    const from = await poseOf(page);
    await hand.walkTo(between(bin, from, 2.4 / distance(bin, from)));
    const sweep = (side: number) => hand.lookAt({ x: bin.x + 0.1 * side, y: bin.y - 0.1 * side, z: bin.z + 0.55 });
    await sweep(0);
    await page.mouse.down();
    await until("water comes out", () => heldIn(visit)?.discharging === true);
    const squeezedTick = await tickOf(heard, "discharged");
    let passes = 0;
    await until("the flames are out, and the paper is soaked", async () => {
      await sweep((-1) ** passes++);
      await letPass(heard, 6);
      return heard.events.some(({ kind }) => kind === "extinguished") && (heldIn(visit)?.fill ?? 0) < 0.8;
    });
    await page.mouse.up();
    await until("the lever is up", () => heldIn(visit)?.discharging === false);

    const result = page.getByRole("dialog", { name: "Your result" });
    await result.getByText("The fire is out").first().waitFor();
    const met = await result.locator('[data-verdict="met"] strong').allTextContents();
    // The time is left out, since it is the machine's as much as the trainee's.
    const earned = [
      "Alarm first",
      "Agent chosen",
      "Distance",
      "Aim at the base",
      "Exit behind",
      "Watching for relight",
    ];
    for (const objective of earned) assert.ok(met.includes(`${objective}.`), await result.innerText());
    assert.match(await result.locator("li", { hasText: "Distance." }).innerText(), /\d(\.\d)? m/);

    await click(page, "Replay");
    await sees(page, "Aim at the base.");
    await scrub(visit, squeezedTick + 20);
    assert.ok(heard.fire.units.some(({ discharging }) => discharging));
    // From behind, the trainee hides their own lines.
    await page.setViewportSize({ width: 960, height: 540 });
    // A drag would stop the camera wherever it is on its way to them.
    await letDraw(page, 8);
    await page.mouse.move(300, 250);
    await page.mouse.down();
    await page.mouse.move(400, 250, { steps: 3 });
    await page.mouse.up();
    // Above the key, which has the same colours.
    const view: Patch = [200, 160, 260, 180];
    const shows = async (hue: (pixel: Pixel) => boolean) => (await look(page, view)).some(hue);
    await until("the replay shows the gaze", () => shows(isCyan));
    await until("and the nozzle's throw", () => shows(isMagenta));
    await scrub(visit, 0);
    await until("and no throw before an extinguisher is taken", async () => !(await shows(isMagenta)));
  }));

test("on a phone, a trainee watches the demonstration, and then works an extinguisher by touch", () =>
  withSite(exercise, async (site) => {
    const visit = await arrive(site, { viewport: { width: 640, height: 360 }, hasTouch: true, isMobile: true });
    const { page, heard } = visit;
    const button = (name: string) => page.getByRole("button", { name, exact: true });
    await glimpses(page, "First the alarm.", () => button("Watch a demonstration").tap());
    await button("Your turn").tap();
    await button("Start").tap();
    await runs(heard);

    const fingers = await Fingers.on(page);
    const stick = await middleOf(page.getByLabel("Walk", { exact: true }));
    const water = spotOf(visit, "water");
    await until("the extinguisher is within reach", async () => {
      const { yaw } = turnsToward(await poseOf(page), water);
      await fingers.drag({ x: 300, y: 170 }, { x: 300 - yaw / radPerTouchedPixel, y: 170 });
      if (await button("Take").isVisible()) return true;
      await fingers.drag(stick, { x: stick.x, y: stick.y - 30 }, 300);
      return false;
    });
    await button("Take").tap();
    await button("Pull pin").tap();

    const lever = await middleOf(button("Squeeze"));
    const { heading } = await poseOf(page);
    await fingers.hold(lever, { x: lever.x - 80, y: lever.y });
    await until("water comes out", () => heldIn(visit)?.discharging === true);
    await until("the same thumb sweeps", async () => (await poseOf(page)).heading > heading + 60 * radPerPixel);
    await fingers.lift();
    await until("it stops", () => heldIn(visit)?.discharging === false);
    await button("Put down").tap();
    await until("it stands on the floor", () => heard.fire.units[0].offItsPlace && !heldIn(visit));
  }));
