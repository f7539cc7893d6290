import { DataTexture, LinearFilter, RGBAFormat, Vector4 } from "three";
import { type Scene, Slab_Kind } from "../../gen/scene_pb.ts";
import { builtExits, isDamaged } from "../../net/scene_change.ts";
import type { Layout } from "../mesh/layout.ts";
import { towardSun } from "../mesh/mesher.ts";
import { footprintOf } from "../mesh/obstacles.ts";
import { crownShare } from "../mesh/plants.ts";
import { boundsOf, eachEdge, ringsOf } from "../mesh/polygon.ts";
import { along, length, lift, minus, v3 } from "../mesh/vector.ts";
import { Field } from "./field.ts";

/** Two channels of numbers from 0 to 1 over the plan. A point's UV is (xy - place.xy) * place.zw. */
export interface PlanMap {
  texture: DataTexture;
  /** The texture's, four for each cell. */
  bytes: Uint8ClampedArray;
  place: Vector4;
}

export const cellsForOneMap = 6e5;

export function planMap(grid: Field, red: (cell: number) => number, green: (cell: number) => number): PlanMap {
  const bytes = new Uint8ClampedArray(4 * grid.values.length);
  for (let cell = 0; cell < grid.values.length; cell++) {
    bytes[4 * cell] = 255 * red(cell);
    bytes[4 * cell + 1] = 255 * green(cell);
  }
  // Software renderers have a fast path for four channels of bytes.
  const texture = new DataTexture(new Uint8Array(bytes.buffer), grid.width, grid.height, RGBAFormat);
  texture.magFilter = texture.minFilter = LinearFilter;
  texture.needsUpdate = true;
  const { bounds, width, height, cellSize } = grid;
  return { texture, bytes, place: new Vector4(bounds.x0, bounds.y0, 1 / (width * cellSize), 1 / (height * cellSize)) };
}

/** The rooms that have lost their whole ceiling, and with it their shadow. */
export const rooflessRooms = (scene: Scene): number[] =>
  !isDamaged(scene)
    ? []
    : scene.slabs
        .filter(({ kind, chunks }) => kind === Slab_Kind.CEILING && chunks.length === 0)
        .map(({ nearRoom }) => nearRoom);

/** The outdoors. Red is how much of the sun is hidden, and green passes a half where grass gives way to paving. */
export function paintGround(layout: Layout, highestZ: number): PlanMap {
  const { scene, bounds } = layout;
  const places = [[bounds.x0, bounds.y0, bounds.x1, bounds.y1], scene.siteXy];
  const tallest = scene.rooms.reduce((z, room) => Math.max(z, room.elevation + room.height), 0) - scene.groundZ;
  const area = boundsOf(places, 10 + tallest);
  const [shadow, paving] = [0, 1].map(() => new Field(area, 0.2, cellsForOneMap));
  const cast = (x: number, y: number, z: number) => {
    const reach = Math.max(0, z - scene.groundZ) / towardSun[2];
    return [x - towardSun[0] * reach, y - towardSun[1] * reach];
  };

  const roofless = new Set(rooflessRooms(scene));
  for (const [index, room] of scene.rooms.entries()) {
    const top = Math.min(highestZ, room.elevation + (room.outdoor ? 0 : room.height + 0.4));
    if (top < scene.groundZ || room.elevation > highestZ) continue;
    const outline = ringsOf(room.shape).slice(0, 1);
    const foot = room.elevation - 0.3;
    const casting = roofless.has(index) ? [] : outline;
    shadow.fill(casting.map((ring) => ring.map((_, i) => cast(ring[i & ~1], ring[i | 1], top)[i & 1])));
    eachEdge(casting, (ax, ay, bx, by) => {
      shadow.fill([[...cast(ax, ay, foot), ...cast(bx, by, foot), ...cast(bx, by, top), ...cast(ax, ay, top)]]);
    });
    if (room.elevation < scene.groundZ + 1) eachEdge(outline, (...edge) => paving.stroke(...edge, 4.4));
  }
  for (const obstacle of scene.obstacles) {
    if (obstacle.type !== "tree" || obstacle.gone) continue;
    const [x, y, z] = footprintOf(obstacle).centre;
    const [crownX, crownY] = cast(x, y, z + (1 - crownShare) * obstacle.height);
    shadow.disc(crownX, crownY, crownShare * obstacle.height);
    shadow.stroke(x, y, crownX, crownY, 0.05 * obstacle.height);
  }
  paveWaysOut(layout, paving);
  shadow.blur(0.2);
  paving.blur(0.4);
  return planMap(
    shadow,
    (cell) => shadow.values[cell],
    (cell) => paving.values[cell],
  );
}

/** A forecourt at each exit, and a path from it to the nearest assembly point unless streets may lie between. */
function paveWaysOut({ scene }: Layout, paving: Field): void {
  const points = scene.assemblyPoints.map((point) => v3(point.atXyz));
  for (const [x, y] of points) paving.disc(x, y, 7);
  for (const exit of builtExits(scene)) {
    const at = v3(exit.atXyz);
    if (Math.abs(at[2] - scene.groundZ) > 1) continue;
    const court = along(at, lift(exit.outwardXy, 0), 2);
    paving.stroke(at[0], at[1], court[0], court[1], 3 * Math.min(3, exit.width) + 2);
    const [nearest] = [...points].sort((a, b) => length(minus(a, court)) - length(minus(b, court)));
    if (nearest && !scene.streets) paving.stroke(court[0], court[1], nearest[0], nearest[1], exit.width + 2);
  }
}
