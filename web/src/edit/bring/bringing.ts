// What becomes of each kind of file that is dropped on the editor.
import { useEffect, useState } from "preact/hooks";
import { reasonOf } from "../../instruct/asking.ts";
import { useLatest } from "../../instruct/latest.ts";
import type { ImportFlags } from "../answers.ts";
import type { Editing } from "../editing.ts";
import { Source } from "../text/source.ts";
import { append, type Mapping, setAt } from "../text/value.ts";
import { texts } from "../texts.ts";
import { base64Of, kindOf } from "./files.ts";
import { keepUnderlays, recallUnderlays, type Underlay, type Underlays, underlayOf } from "./underlay.ts";

async function addOccupants(editing: Editing, file: File): Promise<void> {
  const body = { text: editing.source.text, name: file.name, base64: await base64Of(file) };
  const { people, remarks } = await editing.api.ask<{ people: Mapping[]; remarks: string }>(
    "POST",
    "import/occupants",
    body,
  );
  const added = editing.change((data) => {
    for (const group of people) append(data, ["people"], group);
    return ["people"];
  });
  if (added) editing.tell(remarks.trim());
}

async function addStreets(editing: Editing, file: File): Promise<void> {
  editing.tell(texts.importing.readingStreets);
  const { network, signals } = await editing.api.ask<{ network: string; signals: number }>("POST", "import/network", {
    data: await base64Of(file),
  });
  const added = editing.changeData((data) => {
    setAt(data, ["streets", "network"], network);
    return ["streets"];
  });
  if (added) editing.tell(texts.importing.streets(signals));
}

async function underlayFrom(file: File, page: number): Promise<Underlay> {
  if (kindOf(file) === "picture")
    return underlayOf(file).catch(() => Promise.reject(new Error(texts.importing.notAPicture(file.name))));
  const { underlayOfPdf } = await import("./pdf.ts");
  return underlayOfPdf(file, page).catch((error: unknown) =>
    Promise.reject(new Error(texts.importing.badPdf(file.name, reasonOf(error)))),
  );
}

export interface Bringing {
  underlay: Underlay | undefined;
  setUnderlay(underlay: Underlay | undefined): void;
  /** The plan files that the import dialog is open for. */
  plans: { files: File[]; first: ImportFlags } | null;
  setPlans(plans: Bringing["plans"]): void;
  bring(files: File[], page?: number): Promise<void>;
}

/** `arrived` is told when there is something new to look at. */
export function useBringing(editing: Editing, arrived: (what: "scenario" | "underlay") => void): Bringing {
  const [underlays, setUnderlays] = useState<Underlays | null>(null);
  const [plans, setPlans] = useState<Bringing["plans"]>(null);
  const { id, floor } = editing;
  useEffect(() => {
    recallUnderlays(editing.id).then((kept) => setUnderlays((now) => now ?? kept));
  }, [editing]);
  useEffect(() => {
    if (underlays) keepUnderlays(id, underlays);
    // The next new building begins with none.
    if (id !== "new" && underlays?.size) keepUnderlays("new", new Map());
  }, [id, underlays]);

  const setUnderlay = (underlay: Underlay | undefined) =>
    setUnderlays((before) => {
      const others = [...(before ?? [])].filter(([key]) => key !== floor?.id);
      return new Map(underlay && floor ? [...others, [floor.id, underlay]] : others);
    });
  const bring = async (files: File[], page = 1) => {
    // Pictures and lists that come with a plan are its textures and its occupants.
    if (files.some((file) => kindOf(file) === "plan")) {
      setPlans({ files: [...files].sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true })), first: {} });
      return;
    }
    try {
      for (const file of files) {
        if (kindOf(file) === "occupants") await addOccupants(editing, file);
        else if (kindOf(file) === "network") await addStreets(editing, file);
        else if (kindOf(file) !== "scenario") {
          setUnderlay(await underlayFrom(file, page));
          arrived("underlay");
        } else if (editing.replace(new Source((await file.text()).replaceAll("\r\n", "\n")), [])) arrived("scenario");
      }
    } catch (error) {
      editing.tell(reasonOf(error));
    }
  };

  const latest = useLatest(bring);
  useEffect(() => {
    const take = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.type === "drop") latest.current([...event.dataTransfer.files]);
    };
    const listening = new AbortController();
    for (const type of ["dragover", "drop"] as const)
      addEventListener(type, take, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [latest]);
  return { underlay: underlays?.get(floor?.id ?? ""), setUnderlay, plans, setPlans, bring };
}
