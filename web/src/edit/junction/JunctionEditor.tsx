// Which program each junction runs, and stages of the user's own, checked by the server at each change.
import { fromBinary } from "@bufbuild/protobuf";
import { base64Decode } from "@bufbuild/protobuf/wire";
import { useEffect, useState } from "preact/hooks";
import { SceneSchema, type Signal, type Streets } from "../../gen/scene_pb.ts";
import { reasonOf, useBeat } from "../../instruct/asking.ts";
import { Button, Dialog, Field, Trouble } from "../../instruct/parts.tsx";
import { text as streetText } from "../../streets/texts.ts";
import type { Editing } from "../editing.ts";
import { mappingsAt } from "../model/things.ts";
import { listOf, type Mapping, setAt, textOf, valueAt } from "../text/value.ts";
import { texts } from "../texts.ts";
import { numberFrom, Select, Typed } from "../view/Fields.tsx";
import { JunctionMap } from "./JunctionMap.tsx";
import { entryFor, lettersAt, ownEntry, type Rehearsal, type Stage } from "./program.ts";
import { TimingDiagram } from "./TimingDiagram.tsx";
import { text } from "./texts.ts";
import "./junction.css";

const ownStages = " stages"; // no id begins with a space
const stageTimings = ["yellow", "clearance", "red-yellow"];
const watchedSpeed = 4;

interface Props {
  editing: Editing;
  streets: Streets;
  signal: Signal;
  shipped: string[];
}

/** Asks again whenever `revision` changes. The last answer stays meanwhile. */
function useJunctionCall<Answer>(editing: Editing, junction: string | undefined, revision: string) {
  const [state, setState] = useState<{ answer?: Answer; error: string }>({ error: "" });
  useEffect(() => {
    let wanted = true;
    editing.api.ask<Answer>("POST", `${editing.path}/junction`, { text: editing.source.text, junction }).then(
      (answer) => wanted && setState({ answer, error: "" }),
      (error: unknown) => wanted && setState(({ answer }) => ({ answer, error: reasonOf(error) })),
    );
    return () => {
      wanted = false;
    };
  }, [editing, junction, revision]);
  return { ...state, assume: (answer: Answer) => setState({ answer, error: "" }) };
}

export function JunctionEditor({ editing, close }: { editing: Editing; close(): void }) {
  const { answer, error } = useJunctionCall<{ scene: string; programs: string[] }>(editing, undefined, "");
  const [streets, setStreets] = useState<Streets>();
  useEffect(() => setStreets(answer && fromBinary(SceneSchema, base64Decode(answer.scene)).streets), [answer]);
  const [chosen, choose] = useState("");
  const signal = streets?.signals.find(({ id }) => id === chosen) ?? streets?.signals.at(0);
  return (
    <Dialog title={text.open} close={close}>
      <Trouble why={error} />
      {!signal && !error && <p role="status">{streets ? text.none : text.loading}</p>}
      {streets && signal && (
        <div class="junction-editor">
          <Field name={text.junction}>
            {(id) => (
              <Select
                id={id}
                chosen={signal.id}
                options={streets.signals.map((one) => [one.id, streetText.junctionName(one)])}
                choose={choose}
              />
            )}
          </Field>
          <Junction key={signal.id} {...{ editing, streets, signal }} shipped={answer?.programs ?? []} />
        </div>
      )}
    </Dialog>
  );
}

