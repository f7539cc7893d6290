import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { Frame_Source, Frame_State, Mark_Verdict } from "../../web/src/gen/live_pb.ts";
import {
  click,
  enrol,
  excuseRedialling,
  letPass,
  runs,
  type Site,
  sees,
  serve,
  takePlace,
  until,
  withSite,
} from "./harness.ts";
import { instruct } from "./instructor_pages.ts";
import { walkOut } from "./pilot.ts";
import { type Rti, withRti } from "./rti.ts";

interface Status {
  state: string;
  time_s: number;
  sites: string[];
  recording: string;
  federation: { rti_lost: boolean; host_lost: boolean };
}

const status = (site: Site) => site.api<Status>("GET", "status");
const knows = (site: Site, ...names: string[]) =>
  until(`a site knows of ${names}`, async () => `${(await status(site)).sites}` === `${names}`);

const withThreeSites = (body: (sites: Site[], rti: Rti) => Promise<void>) =>
  withRti((rti) =>
    withSite(
      "content/scenarios/follow-the-leader.yaml",
      async (north) => {
        const guests = [await serve("", rti.flags("south")), await serve("", rti.flags("east"))];
        try {
          await knows(north, "east", "south");
          await body([north, ...guests.map((guest) => ({ ...north, ...guest }))], rti);
        } finally {
          await Promise.all(north.browser.contexts().map((context) => context.close()));
          await Promise.all(guests.map((guest) => guest.stop()));
        }
      },
      rti.flags("north"),
    ),
  );

test("a commander at one site leads trainees at the other two out, and all watch the debrief", () =>
  withThreeSites(async ([north, south, east]) => {
    const trainees = [await enrol(south, "Cora", "Commander"), await enrol(north, "Ann"), await enrol(east, "Ben")];
    const [commander, ...led] = trainees;
    for (const { heard } of trainees) await east.api("POST", `seats/${heard.seat?.id}`, { start: "maps" });
    for (const trainee of trainees) await takePlace(trainee);
    await east.command({ do: "start" });
    await sees(commander.page, "Fire alarm. Leave the building.");
    const banners = led.map(({ page }) =>
      page.locator(".announcement", { hasText: "Follow me." }).getByText("Cora").waitFor(),
    );
    await Promise.all([...banners, commander.page.keyboard.press("Digit2")]);
    await Promise.all(trainees.map(walkOut));
    for (const { heard } of led) {
      const followed = () => heard.escape?.marks.find(({ objective }) => objective === "follow")?.verdict;
      await until("following is marked as met", () => followed() === Mark_Verdict.MET);
    }

    await south.command({ do: "pause" });
    await until("the pause reaches all", () =>
      trainees.every(({ heard }) => heard.frame?.state !== Frame_State.RUNNING),
    );
    const { recording } = await status(north);
    await north.command({ do: "reset" });
    await until("the reset reaches all", () => trainees.every(({ heard }) => heard.frame?.tick === 0));
    assert.equal(spawnSync(process.env.MUSTER ?? "", ["verify", recording]).status, 0);
    await north.api("POST", "debrief", { drill: recording.split("/").at(-1) });
    await until("the debrief reaches all", () =>
      trainees.every(({ heard }) => heard.frame?.source === Frame_Source.DEBRIEF),
    );
    assert.deepEqual(commander.heard.debrief?.review?.trainees.map(({ name }) => name).sort(), ["Ann", "Ben", "Cora"]);
  }));

test("the drill goes on through the death of a site and then of the RTI, and both come back", () =>
  withThreeSites(async ([north, south, east], rti) => {
    const { page, heard } = await instruct(north);
    await click(page, "Plan");
    await click(page, "Sites");
    const ann = await enrol(south, "Ann");
    await takePlace(ann);
    await north.command({ do: "start" });
    await runs(ann.heard);
    const body = ann.heard.bodyKey;

    south.signal("SIGKILL");
    await sees(page, "No word from south.");
    await knows(east, "north");
    await letPass(heard, 20);
    await south.crash();
    await knows(north, "east", "south");
    await letPass(ann.heard, 20);
    assert.equal(ann.heard.bodyKey, body);

    east.signal("SIGSTOP");
    await knows(north, "south").finally(() => east.signal("SIGCONT"));
    await knows(north, "east", "south");

    await rti.kill();
    await sees(page, "The link to the other sites is lost.");
    await sees(ann.page, "The site that hosts the drill cannot be reached.");
    await letPass(heard, 20);
    await rti.start();
    await knows(north, "east", "south");
    await letPass(ann.heard, 20);
    assert.equal(ann.heard.bodyKey, body);

    await east.stop();
    await sees(page, "Has left");
    excuseRedialling(north);
  }));
