// The usual projection rooms, each as the displays that make it up. The first leads.
import { type Display, squarelyAt } from "./display.ts";

export const layoutNames = ["wall", "projectors", "driving", "cave"] as const;
export type LayoutName = (typeof layoutNames)[number];

export type WindowName = "front" | "leftEye" | "rightEye" | "left" | "right";

/** `front` is the screen that stands squarely before the viewer. */
export function displaysOf(layout: LayoutName, front: Display): [WindowName, Display][] {
  if (layout === "wall") return [["front", front]];
  if (layout === "projectors")
    return [
      ["leftEye", { ...front, stereo: "left" }],
      ["rightEye", { ...front, stereo: "right", follow: true }],
    ];
  // The others are as wide as the front one, and hinged to its edges.
  const turn = layout === "driving" ? 60 : 90;
  const half = front.screen[0] / 2;
  const [ahead, aside] = squarelyAt(half, turn, 0);
  const wing = (side: number): Display => ({
    ...front,
    follow: true,
    turn: side * turn,
    at: [side * (half + aside), front.at[1] - ahead, front.at[2]].map((m) => Number(m.toFixed(3))) as Display["at"],
  });
  return [
    ["front", front],
    ["left", wing(-1)],
    ["right", wing(1)],
  ];
}
