// What each tool adds to a scenario, from the points that it is given.
import { between, distance, type Point } from "../../geometry.ts";
import { append, listOf, type Mapping, type Path } from "../text/value.ts";
import { texts } from "../texts.ts";
import { namer } from "./names.ts";
import { seatOnWall } from "./openings.ts";
import { drawRoom, joinRooms, Refusal, splitRoom } from "./rooms.ts";
import { areaOf, rectangle, tidied } from "./shapes.ts";
import { type StairShape, stairPath, stairWidthM } from "./stairs.ts";
import {
  boxOf,
  type Floor,
  floorsOf,
  type Kind,
  pairOf,
  type Room,
  ringsIn,
  roomAt,
  roomsOn,
  thingsOn,
} from "./things.ts";

export interface Stroke {
  data: Mapping;
  floor: Floor;
  points: Point[];
  /** How far a click may miss. */
  reachM: number;
  /** What was chosen from the tool's `options`. */
  option: string;
}

export interface Tool {
  /** A `line` and a `box` take a drag or two clicks, and an `area` a drag or one. A `wall` is not snapped to the grid. */
  gesture: "click" | "wall" | "line" | "box" | "area" | "polygon";
  /** The list of the format or of content/ that it offers a choice from, and the usual one. */
  options?: { of: "obstacles" | "item_types" | "extinguisher_types" | "damage" | "stairs" | "count"; usual: string };
  /** Returns what should then be selected. */
  use(stroke: Stroke): Path;
}

function roomUnder({ data, floor }: Stroke, point: Point): Room {
  const room = roomAt(roomsOn(data, floor), point);
  if (!room) throw new Refusal(texts.refusals.outside);
  return room;
}

function seatOf({ data, floor, points, reachM }: Stroke, widthM: number) {
  const seat = seatOnWall(roomsOn(data, floor), points[0], widthM, Math.max(reachM, 0.5));
  if (!seat) throw new Refusal(texts.refusals.noWall);
  return seat;
}

const add = ({ data }: Stroke, list: Path, stem: string, keys: Mapping) =>
  append(data, list, { id: namer(data)(stem), ...keys });

const opening = (stem: "door" | "exit" | "window", widthM: number): Tool => ({
  gesture: "wall",
  use(stroke) {
    const seat = seatOf(stroke, widthM);
    const indoors = seat.rooms.filter(({ data }) => String(data.outdoor) !== "true");
    if (stem === "exit" && indoors.length > 1) throw new Refusal(texts.refusals.innerExit);
    const keys = { at: pairOf(seat.at), width: seat.widthM, ...(stem === "exit" && { exit: true }) };
    return add(stroke, [...stroke.floor.path, stem === "window" ? "windows" : "doors"], stem, keys);
  },
});

const inRoom = (list: Kind, stem: string, keys: Mapping = {}, options?: Tool["options"]): Tool => ({
  gesture: "click",
  options,
  use(stroke) {
    const place = { room: roomUnder(stroke, stroke.points[0]).id, at: pairOf(stroke.points[0]) };
    return add(stroke, [list], options ? stroke.option : stem, {
      ...(options && { type: stroke.option }),
      ...place,
      ...keys,
    });
  },
});

const onCeiling = (list: Kind, stem: string): Tool => ({
  gesture: "click",
  use(stroke) {
    // Detectors that could not sound the alarm would be of no use.
    if (list === "detectors") stroke.data.alarm ??= "detectors";
    return add(stroke, [list], stem, {
      rooms: [roomUnder(stroke, stroke.points[0]).id],
      at: [pairOf(stroke.points[0])],
    });
  },
});

function boxDrawn({ points: [from, to] }: Stroke) {
  const ring = rectangle(from, to);
  if (areaOf([ring]) < 0.01) throw new Refusal(texts.refusals.tooSmall);
  return ring;
}

const ringInRoom = (key: "holes" | "voids"): Tool => ({
  gesture: "box",
  use(stroke) {
    const room = roomUnder(stroke, between(stroke.points[0], stroke.points[1], 0.5));
    room.data[key] = [...ringsIn(room.data[key]), boxDrawn(stroke)].map((ring) => ring.map(pairOf));
    return room.path;
  },
});

function thingNear({ data, floor, points, reachM }: Stroke, kind: Kind) {
  const awayM = (thing: { points: Point[] }) => distance(thing.points[0], points[0]);
  return thingsOn(data, floor)
    .filter((thing) => thing.kind === kind && awayM(thing) < Math.max(reachM, 0.5))
    .sort((a, b) => awayM(a) - awayM(b))[0];
}

const usualDelay = { uniform: [5, 30] };

