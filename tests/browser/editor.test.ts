import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { clickAt, draftHas, drag, drop, edit, isChecked, setField, take } from "./editor_pages.ts";
import { annex, click, sees, tickOf, until, withSite } from "./harness.ts";

test("two floors with a stair, people and a fire are drawn and run", () =>
  withSite(annex, async (site) => {
    const { page, heard } = await edit(site);
    await drag(page, [0, 0], [12, 8]);
    await drag(page, [12, 0], [18, 8]);
    await sees(page, "No way out");
    await take(page, "Door");
    await clickAt(page, [12, 4]);
    await take(page, "Exit");
    await clickAt(page, [0, 4]);
    await sees(page, "19 m to an exit");

    await click(page, "Add a floor");
    await take(page, "Polygon");
    await clickAt(page, [0, 0], [12, 0], [12, 8], [4, 8], [0, 5], [0, 0]);
    await take(page, "People");
    await drag(page, [3, 4], [11, 7]);
    await setField(page, "Count", "14");
    await sees(page, "No way out");
    await click(page, "ground");
    await take(page, "Stair");
    await drag(page, [4, 1.5], [9, 1.5]);
    await take(page, "Item");
    await clickAt(page, [16, 6]);
    await take(page, "Fire");
    await clickAt(page, [16, 6]);
    await sees(page, "3 rooms · 1 exit · 14 people");
    await isChecked(page);
    await sees(page, "No problems");

    await click(page, "Undo");
    await draftHas(site, /waste-bin-1[^\n]*\n$/);
    await page.keyboard.press("Control+y");
    const text = await draftHas(site, /do: ignite, target: waste-bin-1/);
    assert.match(text, /\n {8}- \{id: room-1, rect: \[0, 0, 12, 8\]\}\n/);
    await page.reload();
    await sees(page, "Your unsaved changes are back");

    const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Escape plan")]);
    assert.match(readFileSync(await download.path(), "utf8"), /^<svg.*Escape plan: My building.*exit-1/s);

    await click(page, "Run it");
    await until("the drill is the new one", () => heard.scene?.name === "My building");
    await click(page, "Start");
    await site.command({ do: "speed", factor: 50 });
    await tickOf(heard, "ignited", "waste-bin-1");
    await until("everyone is out", () => heard.frame?.headcount?.out === 14);
    assert.equal((await site.api<{ text: string }>("GET", "scenarios/own-My-building.yaml")).text, text);
  }));

test("a file that was written by hand keeps its comments and its keys", async () => {
  const folder = mkdtempSync(join(tmpdir(), "muster-editor-"));
  const file = join(folder, "hall.yaml");
  const original = `# Surveyed in May
muster: 1
name: Hall
building:
  floors:
    - id: ground
      rooms:
        - {id: hall, rect: [0, 0, 10.0, 6], leakage: 0.1}   # the old chapel
        - {id: store, rect: [10, 0, 14, 6]}   # to be pulled down
      doors:
        - {id: main, at: [0, 3], width: 1.2}
people:
  - {id: choir, room: hall, count: 5}
`.replaceAll("\n", "\r\n");
  writeFileSync(file, original);
  await withSite(file, async (site) => {
    const { page } = await edit(site, "Edit Hall");
    await clickAt(page, [12, 1]);
    const questions: string[] = [];
    page.on("dialog", (dialog) => {
      questions.push(dialog.message());
      dialog.dismiss();
    });
    await page.keyboard.press("Delete");
    await until("it asks", () => questions.join().includes("# to be pulled down"));

    await clickAt(page, [8, 1]);
    await setField(page, "Id", "nave");
    await click(page, "planks");
    await setField(page, "Turn", "45");
    await click(page, "Save");
    await sees(page, /^Saved$/);
    const look = ', look: {floor: {texture: planks, colour: "#d4ac7c", turn: 45}}';
    assert.equal(readFileSync(file, "utf8"), original.replaceAll(": hall", ": nave").replace("0.1", `0.1${look}`));

    await click(page, "Text");
    await page.getByText("count").click();
    await page.keyboard.press("End");
    await page.keyboard.type("\n- {id: band, room: nvae, count: 2}");
    await page.locator(".cm-lintRange-error").first().waitFor();
    await click(page, "Run it");
    await sees(page, "Mend the errors");
    await click(page, /room 'nvae'/);
    await setField(page, "Room", "nave");
    await sees(page, "7 people");

    await drop(page, "staff.csv", "Staff list;\n\nROOM;Count\nNave;4,0\nTotal;4\n");
    await sees(page, "11 people");
  }).finally(() => rmSync(folder, { recursive: true }));
});

test("a dropped plan is imported, and a wrong file leaves it as it is", () =>
  withSite(annex, async (site) => {
    const { page } = await edit(site);
    await drop(page, "hall.wkt", "POLYGON ((0 0, 900 0, 900 500, 0 500))");
    await page.getByRole("img", { name: "What was found" }).waitFor();
    await page.getByLabel("Unit").selectOption("cm");
    await page.locator('.imported[aria-busy="false"]').waitFor();
    await click(page, "Use as the building");
    const text = await draftHas(site, /\[9, 5\]/);
    await drop(page, "site.dwg", "AC1032");
    await sees(page, /site.dwg: this is a DWG drawing.*Save it as DXF/s);
    await click(page, "Close");
    assert.equal(await draftHas(site, /room-1/), text);

    await drop(page, "plan.png", await page.screenshot({ clip: { x: 0, y: 0, width: 400, height: 200 } }));
    await sees(page, "Click two points on the underlay");
    await clickAt(page, [10, 10], [30, 10]);
    await page.getByLabel("Their distance in metres").fill("5,0");
    await click(page, "Apply");
    const widthM = () =>
      page.evaluate(() => {
        const scale = document.querySelector<SVGGElement>(".metres")?.getScreenCTM()?.a ?? 1;
        return (document.querySelector(".underlay")?.getBoundingClientRect().width ?? 0) / scale;
      });
    await until("the underlay is 10 m wide", async () => Math.abs((await widthM()) - 10) < 0.1);
  }));
