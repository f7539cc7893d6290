// The control for one key, chosen by its declaration.
import { useState } from "preact/hooks";
import { Field } from "../../instruct/parts.tsx";
import type { Key } from "../answers.ts";
import { parseValue } from "../text/source.ts";
import { isMapping, isScalar, listOf, numberOf, textOf, type Value } from "../text/value.ts";
import { flowText } from "../text/writing.ts";
import { texts } from "../texts.ts";

interface Props {
  info: Key;
  value: Value | undefined;
  /** Ids that it may name. */
  offered: string[];
  set(value: Value | undefined): void;
  refuse(why: string): void;
}

interface TypedProps {
  id?: string;
  label?: string;
  text: string;
  offered?: string[];
  numeric?: boolean;
  long?: boolean;
  take(text: string): void;
}

/** Keeps what is being typed through other changes to the page, and hands it over once it is finished. */
export function Typed({ id, label, text, offered = [], numeric, long, take }: TypedProps) {
  const [typed, setTyped] = useState<string | null>(null);
  type Event = { currentTarget: { value: string } };
  const shared = {
    id,
    "aria-label": label,
    value: typed ?? text,
    onInput: (event: Event) => setTyped(event.currentTarget.value),
    onChange: (event: Event) => {
      take(event.currentTarget.value.trim());
      setTyped(null);
    },
  };
  if (long) return <textarea rows={3} {...shared} />;
  return (
    <>
      <input
        {...shared}
        inputMode={numeric ? "decimal" : undefined}
        list={offered.length > 0 ? `${id}-list` : undefined}
        autocomplete="off"
      />
      <datalist id={`${id}-list`}>
        {offered.map((option) => (
          <option key={option} value={option} />
        ))}
      </datalist>
    </>
  );
}

interface SelectProps {
  id?: string;
  label?: string;
  chosen: string;
  options: (readonly [value: string, name: string])[];
  choose(value: string): void;
}

export function Select({ id, label, chosen, options, choose }: SelectProps) {
  const all = options.some(([value]) => value === chosen) ? options : [[chosen, chosen], ...options];
  return (
    <select id={id} aria-label={label} value={chosen} onChange={(event) => choose(event.currentTarget.value)}>
      {all.map(([value, name]) => (
        <option key={value} value={value}>
          {name}
        </option>
      ))}
    </select>
  );
}

/** What is no number stays as it was typed, and the server says what is wrong with it. */
export function numberFrom(typed: string): Value | undefined {
  const number = numberOf(typed.replace(",", "."));
  return Number.isNaN(number) ? typed || undefined : number;
}

function Distribution({ id, info, value, set }: Props & { id: string }) {
  const shapes = ["uniform", "normal", "lognormal"] as const;
  const mapping = isMapping(value) ? value : {};
  const shape = shapes.find((name) => mapping[name] !== undefined);
  const pair = shape ? listOf(mapping[shape]) : [];
  const named = info.choices?.includes(textOf(value)) ? textOf(value) : undefined;
  const choose = (chosen: string) => {
    const first = numberOf(shape === "lognormal" ? undefined : (pair[0] ?? value), Math.min(info.high ?? 1, 1));
    const second = chosen === "uniform" ? Math.min(2 * first || 1, info.high ?? Infinity) : first / 5;
    const numbers = chosen === "lognormal" ? [Number(Math.log(first || 1).toFixed(2)), 0.5] : [first, second];
    set(chosen === "fixed" ? first : chosen in texts.shapes ? { [chosen]: numbers } : chosen);
  };
  const part = (index: number) => (typed: string) =>
    shape && set({ ...mapping, [shape]: [0, 1].map((i) => (i === index ? numberFrom(typed) : pair[i]) ?? 0) });
  const options = [...Object.entries(texts.shapes), ...(info.choices ?? []).map((name) => [name, name] as const)];
  return (
    <div class="row">
      <Select
        label={`${info.name}: distribution`}
        chosen={shape ?? named ?? "fixed"}
        options={options}
        choose={choose}
      />
      {!shape && !named && <Typed id={id} numeric text={textOf(value)} take={(typed) => set(numberFrom(typed))} />}
      {shape && <Typed id={id} numeric text={textOf(pair[0])} take={part(0)} />}
      {shape && <Typed label={`${info.name}: second number`} numeric text={textOf(pair[1])} take={part(1)} />}
    </div>
  );
}

function Control(props: Props & { id: string }) {
  const { id, info, value, offered, set, refuse } = props;
  const { kind, lists, required, choices = [] } = info;
  const none = required ? [] : [["", texts.usual] as const];
  const single = lists === 0 && (value === undefined || isScalar(value));
  if (kind === "distribution") return <Distribution {...props} />;
  if (single && kind === "boolean") {
    const options = [...none, ["true", texts.yes] as const, ["false", texts.no] as const];
    return (
      <Select
        id={id}
        chosen={textOf(value)}
        options={options}
        choose={(word) => set(word ? word === "true" : undefined)}
      />
    );
  }
  if (single && kind === "choice") {
    const options = [...none, ...choices.map((word) => [word, texts.sentence(word)] as const)];
    return <Select id={id} chosen={textOf(value)} options={options} choose={(word) => set(word || undefined)} />;
  }
  if (single && (kind === "text" || kind === "id"))
    return (
      <Typed
        id={id}
        long={info.name === "briefing"}
        text={textOf(value)}
        offered={offered}
        take={(typed) => set(typed || undefined)}
      />
    );
  if (single && (kind === "number" || kind === "integer"))
    return (
      <Typed
        id={id}
        numeric={choices.length === 0}
        text={textOf(value)}
        offered={choices}
        take={(typed) => set(numberFrom(typed))}
      />
    );
  // Anything else is typed as in the file, less its outer brackets.
  const take = (typed: string) => {
    const read = parseValue(typed.startsWith("{") ? typed : `[${typed}]`);
    if (read === undefined) refuse(texts.refusals.notAValue);
    else set(typed ? read : undefined);
  };
  const text = value === undefined ? "" : flowText(value).replace(/^\[(.*)\]$/, "$1");
  return <Typed id={id} text={text} offered={offered} take={take} />;
}

export function KeyField(props: Props) {
  const { name, unit, description } = props.info;
  return (
    <Field name={texts.sentence(name) + (unit ? ` (${unit})` : "")} hint={description.replaceAll("`", "")}>
      {(id) => <Control {...props} id={id} />}
    </Field>
  );
}
