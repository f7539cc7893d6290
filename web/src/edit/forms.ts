// Which keys belong at a place in a scenario, and what a form offers for them.
import type { ContentList, Format, Key } from "./answers.ts";
import { idsFor, namer } from "./model/names.ts";
import { isMapping, listOf, type Mapping, type Path, textOf, valueAt } from "./text/value.ts";
import { texts } from "./texts.ts";

const seconds = (name: string, description: string): Key => ({
  name,
  description,
  kind: "number",
  required: false,
  lists: 0,
  low: 0,
  unit: "s",
});

function eventKeys({ commands, condition }: Format, event: Mapping): Key[] {
  const command = commands.find(({ name }) => name === textOf(event.do));
  const choices = commands.map(({ name }) => name);
  return [
    { name: "do", kind: "choice", choices, required: true, lists: 0, description: command?.description ?? "" },
    ...(command?.keys ?? []),
    seconds("time", texts.event.time),
    {
      name: "when",
      kind: "mapping",
      noun: "condition",
      keys: condition,
      required: false,
      lists: Number(Array.isArray(event.when)),
      description: texts.event.when,
    },
    seconds("after", texts.event.after),
  ];
}

/** The declaration of the value at a path. An item of a list or of a mapping of names is declared as one by itself. */
export function keyAt(format: Format, data: Mapping, path: Path): Key | undefined {
  let key: Key | undefined = {
    name: "",
    noun: "scenario",
    kind: "mapping",
    keys: format.keys,
    required: true,
    lists: 0,
    description: "",
  };
  for (const [depth, step] of path.entries()) {
    if (!key) break;
    if (key.lists > 0) key = { ...key, lists: key.lists - 1 };
    else key = key.named ? { ...key, named: false } : key.keys?.find(({ name }) => name === step);
    const value = valueAt(data, path.slice(0, depth + 1));
    if (key?.kind === "command" && key.lists === 0)
      key = { ...key, noun: "event", keys: eventKeys(format, isMapping(value) ? value : {}) };
  }
  return key;
}

export const holdsMappings = ({ kind, keys }: Key): boolean =>
  (kind === "mapping" && keys !== undefined && keys.length > 0) || kind === "command";

/** The innermost place on a path that has a form of its own. */
export function formPathOf(format: Format, data: Mapping, path: Path): Path {
  const key = keyAt(format, data, path);
  return path.length === 0 || (key && holdsMappings(key)) ? path : formPathOf(format, data, path.slice(0, -1));
}

function contentFor(path: Path): ContentList | undefined {
  const [key, owner] = [path.at(-1), path.at(typeof path.at(-2) === "number" ? -3 : -2)];
  if (owner === "lining") return "materials";
  if (path[0] === "meshes" && key === "material") return "materials";
  if (owner === "structure" || key === "material") return "damage";
  if (key === "fuel") return "fuels";
  if (key === "extinguisher" || (key === "type" && owner === "extinguishers")) return "extinguisher_types";
  return key === "texture" ? "textures" : key === "type" ? "item_types" : undefined;
}

/** Those of content/, and the scenario's own. */
export function namesOf(format: Format, data: Mapping, list: ContentList): string[] {
  const own = data[list];
  const names = isMapping(own) ? Object.keys(own) : listOf(own).map((item) => textOf(valueAt(item, ["id"])));
  const meshes = list === "item_types" ? idsFor(data, "mesh") : [];
  return [...new Set([...format.content[list], ...names, ...meshes])];
}

/** What the id at a path may be. */
export function offeredAt(format: Format, data: Mapping, path: Path): string[] {
  const list = contentFor(path);
  return list ? namesOf(format, data, list) : idsFor(data, String(path.at(-1)));
}

/** The start of a new item of a list. */
export function newItem(data: Mapping, { kind, keys = [], noun = "" }: Key): Mapping {
  if (kind === "command") return { time: 60, do: "alarm" };
  if (noun === "objective") return { out: 120 };
  return keys.some(({ name }) => name === "id") ? { id: namer(data)(noun.replaceAll(" ", "-")) } : {};
}
