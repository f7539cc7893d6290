import { Box3, BufferAttribute, BufferGeometry, RepeatWrapping, Texture } from "three";
import { batchesOf } from "./batches.ts";
import { readGlb } from "./glb.ts";

/** The geometry and the textures of one mesh, which all its placements share. */
export class Shape {
  readonly box = new Box3();
  readonly batches: { geometry: BufferGeometry; picture: { value: Texture }; seeThrough: boolean }[];
  private readonly loaded: Texture<ImageBitmap>[] = [];
  private disposed = false;

  /** `blank` stands in for a picture until that is decoded, and for good if it cannot be. */
  constructor(glb: Uint8Array, burningParts: Uint8Array, blank: Texture) {
    const file = readGlb(glb);
    const pictures = file.pictures.map((bytes) => this.load(bytes, blank));
    this.batches = batchesOf(file, burningParts).map((batch) => {
      const geometry = new BufferGeometry()
        .setIndex(new BufferAttribute(batch.corners, 1))
        .setAttribute("position", new BufferAttribute(batch.points, 3))
        .setAttribute("uv", new BufferAttribute(batch.texels, 2))
        .setAttribute("paint", new BufferAttribute(batch.paint, 4, true))
        .setAttribute("burns", new BufferAttribute(batch.burns, 1));
      this.box.union(new Box3().setFromArray(batch.points));
      const picture = batch.picture === undefined ? { value: blank } : pictures[batch.picture];
      return { geometry, picture, seeThrough: batch.seeThrough };
    });
  }

  dispose(): void {
    this.disposed = true;
    for (const { geometry } of this.batches) geometry.dispose();
    for (const texture of this.loaded) {
      texture.dispose();
      texture.image.close();
    }
  }

  private load(bytes: ArrayBuffer, blank: Texture): { value: Texture } {
    const picture = { value: blank };
    const show = (bitmap: ImageBitmap) => {
      if (this.disposed) return bitmap.close();
      const texture = new Texture(bitmap);
      texture.wrapS = texture.wrapT = RepeatWrapping;
      texture.flipY = false;
      texture.needsUpdate = true;
      this.loaded.push(texture);
      picture.value = texture;
    };
    createImageBitmap(new Blob([bytes]), { premultiplyAlpha: "none", colorSpaceConversion: "none" }).then(show, () =>
      console.warn("A texture of a mesh is damaged, and is left out."),
    );
    return picture;
  }
}
