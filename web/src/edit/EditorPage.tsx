// The editor's entry. Only an instructor who opens it loads it.
import { useEffect, useState } from "preact/hooks";
import type { Screen } from "../app/screen.ts";
import { Notice } from "../app/widgets.tsx";
import { reasonOf } from "../instruct/asking.ts";
import { type PageName, rememberedEdited } from "../instruct/page.ts";
import { Button } from "../instruct/parts.tsx";
import type { LiveDrill } from "../net/drill.ts";
import type { Format, Stored } from "./answers.ts";
import { Editing } from "./editing.ts";
import { texts } from "./texts.ts";
import { Workbench } from "./view/Workbench.tsx";
import "./edit.css";
import "./plan.css";

export interface EditorProps {
  drill: LiveDrill;
  screen: Screen;
  go(page: PageName): void;
}

export function EditorPage({ drill, screen, go }: EditorProps) {
  const [editing, setEditing] = useState<Editing | null>(null);
  const [error, setError] = useState("");
  const { api } = drill;
  useEffect(() => {
    const id = rememberedEdited();
    Promise.all([api.ask<Format>("GET", "format"), api.ask<Stored>("GET", `scenarios/${encodeURIComponent(id)}`)]).then(
      ([format, stored]) => setEditing(new Editing(api, format, id, stored, (question) => confirm(question))),
      (failure: unknown) => setError(reasonOf(failure)),
    );
  }, [api]);
  if (editing) return <Workbench {...{ editing, drill, screen, go }} />;
  return (
    <Notice title={texts.opening} body={error}>
      {error && <Button act={() => go("start")}>{texts.home}</Button>}
    </Notice>
  );
}
