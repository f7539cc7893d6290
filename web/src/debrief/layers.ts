import type { Review, Trainee } from "../gen/live_pb.ts";
import { ink } from "../plan/symbols.ts";
import type { Stroke } from "../scene/overlay_strokes.ts";
import { bodyOf } from "./review.ts";
import { text } from "./texts.ts";

export const layerNames = ["paths", "crowd", "density"] as const;

/** What is drawn over the building. */
export type Layers = Record<(typeof layerNames)[number], boolean>;

export const colours: Record<"shown" | "other" | "otherCrowd" | "crowd" | "best", string> = {
  shown: ink.own,
  other: "#7b3fc4",
  otherCrowd: "#b79be0",
  crowd: "#34566e",
  best: ink.safety,
};

export interface NamedStroke extends Stroke {
  name: string;
}

/** In the order to draw them. A followed trainee's paths stand for the class's. */
export function strokesOf(review: Review, other: Review | undefined, layers: Layers, followed: Trainee | undefined) {
  const strokes: NamedStroke[] = [];
  const add = (name: string, colour: string, widthPx: number, all: (readonly number[] | undefined)[]) => {
    const paths = all.flatMap((xyz) => (xyz && xyz.length >= 6 ? [xyz] : []));
    if (paths.length > 0) strokes.push({ name, colour, widthPx, paths });
  };
  const crowdOf = (one: Review | undefined) => one?.crowd.map(({ xyz }) => xyz) ?? [];
  const pathsOf = (trainees: (Trainee | undefined)[] = []) => trainees.map((trainee) => trainee?.track?.xyz);
  if (layers.crowd) {
    add(text.keys.otherCrowd, colours.otherCrowd, 1.2, crowdOf(other));
    add(text.keys.crowd, colours.crowd, 1.2, crowdOf(review));
  }
  if (layers.paths && followed) {
    add(text.keys.best, colours.best, 4, [followed.bestPathXyz]);
    add(text.keys.other, colours.other, 4, pathsOf([other && bodyOf(other, followed.key)]));
    add(text.nameOf(followed), colours.shown, 4, pathsOf([followed]));
  } else if (layers.paths) {
    add(text.keys.other, colours.other, 3, pathsOf(other?.trainees));
    add(text.keys.trainees, colours.shown, 3, pathsOf(review.trainees));
  }
  return strokes;
}
