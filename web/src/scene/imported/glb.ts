// Reads the subset of binary glTF that the server writes, and has checked. docs/meshes.md describes it.

export interface Finish {
  /** Linear red, green and blue, and opacity. */
  colour: number[];
  picture: number | undefined;
}

export interface MeshPart {
  finish: number;
  points: Float32Array;
  texels: Float32Array | undefined;
  tints: Uint8Array | undefined;
  corners: Uint32Array;
}

export interface MeshFile {
  parts: MeshPart[];
  finishes: Finish[];
  /** PNG or JPEG files. */
  pictures: ArrayBuffer[];
}

interface Description {
  bufferViews: { byteOffset: number; byteLength: number }[];
  accessors: { bufferView: number }[];
  images?: { bufferView: number }[];
  materials: { pbrMetallicRoughness: { baseColorFactor: number[]; baseColorTexture?: { index: number } } }[];
  meshes: {
    primitives: {
      material: number;
      indices: number;
      attributes: { POSITION: number; TEXCOORD_0?: number; COLOR_0?: number };
    }[];
  }[];
}

const jsonStart = 20;
const chunkHeader = 8;

export function readGlb(bytes: Uint8Array): MeshFile {
  const jsonEnd = jsonStart + new DataView(bytes.buffer, bytes.byteOffset).getUint32(12, true);
  const file: Description = JSON.parse(new TextDecoder().decode(bytes.subarray(jsonStart, jsonEnd)));
  // A copy, since the bytes lie anywhere in a message, and floats must be aligned.
  const view = ({ bufferView }: { bufferView: number }) => {
    const { byteOffset, byteLength } = file.bufferViews[bufferView];
    const start = jsonEnd + chunkHeader + byteOffset;
    return new Uint8Array(bytes.subarray(start, start + byteLength)).buffer;
  };
  const list = (accessor: number) => view(file.accessors[accessor]);
  return {
    parts: file.meshes.map(({ primitives: [{ material, indices, attributes }] }) => ({
      finish: material,
      points: new Float32Array(list(attributes.POSITION)),
      texels: attributes.TEXCOORD_0 === undefined ? undefined : new Float32Array(list(attributes.TEXCOORD_0)),
      tints: attributes.COLOR_0 === undefined ? undefined : new Uint8Array(list(attributes.COLOR_0)),
      corners: new Uint32Array(list(indices)),
    })),
    finishes: file.materials.map(({ pbrMetallicRoughness: surface }) => ({
      colour: surface.baseColorFactor,
      picture: surface.baseColorTexture?.index,
    })),
    pictures: (file.images ?? []).map(view),
  };
}
