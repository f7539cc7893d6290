// Small pieces that the instructor's pages and the debrief share.
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Drill } from "../net/drill.ts";
import { texts } from "../texts.ts";
import { text } from "./texts.ts";
import "./parts.css";

interface ButtonProps {
  act(): unknown;
  children: ComponentChildren;
  kind?: string;
  /** For a button whose text does not say what it acts on. */
  label?: string;
  title?: string;
  disabled?: boolean;
  pressed?: boolean;
}

export const Button = ({ act, children, kind, label, title, disabled, pressed }: ButtonProps) => (
  <button
    type="button"
    class={kind}
    aria-label={label}
    aria-pressed={pressed}
    title={title}
    disabled={disabled}
    onClick={() => act()}
  >
    {children}
  </button>
);

export const Home = ({ act, children }: { act(): unknown; children: ComponentChildren }) => (
  <Button kind="home" act={act}>
    <img src="icon.svg" alt="" />
    {children}
  </Button>
);

export function Form({ submit, kind, children }: { submit(): unknown; kind?: string; children: ComponentChildren }) {
  const onSubmit = (event: Event) => {
    event.preventDefault();
    submit();
  };
  return (
    <form class={kind} onSubmit={onSubmit}>
      {children}
    </form>
  );
}

/** A control under its name. `children` makes the control, with the id that it is given. */
export function Field({
  name,
  hint,
  children,
}: {
  name: string;
  hint?: string;
  children(id: string): ComponentChildren;
}) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{name}</label>
      {children(id)}
      {hint && <small class="quiet">{hint}</small>}
    </div>
  );
}

export const Check = ({ name, on, set }: { name: string; on: boolean; set(on: boolean): void }) => (
  <label class="check">
    <input type="checkbox" checked={on} onChange={(event) => set(event.currentTarget.checked)} />
    {name}
  </label>
);

export const Trouble = ({ why }: { why: string }) =>
  why ? (
    <p class="trouble" role="alert">
      {why}
    </p>
  ) : null;

export function Dialog({ title, close, children }: { title: string; close(): void; children: ComponentChildren }) {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => ref.current?.showModal(), []);
  return (
    <dialog ref={ref} class="dialog card" aria-label={title} onClose={close}>
      <div class="heading">
        <h1>{title}</h1>
        <Button act={() => ref.current?.close()}>{texts.close}</Button>
      </div>
      {children}
    </dialog>
  );
}

/** The server's long work, while there is any. */
export function TaskProgress({ drill }: { drill: Drill }) {
  const { task } = drill.roster;
  if (!task) return null;
  return (
    <div class="task card" role="status">
      <span>{task.what}…</span>
      <progress value={task.done} aria-label={task.what} />
      <Button act={() => drill.api.call("DELETE", "task")}>{text.cancel}</Button>
    </div>
  );
}
