// The floors that the user picks on drawings, and the importer's flags for them.
import { distance, type Point } from "../../geometry.ts";
import { type Bounds, boundsOf } from "../../plan/floors.ts";

/** One floor, in its drawing's own coordinates. */
export interface Picked {
  sheet: number;
  crop?: Bounds;
  /** Up to two points that every floor has. */
  marks: Point[];
}

/** Several drawings are a floor each. One alone has as many as are picked. */
export const noPicks = (sheets: number): Picked[] =>
  sheets > 1 ? Array.from({ length: sheets }, (_, sheet) => ({ sheet, marks: [] })) : [];

export function withCrop(picks: Picked[], sheets: number, sheet: number, corners: Point[]): Picked[] {
  const floor = { sheet, crop: boundsOf(corners), marks: [] };
  return sheets > 1 ? picks.map((one) => (one.sheet === sheet ? floor : one)) : [...picks, floor];
}

const covers = ({ low, high }: Bounds, { x, y }: Point) => x >= low.x && x <= high.x && y >= low.y && y <= high.y;

/** A third mark starts the pair again. */
export function withMark(picks: Picked[], sheet: number, at: Point): Picked[] {
  const floor = picks.find((one) => one.sheet === sheet && (!one.crop || covers(one.crop, at)));
  const marked = (marks: Point[]) => (marks.length === 1 && distance(marks[0], at) > 0 ? [marks[0], at] : [at]);
  return picks.map((one) => (one === floor ? { ...one, marks: marked(one.marks) } : one));
}

const pairOf = (points: Point[]) => points.flatMap(({ x, y }) => [x.toFixed(4), y.toFixed(4)]).join();

/** `whole` gives the extent of a sheet, for a floor that is not cropped while others are. */
export function flagsOf(picks: Picked[], whole: (sheet: number) => Bounds): { crop: string[]; align: string[] } {
  const crops = picks.some(({ crop }) => crop) ? picks.map(({ crop, sheet }) => crop ?? whole(sheet)) : [];
  const aligned = picks.length > 1 && picks.every(({ marks }) => marks.length === 2);
  return {
    crop: crops.map(({ low, high }) => pairOf([low, high])),
    align: aligned ? picks.map(({ marks }) => pairOf(marks)) : [],
  };
}
