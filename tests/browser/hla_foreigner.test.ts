import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { assertAt, inPlan, placed, toEarth, type Xyz } from "./earth.ts";
import { enrol, letPass, serve, takePlace, tickOf, until, withSite } from "./harness.ts";
import { type Rti, withRti } from "./rti.ts";

const program = process.env.FOREIGNER ?? "";
const standard = "../shared/reference/hla/rpr2";

function join({ url }: Rti) {
  const child = spawn(program, [url, "exercise"], { stdio: ["pipe", "pipe", "inherit"] });
  const exited = once(child, "exit");
  const heard: { human?: string; detonation?: true; granted?: number; time: number; at: number[] }[] = [];
  createInterface(child.stdout).on("line", (line) => heard.push(JSON.parse(line)));
  const placeOf = (wanted: string): Xyz => {
    const [x, y, z] =
      heard.filter(({ human, detonation }) => (detonation ? "blast" : human) === wanted).at(-1)?.at ?? [];
    return { x, y, z };
  };
  return {
    heard,
    placeOf,
    sees: (wanted: string) => until(`it sees ${wanted}`, () => placeOf(wanted).x !== undefined),
    tell: (verb: string, { x, y, z }: Partial<Xyz> = {}) => child.stdin.write(`${verb} ${x} ${y} ${z}\n`),
    leave: () => Promise.all([child.stdin.end(), exited]),
  };
}

async function meet(rti: Rti, flags: string[]): Promise<void> {
  await withSite(
    placed,
    async (north) => {
      const south = await serve("", rti.flags("south"));
      const foreigner = join(rti);
      try {
        const ann = await enrol({ ...north, ...south }, "Ann");
        await takePlace(ann);
        for (const marking of ["P0", "P1", "T3"]) await foreigner.sees(marking);
        assertAt(foreigner.placeOf("P0"), 2, 2, 0);
        assertAt(foreigner.placeOf("P1"), 4, 8, 0);
        assertAt(foreigner.placeOf("T3"), 6, 3, 0);

        await north.command({ do: "start" }); // this federate never achieves the point
        await letPass(ann.heard, 60);
        await north.command({ do: "pause" });
        await north.command({ do: "blast", floor: "ground", at: [20, 1, 1], strength: 1 });
        await foreigner.sees("blast");
        assertAt(foreigner.placeOf("blast"), 20, 1, 1);
        await tickOf(ann.heard, "blast");
        const [x, y] = inPlan(ann.heard, ann.heard.people.x[2], ann.heard.people.y[2]);
        assert.ok(x > 5);
        assertAt(foreigner.placeOf("P2"), x, y, 0);

        foreigner.tell("walk", toEarth(12, 7, 0));
        foreigner.tell("detonate", toEarth(25, 9, 1));
        await until("its blast comes", () => ann.heard.events.filter(({ kind }) => kind === "blast").length === 2);
        await until("its person comes", () => ann.heard.traffic.visitors.length === 1);
        const [person] = ann.heard.traffic.visitors;
        assertAt(toEarth(...inPlan(ann.heard, person.x, person.y), person.z), 12, 7, 0, 0.02);
        await ann.page.close();
      } finally {
        await Promise.all([foreigner.leave(), south.stop()]);
      }
    },
    [...rti.flags("north"), ...flags],
  );
  const late = spawnSync(program, [rti.url, "exercise"], { input: "" });
  assert.equal(late.status, 1, "the last one out has not destroyed the federation");
}

test("a federate that knows only RPR sees everyone in their places, and joins in", () =>
  withRti((rti) => meet(rti, [])));

test("and likewise with the standard's own modules", { skip: !existsSync(standard) && `${standard} is missing` }, () =>
  withRti((rti) => meet(rti, ["--rpr", standard])),
);

test("under time management, the drill waits for a federate that holds time back", () =>
  withRti(async (rti) => {
    const north = await serve(placed, [...rti.flags("north"), "--time-managed"]);
    const foreigner = join(rti);
    const timeS = async () => (await north.api<{ time_s: number }>("GET", "status")).time_s;
    const grants = () => foreigner.heard.flatMap(({ granted }) => granted ?? []);
    try {
      await foreigner.sees("P2");
      for (const [count, verb] of ["regulate", "constrain"].entries()) {
        foreigner.tell(verb);
        await until(`it may ${verb}`, () => grants().length > count);
      }
      await north.command({ do: "speed", factor: 10 });
      await north.command({ do: "start" });
      for (const goalS of [2, 6]) {
        foreigner.tell("advance", { x: goalS });
        await until(`${goalS} s is granted`, () => grants().includes(goalS));
        await sleep(500);
        assert.ok(Math.abs((await timeS()) - goalS) < 0.15, `the drill is at ${await timeS()} s`);
      }
      const stamps = foreigner.heard.flatMap(({ time }) => (time >= 0 ? [time] : []));
      assert.ok(stamps.length > 0 && Math.max(...stamps) <= 6);
    } finally {
      await Promise.all([foreigner.leave(), north.stop()]);
    }
  }));
