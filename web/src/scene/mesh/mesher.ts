import { type Finish, layers, type Pattern, patternMetres } from "./finishes.ts";
import type { Layout } from "./layout.ts";
import { areaVector, between, dot, length, middleOf, minus, unit, type V3 } from "./vector.ts";

/** What decides when a surface is drawn: see `Sight.shows`. The shell encloses rooms, and contents are the detail. */
export type Part = "exterior" | "shell" | "contents" | "glass" | "cap";

/** Where a surface belongs, and how it is lit. */
export interface Setting {
  /** Exterior surfaces are lit by the sun, and the others by their floor's light map. */
  part: Part;
  /** Keeps the surface whole in this band. Otherwise it is divided between the bands that it crosses. */
  band?: number;
  /** The floor whose light map it takes, if not its band's: all of a tall room is lit alike. */
  lightFloor?: number;
  /** Of two surfaces in one plane, the one with the lower rank is seen. */
  rank?: number;
  /** Shades the surface as part of a ball around this point. */
  roundAbout?: V3;
  /** A floor, on which furniture casts shadows. */
  shadowed?: boolean;
  /** The elevations of floor and ceiling, for a wall with a skirting and with shade along both. */
  lining?: readonly [number, number];
  /** For a face near broken edges: what lies under its finish, and a point's place among them, as `scarring` gives it. */
  scar?: { under: Finish; places(point: V3): number[] };
}

/** The attributes of a vertex, in the order in which they are interleaved, with their sizes. */
export const vertexLayout = { position: 3, tint: 4, texel: 3, lightAt: 2, lighting: 3, clearance: 2 } as const;
const sizeOf = (layout: Record<string, number>) => Object.values(layout).reduce((sum, size) => sum + size, 0);
export const vertexSize = sizeOf(vertexLayout);
/** What follows those in a scarred batch. */
export const scarLayout = { underTexel: 3, firstScar: 4, secondScar: 4, thirdScar: 4 } as const;
const scarredVertexSize = vertexSize + sizeOf(scarLayout);

export const sizeOfVertex = ({ scarred }: Pick<Batch, "scarred">): number => (scarred ? scarredVertexSize : vertexSize);

/** What becomes one draw call. */
export interface Batch {
  /** Batches with the same key may be drawn as one. */
  key: string;
  part: Part;
  band: number;
  /** The floor whose light map it takes. */
  lightFloor: number;
  scarred: boolean;
  vertices: number[];
  indices: number[];
}

/** The way to build each thing that is to be drawn. A thing that has changed is another object. */
export type Works = Map<object, (mesher: Mesher) => void>;

export const towardSun = unit([-0.42, -0.58, 0.7]);

// A wall takes its light from this far out in the room, clear of its own shade.
const lightProbeDistance = 0.35;
const farFromAnyEdge = 9;
const unturned = [1, 0];
const pictureCorners = [0, 0, 1, 0, 1, 1, 0, 1];

function shade(normal: V3, setting: Setting): V3 {
  if (setting.part === "exterior") {
    const sun = Math.max(0, dot(normal, towardSun));
    const sky = 0.64 + 0.1 * normal[2] + 0.04 * normal[0];
    return [0.95 * sky + 0.5 * sun, sky + 0.42 * sun, 1.08 * sky + 0.28 * sun];
  }
  const light = 0.98 + (normal[2] > 0 ? 0.02 : 0.09) * normal[2] + 0.03 * normal[0] - 0.05 * normal[1];
  return [light, light, light];
}

/** The part of a convex polygon on one side of a level plane: above it for a `side` of 1, below for -1. */
function clip(points: readonly V3[], z: number, side: number): V3[] {
  return points.flatMap((a, i) => {
    const b = points[(i + 1) % points.length];
    const kept = (a[2] - z) * side >= 0 ? [a] : [];
    return (a[2] - z) * (b[2] - z) < 0 ? [...kept, between(a, b, (z - a[2]) / (b[2] - a[2]))] : kept;
  });
}

/** Gathers polygons into a few batches, by band, part and tile of the plan, so that most can be left undrawn. */
export class Mesher {
  private readonly byKey = new Map<string, Batch>();

  constructor(
    readonly layout: Layout,
    private readonly tileSize = Math.max(10, layout.span / 8),
  ) {}

