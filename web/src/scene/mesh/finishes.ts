import type { Finish as Chosen, Room, Scene } from "../../gen/scene_pb.ts";
import type { V3 } from "./vector.ts";

/** The layers of the one texture array, with the metres after which each repeats. Pictures carry their own UVs. */
export const patternMetres = {
  plain: 1,
  plaster: 2,
  carpet: 2,
  vinyl: 2,
  stone: 2.4,
  tiles: 1.2,
  planks: 2.4,
  veneer: 1.2,
  slats: 1.2,
  concrete: 3,
  ceiling: 1.2,
  brick: 1.2,
  roof: 4,
  paving: 2.4,
  grass: 2.4,
  leaves: 1.6,
  books: 1.4,
  clouds: 1,
  aggregate: 0.8,
  brokenBrick: 1.2,
  brokenBlock: 1.35,
  gypsum: 1.2,
  splinters: 0.8,
  crumbs: 0.5,
  rubble: 1.3,
  fracture: 2,
  facade: 3,
} as const;
export const pictures = [
  "exitAhead",
  "exitLeft",
  "exitRight",
  "assembly",
  "liftRunning",
  "liftStopped",
  "whiteboard",
  "notices",
  "landscape",
  "drawings",
  "clock",
  "tools",
] as const;

export type Pattern = keyof typeof patternMetres;
export type Picture = (typeof pictures)[number];
export const layers = [...(Object.keys(patternMetres) as Pattern[]), ...pictures];

export interface Finish {
  /** A number is a picture in a texture array of its own. */
  layer: Pattern | Picture | number;
  /** 0xRRGGBB in sRGB, by which the layer is multiplied. */
  colour: number;
  /** It shines by itself, and takes no shade. */
  lit?: boolean;
  /** Of glass. */
  opacity?: number;
  /** Of anything else: how much smoke counts against it, if less than against a wall. */
  veiling?: number;
  /** Of one that the scenario chose: the side of one repeat, and how it is turned and mirrored. */
  laid?: { metres: number; turn: number; flip: boolean };
}

export const paint = (colour: number): Finish => ({ layer: "plain", colour });

export const brick: Finish = { layer: "brick", colour: 0xffffff };
export const dressedStone: Finish = { layer: "concrete", colour: 0xe6e0d2 };
export const concrete: Finish = { layer: "concrete", colour: 0xc9c8c4 };
export const roofing: Finish = { layer: "roof", colour: 0x9a9da1 };
export const yard: Finish = { layer: "paving", colour: 0xb9b7b0 };
export const decking: Finish = { layer: "planks", colour: 0xb39b80 };
export const plaster: Finish = { layer: "plaster", colour: 0xf4f1ea };
export const ceilingTiles: Finish = { layer: "ceiling", colour: 0xffffff };
// By day glass mirrors the sky to those outside, and is all but invisible from within.
export const glassFromOutside: Finish = { layer: "clouds", colour: 0x86a9c6, lit: true, opacity: 0.6 };
export const innerGlass: Finish = { layer: "plain", colour: 0xc5dde6, lit: true, opacity: 0.18 };
export const oak: Finish = { layer: "veneer", colour: 0xdcb583 };
export const graphite = paint(0x3b4047);
export const steel = paint(0xb9bec4);
export const white = paint(0xe6e6e3);

export interface RoomFinishes {
  floor: Finish;
  walls: Finish;
  ceiling: Finish;
}

const lined = (layer: Pattern, floor: number, walls: number, ceiling = ceilingTiles): RoomFinishes => ({
  floor: { layer, colour: floor },
  walls: { layer: "plaster", colour: walls },
  ceiling,
});

// Floors and seats keep away from the colours that people wear, so that a crowd stands out from above.
const general = lined("carpet", 0xb0aca4, 0xf6f2e8);
const byUse = new Map<string, RoomFinishes>([
  ["corridor", lined("vinyl", 0xb4bcbc, 0xf5f1e6)],
  ["lobby", lined("stone", 0xe2dbcd, 0xf7f4ee)],
  ["office", lined("carpet", 0xa2a5aa, 0xf3f2ee)],
  ["lecture", { ...lined("carpet", 0x9a9894, 0), walls: { layer: "slats", colour: 0xe6c9a0 } }],
  ["lab", lined("vinyl", 0xaec6c4, 0xf1f5f5)],
  ["library", lined("carpet", 0x849a82, 0xf5eedd)],
  ["canteen", lined("planks", 0xd4ac7c, 0xf6ead6)],
  ["toilet", { ...lined("tiles", 0x9aa5ac, 0), walls: { layer: "tiles", colour: 0xecf3f4 } }],
  ["stair", lined("vinyl", 0xa9adb0, 0xf3f3ec, plaster)],
  ["store", lined("concrete", 0xb5b3ad, 0xe6e4de, plaster)],
  ["bedroom", lined("carpet", 0xb9a794, 0xf7efe0, plaster)],
  ["classroom", lined("vinyl", 0xc9bf9e, 0xf8f3e2)],
  ["kitchen", { ...lined("tiles", 0xa8836c, 0, plaster), walls: { layer: "tiles", colour: 0xf3f4f0 } }],
  ["workshop", { ...lined("concrete", 0xa5aaa6, 0, concrete), walls: { layer: "concrete", colour: 0xeceae2 } }],
]);

export const finishesFor = (use: string): RoomFinishes => byUse.get(use) ?? general;

/** A scene's own textures follow the painted layers. One that this client does not know gives way to the usual. */
export function chosenFinish({ textures }: Scene, chosen: Chosen | undefined): Finish | undefined {
  if (!chosen) return undefined;
  const { texture, colour, turn, scale, flip } = chosen;
  const own = textures.findIndex(({ id }) => id === texture);
  if (own < 0 && !Object.hasOwn(patternMetres, texture)) return undefined;
  const metres = scale * (own < 0 ? patternMetres[texture as Pattern] : textures[own].size);
  return { layer: own < 0 ? (texture as Pattern) : layers.length + own, colour, laid: { metres, turn, flip } };
}

// Each floor has a colour of its own, as in many large buildings, which helps a trainee to tell them apart.
const floorColours = [0xe6c2a8, 0xc0d4b8, 0xb2ccdc, 0xeedcae, 0xc9b9d4];
const accented = ["general", "office", "library", "canteen", "lab", "bedroom", "classroom"];

/** The finish of a wall that faces into a room along `normal`. One side of most rooms has the floor's colour. */
export function wallFinish({ use, floor }: Room, normal: V3): Finish {
  const accent =
    use === "corridor" || use === "stair" ? normal[1] < -0.71 : accented.includes(use) && normal[0] < -0.71;
  return accent ? { layer: "plaster", colour: floorColours[floor % floorColours.length] } : finishesFor(use).walls;
}
