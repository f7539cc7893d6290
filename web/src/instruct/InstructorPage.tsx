import { useState } from "preact/hooks";
import type { Screen } from "../app/screen.ts";
import { useBodyPage } from "../app/widgets.tsx";
import { Frame_State } from "../gen/live_pb.ts";
import type { LiveDrill } from "../net/drill.ts";
import { SiteList, SiteTrouble } from "../sites/SiteList.tsx";
import { text as sites } from "../sites/texts.ts";
import { StreetControls } from "../streets/StreetControls.tsx";
import { text as streets } from "../streets/texts.ts";
import { texts } from "../texts.ts";
import { Actions } from "./Actions.tsx";
import { ClassList, JoinCode } from "./ClassList.tsx";
import { Caption, DemonstrateButton } from "./Demonstration.tsx";
import { FireControls } from "./FireControls.tsx";
import { openReport } from "./files.ts";
import { useHeatHistory } from "./HeatPlot.tsx";
import { Overview, verdictOf } from "./Overview.tsx";
import { Panel, type Tab } from "./Panel.tsx";
import type { PageName } from "./page.ts";
import { Button } from "./parts.tsx";
import { RecordingProblem } from "./RecordingProblem.tsx";
import { SetUpButton } from "./SetUp.tsx";
import { Controls, Toolbar } from "./Toolbar.tsx";
import { text } from "./texts.ts";
import { text as training } from "./training_texts.ts";
import { Viewer } from "./Viewer.tsx";
import { useWatching } from "./watching.ts";

/** The live drill, with its controls. */
export function InstructorPage({ drill, screen, go }: { drill: LiveDrill; screen: Screen; go(page: PageName): void }) {
  const watching = useWatching(drill, screen);
  useBodyPage("instructor");
  const debrief = () => drill.api.call("POST", "debrief", { drill: drill.roster.drill });
  const classTab = (
    <>
      <JoinCode drill={drill} showLobby={() => go("lobby")} />
      <ClassList drill={drill} watching={watching} />
    </>
  );
  const history = useHeatHistory(drill);
  const fireTab = (
    <>
      <div class="buttons">
        {!drill.isAtGuest && <SetUpButton drill={drill} />}
        <DemonstrateButton drill={drill} />
      </div>
      <FireControls drill={drill} history={history} />
    </>
  );
  const tabs: Tab[] = [
    { name: text.tabs.overview, body: <Overview drill={drill} watching={watching} /> },
    { name: text.tabs.class, count: drill.roster.seats.length, body: classTab },
    { name: text.tabs.actions, body: <Actions drill={drill} /> },
  ];
  if (drill.scene.training?.exercise) tabs.unshift({ name: training.tab, body: fireTab });
  else if (drill.scene.extinguishers.length > 0) tabs.push({ name: training.tab, body: fireTab });
  if (drill.scene.streets) {
    const body = <StreetControls drill={drill} streets={drill.scene.streets} watching={watching} />;
    tabs.splice(drill.scene.rooms.length > 0 ? tabs.length : 0, 0, { name: streets.tab, body });
  }
  if (drill.sites) tabs.push({ name: sites.tab, body: <SiteList sites={drill.sites} /> });
  return (
    <div class="instructor">
      <Toolbar drill={drill} home={() => go("start")}>
        <Controls drill={drill} />
        <Button disabled={drill.frame.tick === 0 || drill.isAtGuest} title={text.debriefHint} act={debrief}>
          {text.debrief}
        </Button>
      </Toolbar>
      <Viewer drill={drill} screen={screen} watching={watching} locks>
        <Caption drill={drill} />
        <RecordingProblem drill={drill} />
        <SiteTrouble sites={drill.sites} />
        <WhatNext key={drill.frame.world} drill={drill} debrief={debrief} />
      </Viewer>
      <Panel tabs={tabs} />
    </div>
  );
}

/** Offered once nobody is left inside, which is some time before the drill finishes. */
function WhatNext({ drill, debrief }: { drill: LiveDrill; debrief(): void }) {
  const [dismissed, setDismissed] = useState(false);
  const { frame, roster } = drill;
  const empty = frame.tick > 0 && frame.headcount?.inside === 0 && frame.headcount.total > 0;
  if (dismissed || drill.isAtGuest || !(empty || frame.state === Frame_State.FINISHED)) return null;
  const more = roster.attempt < roster.attemptsPlanned;
  const verdict = empty && frame.headcount?.incapacitated ? text.nobodyInside : verdictOf(frame);
  return (
    <section class="what-next card" aria-label={text.whatNext}>
      <strong>{drill.scene.training?.exercise ? training.over : verdict}</strong>
      <div class="buttons">
        <Button kind={more ? "" : "primary"} act={debrief}>
          {text.openDebrief}
        </Button>
        <Button act={() => openReport(drill, roster.drill)}>{text.papers.openReport}</Button>
        <Button kind={more ? "primary" : ""} act={() => drill.command({ do: "reset" })}>
          {text.nextAttempt}
        </Button>
        <Button act={() => setDismissed(true)}>{texts.close}</Button>
      </div>
    </section>
  );
}
