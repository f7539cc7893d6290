// A floor as an architect would draw it: the scene, cut level a little above the floor.

import { type Chunk, type Polygon, type Room, type Scene, type Slab, Slab_Kind } from "../gen/scene_pb.ts";
import { between, distance, middleOf, type Point, pointOf } from "../geometry.ts";
import { type Damage, damageOn } from "./damage.ts";
import { type Bounds, boundsOf, pointsOf } from "./floors.ts";

export interface StairPiece {
  corners: Point[];
  treads: [Point, Point][];
}

export interface Layout {
  /** Each with the width that its name may take. */
  rooms: { room: Room; rings: Point[][]; labelWidth: number }[];
  /** Tall rooms of lower floors, which are air at this level. */
  voids: Point[][];
  walls: Point[][];
  railings: Point[][];
  furniture: Point[][];
  /** In the order to draw them: the way down lies on top. */
  stairs: StairPiece[];
  damage: Damage;
  bounds: Bounds;
}

// Above most sills and below every lintel, in metres over the floor.
const wallCutM = 1.3;
const railingCutM = 0.5;
const treadM = 0.3;
// A landing this near a floor's elevation is on that floor.
const levelM = 0.2;

const ringsOf = (shape: Polygon | undefined): Point[][] =>
  shape?.outline ? [shape.outline, ...shape.holes].map((ring) => pointsOf(ring.xy, 2)) : [];

/** The stretches of the line at height `y` that lie inside the rings. */
function stretchesAt(rings: Point[][], y: number): [number, number][] {
  const xs: number[] = [];
  for (const ring of rings) {
    for (const [index, a] of ring.entries()) {
      const b = ring[(index + 1) % ring.length];
      if (a.y > y !== b.y > y) xs.push(between(a, b, (y - a.y) / (b.y - a.y)).x);
    }
  }
  xs.sort((a, b) => a - b);
  return Array.from({ length: xs.length / 2 }, (_, index) => [xs[2 * index], xs[2 * index + 1]]);
}

function cutUpright(slab: Slab, chunk: Chunk, z: number): Point[][] {
  const origin = pointOf(slab.originXyz);
  const along = pointOf(slab.uAxisXyz);
  const at = (u: number, w: number) => ({
    x: origin.x + u * along.x + w * along.y,
    y: origin.y + u * along.y - w * along.x,
  });
  const back = (u: number) => at(u, chunk.offset + chunk.thickness + slab.taper * u);
  return stretchesAt(ringsOf(chunk.shape), z).map(([from, to]) => [
    at(from, chunk.offset),
    at(to, chunk.offset),
    back(to),
    back(from),
  ]);
}

function cutSlabs(scene: Scene, floor: number, kind: Slab_Kind, above: number): Point[][] {
  return scene.slabs
    .filter((slab) => slab.kind === kind)
    .flatMap((slab) => {
      // A room may lie higher or lower than its floor.
      const room = slab.nearRoom >= 0 ? scene.rooms[slab.nearRoom] : undefined;
      const z = (room?.floor === floor ? room : scene.floors[floor]).elevation + above;
      return slab.chunks.flatMap((chunk) => {
        if (kind !== Slab_Kind.PILLAR) return cutUpright(slab, chunk, z);
        const bottom = slab.originXyz[2] + chunk.offset;
        return z >= bottom && z <= bottom + chunk.thickness ? ringsOf(chunk.shape) : [];
      });
    });
}

function stairPieces(scene: Scene, floor: number): StairPiece[] {
  const { elevation } = scene.floors[floor];
  const below = scene.floors[floor - 1]?.elevation ?? -Infinity;
  const above = scene.floors[floor + 1]?.elevation ?? Infinity;
  const leadsUp = (z: number) => Number(z > elevation + levelM);
  return scene.stairs
    .filter(({ gone }) => !gone)
    .flatMap(({ sections }) => sections.slice(1).map((to, index) => ({ from: sections[index], to })))
    .map(({ from, to }) => ({ from, to, z: (from.z + to.z) / 2 }))
    .filter(({ z }) => z > below + levelM && z < above - levelM)
    .sort((a, b) => leadsUp(b.z) - leadsUp(a.z) || Math.abs(b.z - elevation) - Math.abs(a.z - elevation))
    .map(({ from, to }) => {
      const [left, right] = pointsOf(from.xy, 2);
      const [nextLeft, nextRight] = pointsOf(to.xy, 2);
      const count = from.z === to.z ? 0 : Math.ceil(distance(middleOf(from.xy), middleOf(to.xy)) / treadM);
      const treads = Array.from({ length: count && count + 1 }, (_, index): [Point, Point] => [
        between(left, nextLeft, index / count),
        between(right, nextRight, index / count),
      ]);
      return { corners: [left, right, nextRight, nextLeft], treads };
    });
}

function layOut(scene: Scene, floor: number): Layout {
  const { elevation } = scene.floors[floor];
  const rooms = scene.rooms
    .filter((room) => room.floor === floor)
    .map((room) => {
      const rings = ringsOf(room.shape);
      const { x, y } = pointOf(room.labelXy);
      const [from, to] = stretchesAt(rings, y).find(([low, high]) => low <= x && x <= high) ?? [x, x];
      return { room, rings, labelWidth: 2 * Math.min(x - from, to - x) };
    });
  const voids = scene.rooms
    .filter((room) => room.floor < floor && !room.outdoor && room.elevation + room.height > elevation + wallCutM)
    .flatMap((room) => ringsOf(room.shape).slice(0, 1));
  const stairs = stairPieces(scene, floor);
  return {
    rooms,
    voids,
    stairs,
    damage: damageOn(scene, floor),
    walls: [Slab_Kind.WALL, Slab_Kind.PILLAR].flatMap((kind) => cutSlabs(scene, floor, kind, wallCutM)),
    railings: cutSlabs(scene, floor, Slab_Kind.RAILING, railingCutM),
    furniture: [...scene.obstacles, ...scene.placedMeshes.flatMap(({ footprints }) => footprints)]
      .filter((obstacle) => obstacle.floor === floor && !("gone" in obstacle && obstacle.gone))
      .map((obstacle) => pointsOf(obstacle.outline?.xy ?? [], 2)),
    bounds: boundsOf(
      [...rooms.flatMap(({ rings }) => rings), ...voids, ...stairs.map(({ corners }) => corners)].flat(),
    ),
  };
}

const layouts = new WeakMap<Scene, Layout[]>();

export function layoutOf(scene: Scene, floor: number): Layout {
  const known = layouts.get(scene) ?? [];
  layouts.set(scene, known);
  known[floor] ??= layOut(scene, floor);
  return known[floor];
}
