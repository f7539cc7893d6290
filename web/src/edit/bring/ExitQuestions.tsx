// An importer can only guess which doors lead to safety, so the user is shown each in turn.
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../instruct/parts.tsx";
import type { Editing } from "../editing.ts";
import { floorsOf, mappingsAt } from "../model/things.ts";
import { type Mapping, type Path, setAt } from "../text/value.ts";
import { texts } from "../texts.ts";

const text = texts.exits;

function pathsOf(data: Mapping): Map<string, Path> {
  const lists = [...floorsOf(data).map(({ path }) => [...path, "doors"]), ["building", "stairs"]];
  return new Map(lists.flatMap((list) => mappingsAt(data, list)).map(({ id, path }) => [id, path]));
}

export function ExitQuestions({ editing, done }: { editing: Editing; done(): void }) {
  const { checked, source, data } = editing;
  const [left, setLeft] = useState<string[] | null>(null);
  const exits = checked?.source === source ? (checked.building?.scene.exits ?? []) : undefined;
  const [id] = left ?? [];
  useEffect(() => {
    if (!left && exits) setLeft(exits.map((exit) => exit.id));
    if (left?.length === 0) done();
  }, [left, exits, done]);
  useEffect(() => {
    const path = pathsOf(editing.data).get(id);
    if (path) editing.select(path);
  }, [editing, id]);
  if (!left || id === undefined) return null;

  const answer = (ids: string[], isExit: boolean) => {
    const paths = pathsOf(data);
    const made = editing.change((edited): undefined => {
      for (const path of ids.flatMap((one) => (paths.has(one) ? [paths.get(one) ?? []] : [])))
        setAt(edited, [...path, "exit"], isExit);
    });
    if (made) setLeft(left.slice(ids.length));
  };
  return (
    <section class="card questions" aria-label={text.title}>
      <strong>{text.question(id, left.length)}</strong>
      <Button kind="primary" act={() => answer([id], true)}>
        {text.yes}
      </Button>
      <Button act={() => answer([id], false)}>{text.no}</Button>
      {left.length > 3 && <Button act={() => answer(left, true)}>{text.rest}</Button>}
    </section>
  );
}
