import { useEffect, useState } from "preact/hooks";
import { Notice } from "../app/widgets.tsx";
import type { EditorProps } from "../edit/EditorPage.tsx";
import { texts } from "../texts.ts";

/** The editor is a third of the client, and trainees never need it. */
export function LazyEditor(props: EditorProps) {
  const [loaded, setLoaded] = useState<typeof import("../edit/EditorPage.tsx") | "failed" | null>(null);
  useEffect(() => {
    import("../edit/EditorPage.tsx").then(setLoaded, () => setLoaded("failed"));
  }, []);
  if (loaded === "failed") return <Notice {...texts.notices.unreachable} />;
  return loaded && <loaded.EditorPage {...props} />;
}
