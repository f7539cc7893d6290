// Ids, and the keys that refer to them.
import {
  entriesOf,
  isMapping,
  isScalar,
  type Mapping,
  type Path,
  setAt,
  textOf,
  type Value,
  valueAt,
} from "../text/value.ts";

const places = ["sweeps", "sweep", "enters", "in"];
const fixtures = ["exit", "exits", "knows", "entrance", "target", "close", "to"];

/** By the key of the list that a thing is in. */
const referring = new Map<string, string[]>([
  ["rooms", ["room", "rooms", "goal", "open_to", "joins", ...places]],
  ["floors", ["floor", "floors", ...places]],
  ["doors", fixtures],
  ["stairs", ["room", ...fixtures]],
  ["windows", ["target"]],
  ["obstacles", ["target"]],
  ["items", ["target", "item"]],
  ["fires", ["target"]],
  ["fans", ["target"]],
  ["extinguishers", ["target"]],
  ["people", ["teacher"]],
  ["zones", ["zone"]],
  ["textures", ["texture"]],
  ["meshes", ["mesh", "type"]],
  ["scenery", ["target"]],
]);

/** A thing that loses one of these makes no sense. */
const essential = ["room", "rooms", "entrance", "target", "item", "floor", "enters", "texture", "mesh", "type"];

function visit(value: Value, path: Path, see: (mapping: Mapping, path: Path) => void): void {
  if (isScalar(value)) return;
  if (isMapping(value)) see(value, path);
  const parts: [string | number, Value][] = Array.isArray(value) ? [...value.entries()] : entriesOf(value);
  // A lining's `floor` is a material.
  for (const [step, part] of parts) if (step !== "lining") visit(part, [...path, step], see);
}

function mentionsOf(data: Mapping, thing: Path): Path[] {
  const [id, keys] = [textOf(valueAt(data, [...thing, "id"])), referring.get(String(thing.at(-2))) ?? []];
  const found: Path[] = [];
  visit(data, [], (mapping, path) => {
    for (const key of keys) {
      const value = mapping[key];
      if (typeof value !== "boolean" && textOf(value) === id) found.push([...path, key]);
      if (Array.isArray(value))
        found.push(...value.flatMap((one, i) => (textOf(one) === id ? [[...path, key, i]] : [])));
    }
  });
  return id ? found : [];
}

/** The ids that a key may name. */
export function idsFor(data: Mapping, key: string): string[] {
  const ids: string[] = [];
  visit(data, [], ({ id }, path) => {
    if (id !== undefined && referring.get(String(path.at(-2)))?.includes(key)) ids.push(textOf(id));
  });
  return ids;
}

/** Gives ids that the scenario does not use yet: `door-1`, `door-2` and so on. */
export function namer(data: Mapping): (stem: string) => string {
  const taken = new Set<string>();
  visit(data, [], ({ id }) => taken.add(textOf(id)));
  return (stem) => {
    let count = 1;
    while (taken.has(`${stem}-${count}`)) count++;
    taken.add(`${stem}-${count}`);
    return `${stem}-${count}`;
  };
}

export function rename(data: Mapping, thing: Path, id: string): void {
  for (const mention of [...mentionsOf(data, thing), [...thing, "id"]]) setAt(data, mention, id);
}

function pathOf(data: Mapping, wanted: Value | undefined): Path | undefined {
  let found: Path | undefined;
  visit(data, [], (mapping, path) => {
    if (mapping === wanted) found = path;
  });
  return found;
}

/** Removes a thing, every mention of it, and whatever cannot do without it. */
export function remove(data: Mapping, thing: Mapping): void {
  for (let path = pathOf(data, thing); path; path = pathOf(data, thing)) {
    const [mention] = mentionsOf(data, path);
    if (!mention) {
      setAt(data, path, undefined);
      return;
    }
    const keyPath = typeof mention.at(-1) === "number" ? mention.slice(0, -1) : mention;
    const key = String(keyPath.at(-1));
    const ownerPath = keyPath.slice(0, keyPath.includes("when") ? keyPath.indexOf("when") : -1);
    const owner = valueAt(data, ownerPath);
    const leavesOthers = keyPath !== mention && key !== "joins" && valueAt(data, [...keyPath, 1]) !== undefined;
    if (leavesOthers) setAt(data, mention, undefined);
    else if (essential.includes(key) && isMapping(owner) && owner !== thing && ownerPath.length > 0)
      remove(data, owner);
    else setAt(data, keyPath, undefined);
  }
}
