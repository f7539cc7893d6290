// Where on a wall a door, a window or a lift goes.
import { between, clamp, distance, type Point } from "../../geometry.ts";
import { type Mapping, numberOf } from "../text/value.ts";
import { remove } from "./names.ts";
import { directionOf, dot, holds, leftward, minus, plus, thickestWallM } from "./shapes.ts";
import { type Floor, mappingsAt, pairOf, pointsIn, type Room, roomsOn, wallsNear } from "./things.ts";

export interface Seat {
  at: Point;
  along: Point;
  widthM: number;
  /** One for an outer wall, and two for an inner one. */
  rooms: Room[];
}

// How far from a wall the server looks for one.
export const onWallM = 0.301;

/** On the nearest wall, moved along it and narrowed until it fits. */
export function seatOnWall(rooms: readonly Room[], point: Point, widthM: number, reachM: number): Seat | null {
  const [near] = wallsNear(rooms, point, reachM);
  if (!near) return null;
  const along = directionOf(near.edge);
  const inward = holds(near.room.shape, plus(near.foot, leftward(along), 0.005)) ? 1 : -1;
  const far = wallsNear(rooms, near.foot, thickestWallM).find(({ room, edge, foot }) => {
    const offset = minus(foot, near.foot);
    const behind = Math.abs(dot(offset, along)) < 0.01 && inward * dot(offset, leftward(along)) < 0.01;
    return room !== near.room && behind && Math.abs(dot(along, directionOf(edge))) > 0.99;
  });
  const ends = [near, ...(far ? [far] : [])].map(({ edge }) => edge.map((end) => dot(minus(end, near.foot), along)));
  const low = Math.max(...ends.map((pair) => Math.min(...pair)));
  const high = Math.min(...ends.map((pair) => Math.max(...pair)));
  const fitted = Math.min(widthM, Math.floor((high - low) * 100 + 0.01) / 100);
  const middle = between(near.foot, far?.foot ?? near.foot, 0.5);
  const at = plus(middle, along, clamp(0, low + fitted / 2, high - fitted / 2));
  return { at, along, widthM: fitted, rooms: far ? [near.room, far.room] : [near.room] };
}

export const openingsOn = (data: Mapping, floor: Floor) =>
  ["doors", "windows", "walls"].flatMap((list) => mappingsAt(data, [...floor.path, list]));

/** Runs a change to a floor's rooms. What it takes off its wall goes to `rehang`'s point, or else is removed. */
export function keepingOpenings(data: Mapping, floor: Floor, change: () => void, rehang?: (at: Point) => Point): void {
  const onWalls = () => {
    const rooms = roomsOn(data, floor);
    const sits = (at: Point) => wallsNear(rooms, at, onWallM).length > 0;
    return new Set(openingsOn(data, floor).flatMap((one) => (pointsIn(one.data.at).some(sits) ? [one.data] : [])));
  };
  const before = onWalls();
  change();
  const [after, rooms] = [onWalls(), roomsOn(data, floor)];
  for (const opening of before) {
    if (after.has(opening)) continue;
    const [at] = pointsIn(opening.at);
    const seat = rehang && seatOnWall(rooms, rehang(at), numberOf(opening.width, 0), Infinity);
    if (!seat) remove(data, opening);
    else if (distance(seat.at, at) > 0) opening.at = pairOf(seat.at);
  }
}
