// What makes an item recognisable, beyond the few boxes that the fire's model needs. None of it is simulated.
import type { Item, Item_Part } from "../gen/scene_pb.ts";
import { scatter, type V3 } from "../scene/mesh/vector.ts";

export type Piece = Omit<Item_Part, "$typeName"> & { lit?: boolean };

const [steel, dark, black, paper, red, green] = [0xb4b8bc, 0x3a3f46, 0x17191c, 0xeceae2, 0xc8281e, 0x39e07a];
const spines = [0x2f4668, paper, 0x8a3a32, dark, 0xc9a548];

const box = (centre: V3, size: V3, colour: number, more: Partial<Piece> = {}): Piece => ({
  centreXyz: [...centre],
  sizeXyz: [...size],
  colour,
  burns: false,
  round: false,
  ...more,
});

const bulk = ({ sizeXyz: [x, y, z] }: Piece) => x * y * z;
const times = <Made>(count: number, make: (index: number) => Made) => Array.from({ length: count }, (_, i) => make(i));

/** The item's largest part: its middle, its size, and where its front, its foot and its top are. */
interface Hull {
  piece: Piece;
  x: number;
  y: number;
  width: number;
  depth: number;
  height: number;
  front: number;
  foot: number;
  top: number;
}

/** Rows of equipment, whose lamps go out with the power. The part that burns stands before the middle ones. */
function rack({ x, width, height, front, foot }: Hull, live: boolean): Piece[] {
  const rows = Math.floor((height - 0.15) / 0.11);
  const posts = [-1, 1].map((side) =>
    box([x + (side * (width - 0.04)) / 2, front + 0.035, foot + height / 2], [0.04, 0.07, height], black),
  );
  const servers = times(rows, (row) => {
    const z = foot + 0.15 + 0.11 * row;
    const lamp = (at: number, colour: number) =>
      box([x + width * at, front + 0.066, z], [0.014, 0.004, 0.014], live ? colour : black, { lit: live });
    return [
      box([x, front + 0.06, z], [width - 0.09, 0.008, 0.07], scatter(row) < 0.4 ? 0x8b929a : dark, { burns: true }),
      box([x + 0.1 * width, front + 0.065, z], [0.45 * width, 0.003, 0.035], black, { burns: true }),
      lamp(-0.34, green),
      lamp(-0.28, scatter(row, 1) < 0.5 ? 0xffb020 : 0x4aa8ff),
    ];
  });
  return [...posts, ...servers.flat()];
}

function boiler({ x, y, width, depth, front, foot, top }: Hull, live: boolean): Piece[] {
  const pipe = (at: number, colour: number) =>
    box([x + at * width, y - 0.3 * depth, top + 0.45], [0.05, 0.05, 0.9], colour, { round: true });
  return [
    box([x, front, top - 0.14], [0.9 * width, 0.02, 0.18], dark),
    box([x + 0.2 * width, front + 0.011, top - 0.14], [0.16, 0.004, 0.07], 0x7fd4ff, { lit: true }),
    ...times(2, (knob) => box([x - (0.1 + 0.18 * knob) * width, front + 0.02, top - 0.14], [0.06, 0.03, 0.06], steel)),
    ...times(5, (slot) => box([x, front, foot + 0.08 + 0.045 * slot], [0.7 * width, 0.01, 0.018], dark)),
    box([x - 0.1, front, foot + 0.45], [0.14, 0.02, 0.1], black),
    box([x - 0.1, front + 0.011, foot + 0.44], [0.07, 0.004, 0.04], live ? 0x4a8cff : dark, { lit: live }),
    pipe(-0.35, 0xb5683c),
    pipe(0.35, 0xb5683c),
  ];
}

const can = ({ x, y, width, height, foot, top }: Hull): Piece[] => [
  box([x, y, foot + 0.45 * height], [1.03 * width, 1.03 * width, 0.35 * height], paper, { round: true }),
  box([x, y, top + 0.008], [0.75 * width, 0.75 * width, 0.016], steel, { round: true }),
  box([x, y, top + 0.026], [0.3 * width, 0.3 * width, 0.02], paper, { round: true }),
];

/** The lip of a square tray. */
const rim = ({ x, y, width, depth, top, piece: { colour } }: Hull): Piece[] =>
  [-1, 1].flatMap((side) => [
    box([x + (side * width) / 2, y, top], [0.012, depth + 0.012, 0.035], colour),
    box([x, y + (side * depth) / 2, top], [width + 0.012, 0.012, 0.035], colour),
  ]);

