// Drives the editor as its user does.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { click, type Site, until, type Visit } from "./harness.ts";

export type Spot = [x: number, y: number];

/** Opens the editor from the start page, by the button of that name. */
export async function edit(site: Site, button: string | RegExp = "Your own building"): Promise<Visit> {
  const visit = await site.open(site.instructorLink, { viewport: { width: 1280, height: 720 } });
  await click(visit.page, button);
  await isChecked(visit.page);
  return visit;
}

export const isChecked = (page: Page) => page.locator('.problems[aria-busy="false"]').waitFor();

/** For a plan within 500 m of the origin. */
async function pixelOf(page: Page, [x, y]: Spot): Promise<Spot> {
  const matrix = await page.locator(".metres").evaluate((group: SVGGElement) => {
    const { a, d, e, f } = group.getScreenCTM() ?? new DOMMatrix();
    return { a, d, e, f };
  });
  return [matrix.e + matrix.a * x, matrix.f + matrix.d * y];
}

export async function clickAt(page: Page, ...spots: Spot[]): Promise<void> {
  for (const spot of spots) await page.mouse.click(...(await pixelOf(page, spot)));
}

export async function drag(page: Page, from: Spot, to: Spot): Promise<void> {
  await page.mouse.move(...(await pixelOf(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await pixelOf(page, to)), { steps: 3 });
  await page.mouse.up();
}

export const take = (page: Page, tool: string) =>
  page.getByRole("navigation", { name: "Tools" }).getByRole("button", { name: tool, exact: true }).click();

export async function setField(page: Page, label: string, text: string): Promise<void> {
  const field = page.getByRole("region", { name: "Properties" }).getByLabel(label, { exact: true });
  await field.fill(text);
  await field.press("Enter");
}

export async function drop(page: Page, name: string, bytes: string | Buffer): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, base64]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], fileName));
      return transfer;
    },
    [name, Buffer.from(bytes).toString("base64")],
  );
  await page.getByRole("application", { name: "Plan" }).dispatchEvent("drop", { dataTransfer });
}

/** Waits until the draft that the server keeps matches, and returns it. */
export async function draftHas(site: Site, wanted: RegExp, id = "new"): Promise<string> {
  let text = "";
  await until(`the draft matches ${wanted}`, async () => {
    text = (await site.api<{ draft: string | null }>("GET", `scenarios/${id}`)).draft ?? "";
    return wanted.test(text);
  }).catch(() => assert.match(text, wanted));
  return text;
}
