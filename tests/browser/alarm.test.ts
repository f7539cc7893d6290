import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import type { Ears } from "../../web/src/sound/ears.ts";
import { launch } from "./harness.ts";

/** The alarm's module, bundled by itself and loaded into a blank page. */
declare const sound: typeof import("../../web/src/sound/alarm");

test("the alarm comes from the side of its sounder, fades with distance, floors and doors, and can be silenced", async () => {
  const browser = await launch();
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ path: fileURLToPath(new URL("alarm.js", import.meta.url)) });
    const loudness = (soundersXyz: number[], ears: Ears | null, doors = 0) =>
      page.evaluate(
        async (given) => {
          const context = new OfflineAudioContext(2, 44_100, 44_100);
          new sound.Alarm(context).hear(given.soundersXyz, given.ears && { ...given.ears, doorsTo: () => given.doors });
          const rendered = await context.startRendering();
          const [left, right] = [0, 1].map((channel) => {
            const settled = rendered.getChannelData(channel).subarray(22_050);
            return Math.sqrt(settled.reduce((sum, sample) => sum + sample * sample, 0) / settled.length);
          });
          return { left, right };
        },
        { soundersXyz, ears, doors },
      );
    const facingEast = { x: 0, y: 0, z: 1.6, heading: 0 };
    const north = [0, 4, 2.6];

    const near = await loudness(north, facingEast);
    assert.ok(near.left > 0.01 && near.left > 3 * near.right, "north is on the left");
    const turned = await loudness(north, { ...facingEast, heading: Math.PI });
    assert.ok(turned.right > 3 * turned.left, "and on the right after turning about");
    assert.ok((await loudness([0, 20, 2.6], facingEast)).left < near.left / 3);
    assert.ok((await loudness([0, 4, 5.6], facingEast)).left < near.left / 3);
    const behindDoor = (await loudness(north, facingEast, 1)).left;
    assert.ok(behindDoor < near.left / 3 && behindDoor > near.left / 8);
    const amongMany = await loudness([0, -50, 2.6, 0, -60, 2.6, 0, -70, 2.6, ...north], facingEast);
    assert.ok(amongMany.left > amongMany.right, "the nearest is heard, wherever it is listed");
    assert.deepEqual(await loudness(north, null), { left: 0, right: 0 });
  } finally {
    await browser.close();
  }
});
