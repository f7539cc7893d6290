import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Ajv } from "ajv";
import { parse } from "yaml";

const schema = JSON.parse(readFileSync("../content/scenario.schema.json", "utf8"));
const isValid = new Ajv({ allowUnionTypes: true, strictTypes: false }).compile(schema);
const faultsIn = (text: string) =>
  isValid(parse(text, { merge: true, maxAliasCount: -1 }))
    ? []
    : (isValid.errors ?? []).map((error) => `${error.instancePath} ${error.message}`);

test("the JSON Schema passes every scenario in the tree", () => {
  const found = execFileSync("grep", [
    "-rl",
    "--include=*.yaml",
    "^muster: 1",
    "../content",
    "../validation",
    "../tests",
  ]);
  const files = found.toString().trim().split("\n");
  assert.ok(files.length > 50);
  const faults = files.map((file) => [file, faultsIn(readFileSync(file, "utf8"))[0]]).filter(([, fault]) => fault);
  assert.deepEqual(faults, []);
});

test("and finds what people get wrong", () => {
  const sound = readFileSync("../tests/fuzz/everything.yaml", "utf8");
  for (const [right, wrong] of [
    ["duration:", "durration:"],
    ["muster: 1", ""],
    ["width: 1, state", "width: 900, state"],
    ["state: closed", "state: shut"],
    ["rect: [0, 0, 4, 4]", "rect: [0, 0, 4]"],
    ["do: ignite", "do: kindle"],
    ["strength: 3", "radius: 3"],
    ["uniform:", "even:"],
    ["conductivity: 0.16", "conductivity: low"],
  ])
    assert.notDeepEqual(faultsIn(sound.replace(right, wrong)), [], wrong);
});
