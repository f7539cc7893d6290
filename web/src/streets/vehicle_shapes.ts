// Each kind of vehicle, with x forward, y to the left and its middle at the origin.
import { BufferGeometry, Float32BufferAttribute } from "three";
import { Kind, Light } from "../net/traffic.ts";
import type { Range } from "../scene/mesh/shapes.ts";
import { areaVector, unit, type V3 } from "../scene/mesh/vector.ts";

/** Length and width, as in src/streets/vehicle.hpp, and where the driver's eyes are: forward and up. */
export const builds: Record<number, { length: number; width: number; eyes: [number, number] } | undefined> = {
  [Kind.car]: { length: 4.5, width: 1.8, eyes: [0, 1.2] },
  [Kind.van]: { length: 5.6, width: 2, eyes: [1.3, 1.7] },
  [Kind.fireEngine]: { length: 8, width: 2.5, eyes: [3, 2.3] },
  [Kind.ambulance]: { length: 6.2, width: 2.1, eyes: [1.5, 1.75] },
};

/** A colour, and the `Light` that it shines with, or one of these. */
type Coat = readonly [colour: number, role: number];
export const Role = { fixed: 0, paintwork: -1, shadow: -2 } as const;
export const secondBeacon = 64;

const paintwork: Coat = [0xffffff, Role.paintwork];
const plain = (colour: number): Coat => [colour, Role.fixed];
const [glass, trim, alloy, white] = [0x28343f, 0x1d1f22, 0xb8bdc2, 0xf2f2ee].map(plain);
const [red, yellow] = [0xd0161c, 0xf2e31c].map(plain);

class Coachwork {
  private readonly attributes = { position: [] as number[], normal: [] as number[], coat: [] as number[] };

  constructor(
    readonly half: number,
    readonly side: number,
  ) {
    const [x, y] = [half + 0.1, side + 0.12];
    const corners: V3[] = [
      [-x, -y, 0.03],
      [x, -y, 0.03],
      [x, y, 0.03],
      [-x, y, 0.03],
    ];
    this.face(corners, [0x34363a, Role.shadow]);
  }

  /** Draws a convex side view, as pairs of x and z that run from the rear along the bottom, out across the vehicle. */
  profile(xz: readonly number[], [y0, y1]: Range, coat: Coat): void {
    const ring = (y: number) => xz.flatMap((x, i): V3[] => (i % 2 ? [] : [[x, y, xz[i + 1]]]));
    const [right, left] = [ring(y0), ring(y1)];
    this.face(right, coat);
    this.face([...left].reverse(), coat);
    for (let i = 0, before = right.length - 1; i < right.length; before = i++)
      this.face([right[i], right[before], left[before], left[i]], coat);
  }

  box([x0, x1]: Range, y: Range, [z0, z1]: Range, coat: Coat): void {
    this.profile([x0, z0, x1, z0, x1, z1, x0, z1], y, coat);
  }

  /** Right across, and so far proud of the sides. */
  across(proud = 0): Range {
    return [-this.side - proud, this.side + proud];
  }

  wheels(xs: readonly number[], radius: number): void {
    const disc = (x: number, size: number) =>
      Array.from({ length: 10 }, (_, i) => (i * Math.PI) / 5).flatMap((angle) => [
        x + size * Math.cos(angle),
        radius + size * Math.sin(angle),
      ]);
    for (const x of xs) {
      for (const y of [-this.side - 0.02, this.side - 0.24]) this.profile(disc(x, radius), [y, y + 0.26], trim);
      this.profile(disc(x, 0.55 * radius), this.across(0.03), alloy);
    }
  }

  lamps(z: number): void {
    const { half, side } = this;
    const [front, rear]: Range[] = [
      [half - 0.1, half + 0.02],
      [-half - 0.02, -half + 0.1],
    ];
    for (const sign of [-1, 1]) {
      const inset = (from: number, to: number): Range =>
        sign > 0 ? [side - to, side - from] : [from - side, to - side];
      this.box(front, inset(0.2, 0.55), [z - 0.12, z + 0.03], plain(0xfffbe6));
      this.box(rear, inset(0.2, 0.55), [z, z + 0.18], [0xff1408, Light.brake]);
      this.box(rear, inset(0.56, 0.68), [z, z + 0.12], [0xffffff, Light.reverse]);
      for (const end of [front, rear])
        this.box(end, inset(-0.02, 0.19), [z - 0.04, z + 0.16], [0xffa000, sign > 0 ? Light.left : Light.right]);
    }
    this.box([-half - 0.04, half + 0.04], this.across(-0.05), [0.28, 0.46], trim);
  }

