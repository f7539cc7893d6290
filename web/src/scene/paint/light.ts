import { outlineOf } from "../../fire/item_shapes.ts";
import type { Obstacle } from "../../gen/scene_pb.ts";
import { differing } from "../../net/scene_change.ts";
import type { Fabric } from "../mesh/fabric.ts";
import type { Layout } from "../mesh/layout.ts";
import { apertureOf, openSides } from "../mesh/openings.ts";
import type { Piece } from "../mesh/piece.ts";
import { type Bounds, boundsOf, eachEdge, gapBetween } from "../mesh/polygon.ts";
import { divide } from "../mesh/shapes.ts";
import { between, planOf, type V3 } from "../mesh/vector.ts";
import { Field } from "./field.ts";
import { cellsForOneMap, type PlanMap, planMap } from "./maps.ts";

const cellsForAllFloors = 3e6;
// A wall's shade reaches no further than this.
const shadeM = 1.2;
const lampM = 2.1;
const daylightM = 3.6;

export function addDaylight(layout: Layout, floor: number, glow: Field): void {
  for (const opening of layout.scene.openings) {
    if (!opening.window || opening.floor !== floor || !openSides(layout, opening).includes(true)) continue;
    const { corners, width, height } = apertureOf(opening);
    const { middles, size } = divide([0, width], 1);
    for (const middle of middles) {
      const [x, y] = between(corners[0], corners[1], middle / width);
      glow.glow(x, y, daylightM, 0.024 * size * Math.min(2, height));
    }
  }
}

/**
 * A floor's light. Red is its brightness less a half: more under lamps and by windows, less along walls.
 * Green is what the furniture leaves of that on the floor.
 */
export class Light {
  readonly map: PlanMap;
  /** The elevation at which a wall must stand to cast shade. */
  private readonly underSills: number;
  /** From lamps and windows, which damage leaves as it is. */
  private readonly glow: Field;

  constructor(
    private readonly layout: Layout,
    private readonly fabric: Fabric,
    private readonly floor: number,
    lamps: readonly V3[],
  ) {
    const { scene } = layout;
    this.underSills = scene.floors[floor].elevation + 0.1;
    const glow = new Field(layout.bounds, 0.1, Math.min(cellsForOneMap, cellsForAllFloors / scene.floors.length));
    for (const [x, y, z] of lamps) if (layout.roomAt(x, y, z - 0.05)?.floor === floor) glow.glow(x, y, lampM, 0.1);
    addDaylight(layout, floor, glow);
    this.glow = glow;
    this.map = planMap(
      glow,
      () => 0,
      () => 0,
    );
    this.repaint(layout.bounds);
  }

  /** Takes in the pieces and the obstacles that have come or gone. */
  follow(pieces: readonly Piece[], obstacles: readonly Obstacle[]): void {
    // Most of a wall that is hit stands as it did, so only those corners of its foot count that are new or lost.
    const [now, before] = [true, false].map((stands) =>
      pieces
        .filter((piece) => this.fabric.pieces.has(piece) === stands)
        .flatMap((piece) => piece.section(this.underSills).flat()),
    );
    const moved = new Set(differing(before.map(String), now.map(String)));
    const corners = planOf([...before, ...now].filter((corner) => moved.has(String(corner))));
    const bounds = boundsOf([corners, ...obstacles.map(({ outline }) => outline?.xy ?? [])]);
    if (bounds.x0 <= bounds.x1) this.repaint(bounds);
  }

  /** Paints again as much as a change to the walls or the furniture within some bounds can have altered. */
  private repaint({ x0, y0, x1, y1 }: Bounds): void {
    const { glow, floor } = this;
    const { scene } = this.layout;
    const within = (margin: number) => glow.cellsIn(boundsOf([[x0, y0, x1, y1]], margin + 4 * glow.cellSize));
    const [altered, needed] = [within(shadeM), within(3 * shadeM)];
    const [walls, furniture] = [glow.part(needed), glow.part(needed)];

    for (const piece of this.fabric.pieces) {
      if (gapBetween(piece.bounds, walls.bounds) > 0) continue;
      for (const ring of piece.section(this.underSills).map(planOf)) {
        walls.fill([ring]);
        eachEdge([ring], (ax, ay, bx, by) => walls.stroke(ax, ay, bx, by, 0.1));
      }
    }
    walls.blur(0.4);
    for (const { floor: own, gone, outline } of scene.obstacles)
      if (own === floor && !gone) furniture.fill([outline?.xy ?? []]);
    for (const item of scene.items) {
      const standing = item.floor === floor && item.atXyz[2] < scene.floors[floor].elevation + 0.5;
      if (standing && item.parts.length > 0) furniture.fill([outlineOf(item)]);
    }
    furniture.blur(0.15);

    const { texture, bytes } = this.map;
    for (let row = altered.y0; row < altered.y1; row++) {
      for (let column = altered.x0; column < altered.x1; column++) {
        const cell = row * glow.width + column;
        const own = (row - needed.y0) * walls.width + column - needed.x0;
        const lit = (0.96 + Math.min(0.15, glow.values[cell])) * (1 - 0.55 * Math.min(0.5, walls.values[own]));
        bytes[4 * cell] = 255 * (lit - 0.5);
        bytes[4 * cell + 1] = 255 * (1 - 0.42 * furniture.values[own]);
      }
    }
    texture.needsUpdate = true;
  }
}