  get batches(): Batch[] {
    return [...this.byKey.values()];
  }

  /** Adds a flat convex polygon, seen from where it runs anticlockwise. A picture's starts at its bottom left. */
  polygon(points: readonly V3[], finish: Finish, setting: Setting): void {
    const area = areaVector(points);
    if (length(area) < 1e-8) return;
    const normal = unit(area);
    const heights = points.map((point) => point[2]);
    const first = setting.band ?? this.layout.bandAt(Math.min(...heights));
    const last = setting.band ?? this.layout.bandAt(Math.max(...heights));
    let rest = points;
    for (let band = first; band < last; band++) {
      this.emit(clip(rest, this.layout.bandTops[band], -1), normal, band, finish, setting);
      rest = clip(rest, this.layout.bandTops[band], 1);
    }
    this.emit(rest, normal, last, finish, setting);
  }

  private emit(points: readonly V3[], normal: V3, band: number, finish: Finish, setting: Setting): void {
    if (points.length < 3) return;
    const batch = this.batchFor(middleOf(points), band, setting);
    const { vertices, indices } = batch;
    const base = vertices.length / sizeOfVertex(batch);
    for (let i = 2; i < points.length; i++) indices.push(base, base + i - 1, base + i);

    const flat: V3 = finish.lit ? [1, 1, 1] : shade(normal, setting);
    const red = (finish.colour >> 16) / 255;
    const green = ((finish.colour >> 8) & 255) / 255;
    const blue = (finish.colour & 255) / 255;
    const layer = typeof finish.layer === "number" ? finish.layer : layers.indexOf(finish.layer);
    const metres: number | undefined = finish.laid?.metres ?? patternMetres[finish.layer as Pattern];
    const level = Math.abs(normal[2]) > 0.7;
    const across = unit([-normal[1], normal[0], 0]);
    const mapped = finish.lit || setting.part === "exterior" ? 0 : 1;
    const pushTexel = (point: V3, repeatM: number, ofLayer: number, laid?: Finish["laid"]) => {
      const u = (level ? point[0] : dot(point, across)) / repeatM;
      const v = point[level ? 1 : 2] / repeatM;
      const [cos, sin] = laid ? [Math.cos(laid.turn), Math.sin(laid.turn)] : unturned;
      vertices.push((u * cos + v * sin) * (laid?.flip ? -1 : 1), v * cos - u * sin, ofLayer);
    };
    points.forEach((point, i) => {
      const [x, y, z] = point;
      const light = setting.roundAbout ? shade(unit(minus(point, setting.roundAbout)), setting) : flat;
      vertices.push(x, y, z, red * light[0], green * light[1], blue * light[2], finish.opacity ?? finish.veiling ?? 1);
      if (!metres) vertices.push(pictureCorners[(2 * i) % 8], pictureCorners[(2 * i + 1) % 8], layer);
      else pushTexel(point, metres, layer, finish.laid);
      vertices.push(x + normal[0] * lightProbeDistance, y + normal[1] * lightProbeDistance);
      vertices.push(mapped, setting.shadowed ? 1 : 0, setting.rank ?? 0);
      if (setting.lining) vertices.push(z - setting.lining[0], setting.lining[1] - z);
      else vertices.push(farFromAnyEdge, farFromAnyEdge);
      if (!setting.scar) return;
      const under = setting.scar.under.layer as Pattern;
      pushTexel(point, patternMetres[under], layers.indexOf(under));
      vertices.push(...setting.scar.places(point));
    });
  }

  private batchFor(point: V3, band: number, { part, lightFloor = band >> 1, scar }: Setting): Batch {
    const { x0, y0 } = this.layout.bounds;
    // What is outside is mostly seen all at once, where more tiles would only mean more draw calls.
    const size = (part === "shell" || part === "contents" ? 1 : 3) * this.tileSize;
    const tile = part === "cap" ? "" : `${Math.floor((point[0] - x0) / size)} ${Math.floor((point[1] - y0) / size)}`;
    const scarred = scar !== undefined;
    const key = `${part} ${band} ${lightFloor} ${scarred} ${tile}`;
    const batch = this.byKey.get(key) ?? { key, part, band, lightFloor, scarred, vertices: [], indices: [] };
    this.byKey.set(key, batch);
    return batch;
  }
}
