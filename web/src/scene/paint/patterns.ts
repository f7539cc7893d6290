import type { Pattern } from "../mesh/finishes.ts";
import { scatter } from "../mesh/vector.ts";

/** Gives the grey or the colour, from 0 to 1, at a point of the unit square. It must repeat at the edges. */
type Painter = (u: number, v: number) => number | readonly number[];

const fraction = (x: number) => x - Math.floor(x);
const ease = (x: number) => x * x * (3 - 2 * x);
const tone = (colour: readonly number[], by: number) => colour.map((channel) => channel * by);

/** Smooth noise from -0.5 to 0.5, with so many cells each way. */
function noise(u: number, v: number, across: number, along = across): number {
  const [x, y] = [Math.floor(u * across), Math.floor(v * along)];
  const [s, t] = [ease(u * across - x), ease(v * along - y)];
  const row = (j: number) => scatter(x % across, j % along) * (1 - s) + scatter((x + 1) % across, j % along) * s;
  return row(y) * (1 - t) + row(y + 1) * t - 0.5;
}

const grain = (u: number, v: number) => scatter(Math.floor(u * 4096), Math.floor(v * 4096)) - 0.5;
const mottle = (u: number, v: number, cells: number) =>
  noise(u, v, cells) + 0.5 * noise(u, v, 2 * cells) + 0.25 * noise(u, v, 4 * cells);

/** Units laid in rows, each row shifted by `stagger` of a unit: whether a point is in a joint, and its unit's tone. */
function laid(u: number, v: number, across: number, rows: number, stagger: number, jointWidth: number) {
  const row = Math.floor(v * rows);
  const x = u * across + row * stagger;
  return {
    joint: fraction(x) < jointWidth * across || fraction(v * rows) < jointWidth * rows,
    unit: scatter(Math.floor(x) % across, row + 17) - 0.5,
  };
}

const tiled =
  (across: number, rows: number, stagger: number, grout: number, variety: number): Painter =>
  (u, v) => {
    const { joint, unit } = laid(u, v, across, rows, stagger, 0.004);
    return joint ? grout : 0.93 + variety * unit + 0.4 * variety * (mottle(u, v, 12) + grain(u, v));
  };

/** Stones packed together, so many each way: how far a point is from the gap around its stone, and that stone's tone. */
function packed(u: number, v: number, cells: number) {
  const [x, y] = [u * cells, v * cells];
  let [least, next, unit, lean] = [9, 9, 0, 0];
  for (let column = Math.floor(x) - 1; column <= x + 1; column++) {
    for (let row = Math.floor(y) - 1; row <= y + 1; row++) {
      const stone = ((column + cells) % cells) * cells + ((row + cells) % cells);
      const dx = column + scatter(stone, 1) - x;
      const dy = row + scatter(stone, 2) - y;
      const away = Math.sqrt(dx * dx + dy * dy);
      next = Math.min(next, Math.max(away, least));
      if (away >= least) continue;
      least = away;
      unit = scatter(stone, 3) - 0.5;
      lean = dx - dy;
    }
  }
  return { inward: next - least, unit, lean };
}

/** Masonry that has been broken through: each unit has snapped at a depth of its own, and shades the one below. */
const snapped =
  (across: number, rows: number, body: readonly number[], mortar: readonly number[]): Painter =>
  (u, v) => {
    const [x, y] = [fraction(u + 0.012 * noise(u, v, 40) + 1), fraction(v + 0.012 * noise(v, u, 40) + 1)];
    const { joint, unit } = laid(x, y, across, rows, 0.5, 0.011);
    const rough = 0.3 * noise(u, v, 48) + 0.22 * grain(u, v);
    if (joint) return tone(mortar, 0.9 + rough);
    return tone(body, 1 + 0.4 * unit + rough - (unit < -0.1 ? 0.5 * fraction(y * rows) ** 3 : 0));
  };

const spines = [
  [0.55, 0.18, 0.16],
  [0.17, 0.28, 0.45],
  [0.85, 0.8, 0.68],
  [0.2, 0.38, 0.3],
  [0.75, 0.55, 0.22],
  [0.25, 0.24, 0.26],
];

