// What a signal's letters mean for its lamps. proto/scene.proto has the rule.
import { type Head_Lamp, Head_Lamp_Colour } from "../gen/scene_pb.ts";

export type Status = "off" | "on" | "flashing";

const lettersOf = {
  [Head_Lamp_Colour.RED]: { on: "rus", flashing: "R" },
  [Head_Lamp_Colour.YELLOW]: { on: "yu", flashing: "o" },
  [Head_Lamp_Colour.GREEN]: { on: "Gg", flashing: "F" },
};

export function statusOf(colour: Head_Lamp_Colour, letter: string | undefined): Status {
  const { on, flashing } = lettersOf[colour];
  return letter && on.includes(letter) ? "on" : letter === flashing ? "flashing" : "off";
}

export function lampStatus({ colour, movement, beside }: Omit<Head_Lamp, "$typeName">, letters: string): Status {
  const doubles = beside !== undefined && statusOf(colour, letters[beside]) !== "off";
  return doubles ? "off" : statusOf(colour, letters[movement]);
}

/** Once a second, and lit for a little over half of it, as the MUTCD has it. */
export const isLit = (status: Status, seconds: number): boolean =>
  status === "on" || (status === "flashing" && seconds % 1 < 0.55);

/** By `Head_Lamp_Colour`. The green is bluish, so that it differs from red for nearly everyone. */
export const lampColours = [0xff2a1a, 0xffb400, 0x00e6a0] as const;

const inks: Record<string, string | undefined> = {
  G: "#00875f",
  g: "#5cc7a4",
  F: "#5cc7a4",
  y: "#f0b400",
  o: "#f7dc8a",
  u: "#e8742a",
  R: "#f09a94",
  O: "#9aa5ae",
};

/** For a letter on a plan or a diagram. */
export const inkOf = (letter: string | undefined): string => inks[letter ?? "O"] ?? "#c8102e";
