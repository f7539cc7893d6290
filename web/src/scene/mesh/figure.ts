import { BufferGeometry, Float32BufferAttribute } from "three";

// A person 1.75 m tall at the origin, facing along x. The crowd's shader colours and poses it.

export const Cloth = {
  skin: 0,
  hair: 1,
  top: 2,
  trousers: 3,
  shoes: 4,
  bag: 5,
  /** Bare under short sleeves. */
  forearm: 6,
  metal: 7,
  linen: 8,
  /** What shows in an open jacket. */
  shirt: 9,
  lips: 10,
  dark: 11,
  /** Bare or in tights under a skirt. */
  shin: 12,
  helmet: 13,
  reflector: 14,
  blanket: 15,
} as const;
export const Limb = { trunk: 0, leg: 1, arm: 2, head: 3, furniture: 4 } as const;
/** What only some have. The shader folds a member away for the others. */
export const Extra = {
  none: 0,
  longHair: 1,
  bun: 2,
  bag: 3,
  glasses: 4,
  skirt: 5,
  helmet: 6,
  bands: 7,
  jacket: 8,
  beard: 9,
} as const;
export const joints = { hip: 0.92, knee: 0.5, ankle: 0.09, shoulder: 1.41, elbow: 1.13, neck: 1.53 };

/** A level slice: its height, its middle's x and y, its half depth and half width, and a change of cloth from it on. */
type Slice = readonly [z: number, x: number, y: number, depth: number, width: number, cloth?: number];

interface Member {
  cloth: number;
  limb: number;
  extra?: number;
  /** Mirrored to make a left and a right one. */
  paired?: boolean;
  sides: number;
  slices: readonly Slice[];
}

const { hip, knee, shoulder, elbow } = joints;
const { skin, hair, top, trousers, shoes, forearm, shin, dark } = Cloth;

const on =
  (limb: number, paired = false) =>
  (cloth: number, sides: number, slices: readonly Slice[], extra?: number): Member => ({
    limb,
    paired,
    cloth,
    sides,
    slices,
    extra,
  });
const [trunk, head, face, legs, arms] = [
  on(Limb.trunk),
  on(Limb.head),
  on(Limb.head, true),
  on(Limb.leg, true),
  on(Limb.arm, true),
];

/** A rounded lump about a middle. */
const lump = ([z, x, y]: number[], [height, depth, width]: number[]): Slice[] =>
  [-1, -0.55, 0.55, 1].map((up) => [z + up * height, x, y, Math.abs(up) < 1 ? depth : 0, Math.abs(up) < 1 ? width : 0]);

/** A strip round a body. */
const band = (z: number, x: number, y: number, depth: number, width: number): Slice[] => [
  [z, x, y, depth, width],
  [z + 0.045, x, y, depth, width],
];

// biome-ignore format: a table reads best with a row for each member
const carried = (sides: number): Member[] => [
  trunk(Cloth.bag, sides, [[1.02, -0.15, 0, 0, 0], [1.05, -0.16, 0, 0.07, 0.125], [1.3, -0.16, 0, 0.068, 0.12], [1.39, -0.125, 0, 0, 0]], Extra.bag),
  trunk(trousers, sides + 2, [[0.53, 0.005, 0, 0.19, 0.22], [0.86, -0.005, 0, 0.135, 0.186], [0.96, 0, 0, 0.11, 0.165]], Extra.skirt),
  trunk(Cloth.reflector, sides + 2, band(1.08, 0.004, 0, 0.119, 0.17), Extra.bands),
  head(Cloth.helmet, sides + 2, [[1.665, -0.012, 0, 0.15, 0.118], [1.685, 0, 0, 0.118, 0.1], [1.75, 0, 0, 0.098, 0.085], [1.795, 0, 0, 0, 0]], Extra.helmet),
  head(hair, sides, [[1.4, -0.1, 0, 0.02, 0.06], [1.5, -0.062, 0, 0.056, 0.092], [1.62, -0.03, 0, 0.088, 0.099], [1.71, -0.005, 0, 0.085, 0.076]], Extra.longHair),
];

