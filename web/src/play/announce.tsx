import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Frame_State } from "../gen/live_pb.ts";
import type { LiveDrill } from "../net/drill.ts";
import { ticksPerSecond } from "../net/timeline.ts";
import { texts } from "../texts.ts";
import type { Instruction } from "./intent.ts";
import { TapButton } from "./touch.tsx";
import type { Trainee } from "./trainee.ts";

const text = texts.announce;
const mostCharacters = 200;
const shownS = 10;
const charactersReadPerS = 12;
const instructions: Instruction[] = [0, 1, 2, 3];

/** The last announcement, for as long by the drill's clock as it takes to read. */
export function currentAnnouncement({ events, frame }: LiveDrill) {
  const said = events.find(({ kind }) => kind === "announced");
  const current = said && (frame.tick - said.tick) / ticksPerSecond < shownS + said.detail.length / charactersReadPerS;
  return current && frame.state !== Frame_State.FINISHED ? said : undefined;
}

export function Announcement({ drill }: { drill: LiveDrill }) {
  const [dismissed, setDismissed] = useState("");
  const said = currentAnnouncement(drill);
  const key = `${drill.frame.world} ${said?.tick} ${said?.detail}`;
  const speaker = said?.subject ? drill.named.get(Number(said.subject)) : undefined;
  // A screen reader notices a change only in a region that was there before.
  return (
    <div aria-live="polite" aria-atomic="true">
      {said && key !== dismissed && (
        <div key={key} class="announcement">
          <p>
            <small>{speaker ? `${texts.roles[speaker.role]} · ${speaker.name}` : text.from}</small>
            <bdi>{said.detail}</bdi>
          </p>
          <button type="button" class="dismiss" aria-label={texts.close} onClick={() => setDismissed(key)}>
            ×
          </button>
        </div>
      )}
    </div>
  );
}

/** The commander's ready-made instructions. */
export function Instructions({ trainee }: { trainee: Trainee }) {
  return (
    <fieldset class="instructions" aria-label={text.title} disabled={!trainee.mayAnnounce}>
      {instructions.map((index) => (
        <TapButton key={index} title={text.instructions[index].text} tap={() => trainee.act(index)}>
          <kbd>{index + 1}</kbd>
          {text.instructions[index].name}
        </TapButton>
      ))}
      <TapButton tap={() => trainee.act("announce")}>
        <kbd>{texts.trainee.keys.announce}</kbd>
        {text.write}
      </TapButton>
    </fieldset>
  );
}

/** Where the commander announces in their own words. */
export function AnnounceForm({ trainee }: { trainee: Trainee }) {
  const field = useRef<HTMLInputElement>(null);
  const order = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  const submit = (event: Event) => {
    event.preventDefault();
    const words = field.current?.value.replace(/\s+/g, " ").trim();
    if (!words) return;
    trainee.announce(words, order.current?.checked ?? false);
    trainee.act("dismiss");
  };
  return (
    <div class="veil high">
      <form class="card form" role="dialog" aria-label={text.title} onSubmit={submit}>
        <label>
          {text.text}
          <input ref={field} required maxLength={mostCharacters} autocomplete="off" enterkeyhint="send" />
        </label>
        <label class="option">
          <input ref={order} type="checkbox" />
          <span>
            <strong>{text.evacuate}</strong>
            {text.evacuateHint}
          </span>
        </label>
        <div class="pair">
          <button type="button" onClick={() => trainee.act("dismiss")}>
            {texts.enrol.cancel}
          </button>
          <button type="submit" class="primary" disabled={!trainee.mayAnnounce}>
            {text.send}
          </button>
        </div>
      </form>
    </div>
  );
}
