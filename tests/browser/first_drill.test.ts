import { test } from "node:test";
import { annex, click, sees, withSite } from "./harness.ts";
import { walkOut } from "./pilot.ts";

test("a newcomer takes the first drill with one click", () =>
  withSite(annex, async (site) => {
    const visit = await site.open(site.instructorLink);
    await click(visit.page, "Take your first drill");
    await sees(visit.page, "Fire alarm. Leave the building.");
    await walkOut(visit);
    await sees(visit.page, /You got out in \d+:\d\d/);
  }));
