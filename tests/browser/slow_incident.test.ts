import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { Frame_Source, Frame_State } from "../../web/src/gen/live_pb.ts";
import { between, distance } from "../../web/src/geometry.ts";
import type { Place } from "../../web/src/play/walk.ts";
import { click, enrol, letPass, runs, sees, takePlace, tickOf, until, type Visit, withSite } from "./harness.ts";
import { instruct, readReport } from "./instructor_pages.ts";
import { heldIn, MouseHand, poseOf, spotOf, walkOut, walkUntil } from "./pilot.ts";

async function fightTheBin(visit: Visit): Promise<void> {
  const { page, heard } = visit;
  const [water, bin] = ["print-room-water", "bin"].map((id) => spotOf(visit, id));
  const hand = await MouseHand.take(page);
  await hand.walkTo({ x: water.x - 0.2, y: water.y + 1 });
  await hand.lookAt(water);
  await page.getByRole("region", { name: "Label" }).getByText("Water, 6 litres").waitFor();
  await page.keyboard.press("KeyE");
  await sees(page, "Pull the pin");
  await page.keyboard.press("KeyF");
  const from = await poseOf(page);
  await hand.walkTo(between(bin, from, 2.4 / distance(bin, from)));
  const sweep = (side: number) => hand.lookAt({ x: bin.x + 0.1 * side, y: bin.y - 0.05 * side, z: bin.z + 0.55 });
  await sweep(0);
  await until("the bin burns well", () => (heard.frame?.tick ?? 0) > 40 * 20);
  await page.mouse.down();
  let passes = 0;
  await until("the bin is out", async () => {
    await sweep((-1) ** passes++);
    await letPass(heard, 6);
    return heard.events.some(({ kind }) => kind === "extinguished") && (heldIn(visit)?.fill ?? 0) < 0.8;
  });
  await page.mouse.up();
}

async function sweepOffices(visit: Visit): Promise<void> {
  const { heard } = visit;
  for (const id of ["office-203", "office-202", "office-201"]) {
    const room = heard.scene?.rooms.findIndex((any) => any.id === id);
    const isWellInside = ({ patch, y }: Place) =>
      heard.scene?.patches[patch].room === room && y + (heard.scene?.originY ?? 0) > 13;
    await walkUntil(visit, isWellInside, () =>
      heard.events.some(({ kind, detail }) => kind === "checked" && detail === id),
    );
  }
}

test("three trainees play the demo, and its debrief and its report tell the story", () =>
  withSite("", async (site) => {
    const fighter = await enrol(site, "Fay");
    await takePlace(fighter, "Print room, first floor");
    const warden = await enrol(site, "Wes", "Warden");
    await takePlace(warden, "Warden, second floor");
    const student = await enrol(site, "Sam");
    await takePlace(student, "Student, ground floor");
    await site.command({ do: "start" });
    await runs(fighter.heard);
    await sees(warden.page, "Fire alarm. Leave the building.");
    const leave = async (visit: Visit) => {
      await walkOut(visit);
      await visit.page.close(); // which leaves the processor to the others
    };
    await Promise.all([
      fightTheBin(fighter).then(() => leave(fighter)),
      sweepOffices(warden).then(() => leave(warden)),
      leave(student),
    ]);

    await site.command({ do: "speed", factor: 50 });
    const { page, heard } = await instruct(site);
    await click(page, "Plan");
    await tickOf(heard, "reached");
    await until("the drill has finished", () => heard.frame?.state === Frame_State.FINISHED);
    assert.equal(heard.frame?.headcount?.out, 403);
    const { recording } = await site.api<{ recording: string }>("GET", "status");
    await click(page, "Open the debrief");
    await until("the debrief is on show", () => heard.frame?.source === Frame_Source.DEBRIEF);
    const marked = new Set(heard.debrief?.review?.markers.map(({ kind }) => kind));
    for (const kind of ["blast", "breached", "alarm", "untenable", "checked", "extinguished", "preempted", "entering"])
      assert.ok(marked.has(kind), kind);

    const report = await readReport(page, page.getByRole("button", { name: "Open the report" }));
    for (const words of [
      /There was a blast in Synthesis lab/,
      /West stair.* was breached/,
      /West stair.* became untenable/,
      /Wes swept Office 201/,
      /Fay began to discharge/,
      /were taken over for/,
      /arrived, after/,
      /began to come in at/,
    ])
      assert.match(report, words);
    assert.equal(spawnSync(process.env.MUSTER ?? "", ["verify", recording]).status, 0);
  }));
