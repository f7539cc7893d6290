// Reads what a page shows.
import type { Page } from "playwright-core";
import { letDraw } from "./harness.ts";

export type Pixel = [red: number, green: number, blue: number];
/** Left, top, width and height, in a view of 720 by 420. */
export type Patch = [number, number, number, number];

/** A patch of a picture that is drawn after the call. */
export async function look(page: Page, [x, y, width, height]: Patch): Promise<Pixel[]> {
  await letDraw(page);
  const png = await page.screenshot({ clip: { x, y, width, height } });
  const bytes = await page.evaluate(async (encoded) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0))]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen?.drawImage(image, 0, 0);
    return [...(pen?.getImageData(0, 0, image.width, image.height).data ?? [])].join();
  }, png.toString("base64"));
  const values = bytes.split(",").map(Number);
  return Array.from({ length: width * height }, (_, i) => [values[4 * i], values[4 * i + 1], values[4 * i + 2]]);
}

export const countOf = async (page: Page, patch: Patch, is: (pixel: Pixel) => boolean): Promise<number> =>
  (await look(page, patch)).filter(is).length;

/** The mean column of those pixels of a patch that are of some kind, from its left edge. */
export async function columnOf(page: Page, patch: Patch, is: (pixel: Pixel) => boolean): Promise<number> {
  const columns = (await look(page, patch)).flatMap((pixel, at) => (is(pixel) ? [at % patch[2]] : []));
  return columns.reduce((sum, column) => sum + column, 0) / columns.length;
}

export const isRed = ([red, green, blue]: Pixel) => red > 120 && red > 2.5 * green && red > 2.5 * blue;