function Junction({ editing, streets, signal, shipped }: Props) {
  const { answer, error, assume } = useJunctionCall<Rehearsal>(editing, signal.id, editing.source.text);
  const [wantedStage, setStage] = useState(0);
  const [watchedSince, watch] = useState<number | null>(null);
  const [refusal, refuse] = useState("");
  useBeat(watchedSince === null ? 1e6 : 100);
  if (!answer) return <Trouble why={error} />;

  const { stages, run, errors, timings } = answer;
  const entry = entryFor(editing.data, signal.id);
  const hasStages = listOf(entry.stages).length > 0;
  const change = (edit: (own: Mapping) => void) => {
    refuse("");
    editing.changeData((data): undefined => void edit(ownEntry(data, signal.id)));
  };
  const setStages = (next: Stage[]) => {
    assume({ ...answer, stages: next });
    change((own) => {
      if (!hasStages) for (const key of ["program", "groups", "timings"]) setAt(own, [key], undefined);
      own.stages = next.map(({ green, for: seconds }) => ({ green, for: seconds }));
    });
  };
  const setProgram = (program: string) => {
    if (program === ownStages) return setStages(stages);
    change((own) => {
      for (const key of ["stages", "groups", "timings"]) setAt(own, [key], undefined);
      own.program = program;
    });
  };
  const at = Math.min(wantedStage, stages.length - 1);
  const changeStage = (index: number, changed: Partial<Stage>) =>
    setStages(stages.map((stage, i) => (i === index ? { ...stage, ...changed } : stage)));
  const green = stages.at(at)?.green ?? [];
  const toggle = (link: number) => {
    const foe = green.find((other) => signal.movements[link].conflicts.includes(other));
    if (green.includes(link)) changeStage(at, { green: green.filter((other) => other !== link) });
    else if (foe === undefined) changeStage(at, { green: [...green, link].sort((a, b) => a - b) });
    else refuse(texts.sentence(text.conflicts(signal.movements[link].name, signal.movements[foe].name)));
  };

  const now =
    run && watchedSince !== null ? ((watchedSpeed * (performance.now() - watchedSince)) / 1000) % run.seconds : null;
  const edits = hasStages && now === null;
  const letters = edits
    ? signal.movements.map((_, link) => (green.includes(link) ? "G" : "r")).join("")
    : run
      ? lettersAt(run, now ?? 0)
      : "";
  const barred = new Set(green.flatMap((link) => signal.movements[link]?.conflicts ?? []));
  const own = mappingsAt(editing.data, ["streets", "programs"]).map(({ id }) => id);
  const programs = [...new Set([...Object.keys(text.programs), ...shipped, ...own])];
  const seconds = (name: string, path: string[], usual?: number) => (
    <Field key={name} name={text.timing(name)}>
      {(id) => (
        <Typed
          id={id}
          numeric
          text={textOf(valueAt(entry, path) ?? usual)}
          take={(typed) => change((own) => setAt(own, path, numberFrom(typed)))}
        />
      )}
    </Field>
  );
  return (
    <>
      <Field name={text.program}>
        {(id) => (
          <Select
            id={id}
            chosen={hasStages ? ownStages : textOf(entry.program) || "network"}
            options={[
              [ownStages, text.ownStages],
              ...programs.map((name) => [name, text.programs[name] ?? name] as const),
            ]}
            choose={setProgram}
          />
        )}
      </Field>
      <JunctionMap {...{ streets, signal, letters }} stage={edits ? { barred, toggle } : undefined} />
      <div class="times">
        {hasStages && (
          <fieldset class="buttons" aria-label={text.stages}>
            {stages.map((_, index) => (
              <Button key={index} pressed={edits && index === at} act={() => [setStage(index), watch(null)]}>
                {text.stage(index + 1)}
              </Button>
            ))}
            <Button act={() => [setStages([...stages, { green: [], for: 10 }]), setStage(stages.length), watch(null)]}>
              {text.addStage}
            </Button>
            <Button disabled={stages.length < 2} act={() => setStages(stages.filter((_, index) => index !== at))}>
              {text.removeStage}
            </Button>
          </fieldset>
        )}
        <p class="quiet">{hasStages ? text.hint : text.watchHint}</p>
        {run && (
          <TimingDiagram
            {...{ signal, run, stages, now }}
            setTime={(index, time) => changeStage(index, { for: time })}
          />
        )}
        <div class="buttons">
          <Button disabled={!run} pressed={now !== null} act={() => watch(now === null ? performance.now() : null)}>
            {text.watch}
          </Button>
          {run && <span class="quiet">{run.cyclic ? text.cycle(run.seconds) : text.actuated}</span>}
        </div>
        <div class="timings">
          {run?.cyclic && seconds("offset", ["offset"])}
          {(hasStages ? stageTimings : Object.keys(timings)).map((name) =>
            seconds(name, ["timings", name], timings[name]),
          )}
        </div>
        <Trouble why={error || refusal || editing.notice} />
        {errors.map(({ cause, fix }) => (
          <Trouble key={cause} why={`${texts.sentence(cause)}\n${texts.sentence(fix)}`} />
        ))}
        {errors.length === 0 && !error && (
          <p class="good" role="status">
            {text.safe}
          </p>
        )}
      </div>
    </>
  );
}
