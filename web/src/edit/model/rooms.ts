// Drawing, joining, splitting and removing rooms, and adding floors.
import { append, copyOf, listOf, type Mapping, type Path, setAt, textOf, textsOf, valueAt } from "../text/value.ts";
import { texts } from "../texts.ts";
import { namer, remove, rename } from "./names.ts";
import { keepingOpenings, onWallM, seatOnWall } from "./openings.ts";
import {
  areaOf,
  common,
  cut,
  type Edge,
  heartOf,
  holds,
  merged,
  millimetres,
  type Ring,
  type Shape,
  without,
} from "./shapes.ts";
import {
  boxIn,
  elevationsOf,
  type Floor,
  floorsOf,
  floorsPath,
  inRooms,
  mappingsAt,
  pairOf,
  pointsIn,
  type Room,
  ringsIn,
  roomAt,
  roomIdOf,
  roomsOn,
  setShape,
  shapeIn,
  slabM,
} from "./things.ts";

/** An edit that cannot be made, with the reason in words for the user. */
export class Refusal extends Error {}

export const thingsIn = (data: Mapping, roomId: string): Mapping[] =>
  inRooms
    .flatMap((kind) => mappingsAt(data, [kind]).map((thing) => thing.data))
    .filter((thing) => roomIdOf(thing) === roomId);

export function setRoomOf(thing: Mapping, id: string): void {
  if (thing.rooms) thing.rooms = [id];
  else thing.room = id;
}

/** Whatever stood in a room goes to the one that is now under it. */
function rehouse(data: Mapping, floor: Floor, roomId: string): void {
  const rooms = roomsOn(data, floor);
  for (const thing of thingsIn(data, roomId)) {
    const [at] = thing.area ? [heartOf([boxIn(thing.area)])] : pointsIn(thing.at);
    const room = at && roomAt(rooms, at);
    if (room) setRoomOf(thing, room.id);
  }
}

/** The first part stays the room, and the others become rooms like it. */
function reshapeInto(data: Mapping, floor: Floor, room: Room, parts: Shape[]): void {
  const [name, voids] = [namer(data), ringsIn(room.data.voids)];
  for (const [index, part] of parts.entries()) {
    const piece = index === 0 ? room.data : { ...copyOf(room.data), id: name("room"), name: undefined };
    const own = voids.flatMap((ring) => common([ring], part).map(([outline]) => outline.map(pairOf)));
    setShape(piece, part);
    Object.assign(piece, { voids: own.length > 0 ? own : undefined });
    if (index > 0) append(data, [...floor.path, "rooms"], { ...piece, open_to: undefined });
  }
}

/** A room that is drawn mostly over others is cut out of them. Any other gives way to them. */
export function drawRoom(data: Mapping, floor: Floor, outline: Ring): Path {
  if (areaOf([outline]) < 0.1) throw new Refusal(texts.refusals.tooSmall);
  const under = roomsOn(data, floor).filter(({ shape }) => common(shape, [outline]).length > 0);
  const free = without(
    [outline],
    under.map(({ shape }) => shape),
  );
  const givesWay = free.reduce((sum, part) => sum + areaOf(part), 0) > areaOf([outline]) / 2;
  const room: Mapping = { id: namer(data)("room") };
  setShape(room, givesWay ? free[0] : [outline]);
  const path = append(data, [...floor.path, "rooms"], room);
  for (const other of givesWay ? [] : under) {
    const rest = without(other.shape, [[outline]]);
    if (rest.length === 0) throw new Refusal(texts.refusals.covers(other.id));
    reshapeInto(data, floor, other, rest);
    rehouse(data, floor, other.id);
  }
  return path;
}

export function splitRoom(data: Mapping, floor: Floor, room: Room, line: Edge): void {
  const parts = cut(room.shape, line);
  if (parts.length < 2) throw new Refusal(texts.refusals.noSplit);
  reshapeInto(data, floor, room, parts);
  rehouse(data, floor, room.id);
  forgetNeighbours(data, floor, room.id);
}

/** `joins` and `open_to` may have meant the part that is now another room. */
function forgetNeighbours(data: Mapping, floor: Floor, roomId: string): void {
  const rooms = roomsOn(data, floor);
  const adjoin = (a: Room, b: Room) => a !== b && merged(a.shape, b.shape) !== null;
  for (const room of rooms) {
    const open = textsOf(room.data.open_to).filter((id) => {
      const other = rooms.find((one) => one.id === id);
      return !other || (room.id !== roomId && id !== roomId) || adjoin(room, other);
    });
    if (room.data.open_to && open.length < textsOf(room.data.open_to).length)
      room.data.open_to = open.length > 0 ? open : undefined;
  }
}

