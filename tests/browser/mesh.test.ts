import { execFileSync } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { click, enrol, pauseAt, takePlace, until, withSite } from "./harness.ts";
import { instruct, scrub } from "./instructor_pages.ts";
import { look, type Patch } from "./pixels.ts";

// A ramp that rises away from the trainee. Its texture is magenta at the top, and cyan at the bottom.
const ramp = `mtllib ramp.mtl
usemtl Cloth
v -1 -1 0
v 1 -1 0
v 1 1 1.8
v -1 1 1.8
vt 0 0
vt 1 0
vt 1 1
vt 0 1
f 1/1 2/2 3/3 4/4
`;
const rows = Array.from({ length: 16 }, (_, row) => (row < 8 ? [255, 255, 0] : [255, 0, 255]));
const tga = Uint8Array.of(0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 16, 0, 24, 0, ...rows.flat());

function importRamp(folder: string): string {
  const scenario = join(folder, "ramp.yaml");
  writeFileSync(join(folder, "ramp.obj"), ramp);
  writeFileSync(join(folder, "ramp.mtl"), "newmtl Cloth\nmap_Kd cloth.tga\n");
  writeFileSync(join(folder, "CLOTH.TGA"), tga);
  const flags = ["--up", "z", "--material", "upholstery", "-o", scenario];
  execFileSync(process.env.MUSTER ?? "build/bin/muster", ["import", join(folder, "ramp.obj"), ...flags]);
  appendFileSync(scenario, "duration: 600\nstarts: [{id: front, room: room, at: [0, -2.5], facing: 90}]\n");
  return scenario;
}

/** Where the pixels of each colour are, on average, from the top of a patch. NaN if there are none. */
async function stripes(page: Page, patch: Patch): Promise<{ magenta: number; cyan: number }> {
  const pixels = await look(page, patch);
  const placeOf = (weak: number, strong: number) => {
    const places = pixels.flatMap((pixel, i) => (pixel[weak] < 40 && pixel[strong] > 150 && pixel[2] > 150 ? i : []));
    return places.reduce((sum, i) => sum + i, 0) / places.length;
  };
  return { magenta: placeOf(1, 0), cyan: placeOf(0, 1) };
}

test("an imported mesh shows its texture to a late joiner and in the debrief, without its files", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "muster-mesh-"));
  context.after(() => rmSync(folder, { recursive: true, force: true }));
  await withSite(importRamp(folder), async (site) => {
    rmSync(join(folder, "ramp-meshes"), { recursive: true });
    await site.command({ do: "start" });
    const { page, heard } = await enrol(site, "Ann");
    await page
      .getByRole("timer")
      .or(page.getByRole("button", { name: "Join the drill" }))
      .waitFor();
    if (!(await page.getByRole("timer").isVisible())) await takePlace({ page, heard });
    await page.keyboard.press("h");
    await until("the texture stands upright", async () => {
      const { magenta, cyan } = await stripes(page, [340, 100, 10, 320]);
      return magenta < cyan;
    });
    await pauseAt(site, heard, 40);
    await page.close();

    const instructor = await instruct(site);
    await click(instructor.page, "Debrief");
    await until("the debrief is open", () => instructor.heard.debrief !== null);
    await scrub(instructor, 20);
    await until("the replay shows it", async () => {
      const { magenta, cyan } = await stripes(instructor.page, [60, 100, 360, 200]);
      return magenta + cyan > 0;
    });
  });
});
