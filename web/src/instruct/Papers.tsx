import { useMemo, useState } from "preact/hooks";
import { Section } from "../app/widgets.tsx";
import type { Drill } from "../net/drill.ts";
import { type DrillDetails, type DrillRecord, drillPath } from "./answers.ts";
import { reasonOf, useAnswer, useAttempt } from "./asking.ts";
import { csvFiles, fireFiles, openReport, saveFile, streetFiles } from "./files.ts";
import { Button, Dialog, Form, TaskProgress, Trouble } from "./parts.tsx";
import { RecordForm } from "./RecordForm.tsx";
import { Relay } from "./relay.ts";
import { text as all } from "./texts.ts";

const text = all.papers;
const saveEveryMs = 500;

interface Props {
  drill: Drill;
  name: string;
  /** Whether the drill is known to have had fire or smoke. */
  withFire?: boolean;
  withStreets?: boolean;
  close(): void;
}

/** What goes on file about one recording: its drill record, its report and results, and the names in it. */
export function Papers({ drill, name, withFire, withStreets, close }: Props) {
  const { answer: details, error, take } = useAnswer<DrillDetails>(drill, drillPath(name));
  const [edited, setEdited] = useState<DrillRecord | null>(null);
  const [saving, setSaving] = useState(false);
  const [unsaved, setUnsaved] = useState("");
  // The page's own message about a refusal lies behind the dialog.
  const [earlierRefusal] = useState(drill.refusal);
  const saver = useMemo(() => {
    const send = (record: DrillRecord) =>
      drill.api
        .ask("POST", `${drillPath(name)}/record`, record)
        .then(() => "", reasonOf)
        .then(setUnsaved);
    return new Relay(send, saveEveryMs);
  }, [drill, name]);

  const edit = async (record: DrillRecord) => {
    setEdited(record);
    setSaving(true);
    await saver.ask({ ...record, actions: record.actions.filter(({ what, owner, due }) => what || owner || due) });
    setSaving(false);
  };
  const erase = async (attendee: string) => {
    await saver.settled;
    take(await drill.api.ask<DrillDetails>("POST", `${drillPath(name)}/erase`, { name: attendee }));
    setEdited(null);
  };
  return (
    <Dialog title={text.title} close={close}>
      <Trouble why={error} />
      {details && (
        <>
          <p class="quiet">{`${details.title} · ${all.past.facts(details)}`}</p>
          <div class="buttons">
            <Button kind="primary" act={() => openReport(drill, name, saver.settled)}>
              {text.openReport}
            </Button>
            {(
              ["report", ...csvFiles, ...(withFire ? fireFiles : []), ...(withStreets ? streetFiles : [])] as const
            ).map((file) => (
              <Button key={file} act={() => saver.settled.then(() => saveFile(drill, name, file))}>
                {text.files[file]}
              </Button>
            ))}
          </div>
          <Trouble why={drill.refusal === earlierRefusal ? "" : (drill.refusal?.why ?? "")} />
          <Section title={text.record}>
            <p class="quiet" role="status">
              {saving ? text.saving : edited && !unsaved ? text.saved : text.recordHint}
            </p>
            <Trouble why={unsaved && text.unsaved(unsaved)} />
            <RecordForm record={edited ?? details.record} edit={edit} />
          </Section>
          {details.attendees.length > 0 && <Erasure attendees={details.attendees} erase={erase} />}
        </>
      )}
      <TaskProgress drill={drill} />
    </Dialog>
  );
}

function Erasure({ attendees, erase }: { attendees: string[]; erase(name: string): Promise<void> }) {
  const [chosen, setChosen] = useState("");
  const [erased, setErased] = useState(false);
  const { busy, error, attempt } = useAttempt();
  const submit = async () => {
    setErased(false);
    await erase(chosen);
    setChosen("");
    setErased(true);
  };
  return (
    <Section title={text.eraseTitle}>
      <p class="quiet">{text.eraseHint}</p>
      <Form kind="row" submit={() => confirm(text.eraseQuestion(chosen)) && attempt(submit)}>
        <select
          required
          aria-label={text.eraseWhom}
          value={chosen}
          onChange={(event) => setChosen(event.currentTarget.value)}
        >
          <option value="">{all.choose}</option>
          {attendees.map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </select>
        <button type="submit" class="risky" disabled={busy}>
          {text.erase}
        </button>
      </Form>
      <Trouble why={error} />
      {erased && <p role="status">{text.erased}</p>}
    </Section>
  );
}
