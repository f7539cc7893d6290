// Takes the pictures in docs/images from the real program: build it, then run `npm run pictures` in web/.
// The names of `sittings` after `--` take only those.

import { readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { BrowserContextOptions, Page } from "playwright-core";
import { clickAt, isChecked } from "../../tests/browser/editor_pages.ts";
import {
  asOnLan,
  click,
  enrol,
  giveName,
  letPass,
  pauseAt,
  type Site,
  sees,
  takePlace,
  until,
  type Visit,
  withSite,
} from "../../tests/browser/harness.ts";
import { MouseHand, spotOf } from "../../tests/browser/pilot.ts";
import { Wearer } from "../../tests/browser/wearer.ts";

const size = { width: 1200, height: 675 };
const phone = { viewport: { width: 740, height: 360 }, hasTouch: true, isMobile: true };
const ticksPerSecond = 20;

/** The client draws more coarsely where it finds a software renderer. These pictures show it as a graphics card would. */
async function open(site: Site, link = site.instructorLink, device?: BrowserContextOptions): Promise<Visit> {
  const visit = await site.open(link, device);
  await visit.page.addInitScript(() => {
    // Such pictures take a software renderer so long that a faster pace would queue them up without end.
    window.requestAnimationFrame = (draw) => window.setTimeout(() => draw(performance.now()), 1500);
    localStorage["muster.quality"] = "high";
    const { getExtension } = WebGL2RenderingContext.prototype;
    Object.assign(WebGL2RenderingContext.prototype, {
      getExtension(name: string) {
        return name === "WEBGL_debug_renderer_info" ? null : Reflect.apply(getExtension, this, [name]);
      },
    });
  });
  await visit.page.reload();
  return visit;
}

const photograph = (page: Page, name: string) => page.screenshot({ path: `docs/images/${name}.jpg`, quality: 80 });

const reach = ({ heard }: Visit, seconds: number) =>
  until(`${seconds} s have passed`, () => (heard.frame?.tick ?? 0) > seconds * ticksPerSecond);

/** Brings the building closer and higher, and leaves the pointer over the grass. */
async function frame({ mouse }: Page, rightward = 15): Promise<void> {
  await sleep(2000);
  await mouse.move(700, 160);
  await mouse.down({ button: "right" });
  await mouse.move(700 + rightward, 110);
  await mouse.up({ button: "right" });
  await mouse.wheel(0, -200);
  await sleep(4000); // for the camera to come to rest
}

/** At the usual quality, since a software renderer cannot keep up with this much smoke at the highest. */
async function incidentAndDebrief(site: Site): Promise<void> {
  const instructor = await site.open(site.instructorLink);
  const { page } = instructor;
  await click(page, /Run the drill as instructor/);
  await click(page, "Plan");
  await site.command({ do: "speed", factor: 10 });
  await site.command({ do: "start" });
  await pauseAt(site, instructor.heard, 86 * ticksPerSecond);
  await click(page, /First floor/);
  await click(page, "3D");
  await page.setViewportSize(size);
  await frame(page, 75);
  await photograph(page, "incident");

  await click(page, "Plan");
  await site.command({ do: "speed", factor: 50 });
  await site.command({ do: "start" });
  await click(page, "Open the debrief");
  await page.setViewportSize(size);
  await page.getByLabel("Density").check();
  await page.getByRole("slider").fill(String(70 * ticksPerSecond));
  await click(page, /Second floor/);
  await frame(page);
  await photograph(page, "debrief");
  await page.close();
}

async function trainee(site: Site): Promise<void> {
  const visit = await open(site);
  const { page } = visit;
  await page.getByLabel("Start from").selectOption("corridor-start");
  await click(page, /Walk it yourself/);
  await sees(page, "Your task");
  await page.keyboard.press("h");
  await page.setViewportSize(size);
  await reach(visit, 23);
  await photograph(page, "trainee");
}

async function lobbyAndPhone(site: Site): Promise<void> {
  const { page } = await site.open(site.instructorLink, { viewport: size });
  await click(page, /Invite a class/);
  const commander = await enrol(site, "Cora", "Commander");
  const ben = await open(site, site.traineeLink, phone);
  await giveName(ben, "Ben");
  await sees(page, "2 people here");
  await photograph(page, "lobby");
  await page.close();

  for (const visit of [commander, ben]) await takePlace(visit, "West corridor, third floor");
  await site.command({ do: "start" });
  await reach(ben, 12);
  await commander.page.keyboard.press("Digit2");
  await sees(ben.page, "I will lead you out");
  await photograph(ben.page, "phone");
}

/** A copy of a shipped scenario with one more start, "Camera". Its `starts` must come last. */
function withCamera(name: string, place: string): string {
  const copy = `web/out/${name}.yaml`;
  const original = readFileSync(`content/scenarios/${name}.yaml`, "utf8");
  writeFileSync(copy, `${original}  - {id: camera, name: Camera, ${place}}\n`);
  return copy;
}

async function fire(site: Site): Promise<void> {
  const ann = await open(site, site.traineeLink);
  await site.command({ do: "start" });
  await giveName(ann, "Ann");
  await site.command({ do: "speed", factor: 10 });
  await reach(ann, 80);
  await site.command({ do: "pause" });
  await takePlace(ann, "Camera");
  await ann.page.keyboard.press("h");
  await site.command({ do: "start" });
  await letPass(ann.heard, 10);
  await ann.page.keyboard.press("x");
  await until("she crouches", () => ann.heard.frame?.you?.crouching === true);
  await ann.page.setViewportSize({ width: 880, height: 495 });
  await sleep(3000);
  await photograph(ann.page, "fire");
}

async function damage(site: Site): Promise<void> {
  await site.command({ do: "start" });
  await until("the dust has settled", async () => (await site.api<{ time_s: number }>("GET", "status")).time_s > 16);
  await site.command({ do: "pause" });
  const ann = await site.open(site.traineeLink);
  await giveName(ann, "Ann");
  await takePlace(ann, "The canteen");
  await ann.page.keyboard.press("h");
  await ann.page.setViewportSize({ width: 880, height: 495 });
  await sleep(6000);
  await photograph(ann.page, "damage");
}

async function extinguisher(site: Site): Promise<void> {
  // The fire would not wait for the finer pictures.
  const { page, heard } = await site.open(site.instructorLink);
  await click(page, /yourself/);
  await site.command({ do: "aids", aiming_aid: true });
  await click(page, "Start");
  const hand = await MouseHand.take(page);
  const [foam, pan] = [heard.scene?.extinguishers.find(({ id }) => id === "foam"), heard.scene?.items[0]].map(
    (thing) => {
      const [x, y, z] = thing?.atXyz ?? [];
      return { x, y, z };
    },
  );
  await hand.walkTo({ x: foam.x - 1, y: foam.y + 0.2 });
  await hand.lookAt(foam);
  await sees(page, "Foam, 6 litres");
  await page.keyboard.press("e");
  await sees(page, "Pull the pin");
  await page.keyboard.press("f");
  await hand.walkTo({ x: pan.x - 3.1, y: pan.y - 0.6 });
  await hand.lookAt({ ...pan, z: pan.z + 0.7 });
  await page.setViewportSize({ width: 880, height: 495 });
  await page.keyboard.down("Space");
  await letPass(heard, 70);
  await photograph(page, "extinguisher");
}

/** Three take a turn at the bin. The last forgets the alarm. */
async function station(site: Site): Promise<void> {
  const { page, heard } = await site.open(site.instructorLink, { viewport: size });
  const names = ["Ada", "Ben", "Cora", "Dev", "Emi", "Femi", "Gus", "Hana", "Ivo", "Jo", "Kai", "Lena"];
  await click(page, /^Station mode/);
  await page.getByLabel("Names, one on each line").fill(names.join("\n"));
  await click(page, "Add to the queue");
  const spotOf = (id: string) => {
    const { extinguishers = [], devices = [], items = [] } = heard.scene ?? {};
    const [x, y, z] = [...extinguishers, ...devices, ...items].find((thing) => thing.id === id)?.atXyz ?? [];
    return { x, y, z };
  };
  const [callPoint, water, bin] = ["call-point", "water", "bin"].map(spotOf);
  for (const name of names.slice(0, 3)) {
    await click(page, `Next: ${name}`);
    await sees(page, "Your task");
    const hand = await MouseHand.take(page);
    const use = async (spot: typeof bin, prompt: string) => {
      await hand.lookAt(spot);
      await sees(page, prompt);
      await page.keyboard.press("e");
    };
    await hand.walkTo({ x: water.x - 0.3, y: water.y + 1.1 });
    if (name !== "Cora") await use(callPoint, "Press the call point");
    await use(water, "Water, 6 litres");
    await sees(page, "Pull the pin");
    await page.keyboard.press("f");
    await hand.walkTo({ x: bin.x - 1.6, y: bin.y - 1.8 });
    await hand.lookAt({ ...bin, z: bin.z + 0.55 });
    await page.mouse.down();
    for (let pass = 0; pass < 16; pass++) {
      const side = name === "Ben" ? 0 : 0.1 * (-1) ** pass;
      await hand.lookAt({ x: bin.x + side, y: bin.y - side, z: bin.z + 0.55 });
      await letPass(heard, 8);
    }
    await page.mouse.up();
    await page.getByRole("region", { name: `Marks of ${name}` }).waitFor();
  }
  await sleep(2000);
  await photograph(page, "station");
}

async function editor(site: Site): Promise<void> {
  const { page } = await site.open(site.instructorLink, { viewport: { width: 1280, height: 720 } });
  await click(page, /^Edit Fire in/);
  await isChecked(page);
  await clickAt(page, [4.6, 10.2]);
  await sleep(4000);
  await photograph(page, "editor");
}

async function streets(site: Site): Promise<void> {
  const { page, heard } = await open(site);
  await page.setViewportSize(size);
  await click(page, /^Run the drill/);
  await click(page, "Streets");
  await click(page, "Look at it");
  await site.command({ do: "speed", factor: 10 });
  await site.command({ do: "start" });
  await pauseAt(site, heard, 97 * ticksPerSecond);
  await click(page, "Close");
  await sleep(5000);
  await photograph(page, "streets");
}

async function driving(site: Site): Promise<void> {
  const { page, heard } = await site.open(site.instructorLink, { viewport: size });
  await click(page, "Drive: The second engine");
  await page.getByRole("timer").waitFor();
  await page.keyboard.press("l");
  await page.keyboard.down("w");
  await until("the junction is near", () => (heard.traffic.cars[0]?.line?.awayM ?? 99) < 45);
  await site.command({ do: "pause" });
  await sleep(4000);
  await page.addStyleTag({ content: ".status { display: none }" });
  await photograph(page, "driving");
}

async function junction(site: Site): Promise<void> {
  const { page } = await site.open(site.instructorLink, { viewport: { width: 1280, height: 760 } });
  await click(page, /^Edit Fire on/);
  await click(page, "Junctions");
  await page.getByLabel("Program", { exact: true }).selectOption("Stages of my own");
  await page.getByRole("slider").first().waitFor();
  await photograph(page, "junction");
}

const scienceBuilding = "content/scenarios/university.yaml";
async function headset(site: Site): Promise<void> {
  const visit = await site.open(site.instructorLink, { viewport: { width: 1200, height: 600 } });
  const wearer = await Wearer.equip(visit);
  await click(visit.page, /yourself/);
  await click(visit.page, "Start");
  await wearer.enter();
  await wearer.leap({ x: 2.6, y: 0.8, z: 0 });
  await wearer.reach("left", spotOf(visit, "water"), 0.2);
  await wearer.press("left", "squeeze");
  await wearer.press("right", "a-button");
  await wearer.leap({ x: 2.9, y: 2.7, z: 0 });
  const [x, y, z] = await wearer.inRoom(spotOf(visit, "bin"));
  await wearer.hand("left", [-0.25, 1.42, -0.5]);
  await wearer.point("right", [0.2, 1.38, -0.4], [x, y + 0.6, z]);
  await wearer.hold("right", "trigger", true);
  await letPass(visit.heard, 6);
  await photograph(visit.page, "headset");
}

const sittings = {
  headset: () => withSite("content/scenarios/train-bin.yaml", headset),
  lobby: () => withSite(scienceBuilding, lobbyAndPhone, asOnLan),
  incident: () => withSite("", incidentAndDebrief),
  trainee: () => withSite(scienceBuilding, trainee),
  editor: () => withSite("content/scenarios/office-fire.yaml", editor),
  fire: () => withSite(withCamera("office-fire", "room: lounge, at: [4.6, 10.2], facing: 172"), fire),
  extinguisher: () => withSite("content/scenarios/train-pan.yaml", extinguisher),
  damage: () => withSite("content/scenarios/workshop-blast.yaml", damage),
  station: () => withSite("content/scenarios/train-bin.yaml", station),
  streets: () => withSite("content/scenarios/high-street.yaml", streets),
  driving: () => withSite("content/scenarios/high-street.yaml", driving),
  junction: () => withSite("content/scenarios/high-street.yaml", junction),
};
const wanted = process.argv.slice(2);
for (const [name, sit] of Object.entries(sittings)) if (wanted.length === 0 || wanted.includes(name)) await sit();
