import type { MeshFile, MeshPart } from "./glb.ts";

/** All of a mesh that one draw call can show. */
export interface Batch {
  picture: number | undefined;
  seeThrough: boolean;
  points: Float32Array;
  texels: Float32Array;
  /** sRGB and opacity, of the finish and the point together. */
  paint: Uint8Array;
  /** For each point, 1 if its part burns. */
  burns: Uint8Array;
  corners: Uint32Array;
}

const seeThroughBelow = 0.95;

/** Merges the parts that share a picture, since a model may have thousands. */
export function batchesOf({ parts, finishes }: MeshFile, burningParts: Uint8Array): Batch[] {
  const groups = new Map<string, (MeshPart & { burns: number })[]>();
  for (const [index, part] of parts.entries()) {
    const { picture, colour } = finishes[part.finish];
    const key = `${picture} ${colour[3] < seeThroughBelow}`;
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push({ ...part, burns: burningParts[index] ?? 0 });
  }
  return [...groups.values()].map((group) => {
    const count = group.reduce((sum, { points }) => sum + points.length / 3, 0);
    const { picture, colour } = finishes[group[0].finish];
    const batch: Batch = {
      picture,
      seeThrough: colour[3] < seeThroughBelow,
      points: new Float32Array(3 * count),
      texels: new Float32Array(2 * count),
      paint: new Uint8Array(4 * count),
      burns: new Uint8Array(count),
      corners: new Uint32Array(group.reduce((sum, { corners }) => sum + corners.length, 0)),
    };
    let [firstPoint, firstCorner] = [0, 0];
    for (const { finish, points, texels, tints, corners, burns } of group) {
      const own = points.length / 3;
      batch.points.set(points, 3 * firstPoint);
      if (texels) batch.texels.set(texels, 2 * firstPoint);
      batch.burns.fill(burns, firstPoint, firstPoint + own);
      for (let i = 0; i < 4 * own; i++) {
        const linear = finishes[finish].colour[i & 3] * (tints ? tints[i] / 255 : 1);
        batch.paint[4 * firstPoint + i] = Math.round(255 * ((i & 3) === 3 ? linear : linear ** (1 / 2.2)));
      }
      for (let i = 0; i < corners.length; i++) batch.corners[firstCorner + i] = firstPoint + corners[i];
      firstPoint += own;
      firstCorner += corners.length;
    }
    return batch;
  });
}
