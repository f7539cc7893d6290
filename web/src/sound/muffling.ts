import type { Spot } from "../fire/cells.ts";
import type { Patch, Scene } from "../gen/scene_pb.ts";
import { distance, middleOf, nearestOnSegment } from "../geometry.ts";
import { Door } from "../net/drill.ts";
import { Layout } from "../scene/mesh/layout.ts";

// In shut doors. An open doorway takes a little, and through the walls themselves comes as much as through two doors.
const doorway = 0.15;
const walls = 2;
const leafWithinM = 0.45;
const stairWithinM = 3.5;
const outdoors = -1;

/** Sound takes the quietest way of those that people could walk, so it comes round corners and through open doors. */
export class Muffling {
  private readonly layout: Layout;
  private doors = new Map<number, number>();
  private key = "";

  constructor(readonly scene: Scene) {
    this.layout = new Layout(scene);
  }

  /** `openings` holds their states as in a frame. */
  listenFrom(start: number, openings: Uint8Array): void {
    const key = `${start} ${openings.join("")}`;
    if (key === this.key) return;
    this.key = key;
    const { patches } = this.scene;
    this.doors = new Map([[start, 0]]);
    const queue = [start];
    for (const from of queue) {
      for (const { xy, toPatch } of patches[from]?.crossings ?? []) {
        if (toPatch < 0) continue;
        const isIn = (leaf: Patch["leaves"][number]) =>
          openings[leaf.opening] !== Door.open &&
          distance(middleOf(xy), nearestOnSegment(middleOf(xy), leaf.xy)) < leafWithinM;
        const open = patches[from].room === patches[toPatch].room ? 0 : doorway;
        const doors = (this.doors.get(from) ?? 0) + (patches[from].leaves.some(isIn) ? 1 : open);
        if (doors >= (this.doors.get(toPatch) ?? walls)) continue;
        this.doors.set(toPatch, doors);
        queue.push(toPatch);
      }
    }
  }

  doorsTo(spot: Spot): number {
    const { patches, rooms } = this.scene;
    const room = this.layout.roomAt(spot.x, spot.y, spot.z);
    const isNear = ({ sections }: Patch) =>
      sections.some(({ xy, z }) => Math.hypot(distance(middleOf(xy), spot), spot.z - z) < stairWithinM);
    const holds = (patch: Patch) =>
      room ? rooms[patch.room] === room : patch.room === outdoors || (patch.room < 0 && isNear(patch));
    let least = walls;
    for (const [patch, doors] of this.doors) if (doors < least && holds(patches[patch])) least = doors;
    return least;
  }
}
