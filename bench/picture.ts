// Measures the client's picture in the real page: build the program, then run `npm run bench:picture` in web/.
// A quality level after `--` is held, in place of the one that the page would choose.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { click, type Site, withSite } from "../tests/browser/harness.ts";
import type { Stage } from "../web/src/scene/stage.ts";

const settlingMs = 8000;
const measuredMs = 10_000;

// They crowd toward a narrow door a few steps from the corner that the trainee looks out of.
const hall = `muster: 1
name: Hall
building:
  floors:
    - id: ground
      height: 6
      rooms: [{id: hall, use: lobby, rect: [0, 0, 70, 60]}]
      doors: [{id: out, at: [7, 0], width: 1}]
people:
  - {id: west, room: hall, area: [3, 3, 70, 30], count: 2520, delay: 0}
  - {id: east, room: hall, area: [3, 30, 70, 60], count: 2520, delay: 0}
starts: [{id: corner, room: hall, at: [0.5, 0.5], facing: 45}]
`;

interface Counted extends Window {
  counts: { pictures: number; calls: number; firstMs: number };
}

/** Unlike the tests' pages, this one draws as fast as it can. It counts at WebGL's own door. */
async function open({ browser }: Site, link: string): Promise<{ page: Page; bytes(): number }> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(() => {
    const counts = { pictures: 0, calls: 0, firstMs: 0 };
    const names = ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"];
    let drawing = false;
    for (const name of names) {
      const draw = Reflect.get(WebGL2RenderingContext.prototype, name);
      Reflect.set(WebGL2RenderingContext.prototype, name, function (this: WebGL2RenderingContext, ...given: number[]) {
        counts.calls++;
        if (!drawing)
          queueMicrotask(() => {
            drawing = false;
            if (counts.pictures++ > 0) return;
            this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
            counts.firstMs = performance.now();
          });
        drawing = true;
        draw.apply(this, given);
      });
    }
    Object.assign(window, { counts });
  });
  let bytes = 0;
  const line = await page.context().newCDPSession(page);
  await line.send("Network.enable");
  line.on("Network.loadingFinished", ({ encodedDataLength }) => {
    bytes += encodedDataLength;
  });
  line.on("Network.webSocketFrameReceived", ({ response }) => {
    bytes += Buffer.byteLength(response.payloadData, "base64");
  });
  await page.goto(Object.assign(new URL(link), { search: `?cost&quality=${process.argv[2] ?? "auto"}` }).href);
  await page.waitForFunction(() => (window as unknown as Counted).counts.firstMs > 0, undefined, { polling: 20 });
  const atFirst = bytes;
  await line.send("Network.disable");
  return { page, bytes: () => atFirst };
}

const countsOf = (page: Page) => page.evaluate(() => (window as unknown as Counted).counts);

async function measure(name: string, page: Page): Promise<void> {
  await sleep(settlingMs);
  const line = await page.context().newCDPSession(page);
  // The time that the page's own thread has had, since the renderer's threads share its cores.
  await line.send("Performance.enable", { timeDomain: "threadTicks" });
  const sample = async () => {
    const { metrics } = await line.send("Performance.getMetrics");
    const scriptS = metrics.find((metric) => metric.name === "ScriptDuration")?.value ?? Number.NaN;
    return { ...(await countsOf(page)), scriptS, atS: performance.now() / 1000 };
  };
  const before = await sample();
  await sleep(measuredMs);
  const after = await sample();
  const each = (key: keyof typeof after) => (after[key] - before[key]) / (after.pictures - before.pictures);
  const cost: Stage["cost"] = JSON.parse((await page.getAttribute("#stage", "data-cost")) ?? "");
  console.log(
    `${name}: ${cost.people} people in view, ${(1 / each("atS")).toFixed(1)} frames a second, ` +
      `${(1000 * each("scriptS")).toFixed(2)} ms of JavaScript, ${each("calls").toFixed(0)} draw calls, ` +
      `${cost.triangles} triangles; level ${cost.level}, ${cost.pixels}`,
  );
}

console.log(`${cpus()[0].model}, ${cpus().length} cores`);
await withSite("content/scenarios/university.yaml", async (site) => {
  const { page, bytes } = await open(site, site.traineeLink);
  const renderer = await page.evaluate(() => {
    const gl = document.createElement("canvas").getContext("webgl2");
    return gl?.getParameter(gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  });
  const { firstMs } = await countsOf(page);
  console.log(
    `${renderer}\nFirst picture of the demo: ${(firstMs / 1000).toFixed(2)} s, ${(bytes() / 1e6).toFixed(2)} MB`,
  );
});

const folder = mkdtempSync(join(tmpdir(), "muster-picture-"));
writeFileSync(join(folder, "hall.yaml"), hall);
for (const [name, scenario, button] of [
  ["The hall from above", join(folder, "hall.yaml"), /Run the drill/],
  ["The hall at eye level", join(folder, "hall.yaml"), /Walk it/],
  ["The science building from above", "content/scenarios/university.yaml", /Run the drill/],
  ["The science building at eye level", "content/scenarios/university.yaml", /Walk it/],
] as const) {
  await withSite(scenario, async (site) => {
    const { page } = await open(site, site.instructorLink);
    await click(page, button);
    await page.getByRole("timer").waitFor();
    // The side panel grows with the window, so the view is brought to its size in a few steps.
    for (let step = 0; step < 5; step++) {
      const [view, whole] = [await page.locator("#stage").boundingBox(), page.viewportSize()];
      if (!view || !whole) break;
      const [width, height] = [whole.width + 1280 - view.width, whole.height + 720 - view.height].map(Math.round);
      await page.setViewportSize({ width, height });
    }
    if (name.endsWith("above")) await site.command({ do: "start" });
    await measure(name, page);
  });
}
rmSync(folder, { recursive: true });
