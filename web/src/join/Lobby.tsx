import { useState } from "preact/hooks";
import { Brand, Section } from "../app/widgets.tsx";
import { Frame_Source, Frame_State, type Seat } from "../gen/live_pb.ts";
import type { Connection } from "../net/connection.ts";
import type { LiveDrill } from "../net/drill.ts";
import { floorAt, nameOf } from "../plan/floors.ts";
import { attemptName } from "../play/Attempts.tsx";
import type { Entry } from "../play/entry.ts";
import { placeName } from "../play/journal.ts";
import { text as streets } from "../streets/texts.ts";
import { texts } from "../texts.ts";
import { EnrolForm } from "./EnrolForm.tsx";

const text = texts.lobby;

interface Props {
  connection: Connection;
  drill: LiveDrill;
  entry: Entry;
  seat: Seat;
  /** Where this is the menu over a trainee's view. */
  close?(): void;
}

/** What a seated trainee can do next: practise, take their place, change their role, or leave. */
export function Lobby({ connection, drill, entry, seat, close }: Props) {
  const [editing, setEditing] = useState(false);
  const { scene, frame, roster } = drill;
  if (editing) return <EnrolForm connection={connection} drill={drill} done={() => setEditing(false)} />;

  const practising = frame.source === Frame_Source.PRACTICE;
  const ready = practising || frame.state === Frame_State.READY;
  const finished = frame.state === Frame_State.FINISHED;
  const placed = !practising && frame.you !== undefined;
  const present = roster.seats.filter(({ connected }) => connected).length;
  const duty = texts.trainee.duties[seat.role];
  const leave = () => (drill.escape || confirm(text.leaveQuestion)) && drill.send({ case: "leave", value: true });
  return (
    <section class="card form sheet" aria-label={texts.home}>
      {!close && <Brand />}
      <header>
        <h1>{scene.name || texts.unnamedDrill}</h1>
        {close && (
          <button type="button" onClick={close}>
            {texts.close}
          </button>
        )}
      </header>
      <p class="quiet under">{[attemptName(roster), text.present(present)].filter(Boolean).join(" · ")}</p>
      <div class="who">
        <p role="status">
          <strong>{seat.name}</strong>
          {texts.roles[seat.role]}
        </p>
        <button type="button" aria-label={text.changeLabel} onClick={() => setEditing(true)}>
          {text.change}
        </button>
      </div>
      {ready && scene.rooms.length > 0 && !(practising && scene.floors.length === 1) && <Practice drill={drill} />}
      <Section title={text.drillTitle}>
        <p>
          {scene.briefing || texts.trainee.briefing} {duty && <strong>{duty}</strong>}
        </p>
        {!ready && !placed && <b role="status">{finished ? text.ended : text.underWay}</b>}
        {(ready || (!placed && !finished)) && <Place drill={drill} entry={entry} seat={seat} ready={ready} />}
      </Section>
      {placed && !ready && !finished ? (
        <button type="button" class="link" onClick={leave}>
          {text.leaveDrill}
        </button>
      ) : (
        <button type="button" class="link" onClick={() => confirm(text.quitQuestion) && connection.quit()}>
          {text.quit}
        </button>
      )}
    </section>
  );
}

interface PickerProps {
  label: string;
  places: readonly { id: string; name: string }[];
  first: string;
  action: string;
  primary: boolean;
  go(id: string): void;
}

/** A button, with a choice of place if there is more than one. */
function Picker({ label, places, first, action, primary, go }: PickerProps) {
  const [wanted, setWanted] = useState(first);
  const id = (places.find((place) => place.id === wanted) ?? places.at(0))?.id ?? "";
  return (
    <div class="pair">
      {places.length > 1 && (
        <label>
          {label}
          <select value={id} onChange={({ currentTarget }) => setWanted(currentTarget.value)}>
            {places.map((place) => (
              <option key={place.id} value={place.id}>
                {nameOf(place)}
              </option>
            ))}
          </select>
        </label>
      )}
      <button type="button" class={primary ? "primary" : ""} onClick={() => go(id)}>
        {action}
      </button>
    </div>
  );
}

function Practice({ drill }: { drill: LiveDrill }) {
  const { scene, frame } = drill;
  return (
    <Section title={text.practiceTitle}>
      <p>{text.practiceHint}</p>
      <Picker
        label={text.floor}
        places={scene.floors}
        first={scene.floors[floorAt(scene, frame.you?.z ?? scene.groundZ)].id}
        action={text.practise}
        primary={frame.source !== Frame_Source.PRACTICE}
        go={(floor) => drill.send({ case: "practise", value: floor })}
      />
    </Section>
  );
}

function Place({ drill, entry, seat, ready }: Pick<Props, "drill" | "entry" | "seat"> & { ready: boolean }) {
  const { scene, roster, frame } = drill;
  const given = seat.start ? texts.news.start(placeName(scene, seat.start)) : roster.randomStarts && text.randomStart;
  const drives = (scene.streets?.drives ?? []).map(({ id, name }) => ({ id, name: streets.drive(name) }));
  return (
    <>
      {given && <b role="status">{given}</b>}
      <Picker
        label={text.start}
        places={given ? [] : [...scene.starts, ...drives]}
        first={entry.start}
        action={ready ? text.takePlace : text.join}
        primary={!ready || frame.source === Frame_Source.PRACTICE}
        go={(start) => entry.enter(start)}
      />
      {ready && <small class="quiet">{text.readyHint}</small>}
    </>
  );
}
