import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { rewritten } from "./rewriting.ts";
import { lostComments, Source } from "./source.ts";
import { append, copyOf, entriesOf, isScalar, type Mapping, type Path, same, setAt, type Value } from "./value.ts";

const edited = (text: string, edit: (data: Mapping) => void) => rewritten(new Source(text), edit).text;

const byHand = `# The annex
muster: 1   # version
name: 'Annex'
streets: {network: town.net.xml}
building:
  floors:
  - id: 010   # ground
    rooms:
      # west wing
      - {id: 1.10,  rect: [0, 0, 8.0, 5]}   # kitchen
      - id: hall
        rect: [8, 0, 20, 5]

events:
`;
const room = (index: number): Path => ["building", "floors", 0, "rooms", index];

test("a change touches only its own characters", () => {
  const moved = edited(byHand, (data) => setAt(data, [...room(0), "rect", 3], 6));
  assert.equal(moved, byHand.replace("8.0, 5]", "8.0, 6]"));
  const named = edited(byHand, (data) => setAt(data, [...room(0), "name"], "No: 1, west"));
  assert.equal(named, byHand.replace("8.0, 5]}", '8.0, 5], name: "No: 1, west"}'));
  const tall = edited(byHand, (data) => setAt(data, [...room(1), "height"], 4));
  assert.equal(tall, byHand.replace("20, 5]\n", "20, 5]\n        height: 4\n"));
});

test("a new list is written a thing to a line, and its last thing takes it away", () => {
  const doors = ["building", "floors", 0, "doors"];
  const added = edited(byHand, (data) => append(data, doors, { id: "no", at: [8, 1] }));
  assert.equal(added, byHand.replace("20, 5]\n", '20, 5]\n    doors:\n      - {id: "no", at: [8, 1]}\n'));
  assert.equal(
    edited(added, (data) => setAt(data, [...doors, 0], undefined)),
    byHand,
  );
  assert.match(
    edited(byHand, (data) => append(data, ["events"], { time: 1 })),
    /\nevents:\n {2}- \{time: 1\}\n$/,
  );
});

test("ids that look like numbers are copied as they were written", () => {
  const twice = edited(byHand, (data) => append(data, room(0).slice(0, -1), copyOf(byPath(data, room(0)))));
  assert.match(twice, /- \{id: 1\.10, rect: \[0, 0, 8\.0, 5\]\}\n/);
});

test("only the comments on what is removed are lost", () => {
  assert.deepEqual(
    lostComments(
      byHand,
      edited(byHand, (data) => setAt(data, room(0), undefined)),
    ),
    ["# kitchen"],
  );
  assert.deepEqual(
    lostComments(
      byHand,
      edited(byHand, (data) => setAt(data, room(1), undefined)),
    ),
    [],
  );
});

test("a change to an anchor leaves its aliases as they were, at the price of the comments", () => {
  const text = "fires:\n  - &fire {id: a, peak: 5} # first\n  - {<<: *fire, id: b}\n";
  assert.equal(
    edited(text, (data) => setAt(data, ["fires", 1, "peak"], 7)),
    text.replace("b}", "b, peak: 7}"),
  );
  const changed = edited(text, (data) => setAt(data, ["fires", 0, "peak"], 7));
  assert.equal(changed, "fires:\n  - {id: a, peak: 7}\n  - {id: b, peak: 5}\n");
  assert.deepEqual(lostComments(text, changed), ["# first"]);
});

test("JSON stays JSON", () => {
  const text = edited('{"muster": 1, "people": [{"id": "010", "speed": 1.50}]}', (data) => setAt(data, ["name"], "A"));
  assert.deepEqual(JSON.parse(text), { muster: 1, people: [{ id: "010", speed: 1.5 }], name: "A" });
});

test("aliases that stand for billions, and broken text, give no data", () => {
  const levels = Array.from({ length: 12 }, (_, i) => `k${i + 1}: &k${i + 1} [${Array(9).fill(`*k${i}`)}]`);
  assert.equal(new Source(["k0: &k0 [a]", ...levels].join("\n")).data, null);
  assert.equal(new Source("a: [1").data, null);
});

test("a line leads to its thing, and back", () => {
  const source = new Source(byHand);
  assert.deepEqual([source.pathAt(10), source.pathAt(12)], [room(0), [...room(1), "rect"]]);
  assert.deepEqual([source.lineOf(room(1)), source.lineOf([...room(1), "height"])], [11, 11]);
});

function byPath(data: Mapping, path: Path): Value {
  return path.reduce((value, step) => (value as Record<string, Value>)[step], data as Value);
}

function pathsIn(value: Value, path: Path = []): Path[] {
  if (isScalar(value)) return [];
  const parts: [string | number, Value][] = Array.isArray(value) ? [...value.entries()] : entriesOf(value);
  return parts.flatMap(([step, part]) => [[...path, step], ...pathsIn(part, [...path, step])]);
}

test("random edits of the shipped scenarios read back, and keep the opening comment", () => {
  let state = 1;
  const pick = <T>(list: readonly T[]): T => {
    state = (state * 48271) % 2147483647;
    return list[state % list.length];
  };
  const values = [undefined, 2.5, "a: #b\n'", "- ü", [], [[1, 2]], { x: { y: "null" } }, [{ id: "a", of: [{ b: 1 }] }]];
  const folder = "../content/scenarios";
  const texts = readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`, "utf8"));
  const plain = texts.filter((text) => text.length < 6000 && text.startsWith("#") && !/ &\w/.test(text));
  assert.ok(plain.length > 10);
  for (const text of plain) {
    let source = new Source(text);
    for (let step = 0; step < 12; step++) {
      const wanted = copyOf(source.data as Mapping);
      const [path, value] = [pick(pathsIn(wanted)), pick(values)];
      const edit = (data: Mapping) => setAt(data, path, value && copyOf(value));
      edit(wanted);
      const next = rewritten(source, edit);
      assert.ok(same(next.data ?? undefined, wanted), `${path} in\n${next.text}`);
      assert.equal(
        next.text.split("\n")[0],
        text.split("\n")[0],
        `${path} = ${JSON.stringify(value)} in\n${source.text}`,
      );
      source = next;
    }
  }
});
