// A recording's report and result files. They need the token, so they are fetched and handed over as blobs.
import type { Drill } from "../net/drill.ts";
import { drillPath } from "./answers.ts";
import { text } from "./texts.ts";

export const csvFiles = ["trainees.csv", "people.csv", "events.csv"] as const;
export const fireFiles = ["margins.csv", "rooms.csv"] as const;
export const streetFiles = ["signals.csv", "driving.csv", "trials.csv"] as const;

type FileName = "report" | (typeof csvFiles | typeof fireFiles | typeof streetFiles)[number];

const keptForSavingMs = 60_000;

export function save(blob: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), keptForSavingMs);
}

export async function saveAs(drill: Drill, path: string, name: string): Promise<void> {
  const blob = await drill.api.file(path);
  if (blob) save(blob, name);
}

/** Call it from a click: browsers allow a new tab only then. Where they allow none, the page is saved instead. */
export async function openPage(drill: Drill, path: string, name: string, after?: Promise<void>): Promise<void> {
  const tab = window.open("", "_blank");
  tab?.document.body?.append(text.writingReport);
  await after;
  const blob = await drill.api.file(path);
  if (!blob) return tab?.close();
  if (!tab) return save(blob, name);
  // Never revoked, so that the tab can be reloaded and saved.
  tab.location.replace(URL.createObjectURL(blob));
}

const nameFor = (recording: string, file: FileName) =>
  `${recording.replace(/\.muster$/, "")}-${file === "report" ? "report.html" : file}`;

export const saveFile = (drill: Drill, recording: string, file: FileName): Promise<void> =>
  saveAs(drill, `${drillPath(recording)}/${file}`, nameFor(recording, file));

export const openReport = (drill: Drill, recording: string, after?: Promise<void>): Promise<void> =>
  openPage(drill, `${drillPath(recording)}/report`, nameFor(recording, "report"), after);
