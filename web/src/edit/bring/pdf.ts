// A page of a PDF as an underlay. PDF.js is large, so this is loaded only when there is one.
import { GlobalWorkerOptions, getDocument, OPS, type PDFPageProxy } from "pdfjs-dist/legacy/build/pdf.mjs";
import { linesOf, type Operation, through } from "./pdf_lines.ts";
import { type Underlay, underlayOf, type Vectors } from "./underlay.ts";

GlobalWorkerOptions.workerSrc = "pdf.worker.js";

const longerSidePx = 3600;

async function vectorsOf(page: PDFPageProxy, toPixels: number[]): Promise<Vectors> {
  const names = new Map(Object.entries(OPS).map(([name, code]) => [code, name]));
  const { fnArray, argsArray } = await page.getOperatorList();
  const operations = fnArray.map((code, i): Operation => {
    const args: unknown[] = argsArray[i] ?? [];
    return [names.get(code) ?? "", code === OPS.constructPath ? [names.get(Number(args[0])), args[1]] : args];
  });
  const lines = linesOf(operations, toPixels);
  const words = (await page.getTextContent()).items.flatMap((item) => {
    if (!("str" in item) || item.str.trim() === "") return [];
    const height = item.height * Math.hypot(toPixels[0], toPixels[1]);
    return [{ text: item.str, at: through(toPixels, item.transform[4], item.transform[5]), height }];
  });
  return { lines, words };
}

export async function underlayOfPdf(file: File, pageNumber: number): Promise<Underlay> {
  const loading = getDocument({
    data: await file.arrayBuffer(),
    isEvalSupported: false,
    wasmUrl: `${location.origin}/`,
    verbosity: 0,
  });
  try {
    const pdf = await loading.promise;
    const page = await pdf.getPage(Math.min(Math.max(pageNumber, 1), pdf.numPages));
    const { width, height } = page.getViewport({ scale: 1 });
    const viewport = page.getViewport({ scale: longerSidePx / Math.max(width, height) });
    const canvas = Object.assign(document.createElement("canvas"), { width: viewport.width, height: viewport.height });
    const [a, b, c, d, e, f] = viewport.transform;
    // Before it is drawn, which turns its paths into objects that cannot be read.
    const vectors = await vectorsOf(page, [a, -b, c, -d, e, canvas.height - f]);
    await page.render({ canvas, viewport, intent: "print" }).promise;
    const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    return await underlayOf(picture ?? new Blob(), { file, page: page.pageNumber, pages: pdf.numPages, vectors });
  } finally {
    await loading.destroy();
  }
}
