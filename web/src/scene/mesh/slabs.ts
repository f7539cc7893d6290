import { Material_Look, type Room, Slab_Kind } from "../../gen/scene_pb.ts";
import { isDamaged } from "../../net/scene_change.ts";
import {
  brick,
  chosenFinish,
  concrete,
  decking,
  type Finish,
  finishesFor,
  glassFromOutside,
  innerGlass,
  plaster,
  roofing,
  steel,
  wallFinish,
  yard,
} from "./finishes.ts";
import type { Layout } from "./layout.ts";
import type { Mesher, Setting } from "./mesher.ts";
import { isWounded, type Piece } from "./piece.ts";
import type { Rings } from "./polygon.ts";
import { scarring, scarsOf } from "./scars.ts";
import { slice } from "./slicing.ts";
import { faceted, lookOf, substanceOf } from "./substances.ts";
import { along, areaVector, middleOf, minus, raise, scatter, unit, up, type V3 } from "./vector.ts";

// Slabs overlap where they meet. Ranks put what faces a room or the street before edges and hidden faces.

type Surface = [Finish, Setting];

const outdoors = -1;
const cutSurface: Finish = { layer: "plain", colour: 0x2b2f36, lit: true };
const cutGlass: Finish = { layer: "plain", colour: 0x7fb2c4, lit: true };

export const isOpenAir = (layout: Layout, side: number): boolean =>
  side === outdoors || layout.scene.rooms[side]?.outdoor === true;

export const isGlazed = ({ scene }: Layout, { kind, material }: Piece["slab"]): boolean =>
  kind === Slab_Kind.WALL && lookOf(scene, material) === Material_Look.GLASS;

/** However low a ceiling is, it goes when its floor is cut open. */
export const ceilingBand = (layout: Layout, room: Room): number =>
  layout.bandAt(room.elevation + room.height - 0.05) | 1;

/** `normal` looks into the room. */
function wallSurface(layout: Layout, side: number, normal: V3): Surface {
  if (isOpenAir(layout, side)) return [brick, { part: "exterior" }];
  const room: Room | undefined = layout.scene.rooms[side];
  if (!room) return [finishesFor("stair").walls, { part: "shell", rank: 1 }];
  const lining = room.use === "stair" ? undefined : ([room.elevation, room.elevation + room.height] as const);
  const finish = chosenFinish(layout.scene, room.wallFinish) ?? wallFinish(room, normal);
  return [finish, { part: "shell", lining, lightFloor: room.floor }];
}

function floorSurface(layout: Layout, room: Room | undefined, rank: number): Surface {
  const band = room && 2 * room.floor;
  const chosen = chosenFinish(layout.scene, room?.floorFinish);
  if (room?.outdoor)
    return [chosen ?? (room.elevation > layout.scene.groundZ + 0.5 ? decking : yard), { part: "exterior", band, rank }];
  return [chosen ?? finishesFor(room?.use ?? "stair").floor, { part: "shell", band, rank, shadowed: true }];
}

/** An edge of a wall may be a threshold, a strip of roof, or the side of a hole. */
function wallEdgeSurface(layout: Layout, { nearRoom, farRoom }: Piece["slab"], quad: readonly V3[]): Surface {
  const normal = unit(areaVector(quad));
  const facesTerrace = Math.abs(normal[2]) < 0.1 && layout.roomAt(...along(middleOf(quad), normal, 0.4))?.outdoor;
  if (facesTerrace || isOpenAir(layout, nearRoom) || isOpenAir(layout, farRoom))
    return [brick, { part: "exterior", rank: 2 }];
  const room: Room | undefined = layout.scene.rooms[nearRoom];
  if (room && normal[2] > 0.9) {
    const z = quad[0][2];
    if (Math.abs(z - room.elevation) < 0.01) return floorSurface(layout, room, 2);
    if (z > room.elevation + room.height) return [roofing, { part: "exterior", rank: 2 }];
  }
  return [plaster, { part: "shell", rank: 3 }];
}

/** Whether another room lies against the whole of a level face, `by` above or below it. */
const isCovered = (layout: Layout, face: readonly V3[][], by: number): boolean =>
  face.every((triangle) =>
    [triangle[0], triangle[1], triangle[2]].every((corner) =>
      layout.isIndoors(...raise(middleOf([corner, corner, ...triangle]), by)),
    ),
  );

