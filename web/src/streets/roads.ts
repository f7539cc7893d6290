// The carriageways, pavements and markings, and the buildings beside them.
import { type Streets, type Streets_Lane, Streets_Lane_Use as Use } from "../gen/scene_pb.ts";
import type { Point } from "../geometry.ts";
import { type Finish, paint, roofing } from "../scene/mesh/finishes.ts";
import type { Mesher, Setting } from "../scene/mesh/mesher.ts";
import { triangulate } from "../scene/mesh/polygon.ts";
import { prism } from "../scene/mesh/shapes.ts";
import { pointsOf, scatter } from "../scene/mesh/vector.ts";
import { ahead, beside, type Heading, lengthOf, lineOf, poseAlong } from "./lines.ts";

export const outdoors: Setting = { part: "exterior", band: 0 };

/** All lie in one plane, where the lower rank is seen. */
interface Surface {
  finish: Finish;
  rank: number;
}

const pavement: Surface = { finish: { layer: "paving", colour: 0xc4c1b9 }, rank: -1 };
const kerb: Surface = { finish: paint(0xc9c8c2), rank: -2 };
const asphalt: Surface = { finish: { layer: "concrete", colour: 0x606266 }, rank: -4 };
const marking: Surface = { finish: paint(0xe8e8e0), rank: -5 };
const surfaces: Record<Use, Surface> = {
  [Use.ROAD]: asphalt,
  [Use.PAVEMENT]: pavement,
  [Use.CYCLEWAY]: { finish: { layer: "concrete", colour: 0x9c6a5e }, rank: -3 },
  [Use.CROSSING]: asphalt,
  [Use.OTHER]: { finish: { layer: "concrete", colour: 0x847d72 }, rank: -3 },
};
const wallColours = [0xf0e2c6, 0xe0b9a0, 0xd9dcd6, 0xc99a84, 0xeed9a8, 0xbfc9cf];
const kerbM = 0.2;
const lineM = 0.14;

class Paver {
  constructor(
    private readonly mesher: Mesher,
    private readonly z: number,
  ) {}

  /** Anticlockwise and convex. */
  patch(corners: readonly Point[], { finish, rank }: Surface): void {
    this.mesher.polygon(
      corners.map(({ x, y }) => [x, y, this.z]),
      finish,
      { ...outdoors, rank },
    );
  }

  strip(line: readonly Point[], width: number, surface: Surface): void {
    const [right, left] = [beside(line, -width / 2), beside(line, width / 2)];
    for (let i = 1; i < line.length; i++) this.patch([right[i - 1], right[i], left[i], left[i - 1]], surface);
  }

  area(xy: readonly number[], surface: Surface): void {
    for (const corners of triangulate([xy]))
      this.patch(
        corners.map(([x, y]) => ({ x, y })),
        surface,
      );
  }

  dashes(line: readonly Point[], width: number, dashM: number, pitchM: number): void {
    const length = lengthOf(line);
    for (let from = (pitchM - dashM) / 2; from + dashM <= length; from += pitchM)
      this.strip([poseAlong(line, from), poseAlong(line, from + dashM)], width, marking);
  }

  /** `turns` is as in the scene. */
  arrows(foot: Heading, turns: number): void {
    const fork = ahead(foot, 2);
    this.strip([foot, fork], 0.18, marking);
    for (const [index, turn] of [0, 1, -1].entries()) {
      if (((turns >> index) & 1) === 0) continue;
      const neck = ahead({ ...fork, heading: fork.heading + 0.75 * turn }, turn === 0 ? 1.4 : 0.7);
      this.strip([fork, neck], 0.18, marking);
      this.patch([ahead(neck, 0, -0.32), ahead(neck, turn === 0 ? 1.3 : 0.8), ahead(neck, 0, 0.32)], marking);
    }
  }

  lane({ xy, width, use, innerLine, stopLine, turns }: Streets_Lane, leftHand: boolean): void {
    const line = lineOf(xy);
    if (line.length < 2) return;
    // A little wider than they are, so that no gap shows between neighbours.
    this.strip(line, width + 0.1, surfaces[use] ?? asphalt);
    if (use === Use.CROSSING) this.dashes(line, Math.max(width - 0.6, 1), 0.5, 1);
    if (use !== Use.ROAD) return;
    this.strip(line, width + 2 * kerbM + 0.1, kerb);
    const inner = beside(line, ((leftHand ? -1 : 1) * (width - (innerLine === 2 ? 1.8 * lineM : 0))) / 2);
    if (innerLine === 1) this.dashes(inner, lineM, 3, 9);
    if (innerLine === 2) this.strip(inner, 0.8 * lineM, marking);
    if (!stopLine) return;
    const length = lengthOf(line);
    const end = poseAlong(line, length);
    this.strip([ahead(end, -0.5), end], width - 0.1, marking);
    if (length > 14) this.arrows(poseAlong(line, length - 11), turns);
  }
}

export function buildRoads(mesher: Mesher, { lanes, areas, leftHand }: Streets, groundZ: number): void {
  const paver = new Paver(mesher, groundZ - 0.01);
  for (const { xy, carriageway } of areas)
    paver.area(xy, carriageway ? { ...asphalt, rank: -2.5 } : { ...pavement, rank: -3.3 });
  for (const lane of lanes) paver.lane(lane, leftHand);
}

export function buildNeighbours(mesher: Mesher, { neighbours }: Streets, groundZ: number): void {
  for (const [index, { xy, height }] of neighbours.entries()) {
    const walls: Finish = { layer: "facade", colour: wallColours[Math.floor(scatter(index) * wallColours.length)] };
    prism(mesher, pointsOf(xy, groundZ), height, walls, roofing, outdoors);
  }
}
