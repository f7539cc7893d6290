// Picks the parts of a model that a drill needs, and follows the relations between them.
import type { Model } from "./ifc-model.ts";
import { prismAround } from "./ifc-triangles.ts";
import { idsOf, numberOf, textOf } from "./ifc-values.ts";

export interface Part {
  kind: string;
  id: number;
  /** The opening that a door or window fills, the wall that an opening is in, or the stair that a flight is of. */
  owner: number;
  name: string;
  title: string;
  storey: number;
  flags: string[];
  /** In metres: the file's unit, the elevation that a storey states, or the width that a door or window states. */
  stated: number;
  /** Where a storey really is. */
  z: number;
  /** Of a door or window, which by the standard runs along its width. */
  axis: [number, number];
  corners: number[];
}

const typesOfKinds: Record<string, string[]> = {
  space: ["IFCSPACE"],
  door: ["IFCDOOR", "IFCDOORSTANDARDCASE"],
  window: ["IFCWINDOW", "IFCWINDOWSTANDARDCASE"],
  wall: ["IFCWALL", "IFCWALLSTANDARDCASE", "IFCWALLELEMENTEDCASE", "IFCCURTAINWALL"],
  column: ["IFCCOLUMN", "IFCCOLUMNSTANDARDCASE"],
  slab: ["IFCSLAB", "IFCSLABSTANDARDCASE", "IFCSLABELEMENTEDCASE", "IFCROOF"],
  stair: ["IFCSTAIR", "IFCSTAIRFLIGHT"],
  ramp: ["IFCRAMP", "IFCRAMPFLIGHT"],
  lift: ["IFCTRANSPORTELEMENT"],
  opening: ["IFCOPENINGELEMENT", "IFCOPENINGSTANDARDCASE"],
};
/** These are of the kind of whatever they are a part of. */
const pieceTypes = ["IFCPLATE", "IFCMEMBER", "IFCBUILDINGELEMENTPART", "IFCBUILDINGELEMENTPROXY"];
/** Of these only the extent matters, and their handles and hinges can be most of a model. */
const kindsWithoutDetail = ["door", "window", "column", "opening"];
/** Stairs from object libraries often come as proxies. */
const namesOfStairs = /stair|trepp|\btrap|escali?er/i;
const mostTriangles = 50_000;
const flagsOfProperties = new Map([
  ["IsExternal", "external"],
  ["FireExit", "exit"],
  ["SelfClosing", "self-closing"],
]);

const blank: Part = {
  kind: "",
  id: 0,
  owner: 0,
  name: "",
  title: "",
  storey: 0,
  flags: [],
  stated: 0,
  z: 0,
  axis: [0, 0],
  corners: [],
};

function metresPerUnit(model: Model): number {
  const prefixes: Record<string, number> = { MILLI: 0.001, CENTI: 0.01, DECI: 0.1, KILO: 1000 };
  const metric = (unit: number) => prefixes[textOf(model.attributes(unit)[2])] ?? 1;
  const assignment = numberOf(model.attributes(model.all("IFCPROJECT")[0] ?? 0)[8]);
  const unit = idsOf(model.attributes(assignment)[0]).find((id) => model.attributes(id)[1] === "LENGTHUNIT") ?? 0;
  if (!model.all("IFCCONVERSIONBASEDUNIT").includes(unit)) return metric(unit);
  const [factor, base] = model.attributes(numberOf(model.attributes(unit)[3]));
  return numberOf(factor) * metric(numberOf(base)) || 1;
}

/** For each line named in the attribute `from` of a relation, the line named in `to`. */
function related(model: Model, type: string, from: number, to: number): Map<number, number> {
  const map = new Map<number, number>();
  for (const relation of model.all(type)) {
    const attributes = model.attributes(relation);
    for (const id of idsOf(attributes[from])) map.set(id, numberOf(attributes[to]));
  }
  return map;
}

