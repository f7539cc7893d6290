import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Screen } from "../app/screen.ts";
import { Choice, useRefresh, useWhileNew } from "../app/widgets.tsx";
import { text as gearText } from "../gear/texts.ts";
import { Frame_Source, Frame_State, Role } from "../gen/live_pb.ts";
import { EnterHeadset, TrackingTroubles } from "../immerse/parts.tsx";
import { useLatest } from "../instruct/latest.ts";
import type { LiveDrill } from "../net/drill.ts";
import { Captions } from "../sound/Captions.tsx";
import { text as soundText } from "../sound/texts.ts";
import { texts } from "../texts.ts";
import { AnnounceForm, Announcement, Instructions } from "./announce.tsx";
import { Briefing } from "./Briefing.tsx";
import { viewNames } from "./camera.ts";
import { captionsAt } from "./captions.ts";
import { DoseBars, Faintness, Overcome } from "./Dose.tsx";
import type { Entry } from "./entry.ts";
import { FlatView } from "./FlatView.tsx";
import { Forcing } from "./Forcing.tsx";
import { Hurt, LabelInView, NextStep } from "./Handling.tsx";
import type { Action } from "./intent.ts";
import { EscapePlan, Minimap } from "./maps.tsx";
import { Result } from "./Result.tsx";
import { StatusBar } from "./StatusBar.tsx";
import { statusOf } from "./status.ts";
import { TouchControls } from "./touch.tsx";
import { Trainee } from "./trainee.ts";
import { Wind } from "./Wind.tsx";

const text = texts.trainee;
const newsShownMs = 6000;

export interface PageProps {
  drill: LiveDrill;
  screen: Screen;
  entry: Pick<Entry, "again">;
  /** What the menu's button does: it leaves the page, or opens a menu over it. */
  menu: { leave(): void } | { render(close: () => void): ComponentChildren };
}

interface Props {
  drill: LiveDrill;
  trainee: Trainee;
}

export function TraineePage({ drill, screen, entry, menu }: PageProps) {
  const refresh = useRefresh();
  const [trainee, setTrainee] = useState<Trainee | null>(null);
  const latestEntry = useLatest(entry);
  useLayoutEffect(() => {
    const made = new Trainee(drill, screen, refresh, () => latestEntry.current.again());
    setTrainee(made);
    return () => made.dispose();
  }, [drill, screen, refresh, latestEntry]);
  if (!trainee) return null;

  const { body, sheet, role, journal, controls, again } = trainee;
  const { scene, frame, welcome, escape: result } = drill;
  const timed = frame.source === Frame_Source.DRILL;
  const { you } = frame;
  const dismiss = () => trainee.act("dismiss");
  return (
    <main
      class={controls.touch ? "trainee touch" : "trainee"}
      data-exercise={scene.training?.exercise}
      data-in-world={screen.presenter?.hidesPage}
    >
      {screen.flat && body && (
        <FlatView drill={drill} acrossM={20} self={() => ({ ...body.shown, heading: body.heading })} />
      )}
      <Captions sounds={trainee.sounds} />
      {you && <Faintness drill={drill} you={you} />}
      <Hurt hurt={journal.hurt} />
      {trainee.held && trainee.view === "first" && !screen.presenter && !screen.flat && <div class="sight-dot" />}
      {you?.overcome && sheet !== "result" && (
        <Overcome
          drill={drill}
          you={you}
          injured={journal.injured}
          again={welcome.instructor && drill.traineesInside === 0 ? again : null}
        />
      )}
      <div class="hud" inert={sheet !== null}>
        <header>
          <button type="button" onClick={"leave" in menu ? menu.leave : () => trainee.show("menu")}>
            {texts.home}
          </button>
          {timed && (
            <span class="clock" role="timer" aria-label={texts.result.time}>
              {texts.clock(result && !scene.training?.exercise ? result.time : body ? journal.seconds : 0)}
            </span>
          )}
          {controls.touch && <Toggles trainee={trainee} />}
          <EnterHeadset drill={drill} screen={screen} />
        </header>
        <StatusBar {...statusOf(drill, trainee)} />
        {body && (
          <Minimap scene={scene} body={body} checked={timed && role === Role.WARDEN ? journal.checked : null}>
            <Wind drill={drill} body={body} />
          </Minimap>
        )}
        {role === Role.COMMANDER && <Instructions trainee={trainee} />}
        {trainee.briefing && <Briefing drill={drill} trainee={trainee} />}
        <LabelInView drill={drill} trainee={trainee} />
        <Prompts drill={drill} trainee={trainee} />
        {controls.touch ? <TouchControls trainee={trainee} /> : <Buttons trainee={trainee} />}
      </div>
      {sheet === "plan" && body && <EscapePlan scene={scene} body={body} close={dismiss} />}
      {sheet === "result" && result && <Result drill={drill} result={result} again={again} close={dismiss} />}
      {sheet === "announce" && <AnnounceForm trainee={trainee} />}
      {sheet === "menu" && "render" in menu && <div class="veil">{menu.render(dismiss)}</div>}
      <Announcement drill={drill} />
      <TrackingTroubles screen={screen} />
    </main>
  );
}