// biome-ignore format: as above
const fine: readonly Member[] = [
  trunk(trousers, 10, [[0.79, 0, 0, 0.04, 0.08], [0.85, -0.008, 0, 0.108, 0.168], [0.94, -0.004, 0, 0.11, 0.166]]),
  trunk(top, 10, [[0.915, 0, 0, 0.122, 0.178], [1, 0.002, 0, 0.114, 0.166], [1.1, 0.004, 0, 0.11, 0.16], [1.22, 0.008, 0, 0.12, 0.172], [1.31, 0.008, 0, 0.122, 0.18], [1.4, -0.004, 0, 0.1, 0.186], [1.455, -0.012, 0, 0.074, 0.14], [1.495, -0.01, 0, 0.058, 0.062]]),
  trunk(Cloth.shirt, 4, [[0.93, 0.115, 0, 0.016, 0.034], [1.1, 0.11, 0, 0.016, 0.03], [1.22, 0.12, 0, 0.018, 0.038], [1.31, 0.121, 0, 0.02, 0.045], [1.41, 0.082, 0, 0.024, 0.062], [1.5, 0.02, 0, 0.05, 0.066]], Extra.jacket),
  trunk(Cloth.reflector, 10, band(1.24, 0.008, 0, 0.127, 0.182), Extra.bands),
  head(skin, 10, [[1.46, -0.008, 0, 0.05, 0.05], [1.525, 0, 0, 0.048, 0.046], [1.532, 0.024, 0, 0.068, 0.048], [1.565, 0.016, 0, 0.084, 0.064], [1.62, 0.008, 0, 0.093, 0.074], [1.68, 0.006, 0, 0.095, 0.076], [1.725, 0.002, 0, 0.074, 0.06]]),
  head(hair, 10, [[1.565, -0.045, 0, 0.035, 0.045], [1.63, -0.024, 0, 0.08, 0.078], [1.68, -0.008, 0, 0.101, 0.085], [1.705, 0.006, 0, 0.101, 0.08], [1.742, 0.002, 0, 0.076, 0.06], [1.762, -0.002, 0, 0, 0]]),
  head(hair, 6, lump([1.69, -0.118, 0], [0.045, 0.04, 0.042]), Extra.bun),
  head(hair, 8, [[1.518, 0.05, 0, 0, 0], [1.53, 0.034, 0, 0.064, 0.05], [1.568, 0.02, 0, 0.082, 0.068], [1.61, -0.006, 0, 0.07, 0.076]], Extra.beard),
  head(skin, 4, [[1.594, 0.1, 0, 0, 0], [1.603, 0.102, 0, 0.022, 0.021], [1.652, 0.094, 0, 0.008, 0.008]]),
  head(Cloth.lips, 4, lump([1.573, 0.094, 0], [0.005, 0.012, 0.029])),
  face(Cloth.linen, 4, lump([1.644, 0.085, 0.031], [0.007, 0.011, 0.019])),
  face(dark, 4, lump([1.644, 0.09, 0.03], [0.0075, 0.008, 0.009])),
  face(hair, 4, lump([1.663, 0.086, 0.032], [0.004, 0.012, 0.025])),
  face(skin, 4, lump([1.628, -0.002, 0.074], [0.028, 0.018, 0.012])),
  head(dark, 10, [[1.651, 0.016, 0, 0.094, 0.081], [1.658, 0.016, 0, 0.094, 0.081]], Extra.glasses),
  legs(shin, 7, [[0.07, -0.012, 0.085, 0.043, 0.04], [0.2, -0.014, 0.086, 0.046, 0.043], [0.36, -0.014, 0.087, 0.06, 0.054], [knee - 0.05, 0, 0.087, 0.056, 0.053], [knee + 0.05, 0.006, 0.087, 0.064, 0.059], [0.72, 0.004, 0.086, 0.084, 0.076], [0.86, -0.002, 0.082, 0.096, 0.084], [hip + 0.02, 0, 0.07, 0.07, 0.065]]),
  legs(shoes, 8, [[0, 0.04, 0.087, 0, 0], [0, 0.04, 0.087, 0.13, 0.048], [0.035, 0.04, 0.087, 0.132, 0.05], [0.062, 0.015, 0.087, 0.09, 0.043], [0.095, -0.012, 0.085, 0.046, 0.039]]),
  legs(Cloth.reflector, 7, band(0.24, -0.014, 0.086, 0.056, 0.052), Extra.helmet),
  arms(forearm, 6, [[0.885, 0, 0.222, 0.029, 0.025], [1.04, -0.003, 0.222, 0.04, 0.036], [elbow - 0.04, -0.005, 0.22, 0.041, 0.037], [elbow + 0.04, -0.006, 0.217, 0.043, 0.039], [1.23, -0.005, 0.212, 0.047, 0.041]]),
  arms(top, 6, [[1.21, -0.005, 0.213, 0.054, 0.048], [shoulder - 0.05, -0.004, 0.198, 0.06, 0.052], [shoulder + 0.008, -0.006, 0.178, 0.054, 0.052], [shoulder + 0.04, -0.01, 0.13, 0, 0]]),
  arms(skin, 6, [[0.725, 0.008, 0.206, 0, 0], [0.745, 0.008, 0.212, 0.03, 0.01], [0.805, 0.004, 0.225, 0.044, 0.016], [0.86, 0.002, 0.224, 0.034, 0.018], [0.895, 0, 0.222, 0.024, 0.02]]),
  arms(skin, 4, [[0.78, 0.05, 0.205, 0, 0], [0.8, 0.047, 0.208, 0.013, 0.013], [0.865, 0.018, 0.218, 0.02, 0.017]]),
  ...carried(8),
];

