// A page's physical screen, as its address describes it. docs/immersion.md lists the keys.
import { text } from "./texts.ts";

export const stereoNames = ["none", "side-by-side", "top-bottom", "anaglyph", "left", "right"] as const;
export type Stereo = (typeof stereoNames)[number];

/** Lengths are in metres, in the room's axes. */
export interface Display {
  screen: [width: number, height: number];
  /** Of its middle. */
  at: [x: number, y: number, z: number];
  /** The degrees by which one turns to the right, and then looks up, to face it squarely. */
  turn: number;
  tilt: number;
  stereo: Stereo;
  /** Between the eyes, in millimetres. */
  eyes: number;
  /** With 2, each has one of the two pictures. */
  viewers: number;
  /** Of the viewer's eyes while they are upright. */
  height: number;
  /** The degrees by which the whole room looks down, so that a screen that ends above the floor can show the floor. */
  dip: number;
  /** It shows what another page leads. */
  follow: boolean;
}

export const usualDisplay: Display = {
  screen: [2.4, 1.35],
  at: [0, 2, 1.62],
  turn: 0,
  tilt: 0,
  stereo: "none",
  eyes: 63,
  viewers: 1,
  height: 1.62,
  dip: 0,
  follow: false,
};

export const ranges = {
  screen: [0.05, 50],
  at: [-50, 50],
  turn: [-180, 180],
  tilt: [-90, 90],
  eyes: [0, 200],
  viewers: [1, 2],
  height: [0.5, 2.2],
  dip: [-60, 60],
} as const;

/** Whether the page's own text would reach only one eye, or be torn between two. */
export const isSplit = ({ stereo }: Display): boolean => stereo !== "none" && stereo !== "anaglyph";

/** Where the middle of a screen is that stands squarely before the viewer, so far away and at such a turn. */
export function squarelyAt(distanceM: number, turnDeg: number, z: number): Display["at"] {
  const turn = (turnDeg * Math.PI) / 180;
  const [x, y] = [Math.sin(turn), Math.cos(turn)].map((share) => Math.round(1000 * distanceM * share) / 1000);
  return [x, y, z];
}

/** Null for an ordinary page. Throws an error that says what is wrong with the address. */
export function displayIn(search: string): Display | null {
  const given = new URLSearchParams(search);
  if (!Object.keys(usualDisplay).some((key) => given.has(key))) return null;
  const numbers = (key: keyof typeof ranges, usual: readonly number[]) => {
    const [least, most] = ranges[key];
    const values = given.get(key)?.split(",") ?? usual.map(String);
    const isRight = (value: string) => value.trim() !== "" && Number(value) >= least && Number(value) <= most;
    if (values.length !== usual.length || !values.every(isRight))
      throw new Error(text.address.numbers(key, usual.length, least, most, usual.join()));
    return values.map(Number);
  };
  const one = (key: "turn" | "tilt" | "eyes" | "viewers" | "height" | "dip") => numbers(key, [usualDisplay[key]])[0];
  const stereo = stereoNames.find((name) => name === (given.get("stereo") ?? "none"));
  if (!stereo) throw new Error(text.address.stereo(stereoNames.join(", ")));
  const [turn, height, viewers] = [one("turn"), one("height"), Math.round(one("viewers"))];
  if (viewers === 2 && stereo === "none") throw new Error(text.address.viewers);
  const [width, tall] = numbers("screen", usualDisplay.screen);
  const [x, y, z] = numbers("at", squarelyAt(usualDisplay.at[1], turn, height));
  const rest = { tilt: one("tilt"), eyes: one("eyes"), dip: one("dip"), follow: given.has("follow") };
  return { screen: [width, tall], at: [x, y, z], turn, height, viewers, stereo, ...rest };
}

/** The part of an address, from its question mark on, that describes a display. */
export function searchOf({ follow, ...display }: Display): string {
  const differing = Object.entries(display).filter(
    ([key, value]) => key === "screen" || key === "at" || value !== Reflect.get(usualDisplay, key),
  );
  return `?${[...differing.map(([key, value]) => `${key}=${value}`), ...(follow ? ["follow"] : [])].join("&")}`;
}
