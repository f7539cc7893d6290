// The scenario's text, with each problem at its line. Undo and redo are the editor's own.
import { defaultKeymap } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { defaultHighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Annotation } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Editing } from "../editing.ts";
import { texts } from "../texts.ts";

const fromOutside = Annotation.define<boolean>();
const burstMs = 1500;

function differenceOf(before: string, after: string) {
  let [from, kept] = [0, 0];
  const shorter = Math.min(before.length, after.length);
  while (from < shorter && before[from] === after[from]) from++;
  while (kept < shorter - from && before[before.length - 1 - kept] === after[after.length - 1 - kept]) kept++;
  return { from, to: before.length - kept, insert: after.slice(from, after.length - kept) };
}

export function TextPane({ editing }: { editing: Editing }) {
  const { source, checked, selection } = editing;
  const frame = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | null>(null);

  useLayoutEffect(() => {
    let [burst, typedMs] = [0, 0];
    const follow = EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      if (!docChanged || transactions.some((one) => one.annotation(fromOutside))) return;
      if (Date.now() - typedMs > burstMs) burst = Date.now();
      typedMs = Date.now();
      editing.type(state.doc.toString(), `typing ${burst}`);
    });
    const looks = [
      lineNumbers(),
      lintGutter(),
      highlightActiveLine(),
      yaml(),
      syntaxHighlighting(defaultHighlightStyle),
    ];
    const label = EditorView.contentAttributes.of({ "aria-label": texts.scenarioText, tabindex: "0" });
    const made = new EditorView({
      doc: editing.source.text,
      parent: frame.current ?? undefined,
      extensions: [looks, label, keymap.of(defaultKeymap), follow],
    });
    view.current = made;
    return () => made.destroy();
  }, [editing]);

  useLayoutEffect(() => {
    const shown = view.current?.state.doc.toString() ?? source.text;
    if (shown !== source.text)
      view.current?.dispatch({ changes: differenceOf(shown, source.text), annotations: fromOutside.of(true) });
  }, [source]);

  useLayoutEffect(() => {
    const state = view.current?.state;
    if (!state || checked?.source !== source) return;
    const diagnostics = checked.problems.map(({ line, severity, cause, fix }) => {
      const { from, to, text } = state.doc.line(Math.min(Math.max(line, 1), state.doc.lines));
      return { from: Math.min(from + Math.max(text.search(/\S/), 0), to), to, severity, message: `${cause}: ${fix}` };
    });
    view.current?.dispatch(setDiagnostics(state, diagnostics));
  }, [checked, source]);

  useLayoutEffect(() => {
    const shown = view.current;
    if (!shown || shown.hasFocus || selection.length === 0) return;
    const { from } = shown.state.doc.line(Math.min(editing.source.lineOf(selection), shown.state.doc.lines));
    shown.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
  }, [editing, selection]);

  return <section aria-label={texts.textPane} class="text-pane" ref={frame} />;
}
