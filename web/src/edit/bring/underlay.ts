// A picture of a floor to trace. It is kept in this browser, and is no part of the scenario.
import { distance, type Point } from "../../geometry.ts";
import { type Edge, minus, plus } from "../model/shapes.ts";
import { imageFrom } from "./files.ts";

/** What a page holds as lines and text, in its picture's pixels from the bottom left. */
export interface Vectors {
  lines: { pen: number; points: Point[]; closed: boolean }[];
  words: { text: string; at: Point; height: number }[];
}

export interface Underlay {
  picture: Blob;
  url: string;
  width: number;
  height: number;
  /** Of its bottom left corner. */
  at: Point;
  metresPerPixel: number;
  scaled: boolean;
  pdf?: { file: File; page: number; pages: number; vectors: Vectors };
}

const firstWidthM = 40;

export const placeOf = ({ at, metresPerPixel }: Underlay, pixel: Point): Point => plus(at, pixel, metresPerPixel);

export const cornersOf = (underlay: Underlay): Point[] => [
  underlay.at,
  placeOf(underlay, { x: underlay.width, y: underlay.height }),
];

export async function underlayOf(picture: Blob, pdf?: Underlay["pdf"]): Promise<Underlay> {
  const url = URL.createObjectURL(picture);
  const { naturalWidth: width, naturalHeight: height } = await imageFrom(url);
  return { picture, url, width, height, at: { x: 0, y: 0 }, metresPerPixel: firstWidthM / width, scaled: false, pdf };
}

/** So that two points of it are so far apart. The first stays where it is. */
export function rescaled(underlay: Underlay, [from, to]: Edge, metres: number): Underlay {
  const factor = metres / distance(from, to);
  return {
    ...underlay,
    at: plus(from, minus(underlay.at, from), factor),
    metresPerPixel: underlay.metresPerPixel * factor,
    scaled: true,
  };
}

/** Its lines and text as a drawing in metres, with a layer for each pen. */
export function dxfOf(underlay: Underlay, { lines, words }: Vectors): string {
  const point = (pixel: Point) => [
    10,
    placeOf(underlay, pixel).x.toFixed(4),
    20,
    placeOf(underlay, pixel).y.toFixed(4),
  ];
  const polylines = lines.flatMap(({ pen, points, closed }) => {
    const layer = [8, `pen-${pen + 1}`];
    const vertices = points.flatMap((pixel) => [0, "VERTEX", ...layer, ...point(pixel)]);
    return [0, "POLYLINE", ...layer, 66, 1, 70, Number(closed), ...vertices, 0, "SEQEND"];
  });
  const ascii = (text: string) =>
    text.replace(
      /[^ -~]|[\\^%]/g,
      (letter) => `\\U+${letter.charCodeAt(0).toString(16).padStart(4, "0").toUpperCase()}`,
    );
  const labels = words.flatMap(({ text, at, height }) => [
    0,
    "TEXT",
    8,
    "text",
    ...point(at),
    40,
    height * underlay.metresPerPixel,
    1,
    ascii(text),
  ]);
  return `${[0, "SECTION", 2, "ENTITIES"].concat(polylines, labels, [0, "ENDSEC", 0, "EOF"]).join("\n")}\n`;
}

function inStore<T>(mode: IDBTransactionMode, ask: (store: IDBObjectStore) => IDBRequest): Promise<T | undefined> {
  return new Promise<T | undefined>((resolve, reject) => {
    const opening = indexedDB.open("muster-underlays");
    opening.onupgradeneeded = () => opening.result.createObjectStore("underlays");
    opening.onerror = reject;
    opening.onsuccess = () => {
      const request = ask(opening.result.transaction("underlays", mode).objectStore("underlays"));
      [request.onsuccess, request.onerror] = [() => resolve(request.result), reject];
      opening.result.close();
    };
    // A private window may have no store. Underlays then last as long as the page.
  }).catch(() => undefined);
}

/** By the id of their floor. */
export type Underlays = Map<string, Underlay>;

export async function recallUnderlays(scenario: string): Promise<Underlays> {
  const kept = (await inStore<Underlays>("readonly", (store) => store.get(scenario))) ?? new Map();
  for (const underlay of kept.values()) underlay.url = URL.createObjectURL(underlay.picture);
  return kept;
}

export const keepUnderlays = (scenario: string, underlays: Underlays): Promise<unknown> =>
  inStore("readwrite", (store) => (underlays.size > 0 ? store.put(underlays, scenario) : store.delete(scenario)));