export function joinRooms(data: Mapping, floor: Floor, kept: Room, other: Room): void {
  const shape = merged(kept.shape, other.shape);
  if (!shape) throw new Refusal(texts.refusals.apart);
  keepingOpenings(data, floor, () => {
    const open = [...textsOf(kept.data.open_to), ...textsOf(other.data.open_to)];
    const others = [...new Set(open)].filter((id) => id !== kept.id && id !== other.id);
    const voids = [kept, other].flatMap((room) => ringsIn(room.data.voids));
    setShape(kept.data, shape);
    if (other.data.voids) kept.data.voids = voids.map((ring) => ring.map(pairOf));
    rename(data, other.path, kept.id);
    kept.data.open_to = others.length > 0 ? others : undefined;
    setAt(data, other.path, undefined);
  });
}

export function removeRoom(data: Mapping, floor: Floor, room: Room): void {
  for (const list of ["obstacles", "signs"]) {
    for (const { data: thing } of mappingsAt(data, [...floor.path, list])) {
      const [at] = list === "signs" ? pointsIn(thing.at) : [heartOf(shapeIn(thing))];
      if (at && holds(room.shape, at)) remove(data, thing);
    }
  }
  keepingOpenings(data, floor, () => remove(data, room.data));
}

export function removeFloor(data: Mapping, floor: Floor): void {
  if (floorsOf(data).length === 1) throw new Refusal(texts.refusals.lastFloor);
  // The others stay where they are, although their elevation may have followed from this one's.
  for (const other of floorsOf(data)) other.data.elevation ??= other.elevation;
  for (const list of ["rooms", "doors", "windows", "obstacles"])
    for (const thing of mappingsAt(data, [...floor.path, list])) remove(data, thing.data);
  for (const { data: stair } of mappingsAt(data, ["building", "stairs"])) {
    const ends = [elevationsOf(stair)[0], elevationsOf(stair).at(-1) ?? Number.NaN];
    if (ends.some((z) => Math.abs(z - floor.elevation) < 0.2)) remove(data, stair);
  }
  remove(data, floor.data);
}

/** On top of the others. */
export function addFloor(data: Mapping): Path {
  const top = floorsOf(data).at(-1);
  const elevation = top ? millimetres(top.elevation + top.height + slabM) : 0;
  return append(data, floorsPath, { id: namer(data)("floor"), elevation, height: top?.data.height });
}

/** Gives the parts of a floor ids that the scenario does not use, and keeps their mentions of each other. */
export function renumber(data: Mapping, floor: Mapping, stemOf: (id: string) => string): void {
  const name = namer({ data, floor });
  const alone = { building: { floors: [floor] } };
  for (const list of ["rooms", "doors", "windows", "obstacles"]) {
    for (const { path, id } of mappingsAt(alone, [...floorsPath, 0, list]))
      if (id) rename(alone, path, name(stemOf(id)));
  }
}

/** On top of the others, without its exits. A copy of the top floor gets copies of the stairs that arrive there. */
export function copyFloor(data: Mapping, floor: Floor): Path {
  const [below, top] = [floorsOf(data).at(-2), floorsOf(data).at(-1)];
  const rooms = roomsOn(data, floor);
  const path = addFloor(data);
  const added = valueAt(data, path) as Mapping;
  const rise = Number(added.elevation) - floor.elevation;
  const copy = { ...copyOf(floor.data), id: added.id, name: undefined, elevation: added.elevation, signs: undefined };
  const stairEnds = mappingsAt(data, ["building", "stairs"]).flatMap((stair) => pointsIn(stair.data.path));
  const alone = { building: { floors: [copy] } };
  for (const { data: door } of mappingsAt(alone, [...floorsPath, 0, "doors"])) {
    const [at] = pointsIn(door.at);
    const atAStair = stairEnds.some((end) => at && Math.hypot(end.x - at.x, end.y - at.y) < 0.6);
    const leadsOut = at && !door.joins && !atAStair && seatOnWall(rooms, at, 0, onWallM)?.rooms.length === 1;
    if (leadsOut || textOf(door.exit) === "true") remove(alone, door);
  }
  for (const { data: room } of mappingsAt(alone, [...floorsPath, 0, "rooms"]))
    if (room.elevation !== undefined) room.elevation = millimetres(Number(textOf(room.elevation)) + rise);
  renumber(data, copy, (id) => id.replace(/-\d+$/, ""));
  setAt(data, path, copy);
  if (below && top?.data === floor.data) continueStairs(data, below.elevation, floor.elevation, rise);
  return path;
}

function continueStairs(data: Mapping, from: number, to: number, rise: number): void {
  const name = namer(data);
  for (const { data: stair } of mappingsAt(data, ["building", "stairs"])) {
    const zs = elevationsOf(stair);
    if (Math.abs(Math.min(...zs) - from) > 0.2 || Math.abs(Math.max(...zs) - to) > 0.2) continue;
    const raised = (z: number) => millimetres(to + ((z - from) / (to - from)) * rise);
    const path = listOf(stair.path).map((point, i) => [...listOf(point).slice(0, 2), raised(zs[i])]);
    append(data, ["building", "stairs"], { ...copyOf(stair), id: name("stair"), path, exit: undefined });
  }
}
