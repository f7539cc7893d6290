import assert from "node:assert/strict";
import { test } from "node:test";
import type { Locator, Page } from "playwright-core";
import { Frame_State } from "../../web/src/gen/live_pb.ts";
import { edit, isChecked } from "./editor_pages.ts";
import { annex, click, enrol, letPass, pixelsOf, runs, sees, takePlace, until, withSite } from "./harness.ts";
import { readReport } from "./instructor_pages.ts";
import { holdUntil, walkOut } from "./pilot.ts";
import { isRed, look } from "./pixels.ts";

declare const axe: typeof import("axe-core");

const desk = { viewport: { width: 1280, height: 720 } };

/** What all of axe's rules find on a page. */
async function findings(page: Page, where: string): Promise<string[]> {
  const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
  return violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map(({ html, any }) => `${where}: ${id}: ${html.slice(0, 110)} ${any[0]?.message ?? ""}`),
  );
}

async function withAxe(page: Page): Promise<void> {
  await page.context().addInitScript({ path: "web/node_modules/axe-core/axe.min.js" });
  await page.reload();
}

/** Gets to a control with the Tab key alone, and presses it. */
async function byKeys(page: Page, control: string | RegExp | Locator, key = "Enter"): Promise<void> {
  const named = typeof control === "string" || control instanceof RegExp;
  const target = named
    ? page.getByRole("button", { name: control, exact: typeof control === "string" }).first()
    : control;
  await target.and(page.locator(":not(:disabled)")).waitFor();
  for (let presses = 0; !(await target.evaluate((element) => element === document.activeElement)); presses++) {
    assert.ok(presses < 200, `the Tab key never comes to ${control}`);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press(key);
}

test("an instructor runs, debriefs and reports a drill by keyboard, on pages that pass axe", () =>
  withSite("tests/browser/lounge.yaml", async (site) => {
    const { page, heard } = await site.open(site.instructorLink, desk);
    await withAxe(page);
    const found: string[] = [];
    const check = async (where: string, words: string | RegExp) => {
      await sees(page, words);
      found.push(...(await findings(page, where)));
    };
    await check("start", "Waste bin in an office");
    await byKeys(page, "Projection and trackers");
    await check("projection", "Muster listens for none");
    await page.keyboard.press("Escape");
    await byKeys(page, /Invite a class/);
    await check("lobby", "Only this computer can join");
    const trainee = await enrol(site, "Tia");
    await takePlace(trainee, "Ahead");
    await byKeys(page, "Go to the drill");
    await byKeys(page, "Start");
    await byKeys(page, "Sound the alarm");
    await check("overview", "Alarm at");
    await byKeys(page, /^Actions/);
    await byKeys(page, "Make something happen…");
    await check("command", "Do it now");
    await page.keyboard.press("Escape");
    await byKeys(page, page.getByLabel("What catches fire"), "ArrowDown");
    await byKeys(page, "Light it…");
    await byKeys(page, "Start the fire");
    await check("actions", "Timeline");
    await byKeys(page, "Plan");
    await byKeys(page, /^Class/);
    await byKeys(page, /Tia/);
    await check("class", "Remove from the class");
    await walkOut(trainee);
    await trainee.page.close();

    await byKeys(page, "Debrief");
    await check("debrief", "Debrief: The lounge");
    const before = heard.frame?.tick;
    await byKeys(page, page.getByRole("slider"), "End");
    await until("the replay has moved", () => heard.frame?.tick !== before);
    for (const [tab, words] of [
      ["Moments", "Add at"],
      ["Compare", "no other recording"],
    ]) {
      await byKeys(page, tab);
      await check(tab, words);
    }
    await byKeys(page, "Record and export");
    await check("papers", "Erase a name");
    const [report] = await Promise.all([
      page.waitForEvent("popup"),
      byKeys(page, page.getByRole("dialog").getByRole("button", { name: "Open the report" })),
    ]);
    await report.waitForURL(/^blob:/);
    await report.evaluate((await import("axe-core")).default.source);
    found.push(...(await findings(report, "report")));
    assert.deepEqual(found, []);
  }));

test("the pages of an exercise, of the streets and of the editor pass axe, and the editor's panels work by keyboard", () =>
  withSite("content/scenarios/train-bin.yaml", async (site) => {
    const { page } = await site.open(site.instructorLink, desk);
    await withAxe(page);
    const found: string[] = [];
    const visit = async (button: string | RegExp, words: string) => {
      await byKeys(page, button);
      await sees(page, words);
      found.push(...(await findings(page, words)));
    };
    await visit("Set up the fire…", "What is alight");
    await page.keyboard.press("Escape");
    await visit(/Station mode/, "Names, one on each line");
    await click(page, "Menu");
    await visit(/Run the drill/, "Heat release");
    await click(page, "Menu");
    await click(page, "Open Yellow light experiment");
    await sees(page, /signals? · /);
    await click(page, /Run the drill/);
    await visit("Streets", "At once, without yellow");
    await page.close();

    const editor = (await edit(site, "Edit One classroom")).page;
    await withAxe(editor);
    await isChecked(editor);
    found.push(...(await findings(editor, "editor")));
    const properties = editor.getByRole("region", { name: "Properties" });
    await byKeys(editor, properties.getByLabel("Name", { exact: true }), "Control+a");
    await editor.keyboard.type("By keys\n");
    await editor.getByRole("heading", { name: "By keys" }).first().waitFor();
    await byKeys(editor, properties.getByRole("button", { name: /^People/ }));
    found.push(...(await findings(editor, "people")));
    await byKeys(editor, "Text");
    await editor.getByRole("textbox", { name: "The scenario as YAML" }).waitFor();
    found.push(...(await findings(editor, "text")));
    assert.deepEqual(found, []);
  }));

test("a German browser gets German pages, marks and reports, and can choose English", () =>
  withSite(annex, async (site) => {
    const { page, heard } = await site.open(site.instructorLink, { locale: "de-AT" });
    await sees(page, "Abfalleimer im Büro");
    assert.equal(await page.getAttribute("html", "lang"), "de");
    await page.getByLabel("Sprache").selectOption("English");
    await page.getByLabel("Language").selectOption("Deutsch");
    await page.getByLabel("Startort").selectOption("porch");
    await click(page, /Selbst begehen/);
    await click(page, "Alarm auslösen");
    await sees(page, "Feueralarm. Verlassen Sie das Gebäude.");
    await holdUntil(page, "KeyW", "they are out", () => heard.escape !== null);
    await sees(page, /Kam \d+,\d s nach dem Alarm durch front hinaus/);
    await click(page, "Weitergehen");
    await click(page, "Menü");
    await click(page, /Übung leiten/);
    await click(page, "Nachbesprechung");
    assert.match(
      await readReport(page, page.getByRole("button", { name: "Bericht öffnen" })),
      /Übungsnachweis.*Wer hinauskam/s,
    );
  }));

test("a broadcast is spoken, sounds are captioned, and a shut door muffles the alarm", () =>
  withSite("tests/browser/lounge.yaml", async (site) => {
    const visit = await enrol(site, "Tia");
    const { page, heard } = visit;
    await takePlace(visit, "In the smoke");
    const spoken = await page.evaluateHandle(() => {
      const all: string[] = [];
      speechSynthesis.speak = ({ text, lang }) => void all.push(`${lang}: ${text}`);
      return all;
    });
    await site.command({ do: "start" });
    await runs(heard);
    await site.command({ do: "announce", text: "Use the front door." });
    await sees(page, "Use the front door.");
    assert.deepEqual(await spoken.jsonValue(), ["en: Use the front door."]);

    await page.keyboard.press("KeyM");
    await site.command({ do: "announce", text: "Unspoken." });
    await sees(page, "Unspoken.");
    assert.equal((await spoken.jsonValue()).length, 1);
    await site.command({ do: "ignite", target: "pan" });
    await sees(page, "[Crackling fire, behind you, muffled]");
    await site.command({ do: "open", target: "lounge-door" });
    await sees(page, "[Crackling fire, behind you]");
    await site.command({ do: "alarm" });
    await sees(page, /\[Fire alarm, /);
    assert.ok((await look(page, [1, 200, 1, 1])).every(isRed), "a red frame stands for the alarm");
    await page.keyboard.press("KeyT");
    await page.getByText(/\[Fire alarm, /).waitFor({ state: "detached" });
  }));

test("when the lights fail, the room is dim and the exit sign is not", () =>
  withSite(annex, async (site) => {
    const visit = await enrol(site, "Tia");
    const { page, heard } = visit;
    await takePlace(visit, "By the front door");
    await site.command({ do: "start" });
    await runs(heard);
    await page.addStyleTag({ content: ".trainee { opacity: 0 }" });
    const picture = async () => {
      const pixels = await look(page, [0, 0, 720, 140]);
      const signs = pixels.filter(([red, green]) => green > 140 && red < 30).length;
      return { signs, mean: pixels.reduce((sum, [, green]) => sum + green, 0) / pixels.length };
    };
    const lit = await picture();
    await site.command({ do: "lights", on: false });
    await letPass(heard, 4);
    const dark = await picture();
    assert.ok(dark.mean < 0.7 * lit.mean && dark.mean > 0.1 * lit.mean, `${dark.mean} of ${lit.mean}`);
    assert.ok(lit.signs > 100 && dark.signs > 0.8 * lit.signs, `${dark.signs} of ${lit.signs}`);
  }));

test("without WebGL 2 the page says so, and the drill is run and walked on the plan", () =>
  withSite(annex, async (site) => {
    const visit = await site.open(site.instructorLink);
    const { page, heard } = visit;
    await page.addInitScript(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      Object.assign(HTMLCanvasElement.prototype, {
        getContext(kind: string, options: unknown) {
          return kind === "webgl2" ? null : Reflect.apply(getContext, this, [kind, options]);
        },
      });
    });
    await page.reload();
    await sees(page, "This browser cannot show the building in 3D");
    await click(page, "Use the plan view");
    await click(page, /Run the drill as instructor/);
    await until("the plan has walls", async () => (await pixelsOf(page, "Plan of Ground floor", "#1d2730")) > 100);
    await click(page, "Menu");
    await page.getByLabel("Start from").selectOption("porch");
    await click(page, /Walk it yourself/);
    await until("the drill runs", () => heard.frame?.state === Frame_State.RUNNING);
    await until("their plan has walls", async () => (await pixelsOf(page, "Plan of Ground floor", "#1d2730")) > 100);
    await holdUntil(page, "KeyW", "they are out", () => heard.escape !== null);
  }));