/** What has just happened, and what is within reach. */
function Prompts({ drill, trainee: { prompt, journal, shouldCrouch, held, able, barrier } }: Props) {
  const { you, state, tick } = drill.frame;
  const news = useWhileNew(journal.news, newsShownMs);
  const captions = state === Frame_State.FINISHED ? [] : captionsAt(drill.events, tick);
  return (
    <div class="prompts" role="status" aria-atomic="false">
      {shouldCrouch && (
        <p class="prompt">
          <kbd>{text.keys.crouch}</kbd>
          {text.prompts.crouch}
        </p>
      )}
      {news && <p class="prompt news">{news.words}</p>}
      {captions.map(({ tick, detail }) => (
        <p key={tick} class="prompt news">
          {detail}
        </p>
      ))}
      {prompt && held?.step !== "discharging" && (
        <p class="prompt" data-kind={prompt.kind}>
          {"target" in prompt && prompt.kind !== "locked" && <kbd>{text.keys.use}</kbd>}
          {text.prompts[prompt.kind]}
        </p>
      )}
      {barrier && <Forcing scene={drill.scene} barrier={barrier} />}
      {held && able && <NextStep held={held} />}
      {you && !you.overcome && !drill.escape && <DoseBars drill={drill} you={you} />}
    </div>
  );
}

function KeyButton({
  trainee,
  action,
  name,
}: {
  trainee: Trainee;
  action: Action & keyof typeof text.keys;
  name: string;
}) {
  return (
    <button type="button" aria-keyshortcuts={text.keys[action]} onClick={() => trainee.act(action)}>
      <kbd>{text.keys[action]}</kbd>
      {name}
    </button>
  );
}

function Toggles({ trainee }: { trainee: Trainee }) {
  return (
    <>
      <KeyButton trainee={trainee} action="mute" name={trainee.sounds.muted ? text.unmute : text.mute} />
      {!trainee.controls.touch && (
        <KeyButton
          trainee={trainee}
          action="captions"
          name={trainee.sounds.captioned ? soundText.hide : soundText.show}
        />
      )}
      <KeyButton trainee={trainee} action="help" name={text.help} />
    </>
  );
}

function Buttons({ trainee }: { trainee: Trainee }) {
  const crouch = trainee.mayMeetSmoke && (
    <KeyButton trainee={trainee} action="crouch" name={trainee.crouching ? text.stand : text.crouch} />
  );
  // The others would lie over what they hold. Their keys still work.
  if (trainee.held)
    return (
      <footer class="armed">
        {crouch}
        <KeyButton trainee={trainee} action="drop" name={gearText.drop} />
      </footer>
    );
  return (
    <footer>
      <div class="views">
        <kbd>{text.keys.view}</kbd>
        <Choice
          label={texts.view}
          options={viewNames}
          chosen={trainee.view}
          name={(view) => text.views[view]}
          choose={(view) => trainee.chooseView(view)}
        />
      </div>
      {crouch}
      <KeyButton trainee={trainee} action="call" name={text.call} />
      <KeyButton trainee={trainee} action="plan" name={text.plan} />
      <Toggles trainee={trainee} />
    </footer>
  );
}
