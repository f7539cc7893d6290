import assert from "node:assert/strict";
import { createSocket } from "node:dgram";
import { test } from "node:test";
import type { Page } from "playwright-core";
import type { Spot } from "../../web/src/fire/cells.ts";
import { turnBetween } from "../../web/src/geometry.ts";
import { click, letDraw, pauseAt, runs, type Site, sees, tickOf, until, type Visit, withSite } from "./harness.ts";
import { pick } from "./instructor_pages.ts";
import { heldIn, poseOf, spotOf } from "./pilot.ts";
import { columnOf, isRed, look, type Patch } from "./pixels.ts";

const stall = "tests/browser/stall.yaml";
const at = (link: string, search: string) => Object.assign(new URL(link), { search }).href;
const bare = (page: Page) => page.addStyleTag({ content: ".trainee, .tags { opacity: 0 }" });

async function lead(site: Site, search: string): Promise<Visit> {
  const visit = await site.open(at(site.instructorLink, search));
  await click(visit.page, /yourself/);
  await visit.page.locator("[data-place]").waitFor({ state: "attached" });
  return visit;
}

/** The share of pixels that differ plainly. */
async function difference([a, first]: [Page, Patch], [b, second]: [Page, Patch]): Promise<number> {
  const [ours, theirs] = [await look(a, first), await look(b, second)];
  return ours.filter((pixel, i) => pixel.some((value, c) => Math.abs(value - theirs[i][c]) > 24)).length / ours.length;
}

test("screens that follow show the instants of the one that leads, and its picture where they overlap", () =>
  withSite("content/scenarios/classroom.yaml", async (site) => {
    const front = await lead(site, "?screen=2.4,1.4&at=0,1.5,1.5");
    const aside = await site.open(at(site.traineeLink, "?screen=2.4,1.4&at=1.2,1.5,1.5&follow"));
    const note = ({ page }: Visit) =>
      page.evaluateHandle(() => {
        const ticks = new Set<string>();
        const canvas = document.querySelector("canvas") as HTMLCanvasElement;
        new MutationObserver(() => ticks.add(canvas.dataset.tick ?? "")).observe(canvas, {
          attributeFilter: ["data-tick"],
        });
        return ticks;
      });
    const led = await note(front);
    await letDraw(front.page);
    const followed = await note(aside);
    await front.page.keyboard.down("ArrowLeft");
    await until("the follower has drawn a while", () => followed.evaluate((ticks) => ticks.size > 15));
    await front.page.keyboard.up("ArrowLeft");
    await pauseAt(site, front.heard, 160);
    const [theirs, own] = [await followed.evaluate((all) => [...all]), await led.evaluate((all) => [...all])];
    assert.deepEqual(
      theirs.filter((tick) => !own.includes(tick)),
      [],
    );

    await bare(front.page);
    const overlap: [Page, Patch] = [aside.page, [0, 0, 360, 420]];
    await until(
      "both show the same",
      async () => (await difference([front.page, [360, 0, 360, 420]], overlap)) < 0.005,
    );
    assert.ok((await difference([front.page, [0, 0, 360, 420]], overlap)) > 0.1);
  }));

test("each way of stereo gives the left eye the left eye's picture", () =>
  withSite(stall, async (site) => {
    // The extinguisher stands about as far behind this screen as the viewer does before it.
    const screen = "?screen=1.8,1.05&at=0,0.6,1&eyes=120";
    const front = await lead(site, `${screen}&stereo=left`);
    const redAt = async (stereo: string, ...patches: Patch[]) => {
      const { page } = await site.open(at(site.traineeLink, `${screen}&stereo=${stereo}&follow`));
      await page.locator("[data-tick]").waitFor();
      const columns = [];
      for (const patch of patches) columns.push((await columnOf(page, patch, isRed)) / patch[2]);
      await page.close();
      return columns;
    };
    const lower: Patch = [0, 100, 720, 320];
    const windows = [(await columnOf(front.page, lower, isRed)) / 720, ...(await redAt("right", lower))];
    const pose = await poseOf(front.page);
    const awayM = spotOf(front, "water").x - pose.x;
    const expected = (0.12 * (1 - 0.6 / awayM)) / 1.8;
    assert.ok(Math.abs(windows[1] - windows[0] - expected) < 0.006, `${windows} are not ${expected} apart`);
    const sideBySide = await redAt("side-by-side", [0, 100, 360, 320], [360, 100, 360, 320]);
    const topBottom = await redAt("top-bottom", [0, 50, 720, 160], [0, 260, 720, 160]);
    for (const pair of [sideBySide, topBottom])
      for (const eye of [0, 1]) assert.ok(Math.abs(pair[eye] - windows[eye]) < 0.004, `${pair} are not ${windows}`);

    // Through a cyan lens, red is dark.
    const { page } = await site.open(at(site.traineeLink, `${screen}&stereo=anaglyph&follow`));
    await page.locator("[data-tick]").waitFor();
    const band: Patch = [Math.round(720 * windows[1]) - 60, 300, 120, 40];
    const [dimToCyan, dimToRed] = [
      await columnOf(page, band, ([, green]) => green < 50),
      await columnOf(page, band, ([red]) => red < 95),
    ];
    assert.ok(Math.abs((dimToCyan - dimToRed) / 720 - expected) < 0.01, `${dimToRed} and ${dimToCyan}`);
  }));

