import { useEffect, useState } from "preact/hooks";
import type { Screen } from "../app/screen.ts";
import { useBodyPage } from "../app/widgets.tsx";
import { DebriefPage } from "../debrief/DebriefPage.tsx";
import { Frame_Source, Frame_State } from "../gen/live_pb.ts";
import { Caption, DemonstrateButton } from "../instruct/Demonstration.tsx";
import { mayEndAttempt } from "../instruct/ending.ts";
import { FireControls } from "../instruct/FireControls.tsx";
import { useHeatHistory } from "../instruct/HeatPlot.tsx";
import type { HeatHistory } from "../instruct/heat.ts";
import { Panel, type Tab } from "../instruct/Panel.tsx";
import { Button, Home, TaskProgress } from "../instruct/parts.tsx";
import { RecordingProblem } from "../instruct/RecordingProblem.tsx";
import { text as training } from "../instruct/training_texts.ts";
import { Viewer } from "../instruct/Viewer.tsx";
import { useWatching } from "../instruct/watching.ts";
import type { LiveDrill } from "../net/drill.ts";
import { TraineePage } from "../play/TraineePage.tsx";
import { texts } from "../texts.ts";
import { type Desk, useDesk } from "./desk.ts";
import { QueueTab } from "./QueueTab.tsx";
import { SheetTab } from "./SheetTab.tsx";
import { TurnResult } from "./TurnResult.tsx";
import { text } from "./texts.ts";
import "./station.css";

interface Props {
  drill: LiveDrill;
  screen: Screen;
  /** Gives up the screen's seat, and leaves the page. */
  leave(): void;
}

/** A queue at one screen: each person's turn, their marks and their replay. */
export function StationPage({ drill, screen, leave }: Props) {
  const desk = useDesk(drill);
  const history = useHeatHistory(drill);
  if (drill.frame.source === Frame_Source.DEBRIEF)
    return <DebriefPage drill={drill} screen={screen} station={{ back: text.back, next: <Next desk={desk} /> }} />;
  return <Stand drill={drill} screen={screen} leave={leave} desk={desk} history={history} />;
}

function Next({ desk: { queue, ready, playing, begin } }: { desk: Desk }) {
  const next = queue?.people.find(({ id }) => id === queue.next);
  return (
    <Button kind={playing ? "next" : "next primary"} disabled={!next || !ready} act={() => begin()}>
      <bdi>{next ? text.next(next.name) : text.nobodyWaits}</bdi>
    </Button>
  );
}

function Stand({ drill, screen, leave, desk, history }: Props & { desk: Desk; history: HeatHistory }) {
  useBodyPage("instructor");
  const { scene, frame, seat } = drill;
  const { queue, playing } = desk;
  const watching = useWatching(drill, screen);
  // Whose marks are on show: those of the turn that has just ended, until the instructor picks others or closes them.
  const [picked, pick] = useState<number | null>();
  useEffect(() => pick(undefined), [frame.world, playing]);
  const shownId = picked === undefined && frame.state === Frame_State.FINISHED ? queue?.current : picked;
  const shown = queue?.people.find(({ id }) => id === shownId);

  const home = async () => {
    if (playing && !mayEndAttempt(drill, text.endQuestion)) return;
    if (frame.you) await drill.api.call("POST", "commands", { do: "reset" });
    leave();
  };
  const endTurn = () => drill.api.call("DELETE", "station/turn");
  const people = queue?.people ?? [];
  // The next turn begins afresh, so nothing that is done to a fire that has not started would reach it.
  const idle = frame.state === Frame_State.READY;
  const fireTab = (
    <>
      <div class="buttons">
        <DemonstrateButton drill={drill} />
      </div>
      <FireControls drill={drill} history={history} idle={idle} />
    </>
  );
  const tabs: Tab[] = [
    { name: text.queue, body: <QueueTab drill={drill} desk={desk} showMarks={pick} /> },
    { name: training.tab, body: fireTab },
    { name: text.sheetTab, body: <SheetTab drill={drill} desk={desk} /> },
  ];
  return (
    <div class="instructor station">
      <header class="toolbar">
        <Home act={home}>{texts.home}</Home>
        <hgroup>
          <h1>{playing && seat ? <bdi>{text.turnOf(seat.name)}</bdi> : scene.name || texts.unnamedDrill}</h1>
          <p class="quiet">{text.progress(people.filter(({ turns }) => turns > 0).length, people.length)}</p>
        </hgroup>
        {playing && <Button act={endTurn}>{text.endTurn}</Button>}
        <Next desk={desk} />
      </header>
      {playing ? (
        <TraineePage
          key={frame.world}
          drill={drill}
          screen={screen}
          entry={{ again: () => desk.begin(queue?.current ?? undefined) }}
          menu={{ leave: endTurn }}
        />
      ) : (
        <Viewer drill={drill} screen={screen} watching={watching}>
          <Caption drill={drill} />
          {idle && scene.briefing && (
            <section class="next-task card" aria-label={text.task}>
              {scene.briefing}
            </section>
          )}
        </Viewer>
      )}
      {!playing && shown && <TurnResult desk={desk} person={shown} close={() => pick(null)} />}
      <Panel tabs={tabs}>
        <RecordingProblem drill={drill} />
      </Panel>
      <TaskProgress drill={drill} />
    </div>
  );
}
