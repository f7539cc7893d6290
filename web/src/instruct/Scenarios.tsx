import { useRef, useState } from "preact/hooks";
import { Section } from "../app/widgets.tsx";
import type { LiveDrill } from "../net/drill.ts";
import { shipped } from "../shipped.ts";
import type { ScenarioEntry } from "./answers.ts";
import { useAnswer, useAttempt } from "./asking.ts";
import { mayEndAttempt } from "./ending.ts";
import { Button, Trouble } from "./parts.tsx";
import { text as all } from "./texts.ts";

const text = all.scenarios;
const mostBytes = 64 << 20;

export function Scenarios({ drill, edit }: { drill: LiveDrill; edit(id: string): void }) {
  const [added, setAdded] = useState<{ file: string; warnings: string[]; count: number } | null>(null);
  const list = useAnswer<ScenarioEntry[]>(drill, "scenarios", `${drill.roster.drill} ${added?.count}`);
  const { busy, error, attempt } = useAttempt();
  const chooser = useRef<HTMLInputElement>(null);

  const add = async (file: File) => {
    setAdded((before) => before && { ...before, file: "" });
    if (file.size > mostBytes) throw new Error(text.tooLarge(file.name));
    const body = { file: file.name, text: await file.text() };
    const { warnings } = await drill.api.ask<{ warnings: string[] }>("POST", "scenarios", body);
    setAdded((before) => ({ file: file.name, warnings, count: (before?.count ?? 0) + 1 }));
  };
  const chosen = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) await attempt(() => add(file));
    // So that the same file, once mended, can be chosen again.
    input.value = "";
  };
  const open = async (id: string) => {
    if (!mayEndAttempt(drill, all.endQuestion)) return;
    if (await drill.api.call("POST", `scenarios/${encodeURIComponent(id)}/open`))
      chooser.current?.closest("main")?.scrollTo({ top: 0 });
  };
  const row = ({ id, name, briefing, origin, attempts, current, error }: ScenarioEntry) => (
    <li key={id}>
      <div>
        <strong>{shipped(name)}</strong>
        {origin !== "shipped" && <span class="badge">{text.own}</span>}
        {attempts > 0 && <span class="badge">{text.exercise(attempts)}</span>}
        {error ? <p class="trouble">{error}</p> : <p class="quiet brief">{shipped(briefing)}</p>}
      </div>
      <Button label={text.editNamed(shipped(name))} act={() => edit(id)}>
        {text.edit}
      </Button>
      {current && <b class="good">{text.current}</b>}
      {!current && !error && (
        <Button label={text.openNamed(shipped(name))} act={() => open(id)}>
          {text.open}
        </Button>
      )}
    </li>
  );
  const group = (name: string, training: boolean) => {
    const entries = list.answer?.filter((entry) => entry.training === training) ?? [];
    return (
      entries.length > 0 && (
        <>
          <h3>{name}</h3>
          <ul class="entries">{entries.map(row)}</ul>
        </>
      )
    );
  };
  const groups = [group(text.evacuation, false), group(text.training, true)];
  return (
    <Section title={text.title}>
      <div class="beside-title buttons">
        <Button act={() => edit("new")}>{text.draw}</Button>
        <Button act={() => chooser.current?.click()} disabled={busy}>
          {text.add}
        </Button>
      </div>
      <input
        ref={chooser}
        hidden
        type="file"
        accept=".yaml,.yml,.json"
        onChange={(event) => chosen(event.currentTarget)}
      />
      <Trouble why={error || list.error} />
      {added?.file && (
        <p class="added" role="status">
          {[text.added(added.file), ...added.warnings].join("\n")}
        </p>
      )}
      {drill.scene.training?.exercise ? groups.reverse() : groups}
    </Section>
  );
}
