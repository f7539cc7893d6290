import { type Rubble, Slab_Kind } from "../../gen/scene_pb.ts";
import { Bed } from "./beds.ts";
import { atWindows, boards, buildParapet, liftHousings } from "./dressing.ts";
import type { Fabric } from "./fabric.ts";
import { buildAssemblySigns, emergencyLamps, exitSigns, lamps, liftDoors, sounders } from "./fittings.ts";
import { type Fixture, worksOf } from "./fixings.ts";
import type { Layout } from "./layout.ts";
import type { Mesher, Works } from "./mesher.ts";
import { buildObstacle } from "./obstacles.ts";
import { buildOpening } from "./openings.ts";
import type { Piece } from "./piece.ts";
import { buildTree } from "./plants.ts";
import { buildRailing, isAgainstWall } from "./railings.ts";
import { buildRubble } from "./rubble.ts";
import { buildPiece } from "./slabs.ts";
import { buildStair } from "./stairs.ts";
import { scatter, type V3 } from "./vector.ts";
import { wreckageOf } from "./wreckage.ts";

const distantTrees = 70;

/** A belt of trees for a horizon, beyond where anyone can walk. Streets are their own horizon. */
function buildSurroundings(mesher: Mesher): void {
  const { siteXy, groundZ, streets } = mesher.layout.scene;
  if (siteXy.length < 4 || streets) return;
  const [x0, y0, x1, y1] = siteXy;
  const radius = Math.hypot(x1 - x0, y1 - y0) / 2 + 30;
  const band = 2 * mesher.layout.floorAt(groundZ);
  for (let i = 0; i < distantTrees; i++) {
    const angle = (2 * Math.PI * (i + 1.5 * scatter(i, 1))) / distantTrees;
    const reach = radius + 35 * scatter(i, 2);
    const foot: V3 = [(x0 + x1) / 2 + reach * Math.cos(angle), (y0 + y1) / 2 + reach * Math.sin(angle), groundZ];
    buildTree(mesher, foot, 9 + 6 * scatter(i, 3), 0, { part: "exterior", band });
  }
}

function buildWithTrim(mesher: Mesher, piece: Piece): void {
  buildPiece(mesher, piece);
  buildParapet(mesher, piece);
}

/**
 * Lists what is to be drawn of a building, apart from what moves. The list follows from the scene alone, and not from
 * the way to it, so that someone who joins late sees what the others see.
 */
export class Building {
  /** What the scenario places. */
  private readonly fittings: Fixture[];
  /** What is made up here, from the rooms alone, wherever the building has a place for it. */
  private readonly dressing: Fixture[];
  private readonly beds = new WeakMap<Rubble, Bed>();

  constructor(
    private readonly layout: Layout,
    private readonly fabric: Fabric,
  ) {
    const outdoors = [buildAssemblySigns, buildSurroundings].map((build) => ({ build, fixing: undefined }));
    this.fittings = [...[exitSigns, sounders, liftDoors, liftHousings].flatMap((list) => list(layout)), ...outdoors];
    this.dressing = [lamps, emergencyLamps, boards, atWindows].flatMap((list) => list(layout));
  }

  works(): Works {
    const { layout, fabric } = this;
    const { stairs, openings, obstacles, rubble } = layout.scene;
    const works = worksOf(this.fittings, fabric);
    const add = <Thing extends object>(thing: Thing, build: (mesher: Mesher, thing: Thing) => void) =>
      works.set(thing, (mesher) => build(mesher, thing));
    for (const piece of fabric.pieces) {
      if (piece.slab.kind !== Slab_Kind.RAILING) add(piece, buildWithTrim);
      else if (!isAgainstWall(piece, fabric)) add(piece, buildRailing);
    }
    for (const stair of stairs) if (!stair.gone) add(stair, buildStair);
    for (const opening of openings) if (!opening.unframed) add(opening, buildOpening);
    for (const obstacle of obstacles) if (!obstacle.gone) add(obstacle, buildObstacle);
    for (const heap of rubble) add(this.bedOf(heap), buildRubble);
    const wreckage = openings.filter(({ broken }) => broken).map((opening) => wreckageOf(layout, opening));
    for (const one of [...this.dressing, ...wreckage])
      if (!one.fixing || fabric.carries(one.fixing)) works.set(one, one.build);
    return works;
  }

  private bedOf(heap: Rubble): Bed {
    const known = this.beds.get(heap);
    const bed = known?.fits() ? known : new Bed(heap, this.fabric, this.layout.scene.groundZ);
    this.beds.set(heap, bed);
    return bed;
  }
}
