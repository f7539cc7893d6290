// Which floor things are on, and how far a floor reaches.

import type { Scene } from "../gen/scene_pb.ts";
import { distance, middleOf, type Point, pointOf } from "../geometry.ts";
import { Activity, Figure, isInside, type People } from "../net/people.ts";

export interface Bounds {
  low: Point;
  high: Point;
}

// Someone on a stair belongs to the floor above from halfway up, but no sooner than this far below it.
const mostBelowM = 2;
const junctionM = 30;

export function floorAt({ floors }: Scene, z: number): number {
  let floor = floors.length - 1;
  for (; floor > 0; floor--) {
    const { elevation } = floors[floor];
    if (z > elevation - Math.min((elevation - floors[floor - 1].elevation) / 2, mostBelowM)) break;
  }
  return floor;
}

export const nameOf = (thing: { id: string; name: string }): string => thing.name || thing.id;

export function insideByFloor(scene: Scene, people: People): number[] {
  const counts = scene.floors.map(() => 0);
  for (let row = 0; row < people.count; row++) {
    // As in the headcount, which has the sheltered and the injured apart, and no firefighters.
    const activity = people.activity[row];
    const apart = activity === Activity.sheltered || activity === Activity.injured;
    if (isInside(activity) && !apart && people.figure[row] !== Figure.firefighter)
      counts[floorAt(scene, people.z[row])]++;
  }
  return counts;
}

export function pointsOf(values: readonly number[], stride: 2 | 3): Point[] {
  return Array.from({ length: values.length / stride }, (_, index) => pointOf(values, stride * index));
}

export function boundsOf(points: readonly Point[]): Bounds {
  if (points.length === 0) return { low: { x: 0, y: 0 }, high: { x: 1, y: 1 } };
  const low = { ...points[0] };
  const high = { ...points[0] };
  for (const { x, y } of points) {
    low.x = Math.min(low.x, x);
    low.y = Math.min(low.y, y);
    high.x = Math.max(high.x, x);
    high.y = Math.max(high.y, y);
  }
  return { low, high };
}

/** Without a building, a junction near the middle of the streets stands in for it. */
export function buildingBounds(scene: Scene): Bounds {
  if (scene.streets && scene.rooms.length === 0) {
    const middle = middleOf(scene.streets.boundsXy);
    const junctions = scene.streets.signals.map(({ atXy }) => pointOf(atXy));
    const [{ x, y } = middle] = junctions.sort((a, b) => distance(a, middle) - distance(b, middle));
    return boundsOf([-junctionM, junctionM].map((away) => ({ x: x + away, y: y + away })));
  }
  return boundsOf([
    ...scene.rooms.flatMap((room) => pointsOf(room.shape?.outline?.xy ?? [], 2)),
    ...scene.stairs.flatMap((stair) => stair.sections.flatMap((section) => pointsOf(section.xy, 2))),
  ]);
}

/** The building with its assembly points. */
export function siteBounds(scene: Scene): Bounds {
  const { low, high } = buildingBounds(scene);
  return boundsOf([low, high, ...scene.assemblyPoints.map(({ atXyz }) => pointOf(atXyz))]);
}

/** A path's unbroken stretches on each floor that it touches, in the order in which it first reaches them. */
export function splitByFloor(scene: Scene, xyz: readonly number[]): Map<number, Point[][]> {
  const floors = new Map<number, Point[][]>();
  let stretch: Point[] = [];
  let current = -1;
  for (let at = 0; at < xyz.length; at += 3) {
    const point = pointOf(xyz, at);
    const floor = floorAt(scene, xyz[at + 2]);
    if (floor !== current) {
      // The piece between two floors is shown on both.
      const joint = stretch.slice(-1);
      stretch.push(point);
      stretch = joint;
      current = floor;
      floors.set(floor, [...(floors.get(floor) ?? []), stretch]);
    }
    stretch.push(point);
  }
  return floors;
}
