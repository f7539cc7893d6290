import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { parse } from "yaml";
import { german as germanEvents } from "./instruct/event_texts.de.ts";
import { english as englishEvents } from "./instruct/event_texts.ts";
import { german as shipped } from "./shipped.de.ts";
import { german } from "./texts.de.ts";
import { english } from "./texts.ts";

// The type checker holds all other texts to one shape.
test("German has each event, objective and use that English has", () => {
  const lists = (texts: typeof german) => [texts.result.objectives, texts.trainee.touch.uses].map(Object.keys);
  assert.deepEqual(Object.keys(germanEvents).sort(), Object.keys(englishEvents).sort());
  assert.deepEqual(lists(german), lists(english));
  const orders = ({ announce }: typeof german) => announce.instructions.map(({ evacuate, calls }) => [evacuate, calls]);
  assert.deepEqual(orders(german), orders(english));
});

test("German has the name, the briefing and the demonstrator's words of each shipped scenario", () => {
  const files = readdirSync("../content/scenarios").filter((file) => file.endsWith(".yaml"));
  const said = files.flatMap((file) => {
    const { name, briefing, training } = parse(readFileSync(`../content/scenarios/${file}`, "utf8"), { merge: true });
    return [name, briefing, ...(training?.demonstration ?? []).map((step: { say?: string }) => step.say)].filter(
      Boolean,
    );
  });
  assert.ok(said.length > 60);
  assert.deepEqual(
    said.filter((words) => !shipped.has(words)),
    [],
  );
});
