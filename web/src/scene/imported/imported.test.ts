import assert from "node:assert/strict";
import { test } from "node:test";
import { create } from "@bufbuild/protobuf";
import { Vector3 } from "three";
import { ItemSchema } from "../../gen/scene_pb.ts";
import { batchesOf } from "./batches.ts";
import { Charring } from "./charring.ts";
import type { MeshPart } from "./glb.ts";

const triangle = (finish: number, tints?: Uint8Array): MeshPart => ({
  finish,
  points: Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0),
  texels: undefined,
  tints,
  corners: Uint32Array.of(0, 1, 2),
});

test("parts are merged by their picture, and keep their colours and whether they burn", () => {
  const finishes = [
    { colour: [1, 0, 0, 1], picture: undefined },
    { colour: [1, 1, 1, 1], picture: 0 },
    { colour: [1, 1, 0.22, 1], picture: undefined },
  ];
  const parts = [triangle(0), triangle(1), triangle(2, new Uint8Array(12).fill(255).fill(0, 0, 1))];
  const [plain, textured] = batchesOf({ parts, finishes, pictures: [] }, Uint8Array.of(0, 0, 1));
  assert.equal(textured.picture, 0);
  assert.deepEqual([...plain.corners], [0, 1, 2, 3, 4, 5]);
  assert.deepEqual([...plain.burns], [0, 0, 0, 1, 1, 1]);
  assert.deepEqual([...plain.paint.subarray(8, 16)], [255, 0, 0, 255, 0, 255, 128, 255]);
});

test("a mesh chars only where its burning item is, however it is turned", () => {
  const crate = (x: number, y: number) =>
    create(ItemSchema, { atXyz: [x, y, 3], turn: 0.7, parts: [{ centreXyz: [0, 0, 0.5], sizeXyz: [1, 1, 1] }] });
  const charring = new Charring([crate(10, 5), crate(12, 8)]);
  const cellAt = (x: number, y: number) => {
    const { counts, cells, inward } = charring;
    const place = new Vector3(x, y, 3.5).applyMatrix4(inward).multiply(counts).floor();
    const first = 4 * ((place.z * counts.y + place.y) * counts.x + place.x);
    return [...cells.subarray(first, first + 4)];
  };
  const whole = { charred: 0, burnt: 0, alight: false };
  charring.paint([whole, { charred: 1, burnt: 0.2, alight: true }]);
  assert.deepEqual(cellAt(12, 8), [255, 51, 255, 255]);
  assert.deepEqual(cellAt(10, 5), [0, 0, 0, 0]);
  charring.paint([whole, whole]);
  assert.deepEqual(cellAt(12, 8), [0, 0, 0, 0]);
});