// biome-ignore format: as above
const plain: readonly Member[] = [
  trunk(top, 6, [[0.88, 0, 0, 0.125, 0.2], [1.08, 0, 0, 0.11, 0.18], [1.4, 0.004, 0, 0.115, 0.21], [1.5, -0.005, 0, 0.045, 0.06]]),
  head(skin, 6, [[1.48, 0, 0, 0.048, 0.05], [1.56, 0.018, 0, 0.085, 0.072], [1.7, 0.008, 0, 0.094, 0.084]]),
  head(hair, 6, [[1.57, -0.035, 0, 0.05, 0.06], [1.69, 0, 0, 0.106, 0.096], [1.765, 0, 0, 0.03, 0.03]]),
  legs(shin, 4, [[0.06, -0.01, 0.087, 0.058, 0.056], [knee, 0, 0.087, 0.08, 0.076], [hip, 0, 0.08, 0.125, 0.11]]),
  legs(shoes, 4, [[0, 0.04, 0.087, 0.17, 0.065], [0.09, -0.01, 0.087, 0.055, 0.055]]),
  arms(skin, 4, [[0.75, 0, 0.22, 0.03, 0.015], [0.88, 0, 0.222, 0.044, 0.034, forearm], [elbow, 0, 0.22, 0.056, 0.05, top], [shoulder + 0.02, 0, 0.185, 0.075, 0.07]]),
  ...carried(4),
];

// biome-ignore format: as above
const coarse: readonly Member[] = [
  trunk(top, 4, [[0.86, 0, 0, 0.15, 0.28], [1.44, 0, 0, 0.16, 0.32], [1.52, 0, 0, 0, 0]]),
  head(skin, 3, [[1.49, 0.01, 0, 0.08, 0.08], [1.66, 0.01, 0, 0.125, 0.125, hair], [1.78, 0, 0, 0.03, 0.03]]),
  legs(trousers, 3, [[0, 0, 0.09, 0.07, 0.06], [hip, 0, 0.09, 0.12, 0.11]]),
];