function flagsOf(model: Model, wanted: (id: number) => boolean): Map<number, string[]> {
  const flags = new Map<number, string[]>();
  for (const relation of model.all("IFCRELDEFINESBYPROPERTIES")) {
    const attributes = model.attributes(relation);
    const subjects = idsOf(attributes[4]).filter(wanted);
    const set = subjects.length > 0 ? model.attributes(numberOf(attributes[5])) : [];
    if (!/^Pset_\w+Common$/.test(textOf(set[2]))) continue;
    for (const property of idsOf(set[4])) {
      const [name, , value] = model.attributes(property);
      const flag = flagsOfProperties.get(textOf(name));
      if (flag === undefined || (value !== true && value !== "T")) continue;
      for (const id of subjects) flags.set(id, [...(flags.get(id) ?? []), flag]);
    }
  }
  return flags;
}

export function* partsOf(model: Model): Generator<Part> {
  const unit = metresPerUnit(model);
  yield { ...blank, kind: "unit", stated: unit };
  const storeys = new Set(model.all("IFCBUILDINGSTOREY"));
  for (const id of storeys) {
    const attributes = model.attributes(id);
    const name = textOf(attributes[2]) || textOf(attributes[7]);
    const stated = numberOf(attributes[9]);
    const z = model.placement(numberOf(attributes[5]))?.z ?? stated;
    yield { ...blank, kind: "storey", id, name, stated: stated * unit, z: z * unit };
  }

  const wholes = related(model, "IFCRELAGGREGATES", 5, 4);
  const containers = related(model, "IFCRELCONTAINEDINSPATIALSTRUCTURE", 4, 5);
  const hosts = related(model, "IFCRELVOIDSELEMENT", 5, 4);
  const fillings = related(model, "IFCRELFILLSELEMENT", 5, 4);
  const storeyOf = (id: number, depth = 0): number =>
    storeys.has(id) ? id : depth > 8 ? 0 : storeyOf(containers.get(id) ?? wholes.get(id) ?? 0, depth + 1);

  const kinds = new Map<number, string>();
  for (const [kind, types] of Object.entries(typesOfKinds)) for (const id of model.all(...types)) kinds.set(id, kind);
  const kindAt = (map: Map<number, number>, id: number) => kinds.get(map.get(id) ?? 0);
  for (const id of model.all(...pieceTypes)) {
    const whole = kindAt(wholes, id);
    if (whole === "wall" || whole === "slab" || whole === "stair") kinds.set(id, whole);
  }
  for (const id of model.all("IFCBUILDINGELEMENTPROXY")) {
    if (!kinds.has(id) && namesOfStairs.test(textOf(model.attributes(id)[2]))) kinds.set(id, "stair");
  }
  for (const id of model.all("IFCPLATE")) if (!wholes.has(id)) kinds.set(id, "wall");
  const flags = flagsOf(model, (id) => kinds.get(id) === "door" || kinds.get(id) === "space");
  const assemblies = new Set(wholes.values());

  for (const [id, type] of kinds) {
    if (type === "opening" && kindAt(hosts, id) !== "wall") continue;
    const attributes = model.attributes(id);
    const has = (word: string) => attributes.slice(8).includes(word);
    if (type === "lift" && (has("ESCALATOR") || has("MOVINGWALKWAY") || has("CRANEWAY"))) continue;
    const whole = kindAt(wholes, id);
    const ofStair = whole === "stair" || whole === "ramp";
    const kind = type === "slab" && ofStair ? whole : type;
    let corners = kind === "lift" ? [] : model.corners(id);
    if (corners.length === 0 && (kind === "door" || kind === "window") && assemblies.has(id)) {
      corners = [...wholes].flatMap(([piece, of]) => (of === id ? model.corners(piece) : []));
    }
    if (kindsWithoutDetail.includes(kind) || corners.length > 9 * mostTriangles) corners = prismAround(corners);
    const fills = kind === "door" || kind === "window";
    yield {
      kind,
      id,
      owner: fillings.get(id) ?? hosts.get(id) ?? (ofStair ? wholes.get(id) : 0) ?? 0,
      name: textOf(attributes[2]),
      title: kind === "space" ? textOf(attributes[7]) : "",
      storey: storeyOf(id),
      flags: [...(flags.get(id) ?? []), ...["EXTERNAL", "GFA"].filter(has).map((w) => w.toLowerCase())],
      stated: fills ? numberOf(attributes[9]) * unit : 0,
      z: 0,
      axis: (fills ? model.placement(numberOf(attributes[5]))?.axis : undefined) ?? blank.axis,
      corners,
    };
  }
}
