import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { Head_Lamp_Colour } from "../../web/src/gen/scene_pb.ts";
import { lampColours } from "../../web/src/streets/aspects.ts";
import { draftHas, edit } from "./editor_pages.ts";
import { click, enrol, letDraw, runs, type Site, sees, takePlace, tickOf, until, withSite } from "./harness.ts";
import { look } from "./pixels.ts";

/** The colours of the lit lamps in the middle of the view. Nothing else there has exactly these. */
async function litColours(page: Page): Promise<string[]> {
  const pixels = await look(page, [310, 110, 130, 110]);
  const has = (wanted: number) => pixels.some(([red, green, blue]) => ((red << 16) | (green << 8) | blue) === wanted);
  return lampColours.flatMap((colour, index) => (has(colour) ? [Head_Lamp_Colour[index]] : []));
}

/** All that the live log sends from now on. */
async function listen(site: Site): Promise<Record<string, string | number>[]> {
  const { origin, hash } = new URL(site.instructorLink);
  const headers = { Authorization: `Bearer ${hash.replace("#token=", "")}` };
  const { body } = await fetch(`${origin}/api/stream`, { headers });
  const lines: Record<string, string | number>[] = [];
  let rest = "";
  const write = (text: string) => {
    const parts = (rest + text).split("\n");
    rest = parts.pop() ?? "";
    lines.push(...parts.map((line) => JSON.parse(line)));
  };
  void body
    ?.pipeThrough(new TextDecoderStream())
    .pipeTo(new WritableStream({ write }))
    .catch(() => undefined);
  return lines;
}

test("a trainee drives through a junction whose lamps match its state, and the laboratory hears of it", () =>
  withSite("tests/browser/junction.yaml", async (site) => {
    const log = await listen(site);
    const visit = await enrol(site, "Ada");
    const { page, heard } = visit;
    await takePlace(visit);
    await site.command({ do: "start" });
    await runs(heard);
    const car = () => heard.traffic.cars[0];
    await page.keyboard.down("w");
    await until("the stop line is near", () => (car()?.line?.awayM ?? 999) < 75);
    await page.keyboard.up("w");
    assert.ok(Number(await page.getByLabel("Speed").textContent()) > 30);
    await page.keyboard.down("s");
    await until("the car stands", () => car().speed === 0);
    await page.keyboard.up("s");

    await site.command({ do: "signal", junction: "all", show: "dark", at_once: true });
    const links = heard.traffic.letters[car().line?.signal ?? -1].length;
    const expected = { G: ["GREEN"], y: ["YELLOW"], r: ["RED"], u: ["RED", "YELLOW"], O: [] };
    for (const [letter, colours] of Object.entries(expected)) {
      await site.command({
        do: "signal",
        junction: "ahead",
        show: letter.repeat(links),
        at_once: true,
        waive: "conflict",
      });
      await until(
        `the signal shows ${letter}`,
        () => heard.traffic.letterAhead(car()).toUpperCase() === letter.toUpperCase(),
      );
      assert.deepEqual(await litColours(page), colours);
    }

    await site.command({ do: "signal", junction: "ahead", show: "5#1" });
    await until("the way is green", () => heard.traffic.letterAhead(car()) === "G");
    assert.ok((await litColours(page)).includes("GREEN"));
    const first = car().line?.signal;
    await page.keyboard.down("w");
    await until("the junction is behind", () => car().line !== null && car().line?.signal !== first);
    assert.ok(!heard.events.some(({ kind }) => kind === "ran_red" || kind === "collision"));
    await site.command({ do: "signal", junction: "ahead", show: "red", at_once: true });
    await tickOf(heard, "ran_red");

    await site.command({ do: "mark", label: "gaze", stamp: "12.5" });
    await until("the marker is streamed", () => log.some(({ kind, detail }) => kind === "marker" && detail === "12.5"));
    assert.ok(
      log.some(({ kind, brake, forward_m_per_s2 }) => kind === "car" && brake === 1 && forward_m_per_s2 === -8),
    );
    assert.ok(log.some(({ kind, subject }) => kind === "signal" && subject === "2"));
    assert.ok(log.every((line, index) => index === 0 || line.unix_s >= log[index - 1].unix_s));
  }));

test("a wheel is set up, and a trial times its brake by the browser's clock", () =>
  withSite("tests/browser/trial.yaml", async (site) => {
    const visit = await enrol(site, "Ada");
    const { page, heard } = visit;
    // As real pedals do, these rest at 1.
    const setAxes = (axes: number[]) =>
      page.evaluate((given) => {
        const wheel = { id: "wheel", mapping: "", axes: given, buttons: [], timestamp: performance.now() };
        Object.assign(navigator, { getGamepads: () => [null, wheel] });
      }, axes);
    await setAxes([0, 1, 1]);
    await takePlace(visit);
    await click(page, "Set up a wheel");
    for (const worked of [
      [-0.5, 1, 1],
      [0, 1, -1],
      [0, -1, 1],
    ]) {
      for (const axes of [worked, [0, 1, 1]]) {
        await setAxes(axes);
        await letDraw(page);
      }
      await click(page, "Next");
    }
    await setAxes([0, 1, 0.6]);
    await site.command({ do: "start" });
    await until("yellow shows", () => heard.traffic.letterAhead(heard.traffic.cars[0]) === "y");
    await letDraw(page, 3);
    await setAxes([0, -1, 1]);
    await tickOf(heard, "trial");
    const row = JSON.parse(heard.events.find(({ kind }) => kind === "trial")?.detail ?? "");
    assert.equal(row.decision, "stop");
    assert.ok(row.speed_m_per_s > 14, "the accelerator was down");
    assert.ok(row.brake_latency_s > 0 && row.brake_latency_s < row.server_latency_s, JSON.stringify(row));
  }));

test("movements are clicked into stages, and their times set on the diagram", () =>
  withSite("tests/browser/junction.yaml", async (site) => {
    const { page } = await edit(site, "Edit One junction");
    const [{ id }] = await site.api<{ id: string }[]>("GET", "scenarios");
    await click(page, "Junctions");
    await page.getByLabel("Program", { exact: true }).selectOption("Stages of my own");
    const movement = (number: number) => page.getByRole("button", { name: `movement ${number} (` });
    const toggle = (number: number) => movement(number).locator("circle").dispatchEvent("click");
    await sees(page, "Checked: no conflicting greens");
    const lit = (await movement(1).getAttribute("aria-pressed")) === "true";
    const [own, foe] = lit ? [1, 5] : [5, 1];
    await toggle(foe);
    await sees(page, "may never have green with");
    await toggle(own);
    await sees(page, "waiting for ever");
    await toggle(own);
    await sees(page, "Checked: no conflicting greens");

    const handle = page.getByRole("slider", { name: "Green time of stage 1" });
    const seconds = async () => Number(await handle.getAttribute("aria-valuenow"));
    const before = await seconds();
    const { x = 0, y = 0 } = (await handle.boundingBox()) ?? {};
    await page.mouse.move(x + 4, y + 8);
    await page.mouse.down();
    await page.mouse.move(x + 64, y + 8, { steps: 3 });
    await page.mouse.up();
    const dragged = await seconds();
    assert.ok(dragged > before + 5);
    await handle.press("ArrowRight");
    await draftHas(site, new RegExp(`stages:[^]*for: ${dragged + 1}\\b`), encodeURIComponent(id));
    await click(page, "Watch it run");
    await page.locator('.movement[data-letter="y"]').first().waitFor();
  }));
