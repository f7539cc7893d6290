import { useEffect, useState } from "preact/hooks";
import { LanguageChoice } from "../app/LanguageChoice.tsx";
import { Brand } from "../app/widgets.tsx";
import { Role } from "../gen/live_pb.ts";
import type { Connection } from "../net/connection.ts";
import type { LiveDrill } from "../net/drill.ts";
import { texts } from "../texts.ts";
import { SeatOffer } from "./Gate.tsx";

const text = texts.enrol;
const roles = [Role.OCCUPANT, Role.WARDEN, Role.COMMANDER, Role.RESPONDER, Role.OBSERVER];
const mostCharacters = 40;

interface Props {
  connection: Connection;
  drill: LiveDrill;
  /** For someone who has a seat already: called when it is as they asked, or they have cancelled. */
  done?(): void;
}

/** Takes a seat in the class under a name and a role, or changes them. */
export function EnrolForm({ connection, drill, done }: Props) {
  const { seat, roster, scene } = drill;
  const [name, setName] = useState(seat?.name ?? connection.lastName);
  const [chosen, setRole] = useState(seat?.role ?? Role.OCCUPANT);
  const [asked, setAsked] = useState<{ name: string; role: Role } | null>(null);
  const commander = roster.seats.find(
    (other) => other !== seat && other.role === Role.COMMANDER && (other.connected || other.person !== undefined),
  );
  const isTaken = (role: Role) => role === Role.COMMANDER && commander !== undefined && seat?.role !== role;
  const role = seat?.roleAssigned ? seat.role : isTaken(chosen) ? Role.OCCUPANT : chosen;
  const granted = asked !== null && seat?.name === asked.name && seat.role === asked.role;
  useEffect(() => {
    if (granted) done?.();
  }, [granted, done]);

  const submit = (event: Event) => {
    event.preventDefault();
    const value = { name: name.replace(/\s+/g, " ").trim(), role };
    drill.send({ case: "enrol", value });
    setAsked(value);
  };
  return (
    <form class="card form sheet" onSubmit={submit}>
      <Brand />
      <h1>{scene.name || texts.unnamedDrill}</h1>
      {!seat && <SeatOffer connection={connection} />}
      <label>
        {text.name}
        <input
          value={name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
          required
          pattern=".*\S.*"
          maxLength={mostCharacters}
          autocomplete="name"
          aria-describedby="name-hint"
        />
      </label>
      <small id="name-hint" class="quiet under">
        {text.nameHint}
      </small>
      <fieldset disabled={seat?.roleAssigned}>
        <legend>{seat?.roleAssigned ? text.assigned : text.role}</legend>
        {roles.map((option) => (
          <label key={option} class="option">
            <input
              type="radio"
              name="role"
              checked={option === role}
              disabled={isTaken(option)}
              onChange={() => setRole(option)}
            />
            <span>
              <strong>{texts.roles[option]}</strong>
              {commander && isTaken(option) ? text.takenBy(commander.name) : text.roleHints[option]}
            </span>
          </label>
        ))}
      </fieldset>
      <div class="pair">
        {done && (
          <button type="button" onClick={done}>
            {text.cancel}
          </button>
        )}
        <button type="submit" class="primary">
          {text.submit}
        </button>
      </div>
      <small class="quiet">{text.small}</small>
      <LanguageChoice />
    </form>
  );
}