/** The surfaces of a piece's low and high face as they were built, and of each edge. */
function surfacesOf(layout: Layout, piece: Piece): [Surface | null, Surface, (quad: V3[]) => Surface] {
  const { kind, nearRoom, farRoom } = piece.slab;
  const room: Room | undefined = layout.scene.rooms[nearRoom];
  if (kind === Slab_Kind.PILLAR)
    return [null, [roofing, { part: "exterior", rank: 2 }], () => wallSurface(layout, nearRoom, up)];
  if (kind === Slab_Kind.FLOOR) {
    return [
      [concrete, { part: isCovered(layout, piece.face(0), -0.5) ? "shell" : "exterior", rank: 4 }],
      floorSurface(layout, room, 0),
      () => (room?.outdoor ? [concrete, { part: "exterior", rank: 4 }] : [plaster, { part: "shell", rank: 4 }]),
    ];
  }
  if (kind === Slab_Kind.CEILING) {
    const band = room && ceilingBand(layout, room);
    return [
      [
        chosenFinish(layout.scene, room?.ceilingFinish) ?? finishesFor(room?.use ?? "stair").ceiling,
        { part: "shell", band, lightFloor: room?.floor },
      ],
      [roofing, { part: isCovered(layout, piece.face(1), 0.5) ? "shell" : "exterior", band, rank: 1 }],
      () => [plaster, { part: "shell", band, rank: 4 }],
    ];
  }
  if (isGlazed(layout, piece.slab)) {
    const pane = (side: number): Surface => [
      isOpenAir(layout, side) ? glassFromOutside : innerGlass,
      { part: "glass" },
    ];
    const part = isOpenAir(layout, nearRoom) || isOpenAir(layout, farRoom) ? "exterior" : "shell";
    return [pane(nearRoom), pane(farRoom), () => [steel, { part, rank: -1 }]];
  }
  return [
    wallSurface(layout, nearRoom, minus([0, 0, 0], piece.normal)),
    wallSurface(layout, farRoom, piece.normal),
    (quad) => wallEdgeSurface(layout, piece.slab, quad),
  ];
}

/** A wall's outline in each band that it reaches. The mesher divides anything else, if it must. */
function partsOf(layout: Layout, { slab, rings, lowZ, highZ }: Piece): { rings: Rings; band?: number }[] {
  if (slab.kind !== Slab_Kind.WALL) return [{ rings }];
  const parts: { rings: Rings; band: number }[] = [];
  let rest = [rings];
  for (let band = layout.bandAt(lowZ); band <= layout.bandAt(highZ); band++) {
    const halves = rest.map((polygon) => slice(polygon, layout.bandTops[band] ?? Infinity));
    parts.push(...halves.flatMap(([below]) => below.map((part) => ({ rings: part, band }))));
    rest = halves.flatMap(([, above]) => above);
  }
  return parts;
}

/** Adds a piece of a wall, a floor, a ceiling or a pillar, and the caps that close it where each floor is cut open. */
export function buildPiece(mesher: Mesher, piece: Piece): void {
  const { layout } = mesher;
  const { chunk, slab } = piece;
  const [low, high, edgeSurface] = surfacesOf(layout, piece);
  const parts = partsOf(layout, piece);
  const { broken } = substanceOf(lookOf(layout.scene, slab.material));
  for (const [depth, surface] of [low, high].entries()) {
    if (!surface) continue;
    const [finish, whole] = surface;
    const cratered = (depth ? chunk.brokenHigh : chunk.brokenLow) && whole.part !== "glass";
    // The deeper a crater's step, the less light reaches it.
    const hollow = faceted(broken, up, Math.min(0.62 + 2 * chunk.thickness, 0.95));
    const scars = cratered || whole.part === "glass" ? [] : scarsOf(piece, depth);
    for (const { rings, band = whole.band } of parts) {
      const setting = { ...whole, band };
      for (const triangle of piece.face(depth, rings)) {
        const places = scarring(piece, scars, triangle);
        if (cratered) mesher.polygon(triangle, hollow, { ...setting, lining: undefined });
        else mesher.polygon(triangle, finish, places ? { ...setting, scar: { places, under: broken } } : setting);
      }
    }
  }
  for (const quad of piece.edges("built")) mesher.polygon(quad, ...edgeSurface(quad));

  // What can be seen from the street is drawn whenever the street is.
  const outer =
    slab.kind === Slab_Kind.WALL
      ? [slab.nearRoom, slab.farRoom].some((side) => isOpenAir(layout, side))
      : slab.kind !== Slab_Kind.PILLAR && high[1].part === "exterior";
  const setting: Setting = { part: outer ? "exterior" : "shell", band: high[1].band, rank: 2 };
  for (const [i, quad] of piece.edges("broken").entries())
    mesher.polygon(quad, faceted(broken, unit(areaVector(quad)), 0.95 + 0.2 * scatter(i)), setting);

  const cap = isGlazed(layout, slab) ? cutGlass : cutSurface;
  for (let floor = layout.floorAt(piece.lowZ); floor <= layout.floorAt(piece.highZ); floor++) {
    for (const outline of piece.section(layout.cutHeight(floor)))
      mesher.polygon(outline, cap, { part: "cap", band: 2 * floor });
  }
}

/** The rooms whose floor lies on the ground and has a crater, which the ground must not fill. */
export function dugRooms(layout: Layout): Room[] {
  const { slabs, rooms, groundZ } = layout.scene;
  if (!isDamaged(layout.scene)) return [];
  return slabs
    .filter(
      (slab) => slab.kind === Slab_Kind.FLOOR && rooms[slab.nearRoom]?.elevation < groundZ + 0.05 && isWounded(slab),
    )
    .map(({ nearRoom }) => rooms[nearRoom]);
}
