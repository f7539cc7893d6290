// Moving things and their corners, and removing them.

import { between, distance, type Point } from "../../geometry.ts";
import { isMapping, listOf, type Mapping, numberOf, type Path, samePath, setAt, valueAt } from "../text/value.ts";
import { texts } from "../texts.ts";
import { remove } from "./names.ts";
import { keepingOpenings, onWallM, openingsOn, seatOnWall } from "./openings.ts";
import { Refusal, removeFloor, removeRoom, setRoomOf, thingsIn } from "./rooms.ts";
import {
  areaOf,
  directionOf,
  dot,
  type Edge,
  edgesOf,
  heartOf,
  holds,
  isRectangle,
  nearestOn,
  plus,
  type Ring,
  rectangle,
  signedArea,
  tidied,
} from "./shapes.ts";
import {
  boxIn,
  boxOf,
  type Floor,
  floorsOf,
  inRooms,
  mappingsAt,
  pairOf,
  pointsIn,
  type Room,
  ringsIn,
  roomAt,
  roomsOn,
  setShape,
  shapeIn,
  type Thing,
  wallsNear,
} from "./things.ts";

/** Every key that holds coordinates. */
function shift(thing: Mapping, by: Point): void {
  const moved = (points: Point[]) => points.map((point) => plus(point, by));
  for (const key of ["rect", "area"]) if (thing[key]) thing[key] = boxOf(moved(boxIn(thing[key])));
  for (const key of ["holes", "voids"])
    if (thing[key]) thing[key] = ringsIn(thing[key]).map((ring) => moved(ring).map(pairOf));
  for (const key of ["at", "outline", "path"]) {
    const list = listOf(thing[key]);
    const points = moved(pointsIn(list)).map(pairOf);
    if (points.length === 0) continue;
    thing[key] = Array.isArray(list[0]) ? points.map((pair, i) => [...pair, ...listOf(list[i]).slice(2)]) : points[0];
  }
}

function moveRoom(data: Mapping, floor: Floor, room: Room, by: Point): void {
  const rooms = roomsOn(data, floor);
  const isItsOwn = (at: Point) => {
    const near = wallsNear(rooms, at, onWallM);
    return near.length > 0 && near.every((wall) => wall.room.data === room.data);
  };
  const inside = ["obstacles", "signs"]
    .flatMap((list) => mappingsAt(data, [...floor.path, list]))
    .filter(({ data: thing }) => holds(room.shape, pointsIn(thing.at)[0] ?? heartOf(shapeIn(thing))));
  const own = openingsOn(data, floor).filter((opening) => pointsIn(opening.data.at).some(isItsOwn));
  for (const thing of [room.data, ...thingsIn(data, room.id), ...[...inside, ...own].map((one) => one.data)])
    shift(thing, by);
}

export function move(data: Mapping, floor: Floor, thing: Thing, by: Point): void {
  const rooms = roomsOn(data, floor);
  const to = plus(thing.points[0], by);
  if (thing.kind === "rooms" && thing.shape) {
    moveRoom(data, floor, { ...thing, shape: thing.shape }, by);
  } else if (["doors", "windows", "walls", "lifts"].includes(thing.kind)) {
    const seat = seatOnWall(rooms, to, numberOf(thing.data.width, 0), Infinity);
    Object.assign(thing.data, seat && { at: pairOf(seat.at), joins: undefined });
  } else if (inRooms.some((kind) => kind === thing.kind) && !thing.data.entrance) {
    const room = roomAt(rooms, to);
    if (!room) throw new Refusal(texts.refusals.outside);
    setRoomOf(thing.data, room.id);
    if (thing.data.at || thing.data.area) shift(thing.data, by);
    else if (["starts", "fans"].includes(thing.kind)) thing.data.at = pairOf(to);
  } else shift(thing.data, by);
}

/** What can be dragged to reshape a thing: its corners, and then the middles of an outline's edges. */
export function handlesOf({ kind, points, shape }: Thing): Point[] {
  if (shape) return [...points, ...edgesOf(points).map(([a, b]) => between(a, b, 0.5))];
  return kind === "stairs" || points.length > 1 ? points : [];
}

/** A rectangle stays one, unless `free`. The middle of any other outline's edge becomes a corner. */
export function dragged({ points, shape }: Thing, handle: number, to: Point, free: boolean): Ring {
  const count = points.length;
  if (!shape || free || !isRectangle(points)) {
    if (handle < count) return points.map((point, i) => (i === handle ? to : point));
    return [...points.slice(0, handle - count + 1), to, ...points.slice(handle - count + 1)];
  }
  const [a, b, opposite] = [0, 1, 2].map((step) => points[(handle + step) % count]);
  if (handle < count) return rectangle(to, opposite);
  return rectangle(a.x === b.x ? { x: to.x, y: a.y } : { x: a.x, y: to.y }, opposite);
}

export function reshape(data: Mapping, floor: Floor, thing: Thing, points: Ring): void {
  if (!thing.shape) {
    const key = thing.kind === "stairs" ? "path" : "at";
    thing.data[key] = points.map((point, i) => [...pairOf(point), ...listOf(listOf(thing.data[key])[i]).slice(2)]);
    return;
  }
  const outline = tidied(points);
  if (outline.length < 3 || areaOf([outline]) < 0.01) throw new Refusal(texts.refusals.tooSmall);
  const [, ...holes] = thing.shape;
  const [before, after] = [edgesOf(thing.points), edgesOf(outline)];
  const least = (edges: Edge[], cost: (edge: Edge) => number) => [...edges].sort((a, b) => cost(a) - cost(b))[0];
  // What was on a wall goes to the one that runs most like it, and faces the same way.
  const ontoMovedWall = (at: Point) => {
    const awayM = (edge: Edge) => distance(nearestOn(edge, at), at);
    const along = directionOf(least(before, awayM));
    const sense = Math.sign(signedArea(thing.points) * signedArea(outline));
    return nearestOn(
      least(after, (edge) => awayM(edge) * (1 + 50 * (1 - sense * dot(along, directionOf(edge))))),
      at,
    );
  };
  keepingOpenings(data, floor, () => setShape(thing.data, [outline, ...holes]), ontoMovedWall);
}

/** With whatever depends on it. */
export function removeAt(data: Mapping, path: Path): void {
  const value = valueAt(data, path);
  for (const floor of floorsOf(data)) {
    const room = roomsOn(data, floor).find((one) => samePath(one.path, path));
    if (!room && floor.data !== value) continue;
    if (room) removeRoom(data, floor, room);
    else removeFloor(data, floor);
    return;
  }
  if (isMapping(value)) remove(data, value);
  else setAt(data, path, undefined);
}
