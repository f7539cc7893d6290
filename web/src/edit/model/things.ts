// The parts of a scenario that have a place on a plan.
import { distance, type Point } from "../../geometry.ts";
import { boundsOf } from "../../plan/floors.ts";
import {
  isMapping,
  listOf,
  type Mapping,
  numberOf,
  type Path,
  textOf,
  textsOf,
  type Value,
  valueAt,
} from "../text/value.ts";
import {
  type Edge,
  edgesOf,
  heartOf,
  holds,
  isRectangle,
  millimetres,
  nearestOn,
  type Ring,
  rectangle,
  type Shape,
} from "./shapes.ts";

export const floorsPath = ["building", "floors"] as const;

/** Each kind goes by the key of its list. */
const onFloors = ["rooms", "obstacles", "doors", "windows", "walls", "signs"] as const;
export const inRooms = [
  "people",
  "starts",
  "items",
  "fires",
  "extinguishers",
  "call_points",
  "isolators",
  "fans",
  "detectors",
  "sprinklers",
] as const;
export type Kind =
  (typeof onFloors)[number] | (typeof inRooms)[number] | "stairs" | "lifts" | "assembly_points" | "scenery";

export interface Thing {
  kind: Kind;
  path: Path;
  data: Mapping;
  id: string;
  /** Its corners, its path, or where it stands. */
  points: Point[];
  /** Of a room or an obstacle. */
  shape?: Shape;
}

export interface Floor {
  path: Path;
  data: Mapping;
  id: string;
  elevation: number;
  height: number;
}

export const slabM = 0.3;

export function mappingsAt(data: Mapping, list: Path): { path: Path; data: Mapping; id: string }[] {
  return listOf(valueAt(data, list)).flatMap((item, index) =>
    isMapping(item) ? [{ path: [...list, index], data: item, id: textOf(item.id) }] : [],
  );
}

/** From the lowest up. */
export function floorsOf(data: Mapping): Floor[] {
  let next = 0;
  return mappingsAt(data, floorsPath)
    .map((floor) => {
      const [elevation, height] = [numberOf(floor.data.elevation, next), numberOf(floor.data.height, 2.7)];
      next = millimetres(elevation + height + slabM);
      return { ...floor, elevation, height };
    })
    .sort((a, b) => a.elevation - b.elevation);
}

/** Of a list of points, or of one by itself. */
export function pointsIn(value: Value | undefined): Point[] {
  const list = listOf(value);
  return (Array.isArray(list[0]) ? list : [list])
    .map((pair) => ({ x: numberOf(listOf(pair)[0]), y: numberOf(listOf(pair)[1]) }))
    .filter(({ x, y }) => Number.isFinite(x + y));
}

export function ringsIn(value: Value | undefined): Ring[] {
  const list = listOf(value);
  return (Array.isArray(listOf(list[0])[0]) ? list : [list]).map(pointsIn).filter((ring) => ring.length > 2);
}

export function boxIn(value: Value | undefined): Ring {
  const list = listOf(value);
  const [a, b] = pointsIn([list.slice(0, 2), list.slice(2)]);
  return b ? rectangle(a, b) : [];
}

export const pairOf = ({ x, y }: Point): number[] => [millimetres(x), millimetres(y)];

export function boxOf(ring: Ring): number[] {
  const { low, high } = boundsOf(ring);
  return [...pairOf(low), ...pairOf(high)];
}

export function shapeIn(data: Mapping): Shape {
  const outline = data.rect ? boxIn(data.rect) : pointsIn(data.outline);
  if (outline.length > 3 && distance(outline[0], outline[outline.length - 1]) === 0) outline.pop();
  return outline.length > 2 ? [outline, ...ringsIn(data.holes)] : [];
}

export function setShape(data: Mapping, [outline, ...holes]: Shape): void {
  data.rect = isRectangle(outline) ? boxOf(outline) : undefined;
  data.outline = data.rect ? undefined : outline.map(pairOf);
  data.holes = holes.length > 0 ? holes.map((hole) => hole.map(pairOf)) : undefined;
}

export type Room = Thing & { shape: Shape };

export function roomsOn(data: Mapping, floor: Floor): Room[] {
  return mappingsAt(data, [...floor.path, "rooms"]).flatMap((room) => {
    const shape = shapeIn(room.data);
    return shape.length > 0 ? [{ ...room, kind: "rooms" as const, shape, points: shape[0] }] : [];
  });
}

export const roomAt = (rooms: readonly Room[], point: Point): Room | undefined =>
  rooms.find(({ shape }) => holds(shape, point));

/** The faces of walls within reach of a point, the nearest first. */
export function wallsNear(rooms: readonly Room[], point: Point, reachM: number) {
  const found: { room: Room; edge: Edge; foot: Point; awayM: number }[] = [];
  for (const room of rooms) {
    for (const edge of room.shape.flatMap(edgesOf)) {
      const foot = nearestOn(edge, point);
      if (distance(foot, point) <= reachM) found.push({ room, edge, foot, awayM: distance(foot, point) });
    }
  }
  return found.sort((a, b) => a.awayM - b.awayM);
}

/** The one room that a thing is in, if it names one. */
export const roomIdOf = (data: Mapping): string =>
  textOf(data.room) || (textsOf(data.rooms).length === 1 ? textsOf(data.rooms)[0] : "");

export const elevationsOf = (stair: Mapping): number[] => listOf(stair.path).map((point) => numberOf(listOf(point)[2]));

// A room may lie somewhat above or below its floor.
const sameLevelM = 1;

/** In the order in which they are drawn. */
export function thingsOn(data: Mapping, floor: Floor): Thing[] {
  const rooms = roomsOn(data, floor);
  const things: Thing[] = [...rooms];
  const add = (kind: Kind, list: Path, pointsFor: (data: Mapping) => Point[]) => {
    for (const thing of mappingsAt(data, [...list, kind])) {
      const points = pointsFor(thing.data);
      if (points.length > 0) things.push({ ...thing, kind, points, ...(kind === "obstacles" && { shape: [points] }) });
    }
  };
  add("obstacles", floor.path, (obstacle) => shapeIn(obstacle)[0] ?? []);
  add("stairs", ["building"], (stair) => {
    const above = elevationsOf(stair).map((z) => z - floor.elevation);
    return Math.min(...above) <= sameLevelM && Math.max(...above) >= -sameLevelM ? pointsIn(stair.path) : [];
  });
  for (const kind of onFloors.slice(2)) add(kind, floor.path, ({ at }) => pointsIn(at));
  add("lifts", ["building"], ({ at, floors }) => (!floors || textsOf(floors).includes(floor.id) ? pointsIn(at) : []));
  const ground = floorsOf(data).find(({ elevation }) => elevation >= 0);
  add("assembly_points", ["building"], ({ at }) => (ground?.data === floor.data ? pointsIn(at) : []));
  add("scenery", [], ({ at, floor: on }) => ((textOf(on) || ground?.id) === floor.id ? pointsIn(at) : []));

  const roomsById = new Map(rooms.map((room) => [room.id, room]));
  for (const kind of inRooms) {
    add(kind, [], (thing) => {
      const room = roomsById.get(roomIdOf(thing));
      const entrance = thing.entrance && things.find(({ id }) => id === textOf(thing.entrance));
      if (!room) return entrance ? entrance.points.slice(0, 1) : [];
      return thing.at ? pointsIn(thing.at) : [heartOf(thing.area ? [boxIn(thing.area)] : room.shape)];
    });
  }
  return things;
}
