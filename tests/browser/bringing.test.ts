import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { clickAt, draftHas, drag, drop, edit, type Spot, take } from "./editor_pages.ts";
import { annex, click, sees, tickOf, until, withSite } from "./harness.ts";

/** The walls of two rooms in 12 by 8 m, with a gap between them and, on the ground, one to the outside. */
function walls(ground: boolean): Spot[][] {
  const west: Spot[][] = ground
    ? [
        [
          [0, 0],
          [0, 3],
        ],
        [
          [0, 4.2],
          [0, 8],
        ],
      ]
    : [
        [
          [0, 0],
          [0, 8],
        ],
      ];
  return [
    ...west,
    [
      [0, 0],
      [12, 0],
      [12, 8],
      [0, 8],
    ],
    [
      [8, 0],
      [8, 3],
    ],
    [
      [8, 4],
      [8, 8],
    ],
  ];
}

/** Two floors side by side, in millimetres. */
function sheet(): string {
  const lines = [true, false].flatMap((ground) =>
    walls(ground).flatMap((path) => {
      const [x, y] = [0, 1].map((axis) => path.map((point) => 1000 * (point[axis] + (ground || axis ? 0 : 20))));
      return path.slice(1).map((_, i) => [0, "LINE", 8, "Grundriss", 10, x[i], 20, y[i], 11, x[i + 1], 21, y[i + 1]]);
    }),
  );
  return `${[0, "SECTION", 2, "ENTITIES", ...lines.flat(), 0, "ENDSEC", 0, "EOF"].join("\n")}\n`;
}

const isRead = (page: Page) => page.locator('.imported[aria-busy="false"]').waitFor();

test("two floors are picked from one sheet, and their exit is confirmed", () =>
  withSite(annex, async (site) => {
    const { page } = await edit(site);
    await drop(page, "sheet.dxf", sheet());
    await sees(page, /The unit is millimetres/);
    await page.getByText("Layers", { exact: true }).click();
    await page.getByLabel(/^Grundriss/).selectOption("ignore");
    await click(page, "Read it again");
    await sees(page, /its walls enclose no room/);
    await page.getByLabel(/^Grundriss/).selectOption("wall");
    await click(page, "Read it again");
    await isRead(page);

    await click(page, "Pick floors");
    const box = await page.locator(".picker .lines").boundingBox();
    assert.ok(box);
    const pixel = ([x, y]: Spot): Spot => [box.x + (box.width * x) / 32, box.y + box.height * (1 - y / 8)];
    for (const x of [0, 20]) {
      await page.mouse.move(...pixel([x - 1, -1]));
      await page.mouse.down();
      await page.mouse.move(...pixel([x + 13, 9]), { steps: 2 });
      await page.mouse.up();
      for (const corner of [x + 0.1, x + 11.9]) await page.mouse.click(...pixel([corner, 0.1]));
    }
    const [request] = await Promise.all([page.waitForRequest(/api\/import$/), click(page, "Read it again")]);
    assert.deepEqual(request.postDataJSON().align, [
      "0.0000,0.0000,12000.0000,0.0000",
      "20000.0000,0.0000,32000.0000,0.0000",
    ]);
    await click(page, "Use as the building");
    await click(page, "It is an exit");
    await sees(page, "4 rooms · 1 exit · 0 people");
    await draftHas(site, /stairs:/);
  }));

test("the lines of a PDF become rooms, once its scale is set", () =>
  withSite(annex, async (site) => {
    const { page } = await edit(site);
    const paper = await page.context().newPage();
    const paths = walls(true).map((path) => `<polyline points="${path.map(([x, y]) => [x, 8 - y]).join(" ")}"/>`);
    await paper.setContent(`<body style="margin: 0"><svg viewBox="-4 -2 20 12" width="1000" height="600">
      <g fill="none" stroke="black" stroke-width="0.03">${paths.join("")}</g>
      <text x="3" y="4" font-size="0.5">Kitchen</text></svg>`);
    const pdf = await paper.pdf({ width: 1000, height: 610 });
    await paper.close();
    await drop(page, "escape.pdf", pdf);
    await sees(page, "Click two points on the underlay");
    await clickAt(page, [8, 10], [32, 10]);
    await page.getByLabel("Their distance in metres").fill("12");
    await click(page, "Apply");
    await click(page, "Find its rooms");
    await click(page, "Use as the building");
    await sees(page, "2 rooms · 1 exit · 0 people");
    await draftHas(site, /name: Kitchen/);
  }));

test("a dropped mesh stands in the building, and burns in the drill", () =>
  withSite(annex, async (site) => {
    const { page, heard } = await edit(site);
    await drag(page, [0, 0], [12, 8]);
    await take(page, "Exit");
    await clickAt(page, [0, 4]);
    await drop(page, "crate.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 2 4\nf 2 3 4\nf 3 1 4\nf 1 3 2\n");
    await isRead(page);
    await page.getByLabel("Made of").selectOption("cardboard");
    await click(page, "Add as scenery");
    await draftHas(site, /material: cardboard/);
    await take(page, "Fire");
    await clickAt(page, [6, 4]);
    await draftHas(site, /do: ignite, target: crate-1/);
    await click(page, "Run it");
    await until("the drill has the mesh", () => heard.scene?.placedMeshes.length === 1);
    await click(page, "Start");
    await tickOf(heard, "ignited", "crate-1");
  }));
