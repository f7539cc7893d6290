// What the importer found in the user's files, and the means to correct its guesses.
import { useEffect, useState } from "preact/hooks";
import { reasonOf } from "../../instruct/asking.ts";
import { Button, Dialog, Field, Trouble } from "../../instruct/parts.tsx";
import type { Imported, ImportFlags } from "../answers.ts";
import type { Editing } from "../editing.ts";
import { removeRoom, renumber } from "../model/rooms.ts";
import { floorsOf, roomsOn } from "../model/things.ts";
import { Source } from "../text/source.ts";
import { copyOf, type Mapping } from "../text/value.ts";
import { texts } from "../texts.ts";
import { Select } from "../view/Fields.tsx";
import { base64Of } from "./files.ts";

const text = texts.importing;
const mostBytes = 64 << 20;

interface Props {
  editing: Editing;
  files: File[];
  first: ImportFlags;
  close(taken: boolean): void;
}

async function imported(editing: Editing, files: File[], flags: ImportFlags): Promise<Imported> {
  if (files.reduce((sum, { size }) => sum + size, 0) > mostBytes) throw new Error(text.tooLarge);
  const sent = await Promise.all(files.map(async (file) => ({ name: file.name, base64: await base64Of(file) })));
  return editing.api.ask<Imported>("POST", "import", { files: sent, ...flags });
}

function takeAsFloor(editing: Editing, found: Mapping): boolean {
  return editing.change((data, floor) => {
    for (const room of roomsOn(data, floor)) removeRoom(data, floor, room);
    const { rooms, doors, windows, obstacles } = copyOf(found);
    const parts = { rooms, doors, windows, obstacles };
    renumber(data, parts, (id) => id.replace(/-\d+$/, ""));
    Object.assign(floor.data, parts);
    return floor.path;
  });
}

function Remarks({ result }: { result: Imported }) {
  const lists = { ...result, warnings: result.warnings.map(({ cause, fix }) => `${cause}: ${fix}`) };
  return (["found", "guessed", "left_out", "warnings"] as const).map(
    (kind) =>
      lists[kind].length > 0 && (
        <section key={kind} aria-label={text.headings[kind]}>
          <h2>{text.headings[kind]}</h2>
          <ul>
            {lists[kind].map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </section>
      ),
  );
}

export function ImportDialog({ editing, files, first, close }: Props) {
  const [flags, setFlags] = useState(first);
  const [roles, setRoles] = useState<ReadonlyMap<string, string>>(new Map());
  const [{ result, error, busy }, setState] = useState<{ result?: Imported; error: string; busy: boolean }>({
    error: "",
    busy: true,
  });
  useEffect(() => {
    let wanted = true;
    setState((before) => ({ ...before, busy: true }));
    imported(editing, files, flags).then(
      (answer) => wanted && setState({ result: answer, error: "", busy: false }),
      (failure: unknown) => wanted && setState({ error: reasonOf(failure), busy: false }),
    );
    return () => {
      wanted = false;
    };
  }, [editing, files, flags]);

  const take = (asFloor: boolean) => {
    const source = new Source(result?.text ?? "");
    const [floor] = floorsOf(source.data ?? {});
    if (asFloor ? takeAsFloor(editing, floor.data) : editing.replace(source, [])) close(true);
  };
  const { data, floor } = editing;
  const addsAFloor = floor && floorsOf(data).length > 1 && result?.text?.match(/^ {4}- id:/gm)?.length === 1;
  const layer = [...roles].map(([name, role]) => `${name}=${role}`);
  const errors = result?.errors.map(({ source, cause, fix }) => `${source}: ${cause}\n${texts.sentence(fix)}.`) ?? [];
  return (
    <Dialog title={`${text.title}: ${files.map(({ name }) => name).join(", ")}`} close={() => close(false)}>
      <Trouble why={error || errors.slice(0, 20).join("\n")} />
      <div class="imported" aria-busy={busy}>
        {result?.picture && (
          <figure>
            <img src={`data:image/svg+xml,${encodeURIComponent(result.picture)}`} alt={text.picture} />
          </figure>
        )}
        <div>
          <Field name={text.unit}>
            {(id) => (
              <Select
                id={id}
                chosen={flags.unit ?? ""}
                options={Object.entries(text.units)}
                choose={(unit) => setFlags({ ...flags, layer, unit })}
              />
            )}
          </Field>
          {result && <Remarks result={result} />}
          {result?.layers && result.layers.length > 0 && (
            <details open={!result.text}>
              <summary>{text.layers}</summary>
              {result.layers.map(({ name, role, entities }) => (
                <Field key={name} name={`${name} (${entities})`}>
                  {(id) => (
                    <Select
                      id={id}
                      chosen={roles.get(name) ?? role}
                      options={(result.roles ?? []).map((one) => [one, texts.sentence(one)])}
                      choose={(chosen) => setRoles(new Map(roles).set(name, chosen))}
                    />
                  )}
                </Field>
              ))}
            </details>
          )}
        </div>
      </div>
      <div class="buttons">
        {busy && <p role="status">{text.busy}</p>}
        {layer.join() !== (flags.layer ?? []).join() && (
          <Button act={() => setFlags({ ...flags, layer })}>{text.again}</Button>
        )}
        {!busy && addsAFloor && (
          <Button kind="primary" act={() => take(true)}>
            {text.asFloor(floor.id)}
          </Button>
        )}
        {!busy && result?.text && (
          <Button kind={addsAFloor ? "" : "primary"} act={() => take(false)}>
            {text.asBuilding}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