/** Sends DTrack's packets as a system would whose y is up, and whose z points away from the screen. */
class Cameras {
  head: number[] | null = [1, 1.7, 2];
  nozzle = { at: [1.2, 1.2, 1.7], yaw: 0, pitch: 0, buttons: 0 };
  private readonly socket = createSocket("udp4");
  private readonly timer = setInterval(() => this.send(this.packet()), 30);

  constructor(private readonly port: number) {}

  send(packet: string | Uint8Array): void {
    this.socket.send(packet, this.port, "127.0.0.1");
  }

  stop(): void {
    clearInterval(this.timer);
    this.socket.close();
  }

  private packet(): string {
    const { head, nozzle } = this;
    const mm = (metres: number[]) => metres.map((value) => (1000 * value).toFixed(3)).join(" ");
    const [cy, sy, cp, sp] = [nozzle.yaw, nozzle.pitch].flatMap((angle) => [Math.cos(angle), Math.sin(angle)]);
    const turn = [cy, 0, -sy, sy * sp, cp, cy * sp, sy * cp, -sp, cy * cp].map((cell) => cell.toFixed(6)).join(" ");
    const bodies = head ? `6d 1 [0 1.000][${mm(head)} 0 0 0][1 0 0 0 1 0 0 0 1]` : "6d 0";
    return `fr 1\r\n${bodies}\r\n6df2 1 1 [0 1.000 6 2][${mm(nozzle.at)}][${turn}][${nozzle.buttons} 0.00 0.00]\r\n`;
  }
}

/** The turn to the left and upward from a hand that is so far ahead and so high, to a place a little over a thing. */
async function aimAt({ page }: Visit, { x, y, z }: Spot, aheadM: number, highM: number) {
  const pose = await poseOf(page);
  const [dx, dy] = [x - pose.x - aheadM, y - pose.y];
  return { yaw: turnBetween(pose.heading, Math.atan2(dy, dx)), pitch: Math.atan2(z + 0.6 - highM, Math.hypot(dx, dy)) };
}

test("a DTrack system is calibrated by the guide, and its head and nozzle then see and fight the fire", () =>
  withSite(
    stall,
    async (site) => {
      const { ports } = await site.api<{ ports: { address: string }[] }>("GET", "trackers");
      const [host, port] = ports[0].address.split(":");
      assert.equal(host, "127.0.0.1");
      const cameras = new Cameras(Number(port));
      try {
        const visit = await site.open(site.instructorLink);
        const { page, heard } = visit;
        await click(page, "Projection and trackers");
        for (const packet of ["6d 1 [0 1.000][1 2", new Uint8Array(48)]) cameras.send(packet);
        await sees(page, "of which 2 were malformed");
        await pick(page, "Head", "body 1");
        await click(page, "Calibrate: Head");
        const step = async (words: string, head: number[]) => {
          await sees(page, words);
          cameras.head = head;
          await letDraw(page, 1);
          await click(page, "It is there");
        };
        await step("Be upright", [1, 1.7, 2]);
        await step("toward the front screen", [1.03, 1.68, 1.5]);
        await step("to the right", [1.4, 1.7, 2.05]);
        await step("duck", [1, 1.3, 1.9]);
        await step("Look level", [1, 1.7, 2]);
        await sees(page, "0.20 m to the right, 0.30 m ahead, 1.12 m high");
        await pick(page, "Nozzle", "flystick 1");
        await click(page, "Calibrate: Nozzle");
        await step("Point it level", [1, 1.7, 2]);
        await sees(page, "It is calibrated");

        await page.getByLabel("Its distance from the viewer (m)").fill("0.6");
        await page.getByLabel("Its middle above the floor (m)").fill("1");
        await page.getByLabel("Look down, to see the floor (°)").fill("0");
        await click(page, "Use this window");
        await click(page, /yourself/);
        await click(page, "Start");
        await runs(heard);
        await bare(page);
        const lower: Patch = [0, 150, 720, 270];
        const before = await columnOf(page, lower, isRed);
        cameras.head = [1.1, 1.7, 2];
        await letDraw(page);
        const movedM = (((await columnOf(page, lower, isRed)) - before) * 2.4) / 720;
        assert.ok(
          Math.abs(movedM - 0.05) < 0.01,
          `what is as far behind the screen moves half as far, and not ${movedM} m`,
        );

        cameras.head = null;
        await sees(page, "The head is not being tracked");
        cameras.head = [1, 1.7, 2];
        cameras.nozzle.at = [1, 1.2, 1.7];
        await page.getByText("The head is not being tracked").waitFor({ state: "detached" });

        await sees(page, "Take it");
        cameras.nozzle.buttons = 4;
        await until("they hold the extinguisher", () => heldIn(visit) !== undefined);
        await letDraw(page);
        cameras.nozzle.buttons = 2;
        await until("the pin is out", () => heldIn(visit)?.pinOut === true);
        Object.assign(cameras.nozzle, await aimAt(visit, spotOf(visit, "bin"), 0.3, 1.12), { buttons: 1 });
        await tickOf(heard, "extinguished");
      } finally {
        cameras.stop();
      }
    },
    ["--dtrack", "0"],
  ));

