import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Role } from "../../web/src/gen/live_pb.ts";
import { distance } from "../../web/src/geometry.ts";
import type { Lobby, Planned } from "../../web/src/instruct/answers.ts";
import { Door } from "../../web/src/net/drill.ts";
import { ink } from "../../web/src/plan/symbols.ts";
import { annex, click, counts, enrol, pauseAt, pixelsOf, sees, takePlace, tickOf, until, withSite } from "./harness.ts";
import { hostileName, instruct, pick, pointAt, rowOf } from "./instructor_pages.ts";

test("the controls start, pause, speed up, finish and repeat a drill", () =>
  withSite(annex, async (site) => {
    const { page, heard } = await instruct(site);
    await counts(page, "Inside", 6);
    await page.getByRole("button", { name: "First floor 4" }).waitFor();
    await click(page, "Start");
    await until("the clock runs", async () => (await page.getByRole("timer").textContent()) !== "0:00");
    await click(page, "Pause");
    await sees(page, "Paused");
    await click(page, "10×");
    await page.getByRole("button", { name: "10×", pressed: true }).waitFor();
    assert.equal(heard.frame?.speed, 10);

    await page.getByLabel("Person's number").fill("1");
    await click(page, "Follow");
    await page.getByRole("button", { name: /First floor/, pressed: true }).waitFor();
    await click(page, "Sound the alarm");
    await click(page, "Resume");
    await sees(page, "Finished");
    await sees(page, "Everyone is out.");
    await counts(page, "Out", 6);
    await page.getByRole("button", { name: /Ground floor/, pressed: true }).waitFor();
    assert.equal(await page.getByRole("region", { name: "Out by exit" }).getByRole("listitem").textContent(), "front6");

    await click(page, "Next attempt");
    await sees(page, "Attempt 2");
    await counts(page, "Inside", 6);
    assert.equal(await page.getByRole("timer").textContent(), "0:00");
  }));

test("the instructor demonstrates to a class, watches fill and heat, and relights the fire", () =>
  withSite("content/scenarios/train-bin.yaml", async (site) => {
    const [ann, bo] = [await enrol(site, "Ann"), await enrol(site, "Bo")];
    await takePlace(ann);
    const { page, heard } = await instruct(site);
    const kw = async () =>
      Number.parseInt(await page.getByLabel("Heat release", { exact: true }).last().innerText(), 10);
    const level = (what: string) =>
      page.getByRole("progressbar", { name: `${what} of Water` }).evaluate((bar: HTMLProgressElement) => bar.value);
    const count = (wanted: string) => heard.events.filter(({ kind }) => kind === wanted).length;
    assert.ok((await kw()) > 5);
    // The demonstration would go on, and end, however long the pages take.
    const held = tickOf(heard, "caption").then((tick) => pauseAt(site, heard, tick + 1));
    await Promise.all([held, click(page, "Demonstrate")]);
    await ann.page.getByRole("region", { name: "Following" }).getByText("Demonstrator").waitFor();
    await ann.page.locator(".captions p").waitFor();
    await bo.page.close();
    for (const name of ["Aiming aid", "Smoke"]) await page.getByRole("checkbox", { name }).click();
    await until("Ann has neither", () => !ann.heard.fire.training.aimingAid && !ann.heard.fire.training.smoke);
    await ann.page.close();

    await site.command({ do: "start" });
    await pauseAt(site, heard, await tickOf(heard, "extinguished"));
    assert.equal(count("extinguished"), 1);
    assert.ok((await level("Fill")) < 1 && (await level("Pressure")) < 1, "the water has run down");
    assert.equal(await kw(), 0);
    await click(page, /^Make Water.* fail$/);
    await click(page, /^Relight Waste bin/);
    await click(page, "Resume");
    await until("it burns again", async () => count("ignited") === 2 && (await kw()) > 0);
    assert.equal(await level("Pressure"), 0);
    await click(page, "Overview");
    await sees(page, "“Water, 6 litres” lost its pressure");
  }));

test("a click locks a door on the plan and traps people, and a click in 3D frees them", () =>
  withSite(annex, async (site) => {
    const { page, heard } = await instruct(site);
    const state = () => heard.frame?.openings[heard.scene?.openings.findIndex(({ id }) => id === "store-door") ?? -1];
    await click(page, "Plan");
    await until("the plan shows", async () => (await pixelsOf(page, "Plan of Ground floor", ink.wall)) > 50);
    const onPlan = await pointAt(page, "Lock store-door");
    await page.mouse.click(onPlan.x, onPlan.y);
    await until("the door is locked", () => state() === Door.locked);
    await until("it is drawn so", async () => (await pixelsOf(page, "Plan of Ground floor", ink.danger)) > 20);

    await click(page, "Sound the alarm");
    await click(page, "Start");
    await counts(page, "Trapped", 2);
    await sees(page, "2 people trapped in <img src=x>Store");
    await click(page, "Pause");

    await click(page, "3D");
    const inOrbit = await pointAt(page, "Unlock store-door");
    await page.mouse.click(inOrbit.x, inOrbit.y);
    await until("the door is unlocked", () => state() === Door.closed);
    await click(page, "Resume");
    await counts(page, "Trapped", 0);
  }));

