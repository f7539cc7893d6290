import assert from "node:assert/strict";
import { test } from "node:test";
import { between, distance } from "../../web/src/geometry.ts";
import { Door } from "../../web/src/net/drill.ts";
import { click, enrol, giveName, letPass, runs, sees, takePlace, tickOf, until, withSite } from "./harness.ts";
import { heldIn, poseOf, spotOf } from "./pilot.ts";
import { columnOf, countOf, isRed, type Patch, type Pixel } from "./pixels.ts";
import { uprightM, Wearer, type Xyz } from "./wearer.ts";

const [leftEye, rightEye]: Patch[] = [
  [0, 0, 360, 420],
  [360, 0, 360, 420],
];
const isSheet = (pixel: Pixel) => pixel.join() === "221,228,234";
const isPointedAt = (pixel: Pixel) => pixel.join() === "11,92,173";
const isEscapeWay = (pixel: Pixel) => pixel.join() === "211,239,220";
const chest: Xyz = [0.2, 1.3, -0.2];

test("in a headset, a trainee raises the alarm by hand and puts the bin out with two hands", () =>
  withSite("content/scenarios/train-bin.yaml", async (site) => {
    const visit = await site.open(site.instructorLink);
    const { page, heard } = visit;
    const wearer = await Wearer.equip(visit);
    await click(page, /yourself/);
    await wearer.enter();
    await until("the task is before both eyes", async () => (await countOf(page, rightEye, isSheet)) > 1000);
    const parallax = (await columnOf(page, leftEye, isSheet)) - (await columnOf(page, rightEye, isSheet));
    assert.ok(parallax > 8 && parallax < 20, `a sheet a metre away has ${parallax} pixels of parallax`);

    // The second button starts the exercise.
    let height = uprightM + 0.1;
    await until("a button on the right is pointed at", async () => {
      height -= 0.03;
      await wearer.point("right", chest, [0.2, height, -1]);
      return (await countOf(page, leftEye, isPointedAt)) > 200;
    });
    await wearer.press("right", "trigger");
    await runs(heard);
    assert.equal(await countOf(page, leftEye, isSheet), 0);

    const [callPoint, water, bin] = ["call-point", "water", "bin"].map((id) => spotOf(visit, id));
    await wearer.leap({ x: 2.4, y: 0.7, z: 0 });
    await wearer.felt("right");
    await wearer.reach("right", callPoint, 0.06);
    await tickOf(heard, "pressed");
    assert.ok(Math.max(...(await wearer.felt("right"))) > 0.5, "the hand feels the call point give");

    await wearer.rest();
    await wearer.reach("left", water, 0.2);
    await wearer.press("left", "squeeze");
    await until("they hold the extinguisher", () => heldIn(visit) !== undefined);
    await wearer.hand("left", [-0.2, 1.1, -0.35]);
    await wearer.hand("right", [0.4, 1.1, -0.1]);
    await wearer.press("right", "squeeze");
    assert.equal(heldIn(visit)?.pinOut, false, "the pin is out of that hand's reach");
    await wearer.hand("right", [-0.1, 1.15, -0.35]);
    await wearer.press("right", "squeeze");
    await until("the pin is out", () => heldIn(visit)?.pinOut === true);
    assert.equal(wearer.limbs?.aims, "right");

    await wearer.leap({ ...between(bin, { x: 2.4, y: 0.7 }, 2.6 / distance(bin, { x: 2.4, y: 0.7 })), z: 0 });
    await wearer.hand("left", [-0.15, 1.25, -0.45]);
    assert.ok((await countOf(page, leftEye, isRed)) > 500, "it hangs from their left hand");
    const [x, y, z] = await wearer.inRoom(bin);
    await wearer.point("right", chest, [x, y + 0.6, z]);
    await wearer.felt("right");
    await wearer.hold("left", "trigger", true);
    let passes = 0;
    await until("the flames are out", async () => {
      await wearer.point("right", chest, [x + 0.1 * (-1) ** passes++, y + 0.6, z]);
      return heard.events.some(({ kind }) => kind === "extinguished");
    });
    assert.ok((await wearer.felt("right")).length > 2, "the nozzle shakes while it discharges");
    await wearer.hold("left", "trigger", false);
    await wearer.press("left", "squeeze");
    await until("it is put down", () => heldIn(visit) === undefined);
    await until(
      "their marks are before them",
      async () => heard.escape !== null && (await countOf(page, leftEye, isSheet)) > 1000,
    );
  }));

test("a wearer turns, walks, opens a door, crouches and reads the plan, and another sees their head and hands", () =>
  withSite("tests/browser/annex.yaml", async (site) => {
    const visit = await site.open(site.traineeLink);
    const { page, heard } = visit;
    await page.evaluate(() => localStorage.setItem("muster.movement", "smooth"));
    const wearer = await Wearer.equip(visit);
    await giveName(visit, "Vera");
    await takePlace(visit, "At the desk");
    await site.command({ do: "start" });
    await wearer.enter();
    await wearer.press("right", "b-button");

    await wearer.press("left", "x-button");
    assert.ok((await countOf(page, leftEye, isEscapeWay)) > 300, "the plan shows the landing as an escape way");
    await wearer.press("left", "x-button");

    const door = heard.scene?.openings.findIndex(({ id }) => id === "study-door") ?? -1;
    await wearer.press("right", "squeeze");
    assert.equal(heard.frame?.openings[door], Door.closed, "nothing opens from across the room");
    await wearer.stick("left", 0, 1);
    await until("the door stops them", async () => (await poseOf(page)).x > 4.5);
    await wearer.stick("left", 0, 0);
    await wearer.head([0, uprightM, 0.5]);
    await until("a real step back moves the body", async () => (await poseOf(page)).x < 4.4);
    await wearer.hand("right", [0.1, 1.05, 0]);
    await wearer.press("right", "squeeze");
    await until("the door is open", () => heard.frame?.openings[door] === Door.open);
    await wearer.stick("left", 0, -1);
    await until("they have backed away", async () => (await poseOf(page)).x < 3.6);
    await wearer.stick("left", 0, 0);
    for (let flick = 0; flick < 6; flick++) await wearer.snap();

    const other = await enrol(site, "Otto");
    await takePlace(other, "At the desk");
    await other.page.addStyleTag({ content: ".trainee, .tags { display: none }" });
    const isSleeve = ([red, green, blue]: Pixel) => red > 110 && red > 1.8 * green && green > 35 && blue < 30;
    const [own, theirs] = await Promise.all([poseOf(other.page), poseOf(page)]);
    assert.ok(theirs.x - own.x > 0.6, "the wearer stands before the other");
    const overhead: Patch = [0, 0, 720, 170];
    assert.equal(await countOf(other.page, overhead, isSleeve), 0);
    await wearer.hand("right", [0.3, 2.1, 0.4]);
    await until("a raised arm is seen", async () => (await countOf(other.page, overhead, isSleeve)) > 30);

    await wearer.hand("right", [0.3, 0.7, 0.1]);
    await wearer.head([0, 0.95, 0.5]);
    await until("they crouch", () => heard.frame?.you?.crouching === true);
    const person = heard.frame?.you?.person ?? -1;
    await until("the other is told how low", () => other.heard.limbs.get(person)?.head?.z === 0.95);
    await wearer.head([0, uprightM, 0.5]);
    await until("they stand", () => heard.frame?.you?.crouching === false);

    await page.getByRole("button", { name: "Leave VR" }).dispatchEvent("click");
    await sees(page, "The alarm has not sounded yet");
    await letPass(heard, 6);
    assert.equal(wearer.limbs, undefined);
  }));