/** The slices of an upright wheel. Four sides make a rectangle that is 0.71 of the depth and the width given. */
const wheel = (x: number, y: number, radius: number): Slice[] =>
  [0, 1, 2, 3, 4, 5, 6].map((step) => {
    const angle = (Math.PI * step) / 6;
    return [radius * (1 - Math.cos(angle)), x, y, Math.SQRT2 * radius * Math.sin(angle), 0.025];
  });

/** A closed box from `low` to `high`, with its middle and its half depth and half width. */
function block(cloth: number, [low, high]: number[], x: number, y: number, depth: number, width: number): Member {
  const slice = (z: number, size: number): Slice => [z, x, y, size * depth, size * width];
  const slices = [slice(low, 0), slice(low, Math.SQRT2), slice(high, Math.SQRT2), slice(high, 0)];
  return { cloth, limb: Limb.furniture, paired: y !== 0, sides: 4, slices };
}

export const seatHeight = 0.5;
export const mattressHeight = 0.55;

const wheelchair: readonly Member[] = [
  { cloth: Cloth.metal, limb: Limb.furniture, paired: true, sides: 4, slices: wheel(-0.12, 0.3, 0.3) },
  { cloth: Cloth.shoes, limb: Limb.furniture, paired: true, sides: 4, slices: wheel(0.24, 0.22, 0.07) },
  block(Cloth.shoes, [seatHeight - 0.1, seatHeight - 0.04], 0, 0, 0.24, 0.25),
  block(Cloth.shoes, [seatHeight - 0.05, 0.92], -0.27, 0, 0.02, 0.23),
  block(Cloth.metal, [0.9, 0.93], -0.34, 0.21, 0.08, 0.015),
  block(Cloth.metal, [0.1, seatHeight - 0.05], 0.24, 0.22, 0.015, 0.015),
];

const bed: readonly Member[] = [
  block(Cloth.linen, [mattressHeight - 0.16, mattressHeight], 0, 0, 0.92, 0.36),
  block(Cloth.linen, [mattressHeight, mattressHeight + 0.06], -0.7, 0, 0.17, 0.28),
  block(Cloth.blanket, [mattressHeight - 0.1, mattressHeight + 0.27], 0.3, 0, 0.65, 0.37),
  block(Cloth.metal, [mattressHeight - 0.16, mattressHeight + 0.4], -0.94, 0, 0.02, 0.38),
  block(Cloth.metal, [0, mattressHeight - 0.16], 0.8, 0.3, 0.025, 0.025),
  block(Cloth.metal, [0, mattressHeight - 0.16], -0.8, 0.3, 0.025, 0.025),
];

export const buildFigure = (detail: "fine" | "plain" | "coarse"): BufferGeometry =>
  build({ fine, plain, coarse }[detail]);
export const buildWheelchair = (): BufferGeometry => build(wheelchair);
export const buildBed = (): BufferGeometry => build(bed);

/** Each vertex has a `member`: its cloth, its limb, its side (1 for left, -1 for right), and its extra. */
function build(parts: readonly Member[]): BufferGeometry {
  const [positions, members, indices]: number[][] = [[], [], []];
  for (const { cloth: first, limb, extra = Extra.none, paired, sides, slices } of parts) {
    for (const side of paired ? [1, -1] : [1]) {
      let cloth = first;
      slices.forEach(([z, x, y, depth, width, changed], slice) => {
        const start = positions.length / 3;
        cloth = changed ?? cloth;
        for (let i = 0; i < sides; i++) {
          const angle = (2 * Math.PI * (i + (sides === 4 ? 0.5 : 0))) / sides;
          positions.push(x + depth * Math.cos(angle), side * y + width * Math.sin(angle), z);
          members.push(cloth, limb, side, extra);
          const [here, next] = [start + i, start + ((i + 1) % sides)];
          if (slice > 0) indices.push(here - sides, next - sides, next, here - sides, next, here);
        }
      });
    }
  }
  const geometry = new BufferGeometry().setIndex(indices);
  geometry.setAttribute("position", new Float32BufferAttribute(positions, 3));
  geometry.setAttribute("member", new Float32BufferAttribute(members, 4));
  geometry.computeVertexNormals();
  return geometry;
}