test("a phone is recentred, steps and aims, and what it cannot measure is not marked", () =>
  withSite(stall, async (site) => {
    const visit = await lead(site, "?screen=2.4,1.35&dip=20");
    const { page, heard } = visit;
    const { doors } = await site.api<{ doors: { nozzle_link: string }[] }>("GET", "lobby");
    const phone = (await site.open(doors[0].nozzle_link, { viewport: { width: 360, height: 700 } })).page;
    await click(page, "Start");
    const hold = (alpha: number, beta: number) =>
      phone.evaluate((angles) => dispatchEvent(new DeviceOrientationEvent("deviceorientation", angles)), {
        alpha,
        beta,
        gamma: 5,
      });
    await sees(phone, "tap Recentre");
    await hold(100, 0);
    await hold(200, 10);
    await click(phone, "Recentre");
    await sees(page, "Take it");
    await click(phone, "Take or use");
    await sees(page, "Pull the pin");
    await click(phone, "Pull pin");
    await until("the pin is out", () => heldIn(visit)?.pinOut === true);
    const start = await poseOf(page);
    await click(phone, "Step closer");
    await until("they have stepped", async () => (await poseOf(page)).x > start.x + 0.05);
    await letDraw(page);

    const { yaw, pitch } = await aimAt(visit, spotOf(visit, "bin"), 0.24, 1.11);
    await hold(200 + (180 * (yaw + 0.04)) / Math.PI, 10 + 20 + (180 * pitch) / Math.PI);
    await phone.getByRole("button", { name: "Squeeze" }).hover();
    await phone.mouse.down();
    await tickOf(heard, "discharged");
    await tickOf(heard, "extinguished");
    await phone.close();
    await sees(page, "The phone has gone silent");
    await sees(page, "A phone cannot measure where they stood or looked");
  }));

test("a real extinguisher's pin and lever are learnt as a gamepad's buttons, and then work", () =>
  withSite(stall, async (site) => {
    const visit = await site.open(site.instructorLink);
    const { page, heard } = visit;
    // Its pin holds a switch closed.
    const wire = (...values: number[]) =>
      page.evaluate((buttons) => {
        const pad = { id: "rig", mapping: "", axes: [], buttons: buttons.map((value) => ({ value })) };
        Object.assign(navigator, { getGamepads: () => [pad] });
      }, values);
    await click(page, "Projection and trackers");
    for (const [words, values] of [
      ["Put the pin in", [0, 0, 1, 0]],
      ["Pull the pin out", [0, 0, 0, 0]],
      ["Squeeze the lever", [0, 0, 0, 1]],
    ] as const) {
      await wire(...values);
      await sees(page, words);
      await click(page, "Done");
    }
    await sees(page, "knows its pin and lever");
    await wire(0, 0, 1, 0);
    await click(page, "Close");
    await click(page, /yourself/);
    await click(page, "Start");
    await sees(page, "Take it");
    await page.keyboard.press("KeyE");
    await sees(page, "Pull the pin");
    await wire(0, 0, 0, 0);
    await until("the pin is out", () => heldIn(visit)?.pinOut === true);
    await wire(0, 0, 0, 1);
    await tickOf(heard, "discharged");
  }));