test("the start page adds and opens a scenario, and the lobby says how to let a class in", () =>
  withSite(annex, async (site) => {
    const { page } = await site.open(site.instructorLink);
    const choose = (name: string, text: string) =>
      page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/yaml", buffer: Buffer.from(text) });
    const wing = readFileSync("tests/browser/wing.yaml", "utf8");
    await choose("wing.yaml", wing.replace("room: lounge", "room: lunge"));
    await sees(page, /wing\.yaml:\d+: .*'lunge'/);
    // Chromium itself logs a refused call.
    await until("the refusal is logged", () => site.faults.length > 0);
    assert.match(site.faults.splice(0).join(), /^Failed to load resource.* 400 [^,]*$/);
    await choose("wing.yaml", wing);
    await click(page, "Open Wing");
    await page.getByRole("heading", { name: "Wing" }).waitFor();

    await click(page, /Invite a class/);
    await sees(page, "muster serve --lan");
    const link = page.getByLabel("Trainees' link");
    assert.equal(await link.inputValue(), site.traineeLink);
    await enrol(site, hostileName, "Warden");
    await page.getByRole("listitem").getByText(hostileName).waitFor();
    await click(page, "New code");
    await until("the link is new", async () => (await link.inputValue()) !== site.traineeLink);
    await click(page, "Close the door");
    await page.getByRole("button", { name: "Open the door" }).waitFor();
    assert.equal((await site.api<Lobby>("GET", "lobby")).open, false);
    const token = new URL(site.instructorLink).hash.replace("#token=", "");
    assert.ok(!(await page.content()).includes(token));
    await click(page, "The class watches the crowd");
    await counts(page, "Inside", 3);
  }));

test("the instructor directs a class, while an observer only watches", () =>
  withSite(annex, async (site) => {
    const { page, heard } = await instruct(site);
    const trainee = await enrol(site, hostileName);
    await takePlace(trainee);
    await click(page, "Class (1)");
    await rowOf(page, hostileName).getByText("Inside").click();
    await pick(page, "Role", "Warden");
    await until("the trainee is a warden", () => trainee.heard.seat?.role === Role.WARDEN);
    await pick(page, "Starting place", "By the front door");
    await until("the trainee is downstairs", () => trainee.heard.frame?.you?.z === 0);
    await page.locator(".tag", { hasText: hostileName }).waitFor();
    await click(page, "Through their eyes");
    await page.locator(".tag").waitFor({ state: "hidden" });

    await click(page, "Actions");
    await page.getByLabel("What to tell everyone").fill("Use the <b>stairs</b>");
    await click(page, "Announce");
    await sees(trainee.page, "Use the <b>stairs</b>");
    await click(page, "Make something happen…");
    await pick(page, "Door or window", "store-door");
    await pick(page, "When", "When a trainee enters a place");
    await pick(page, "Room or floor", "Hall");
    await click(page, "Add to the timeline");
    await sees(page, "When a trainee enters Hall");
    await click(page, "Make something happen…");
    await pick(page, "What", "Breach a wall or a floor");
    await until("the plan shows", async () => (await pixelsOf(page, "Plan of Ground floor", ink.wall)) > 50);
    await page.getByRole("dialog").getByRole("img").click();
    await pick(page, "When", "At a time");
    await page.getByRole("dialog").getByLabel("Drill time").fill("1:30");
    await click(page, "Add to the timeline");
    await sees(page, "At 1:30");
    const [, breach] = await site.api<Planned[]>("GET", "timeline");
    assert.deepEqual([breach.event.time, breach.event.floor], [90, "ground"]);
    const [x, y] = String(breach.event.at).split(",").map(Number);
    assert.ok(distance({ x, y }, { x: 8, y: 4.5 }) < 0.5, "the middle of the plan is the middle of the building");
    await click(page, /^Remove “Breach a wall/);
    await page.getByText("At 1:30").waitFor({ state: "detached" });
    await click(page, "Make something happen…");
    await pick(page, "What", "Add people");
    await page.getByLabel("Name of the group").fill("guests");
    await pick(page, "Room", "Landing");
    await click(page, "Do it now");
    await until("ten have been added", () => heard.frame?.headcount?.total === 17);
    await click(page, "Start");
    await sees(page, /Happened at 0:00/);
    await until("the door is locked", () => heard.frame?.openings.includes(Door.locked) === true);

    await click(page, "Class (1)");
    await rowOf(page, hostileName).click();
    page.once("dialog", (question) => question.accept());
    await click(page, "Remove from the class");
    await until("the trainee is told", () => trainee.heard.link === "refused");
    await trainee.page.close();

    const observer = await enrol(site, "Olga", "Observer");
    await counts(observer.page, "Inside", 16);
    await sees(observer.page, "Announcement: “Use the <b>stairs</b>”");
    assert.ok(observer.heard.frame?.openings.includes(Door.locked));
    const controls = observer.page.getByRole("button", { name: /Pause|Reset|alarm|Debrief|Actions/ });
    assert.equal(await controls.count(), 0);
  }));