  beacons(x: number, z: number): void {
    this.box([x - 0.15, x + 0.15], [0.2, this.side - 0.15], [z, z + 0.2], [0x3c8cff, Light.beacons]);
    this.box([x - 0.15, x + 0.15], [0.15 - this.side, -0.2], [z, z + 0.2], [0x3c8cff, secondBeacon]);
  }

  get geometry(): BufferGeometry {
    const geometry = new BufferGeometry();
    for (const [name, values] of Object.entries(this.attributes))
      geometry.setAttribute(name, new Float32BufferAttribute(values, name === "coat" ? 4 : 3));
    return geometry;
  }

  private face(corners: readonly V3[], [colour, role]: Coat): void {
    const { position, normal, coat } = this.attributes;
    const outward = unit(areaVector(corners));
    for (let i = 2; i < corners.length; i++) {
      for (const corner of [corners[0], corners[i - 1], corners[i]]) {
        position.push(...corner);
        normal.push(...outward);
        coat.push(...[16, 8, 0].map((shift) => ((colour >> shift) & 255) / 255), role);
      }
    }
  }
}

function car(work: Coachwork): void {
  work.profile([-2.25, 0.3, 2.25, 0.3, 2.25, 0.74, 1.05, 0.95, -2.25, 0.98], work.across(), paintwork);
  work.profile([-1.95, 0.95, 1.05, 0.95, 0.3, 1.42, -1.4, 1.42], work.across(-0.12), glass);
  work.box([-1.42, 0.32], work.across(-0.11), [1.4, 1.46], paintwork);
  work.box([-0.6, -0.48], work.across(-0.11), [0.95, 1.4], paintwork);
  work.wheels([-1.3, 1.4], 0.33);
  work.lamps(0.68);
}

/** A bonnet and a cab, before a box of some height. */
function van(work: Coachwork, height: number, coat: Coat): void {
  const { half } = work;
  work.profile([-half, 0.35, half, 0.35, half, 1, half - 0.7, 1.25, -half, 1.25], work.across(), coat);
  work.profile([half - 2, 1.25, half - 0.7, 1.25, half - 1.3, 1.95, half - 2, 1.95], work.across(-0.04), glass);
  work.box([half - 2, half - 1.28], work.across(-0.02), [1.93, 2.1], coat);
  work.box([-half, half - 2], work.across(), [1.25, height], coat);
  work.wheels([1.2 - half, half - 0.95], 0.37);
  work.lamps(0.85);
}

function ambulance(work: Coachwork): void {
  van(work, 2.6, white);
  work.box([-3.11, 2.35], work.across(0.01), [1.05, 1.22], red);
  work.box([-3.11, 1.1], work.across(0.01), [2.2, 2.4], yellow);
  work.beacons(1.45, 2.1);
  work.beacons(-2.9, 2.6);
}

function fireEngine(work: Coachwork): void {
  work.box([-4, 1.2], work.across(), [0.5, 2.85], red);
  work.box([1.3, 4], work.across(), [0.45, 1.8], red);
  work.profile([1.35, 1.8, 3.98, 1.8, 3.8, 2.65, 1.35, 2.65], work.across(-0.03), glass);
  work.box([1.3, 3.82], work.across(), [2.63, 2.85], red);
  for (const x of [1.3, 2.5]) work.box([x, x + 0.25], work.across(), [1.8, 2.63], red);
  for (const x of [-3.8, -2.15, -0.5]) work.box([x, x + 1.5], work.across(0.02), [1.4, 2.65], alloy);
  work.box([-4.01, 4.01], work.across(0.01), [1.15, 1.33], yellow);
  work.box([-4.02, -4], work.across(-0.55), [1.4, 2.65], alloy);
  for (const y of [-0.5, 0.4]) work.box([-3.9, 2], [y, y + 0.1], [2.95, 3.05], alloy);
  for (let x = -3.7; x < 2; x += 0.5) work.box([x, x + 0.07], [-0.4, 0.4], [2.85, 3.02], alloy);
  work.wheels([-1.8, 2.5], 0.52);
  work.lamps(0.85);
  work.beacons(3.4, 2.85);
  work.beacons(-3.8, 2.85);
}

export function buildVehicle(kind: number): BufferGeometry {
  const { length = 0, width = 0 } = builds[kind] ?? {};
  const work = new Coachwork(length / 2, width / 2);
  if (kind === Kind.car) car(work);
  if (kind === Kind.van) van(work, 2.3, paintwork);
  if (kind === Kind.fireEngine) fireEngine(work);
  if (kind === Kind.ambulance) ambulance(work);
  return work.geometry;
}
