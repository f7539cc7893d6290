import { useEffect } from "preact/hooks";
import type { Point } from "../../geometry.ts";
import { useLatest } from "../../instruct/latest.ts";
import type { Editing } from "../editing.ts";
import type { Gestures } from "./gestures.ts";
import { removeSelected } from "./Inspector.tsx";

const arrows: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

/** The editor's keyboard, and its warning before a change would be lost with the page. */
export function useKeys(editing: Editing, gestures: Gestures, putToolDown: () => void): void {
  const latest = useLatest(putToolDown);
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      const within = (selector: string) => event.target instanceof Element && event.target.closest(selector) !== null;
      const [inField, letter] = [
        within("input, textarea, select, dialog"),
        event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "",
      ];
      const { selected } = gestures;
      const arrow = arrows[event.key];
      if (letter === "s") {
        if (inField && event.target instanceof HTMLElement) event.target.blur();
        editing.save();
      } else if (inField) return;
      else if (letter === "y" || (letter === "z" && event.shiftKey)) editing.redo();
      else if (letter === "z") editing.undo();
      else if (within(".text-pane")) return;
      else if (event.key === "Escape") {
        if (!gestures.cancel()) latest.current();
        editing.tell("");
      } else if (event.key === "Enter" && gestures.ghost) gestures.finish();
      else if ((event.key === "Delete" || event.key === "Backspace") && selected)
        removeSelected(editing, selected.path);
      else if (arrow && selected) gestures.nudge(arrow);
      else return;
      event.preventDefault();
    };
    const listening = new AbortController();
    addEventListener("keydown", press, listening);
    addEventListener("beforeunload", (event) => editing.atRisk && event.preventDefault(), listening);
    return () => listening.abort();
  }, [editing, gestures, latest]);
}