export const patterns: Record<Pattern, Painter> = {
  plain: () => 1,
  plaster: (u, v) => 0.975 + 0.012 * mottle(u, v, 6) + 0.02 * grain(u, v),
  carpet: (u, v) => {
    const turned = (Math.floor(u * 4) + Math.floor(v * 4)) % 2;
    const pile = turned ? noise(u, v, 96, 8) : noise(u, v, 8, 96);
    return 0.88 + 0.035 * turned + 0.09 * pile + 0.13 * grain(u, v);
  },
  vinyl: (u, v) => (u < 0.004 ? 0.85 : 0.94 + 0.025 * mottle(u, v, 8) + 0.1 * grain(u, v)),
  stone: tiled(2, 4, 0.5, 0.72, 0.07),
  tiles: tiled(4, 4, 0, 0.74, 0.03),
  planks: (u, v) => {
    const { joint, unit } = laid(u, v, 2, 16, 0.375, 0.003);
    return joint ? 0.66 : 0.88 + 0.16 * unit + 0.12 * noise(u, v, 6, 128);
  },
  veneer: (u, v) => 0.93 + 0.08 * noise(u, v, 64, 3) + 0.05 * noise(u, v, 12, 2),
  slats: (u, v) =>
    fraction(u * 8) < 0.07 ? 0.68 : 0.93 + 0.08 * scatter(Math.floor(u * 8)) - 0.04 + 0.07 * noise(u, v, 96, 3),
  concrete: (u, v) => 0.92 + 0.06 * mottle(u, v, 5) + 0.06 * grain(u, v),
  ceiling: (u, v) => (laid(u + 0.008, v + 0.008, 2, 2, 0, 0.016).joint ? 0.8 : 0.96 + 0.05 * grain(u, v)),
  brick: (u, v) => {
    const { joint, unit } = laid(u, v, 5, 16, 0.5, 0.009);
    if (joint) return [0.76, 0.66, 0.57];
    return tone([0.72, 0.44 + 0.05 * unit, 0.33], 1 + 0.15 * unit + 0.1 * grain(u, v));
  },
  roof: (u, v) => (fraction(u * 2) < 0.012 ? 0.78 : 0.9 + 0.05 * mottle(u, v, 4) + 0.1 * grain(u, v)),
  paving: tiled(4, 6, 0.5, 0.68, 0.1),
  grass: (u, v) => 0.85 + 0.04 * mottle(u, v, 16) + 0.12 * noise(u, v, 64) + 0.16 * grain(u, v),
  leaves: (u, v) => 0.8 + 0.25 * noise(u, v, 5) + 0.3 * noise(u, v, 14) + 0.3 * noise(u, v, 40),
  books: (u, v) => {
    const [row, height] = [Math.floor(v * 4), fraction(v * 4)];
    if (height < 0.09) return [0.8, 0.66, 0.48];
    const book = Math.floor(u * 42 + 1.2 * noise(u, 0, 21));
    if (height > 0.62 + 0.26 * scatter(book, row) || scatter(book >> 1, row + 9) < 0.08) return [0.2, 0.15, 0.11];
    const spine = spines[Math.floor(scatter(book, row + 5) * spines.length)];
    return tone(spine, height > 0.45 && height < 0.52 ? 1.35 : 0.85 + 0.3 * scatter(book, row + 3));
  },
  clouds: (u, v) => 0.8 + 0.2 * (mottle(u, v, 4) + 0.12 * noise(u, v, 32) + 0.06 * noise(u, v, 64)),
  aggregate: (u, v) => {
    const { inward, unit } = packed(u, v, 22);
    const light = (inward > 0.22 ? 0.62 + 0.5 * unit : 0.68) + 0.16 * noise(u, v, 7) + 0.16 * grain(u, v);
    return tone([1, 0.98, 0.94], light);
  },
  brokenBrick: snapped(5, 16, [0.76, 0.42, 0.28], [0.74, 0.69, 0.6]),
  brokenBlock: snapped(3, 6, [0.6, 0.61, 0.61], [0.78, 0.76, 0.7]),
  // Torn board, with the wool and the studs behind it.
  gypsum: (u, v) => {
    const torn = mottle(u, v, 9);
    if (torn > -0.08) return tone([0.93, 0.91, 0.86], 0.92 + 0.2 * noise(u, v, 40) + 0.2 * grain(u, v));
    if (fraction(2 * u) < 0.08) return tone([0.66, 0.68, 0.7], 1 + 0.1 * grain(u, v));
    return tone([0.78, 0.69, 0.47], (torn > -0.14 ? 0.65 : 0.95) + 0.3 * noise(u, v, 64, 24) + 0.2 * grain(u, v));
  },
  splinters: (u, v) => tone([0.86, 0.69, 0.46], 0.88 + 0.45 * noise(u, v, 80, 5) + 0.3 * noise(u, v, 24, 9)),
  crumbs: (u, v) => 0.88 + 0.16 * noise(u, v, 12) + 0.16 * noise(u, v, 48) + 0.14 * grain(u, v),
  // No colour: how far a finish flakes off, the cracks in it, and how dirty it gets.
  fracture: (u, v) => {
    const [x, y] = [fraction(u + 0.035 * mottle(u, v, 12) + 1), fraction(v + 0.035 * mottle(v, u, 12) + 1)];
    const flakes = 0.42 + 0.55 * packed(x, y, 13).unit + 0.45 * noise(u, v, 4);
    return [flakes, Math.min(1, 0.3 + 22 * packed(x, y, 6).inward), 0.6 + 0.7 * mottle(u, v, 5)];
  },
  rubble: (u, v) => {
    const coarse = packed(u, v, 11);
    const { inward, unit, lean } = coarse.unit > -0.1 ? coarse : packed(u, v, 34);
    return (0.8 + 0.3 * unit + 0.13 * lean + 0.12 * grain(u, v)) * Math.min(1, 0.5 + 4 * inward);
  },
  facade: (u, v) => {
    const inset = Math.min(0.21 - Math.abs(u - 0.5), 0.25 - Math.abs(v - 0.57));
    if (inset > 0.018 && Math.abs(u - 0.5) > 0.008) return tone([0.3, 0.38, 0.47], 0.7 + 0.8 * v);
    return inset > 0 ? 1 : (v < 0.02 ? 0.8 : 0.9) + 0.04 * mottle(u, v, 6);
  },
};