export const tools = {
  room: { gesture: "box", use: (stroke) => drawRoom(stroke.data, stroke.floor, boxDrawn(stroke)) },
  polygon: { gesture: "polygon", use: ({ data, floor, points }) => drawRoom(data, floor, tidied(points)) },
  split: {
    gesture: "line",
    use(stroke) {
      const [from, to] = stroke.points;
      const room = roomUnder(stroke, between(from, to, 0.5));
      splitRoom(stroke.data, stroke.floor, room, [from, to]);
      return room.path;
    },
  },
  join: {
    gesture: "wall",
    use(stroke) {
      const [first, second] = seatOf(stroke, 0).rooms.sort((a, b) => Number(a.path.at(-1)) - Number(b.path.at(-1)));
      if (!second) throw new Refusal(texts.refusals.apart);
      joinRooms(stroke.data, stroke.floor, first, second);
      return first.path;
    },
  },
  pillar: ringInRoom("holes"),
  gallery: ringInRoom("voids"),
  door: opening("door", 0.9),
  exit: opening("exit", 1.2),
  window: opening("window", 1.2),
  wall: {
    gesture: "wall",
    options: { of: "damage", usual: "glass" },
    use: (stroke) =>
      append(stroke.data, [...stroke.floor.path, "walls"], {
        at: pairOf(seatOf(stroke, 0).at),
        material: stroke.option,
      }),
  },
  stair: {
    gesture: "line",
    options: { of: "stairs", usual: "straight" },
    use(stroke) {
      const { data, floor, points, option } = stroke;
      const above = floorsOf(data).find(({ elevation }) => elevation > floor.elevation);
      if (!above) throw new Refusal(texts.refusals.noFloorAbove);
      const path = stairPath([points[0], points[1]], option as StairShape, floor.elevation, above.elevation);
      return add(stroke, ["building", "stairs"], "stair", { width: stairWidthM, path });
    },
  },
  lift: {
    gesture: "wall",
    use: (stroke) => add(stroke, ["building", "lifts"], "lift", { at: pairOf(seatOf(stroke, 1).at) }),
  },
  furniture: {
    gesture: "box",
    options: { of: "obstacles", usual: "desk" },
    use: (stroke) =>
      append(stroke.data, [...stroke.floor.path, "obstacles"], { type: stroke.option, rect: boxOf(boxDrawn(stroke)) }),
  },
  people: {
    gesture: "area",
    options: { of: "count", usual: "10" },
    use(stroke) {
      const [from, to] = stroke.points;
      const area = areaOf([rectangle(from, to)]) > 0.5 ? boxOf([from, to]) : undefined;
      const room = roomUnder(stroke, between(from, to, 0.5)).id;
      return add(stroke, ["people"], "group", {
        label: "People",
        room,
        area,
        count: Number(stroke.option),
        delay: usualDelay,
      });
    },
  },
  entrance: {
    gesture: "wall",
    options: { of: "count", usual: "10" },
    use(stroke) {
      const door = thingNear(stroke, "doors");
      if (!door) throw new Refusal(texts.refusals.noExit);
      const room = seatOf(stroke, 0).rooms[0].id;
      return add(stroke, ["people"], "arrivals", { entrance: door.id, room, count: Number(stroke.option), rate: 0.5 });
    },
  },
  start: inRoom("starts", "start"),
  assembly: {
    gesture: "click",
    use: (stroke) => add(stroke, ["building", "assembly_points"], "assembly", { at: pairOf(stroke.points[0]) }),
  },
  sign: {
    gesture: "click",
    use(stroke) {
      roomUnder(stroke, stroke.points[0]);
      return append(stroke.data, [...stroke.floor.path, "signs"], { at: pairOf(stroke.points[0]) });
    },
  },
  item: inRoom("items", "item", {}, { of: "item_types", usual: "waste-bin" }),
  fire: {
    gesture: "click",
    use(stroke) {
      const item = thingNear(stroke, "items") ?? thingNear(stroke, "scenery");
      if (!item) return inRoom("fires", "fire", { growth: "fast", peak: 1000 }).use(stroke);
      const target = listOf(item.data.repeat).length > 0 ? `${item.id}-1` : item.id;
      return append(stroke.data, ["events"], { time: 0, do: "ignite", target });
    },
  },
  extinguisher: inRoom("extinguishers", "extinguisher", {}, { of: "extinguisher_types", usual: "water" }),
  detector: onCeiling("detectors", "detector"),
  sprinkler: onCeiling("sprinklers", "sprinkler"),
  callPoint: inRoom("call_points", "call-point"),
} satisfies Record<string, Tool>;

export type ToolName = keyof typeof tools;
