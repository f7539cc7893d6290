import assert from "node:assert/strict";
import { test } from "node:test";
import { annex, click, counts, excuseRedialling, sees, serve, withSite } from "./harness.ts";

test("the token leaves the address bar, and a reload returns to the same page", () =>
  withSite(annex, async (site) => {
    const { page } = await site.open(site.instructorLink);
    await click(page, /Run the drill as instructor/);
    assert.doesNotMatch(page.url(), /token/);
    await page.reload();
    await counts(page, "Inside", 6);
  }));

test("a wrong token gets a plain message", () =>
  withSite(annex, async (site) => {
    const { origin } = new URL(site.instructorLink);
    const { page } = await site.open(`${origin}/#token=wrong`);
    await sees(page, "This link is not valid");
  }));

test("a lost connection is reported, and the page comes back with the server", () =>
  withSite(annex, async (site) => {
    const { page } = await site.open(site.instructorLink);
    await click(page, /Run the drill as instructor/);
    await site.stop();
    await sees(page, "No connection to the drill");
    const again = await serve(annex, [], new URL(site.instructorLink).port);
    try {
      await counts(page, "Inside", 6);
      await page.close();
    } finally {
      await again.stop();
    }
    excuseRedialling(site);
  }));
