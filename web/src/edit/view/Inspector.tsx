// Forms for whatever is selected, made from the format's own declarations.
import { Button } from "../../instruct/parts.tsx";
import type { Key } from "../answers.ts";
import type { Editing } from "../editing.ts";
import { formPathOf, holdsMappings, keyAt, newItem, offeredAt } from "../forms.ts";
import { removeAt } from "../model/moving.ts";
import { namer, rename } from "../model/names.ts";
import { Refusal } from "../model/rooms.ts";
import { mappingsAt } from "../model/things.ts";
import {
  append,
  entriesOf,
  isMapping,
  isScalar,
  listOf,
  type Mapping,
  type Path,
  setAt,
  startsWith,
  textOf,
  type Value,
  valueAt,
} from "../text/value.ts";
import { texts } from "../texts.ts";
import { KeyField } from "./Fields.tsx";
import { Look } from "./Look.tsx";

interface Props {
  editing: Editing;
  path: Path;
  info: Key;
}

// Keys that are offered at once, beside those that are required or given.
const everyday = new Set(
  `name briefing alarm duration building people starts items fires extinguishers events objectives floors rooms doors
   stairs use elevation height state exit label count profile delay familiar facing type to time when`.split(/\s+/),
);
const mostListed = 300;

function titleOf(value: Value | undefined, step: string | number, noun = ""): string {
  if (typeof step === "string") return texts.sentence(step);
  const mapping = isMapping(value) ? value : {};
  const summary = entriesOf(mapping).flatMap(([key, part]) => (isScalar(part) ? [`${key} ${part}`] : []));
  return textOf(mapping.name) || textOf(mapping.id) || summary.slice(0, 3).join(", ") || `${noun} ${step + 1}`;
}

export function removeSelected(editing: Editing, path: Path): void {
  editing.changeData((data) => {
    removeAt(data, path);
    return path.slice(0, -1);
  });
}

function setKey(editing: Editing, path: Path, value: Value | undefined): void {
  const [owner, key] = [path.slice(0, -1), path.at(-1)];
  editing.changeData((data): undefined => {
    if (key === "id" && value !== undefined) {
      const siblings = mappingsAt(data, owner.slice(0, -1));
      if (siblings.some(({ id }) => id === textOf(value))) throw new Refusal(texts.refusals.taken(textOf(value)));
      rename(data, owner, textOf(value));
      return;
    }
    const keysNow = () => keyAt(editing.format, data, owner)?.keys?.map(({ name }) => name) ?? [];
    const before = keysNow();
    setAt(data, path, value);
    // Another command has other keys.
    for (const name of before) if (!keysNow().includes(name)) setAt(data, [...owner, name], undefined);
  });
}

function Collection({ editing, path, info }: Props) {
  const value = valueAt(editing.data, path);
  const items: [string | number, Value][] = info.named
    ? entriesOf(isMapping(value) ? value : {})
    : [...listOf(value).entries()];
  const noun = info.noun ?? "event";
  const add = (data: Mapping) => {
    if (!info.named) return append(data, path, newItem(data, info));
    const name = namer({ taken: items.map(([id]) => ({ id })) })(noun.replaceAll(" ", "-"));
    setAt(data, [...path, name], {});
    return [...path, name];
  };
  return (
    <>
      <p class="quiet">{texts.sentence(info.description.replaceAll("`", ""))}</p>
      <ul class="links">
        {items.slice(0, mostListed).map(([step, item]) => (
          <li key={step}>
            <Button act={() => editing.select([...path, step])}>{titleOf(item, step, noun)}</Button>
          </li>
        ))}
      </ul>
      <Button act={() => editing.changeData(add)}>{texts.add(noun)}</Button>
    </>
  );
}

function Form({ editing, path, info }: Props) {
  const { data, format } = editing;
  const value = valueAt(data, path);
  const mapping = isMapping(value) ? value : {};
  const isRoom = info.noun === "room";
  const keys = (info.keys ?? []).filter(({ name }) => name !== "muster" && !(isRoom && name === "look"));
  const shown = ({ name, required }: Key) =>
    required || mapping[name] !== undefined || everyday.has(name) || keys.length < 8;
  const row = (key: Key) => {
    const [inner, given] = [[...path, key.name], mapping[key.name]];
    if (holdsMappings(key)) {
      return (
        <Button key={key.name} kind="onward" act={() => editing.select(inner)}>
          {texts.sentence(key.name)}
          <span class="quiet">{Array.isArray(given) ? given.length : ""}</span>
        </Button>
      );
    }
    const offered = key.kind === "id" && key.name !== "id" ? offeredAt(format, data, inner) : [];
    const set = (next: Value | undefined) => setKey(editing, inner, next);
    return (
      <KeyField key={key.name} info={key} value={given} {...{ offered, set }} refuse={(why) => editing.tell(why)} />
    );
  };
  const unknown = Object.keys(mapping).filter((name) => !info.keys?.some((key) => key.name === name));
  const others = keys.filter((key) => !shown(key));
  return (
    <>
      {keys.filter(shown).map(row)}
      {isRoom && <Look editing={editing} path={path} />}
      {others.length > 0 && (
        <details>
          <summary>{texts.more}</summary>
          <div class="keys">{others.map(row)}</div>
        </details>
      )}
      {unknown.length > 0 && <p class="quiet">{texts.unknownKeys(unknown)}</p>}
    </>
  );
}

export function Inspector({ editing }: { editing: Editing }) {
  const { format, data, selection, checked } = editing;
  const path = formPathOf(format, data, selection);
  const info = keyAt(format, data, path);
  if (!info) return null;
  const nameAt = (length: number) =>
    length === 0 ? texts.scenario : titleOf(valueAt(data, path.slice(0, length)), path[length - 1], info.noun);
  const isItem = typeof path.at(-1) === "number" || keyAt(format, data, path.slice(0, -1))?.named;
  const problems = isItem ? (checked?.problems.filter((problem) => startsWith(problem.path, path)) ?? []) : [];
  return (
    <section class="inspector" aria-label={texts.inspector} key={path.join()}>
      <nav>
        {path.map((_, length) => (
          <Button key={path.slice(0, length).join()} act={() => editing.select(path.slice(0, length))}>
            {nameAt(length)}
          </Button>
        ))}
      </nav>
      <header>
        <h1>{nameAt(path.length)}</h1>
        {isItem && (
          <Button kind="risky" act={() => removeSelected(editing, path)}>
            {texts.remove}
          </Button>
        )}
      </header>
      {problems.slice(0, 3).map(({ cause, fix, severity }) => (
        <p key={cause} class={`trouble ${severity}`}>
          {texts.sentence(cause)}: {fix}
        </p>
      ))}
      <div class="keys">
        {info.lists > 0 || info.named ? (
          <Collection {...{ editing, path, info }} />
        ) : (
          <Form {...{ editing, path, info }} />
        )}
      </div>
    </section>
  );
}
