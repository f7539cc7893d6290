import { useState } from "preact/hooks";
import { reasonOf } from "../../instruct/asking.ts";
import { mayEndAttempt } from "../../instruct/ending.ts";
import { save } from "../../instruct/files.ts";
import type { PageName } from "../../instruct/page.ts";
import { Button, Home } from "../../instruct/parts.tsx";
import { text as instructor } from "../../instruct/texts.ts";
import type { LiveDrill } from "../../net/drill.ts";
import { chooseFiles } from "../bring/files.ts";
import type { Editing } from "../editing.ts";
import { JunctionEditor } from "../junction/JunctionEditor.tsx";
import { text as junctions } from "../junction/texts.ts";
import { textOf } from "../text/value.ts";
import { texts } from "../texts.ts";

interface Props {
  editing: Editing;
  drill: LiveDrill;
  showsText: boolean;
  toggleText(): void;
  bring(files: File[]): void;
  go(page: PageName): void;
}

async function isSound(editing: Editing): Promise<boolean> {
  await editing.settle();
  return !editing.checked?.problems.some(({ severity }) => severity === "error") || editing.tell(texts.mendFirst);
}

export function EditorToolbar({ editing, drill, showsText, toggleText, bring, go }: Props) {
  const { history, source, data, floor, autosaveTrouble } = editing;
  const [programming, setProgramming] = useState(false);
  const name = textOf(data.name) || texts.scenario;
  const leave = async () => {
    await editing.settle();
    if (!editing.atRisk || confirm(texts.leaveQuestion)) go("start");
  };
  const run = async () => {
    if (!(await isSound(editing)) || !mayEndAttempt(drill, instructor.endQuestion)) return;
    if (!editing.isOnDisk && !(await editing.save())) return;
    if (await drill.api.call("POST", `${editing.path}/open`)) go("run");
  };
  const escapePlan = async () => {
    if (!(await isSound(editing))) return;
    await editing.api.blob("POST", `${editing.path}/plan`, { text: source.text, floor: floor?.id }).then(
      (picture) => save(picture, `${name} - ${floor?.id}.svg`),
      (error: unknown) => editing.tell(reasonOf(error)),
    );
  };
  const state = editing.unsaved ? (editing.atRisk ? "changed" : "draft") : editing.isOnDisk ? "saved" : "blank";
  return (
    <header class="toolbar">
      <Home act={leave}>{texts.home}</Home>
      <hgroup>
        <h1>{name}</h1>
        <p class={autosaveTrouble ? "bad" : "quiet"}>
          {autosaveTrouble ? texts.autosaveFailed(autosaveTrouble) : texts.state[state]}
        </p>
      </hgroup>
      <Button disabled={!history.canUndo} act={() => editing.undo()}>
        {texts.undo}
      </Button>
      <Button disabled={!history.canRedo} act={() => editing.redo()}>
        {texts.redo}
      </Button>
      <Button pressed={showsText} act={toggleText}>
        {texts.textPane}
      </Button>
      <Button act={() => chooseFiles("", true).then(bring)}>{texts.importFile}</Button>
      {data.streets && <Button act={() => setProgramming(true)}>{junctions.open}</Button>}
      <Button act={escapePlan}>{texts.escapePlan}</Button>
      <Button act={() => save(new Blob([source.text], { type: "application/yaml" }), `${name}.yaml`)}>
        {texts.download}
      </Button>
      <Button disabled={editing.isOnDisk} act={() => editing.save()}>
        {texts.save}
      </Button>
      <Button kind="primary" act={run}>
        {texts.run}
      </Button>
      {programming && <JunctionEditor editing={editing} close={() => setProgramming(false)} />}
    </header>
  );
}
