import {
  CanvasTexture,
  DataArrayTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  LinearMipmapNearestFilter,
  RepeatWrapping,
  SRGBColorSpace,
} from "three";
import { layers, type Pattern, type Picture } from "../mesh/finishes.ts";
import { patterns } from "./patterns.ts";
import { type Drawing, namePlate, pictureDrawings } from "./pictures.ts";

const size = 256;
const plateHeight = 64;

function draw(drawing: Drawing, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width: size, height });
  const ink = canvas.getContext("2d", { willReadFrequently: true });
  if (!ink) throw new Error("this browser cannot draw on a canvas");
  ink.scale(size / 100, height / 100);
  drawing(ink);
  return ink;
}

/** With the bottom row first, as a texture has it. */
function pixelsOfDrawing(drawing: Drawing, height: number): Uint8ClampedArray {
  const upsideDown: Drawing = (ink) => {
    ink.transform(1, 0, 0, -1, 0, 100);
    drawing(ink);
  };
  return draw(upsideDown, height).getImageData(0, 0, size, height).data;
}

function pixelsOfPattern(name: Pattern): Uint8ClampedArray {
  const pixels = new Uint8ClampedArray(4 * size * size).fill(255);
  for (let i = 0; i < size * size; i++) {
    const value = patterns[name](((i % size) + 0.5) / size, (Math.floor(i / size) + 0.5) / size);
    for (let c = 0; c < 3; c++) pixels[4 * i + c] = 255 * (typeof value === "number" ? value : value[c]);
  }
  return pixels;
}

function stack(images: readonly Uint8ClampedArray[], height: number, fine: boolean): DataArrayTexture {
  const depth = Math.max(1, images.length);
  const pixels = new Uint8Array(4 * size * height * depth);
  for (const [i, image] of images.entries()) pixels.set(image, i * image.length);
  const texture = new DataArrayTexture(pixels, size, height, depth);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = fine ? LinearMipmapLinearFilter : LinearMipmapNearestFilter;
  texture.generateMipmaps = true;
  texture.anisotropy = fine ? 8 : 1;
  texture.needsUpdate = true;
  return texture;
}

// Most drills never show these, and they take as long to paint as all the others.
const damagePatterns: Pattern[] = [
  "aggregate",
  "brokenBrick",
  "brokenBlock",
  "gypsum",
  "splinters",
  "crumbs",
  "rubble",
  "fracture",
];

/** Every pattern and picture in one array, so that a whole floor needs one material. Those of damage are left blank. */
export function paintLayers(fine: boolean): DataArrayTexture {
  const images = layers.map((name) => {
    if (!(name in patterns)) return pixelsOfDrawing(pictureDrawings[name as Picture], size);
    return damagePatterns.includes(name as Pattern)
      ? new Uint8ClampedArray(4 * size * size)
      : pixelsOfPattern(name as Pattern);
  });
  return stack(images, size, fine);
}

export function paintDamageLayers(texture: DataArrayTexture): void {
  for (const name of damagePatterns)
    texture.image.data?.set(pixelsOfPattern(name), 4 * size * size * layers.indexOf(name));
  texture.needsUpdate = true;
}

/** The painted layers of an array, followed by a scene's own pictures. Each of those is white until it has loaded. */
export function withPictures(painted: DataArrayTexture, urls: readonly string[]): DataArrayTexture {
  const bytes = 4 * size * size;
  const kept = layers.map(
    (_, i) => new Uint8ClampedArray(painted.image.data?.buffer ?? new ArrayBuffer(0), i * bytes, bytes),
  );
  const texture = stack(
    [...kept, ...urls.map(() => new Uint8ClampedArray(bytes).fill(255))],
    size,
    painted.anisotropy > 1,
  );
  for (const [i, url] of urls.entries()) {
    const image = new Image();
    image.onload = () => {
      const onWhite: Drawing = (ink) => {
        Object.assign(ink, { fillStyle: "white" }).fillRect(0, 0, 100, 100);
        ink.drawImage(image, 0, 0, 100, 100);
      };
      texture.image.data?.set(pixelsOfDrawing(onWhite, size), (layers.length + i) * bytes);
      texture.needsUpdate = true;
    };
    if (url.startsWith("data:image/")) image.src = url;
  }
  return texture;
}

const swatches = new Map<Pattern, string>();

/** A pattern as a data URL. */
export function swatchOf(name: Pattern): string {
  const pixels: Drawing = (ink) =>
    ink.putImageData(new ImageData(new Uint8ClampedArray(pixelsOfPattern(name)), size), 0, 0);
  const url = swatches.get(name) ?? draw(pixels, size).canvas.toDataURL("image/jpeg");
  swatches.set(name, url);
  return url;
}

export function paintPlates(texts: readonly string[]): DataArrayTexture {
  const images = texts.map((text) => pixelsOfDrawing(namePlate(text), plateHeight));
  return stack(images, plateHeight, true);
}

export function paintPictures(drawings: readonly Drawing[]): DataArrayTexture {
  const images = drawings.map((drawing) => pixelsOfDrawing(drawing, size));
  return stack(images, size, true);
}

export function paintSprite(drawing: Drawing): CanvasTexture {
  const texture = new CanvasTexture(draw(drawing, size).canvas);
  texture.colorSpace = SRGBColorSpace;
  return texture;
}