const fryer = (hull: Hull): Piece[] => {
  const { x, width, height, front, foot, top } = hull;
  return [
    ...rim(hull),
    box([x, front, top - 0.1], [0.92 * width, 0.02, 0.12], dark),
    box([x - 0.25 * width, front + 0.02, top - 0.1], [0.05, 0.03, 0.05], red),
    box([x, front, foot + 0.42 * height], [0.86 * width, 0.012, 0.66 * height], 0xc6cacd),
    box([x, front + 0.02, foot + 0.68 * height], [0.5 * width, 0.02, 0.02], black),
    ...[-1, 1].map((side) => box([x + 0.2 * side * width, front, top + 0.05], [0.025, 0.22, 0.02], black)),
  ];
};

/** Paper that sticks out of the top. */
const litter = ({ x, y, width, top }: Hull): Piece[] =>
  times(6, (scrap) => {
    const [dx, dy] = [Math.cos, Math.sin].map((part) => 0.24 * width * part(1.1 * scrap));
    const size = width * (0.2 + 0.12 * scatter(scrap));
    return box([x + dx, y + dy, top], [size, 0.8 * size, 1.1 * size], paper, { burns: true, round: scrap % 2 === 0 });
  });

/** Layers of sticks that cross, as EN 3-7 stacks them, on legs. */
function crib({ x, y, width, depth, height, foot, piece }: Hull): Piece[] {
  const [stickM, pitchM] = [0.039, 0.1];
  const sticks = times(Math.round(height / stickM), (layer) => {
    const z = foot + (layer + 0.5) * stickM;
    const span = layer % 2 ? depth : width;
    const count = Math.max(Math.round(span / pitchM), 2);
    return times(count, (stick) => {
      const at = (span - stickM) * (stick / (count - 1) - 0.5);
      return layer % 2
        ? { ...piece, centreXyz: [x, y + at, z], sizeXyz: [width, stickM, stickM] }
        : { ...piece, centreXyz: [x + at, y, z], sizeXyz: [stickM, depth, stickM] };
    });
  });
  const legs = [-0.4, 0.4].map((at) => box([x + at * width, y, foot - 0.125], [0.05, depth, 0.25], dark));
  return [...sticks.flat(), ...legs];
}

/** The blocks that stand for what is on the shelves, as files and books. */
const filed = (parts: readonly Piece[]): Piece[] =>
  parts.flatMap((part, row) => {
    const [[x, y, z], [width, depth, height]] = [part.centreXyz, part.sizeXyz];
    if (Math.min(width, depth, height) < 0.1) return part;
    const count = Math.round(width / 0.075);
    const files = times(count, (file) => {
      const [tall, deep] = [0.72 + 0.25 * scatter(file >> 1, row), 0.8 + 0.15 * scatter(file, row + 9)];
      const at: V3 = [
        x + width * ((file + 0.5) / count - 0.5),
        y - (depth * (1 - deep)) / 2,
        z - (height * (1 - tall)) / 2,
      ];
      const colour = scatter(file, row + 20) < 0.55 ? part.colour : spines[(file + row) % spines.length];
      return box(at, [(0.9 * width) / count, deep * depth, tall * height], colour, { burns: true });
    });
    return [...files, box([x, y, z - height / 2], [width, depth, 0.025], parts[0].colour, { burns: true })];
  });

const details = new Map<string, (hull: Hull, live: boolean) => Piece[]>([
  ["server-cabinet", rack],
  ["gas-boiler", boiler],
  ["spray-can", can],
  ["solvent-tray", rim],
  ["test-oil", rim],
  ["deep-fryer", fryer],
  ["waste-bin", litter],
  ["paper-basket", litter],
  ["test-crib", crib],
]);

/** The pieces to draw for an item that has parts. It is `live` until its supply is cut. */
export function detailed({ typeId, parts }: Item, live: boolean): Piece[] {
  if (typeId === "shelf") return filed(parts);
  const detail = details.get(typeId);
  if (!detail) return parts;
  const piece = parts.reduce((most, next) => (bulk(next) > bulk(most) ? next : most));
  const [[x, y, z], [width, depth, height]] = [piece.centreXyz, piece.sizeXyz];
  const hull = { piece, x, y, width, depth, height, front: y + depth / 2, foot: z - height / 2, top: z + height / 2 };
  return [...(detail === crib ? [] : parts), ...detail(hull, live)];
}
