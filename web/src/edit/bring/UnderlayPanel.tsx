import { useState } from "preact/hooks";
import { Button, Field, Form } from "../../instruct/parts.tsx";
import type { Edge } from "../model/shapes.ts";
import { numberOf } from "../text/value.ts";
import { texts } from "../texts.ts";
import { Typed } from "../view/Fields.tsx";
import { dxfOf, rescaled, type Underlay } from "./underlay.ts";

const text = texts.underlay;

interface Props {
  underlay: Underlay;
  tool: string;
  /** The two points that were clicked for the scale. */
  measured: Edge | null;
  choose(tool: "scale" | "shift"): void;
  set(underlay: Underlay | undefined): void;
  turnPage(file: File, page: number): void;
  findRooms(drawing: File): void;
}

export function UnderlayPanel({ underlay, tool, measured, choose, set, turnPage, findRooms }: Props) {
  const [metres, setMetres] = useState("");
  const { pdf, scaled } = underlay;
  const given = numberOf(metres.replace(",", "."), 0);
  if (measured) {
    return (
      <Form kind="card beneath" submit={() => given > 0 && set(rescaled(underlay, measured, given))}>
        <Field name={text.distance}>
          {(id) => (
            <input
              id={id}
              ref={(input) => input?.focus()}
              required
              inputMode="decimal"
              value={metres}
              onInput={(event) => setMetres(event.currentTarget.value)}
            />
          )}
        </Field>
        <button type="submit" class="primary" disabled={given <= 0}>
          {text.apply}
        </button>
      </Form>
    );
  }
  return (
    <section class="card beneath" aria-label={text.title}>
      {pdf && pdf.pages > 1 && (
        <Field name={text.page}>
          {(id) => (
            <Typed
              id={id}
              numeric
              text={`${pdf.page}`}
              take={(page) => turnPage(pdf.file, Math.round(numberOf(page, 1)))}
            />
          )}
        </Field>
      )}
      <Button pressed={tool === "scale"} act={() => choose("scale")}>
        {text.scale}
      </Button>
      <Button pressed={tool === "shift"} act={() => choose("shift")}>
        {text.move}
      </Button>
      {pdf && pdf.vectors.lines.length > 3 && (
        <Button
          kind="primary"
          disabled={!scaled}
          act={() => findRooms(new File([dxfOf(underlay, pdf.vectors)], pdf.file.name.replace(/pdf$/i, "dxf")))}
        >
          {text.findRooms}
        </Button>
      )}
      <Button act={() => set(undefined)}>{text.remove}</Button>
    </section>
  );
}
