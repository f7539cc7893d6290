// What the importer found in the user's files, and the means to correct its guesses.
import { useEffect, useMemo, useState } from "preact/hooks";
import { reasonOf } from "../../instruct/asking.ts";
import { Button, Dialog, Trouble } from "../../instruct/parts.tsx";
import { boundsOf, pointsOf } from "../../plan/floors.ts";
import type { Imported, ImportFlags } from "../answers.ts";
import type { Editing } from "../editing.ts";
import { floorsOf, roomsOn } from "../model/things.ts";
import { Source } from "../text/source.ts";
import { texts } from "../texts.ts";
import { Guesses, Layers } from "./Corrections.tsx";
import { FloorPicker } from "./FloorPicker.tsx";
import { base64Of, isMesh, isPlan } from "./files.ts";
import { flagsOf, noPicks, type Picked } from "./picks.ts";
import { takeFloor, takeMeshes } from "./taking.ts";

const text = texts.importing;
const mostBytes = 64 << 20;

interface Props {
  editing: Editing;
  files: File[];
  first: ImportFlags;
  close(taken?: "plan" | "meshes"): void;
}

async function imported(editing: Editing, files: File[], flags: ImportFlags): Promise<Imported> {
  if (files.reduce((sum, { size }) => sum + size, 0) > mostBytes) throw new Error(text.tooLarge);
  const sent = await Promise.all(files.map(async (file) => ({ name: file.name, base64: await base64Of(file) })));
  return editing.api.ask<Imported>("POST", "import", { files: sent, lines: true, ...flags });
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

function useImport(editing: Editing, files: File[], flags: ImportFlags) {
  const [state, setState] = useState<{ result?: Imported; error: string; flags?: ImportFlags }>({ error: "" });
  useEffect(() => {
    let wanted = true;
    imported(editing, files, flags).then(
      (result) => wanted && setState({ result, error: "", flags }),
      (failure: unknown) => wanted && setState({ error: reasonOf(failure), flags }),
    );
    return () => {
      wanted = false;
    };
  }, [editing, files, flags]);
  return { ...state, busy: state.flags !== flags };
}

/** The ways to use what was found, the likeliest first. */
function Uses({ editing, files, close, scenario }: Omit<Props, "first"> & { scenario: string }) {
  const source = useMemo(() => new Source(scenario), [scenario]);
  const [found, { data, floor }] = [source.data ?? {}, editing];
  const uses: [name: string, use: () => boolean, taken: "plan" | "meshes"][] = [];
  if (floor && found.meshes && !files.some(isPlan) && roomsOn(data, floor).length > 0) {
    for (const list of ["scenery", "items"] as const)
      uses.push([text.as[list], () => editing.change((into, on) => takeMeshes(into, on, found, list)), "meshes"]);
  } else if (floor && floorsOf(data).length > 1 && floorsOf(found).length === 1 && !found.meshes) {
    const use = () => editing.change((into, on) => takeFloor(into, on, floorsOf(found)[0].data));
    uses.push([text.asFloor(floor.id), use, "plan"]);
  }
  uses.push([text.asBuilding, () => editing.replace(source, []), "plan"]);
  return uses.map(([name, use, taken], index) => (
    <Button key={name} kind={index === 0 ? "primary" : ""} act={() => use() && close(taken)}>
      {name}
    </Button>
  ));
}

export function ImportDialog({ editing, files, first, close }: Props) {
  const [flags, setFlags] = useState(first);
  const [roles, setRoles] = useState<ReadonlyMap<string, string>>(new Map());
  const [picks, setPicks] = useState<Picked[]>(noPicks(files.filter(isPlan).length));
  const [picking, setPicking] = useState(false);
  const { result, error, busy } = useImport(editing, files, flags);

  const sheets = result?.sheets ?? [];
  const whole = (sheet: number) => boundsOf(sheets[sheet]?.lines.flatMap((line) => pointsOf(line, 2)) ?? []);
  const corrections = { layer: [...roles].map(([name, role]) => `${name}=${role}`), ...flagsOf(picks, whole) };
  const stale = (["layer", "crop", "align"] as const).some((key) => `${corrections[key]}` !== `${flags[key] ?? ""}`);
  const readWith = (others: ImportFlags) => {
    setFlags({ ...flags, ...corrections, ...others });
    setPicking(false);
  };
  const errors = result?.errors.map(({ source, cause, fix }) => `${source}: ${cause}\n${texts.sentence(fix)}.`) ?? [];
  return (
    <Dialog title={`${text.title}: ${files.map(({ name }) => name).join(", ")}`} close={() => close()}>
      <Trouble why={error || errors.slice(0, 20).join("\n")} />
      <div class="imported" aria-busy={busy}>
        {picking && sheets.length > 0 && (
          <FloorPicker {...{ sheets, picks }} separate={result?.separate_plans ?? []} set={setPicks} />
        )}
        {!picking && result?.picture && (
          <figure>
            <img src={`data:image/svg+xml,${encodeURIComponent(result.picture)}`} alt={text.picture} />
          </figure>
        )}
        <div>
          <Guesses
            flags={flags}
            materials={files.some(isMesh) ? editing.format.content.materials : []}
            set={readWith}
          />
          {result && <Layers result={result} chosen={roles} set={setRoles} />}
          {result && <Remarks result={result} />}
        </div>
      </div>
      <div class="buttons">
        {busy && <p role="status">{text.busy}</p>}
        {sheets.length > 0 && (
          <Button pressed={picking} act={() => setPicking(!picking)}>
            {texts.picking.title}
          </Button>
        )}
        {stale && (
          <Button kind="primary" act={() => readWith({})}>
            {text.again}
          </Button>
        )}
        {!busy && !stale && result?.text && <Uses {...{ editing, files, close }} scenario={result.text} />}
      </div>
    </Dialog>
  );
}
