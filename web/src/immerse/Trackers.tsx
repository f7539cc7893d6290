import { useState } from "preact/hooks";
import { Section } from "../app/widgets.tsx";
import { useAnswer, useAttempt, useBeat } from "../instruct/asking.ts";
import { Button, Field, Trouble } from "../instruct/parts.tsx";
import type { Drill } from "../net/drill.ts";
import { text as all } from "./texts.ts";

const text = all.trackers;
const asksEveryMs = 400;
const roles = ["head", "second_head", "nozzle"] as const;
type Role = (typeof roles)[number];
type Step = keyof typeof text.steps;

/** What `GET /api/trackers` answers. */
interface Rig {
  ports: { protocol: string; address: string; packets: number; malformed: number }[];
  bodies: { id: string; tracked: boolean; calibrated: boolean; at: number[] }[];
  roles: Record<Role, string>;
}

/** Gives bodies their roles, and leads through the calibration of each. */
export function Trackers({ drill }: { drill: Drill }) {
  const { answer: rig, take } = useAnswer<Rig>(drill, "trackers", useBeat(asksEveryMs));
  const [guide, setGuide] = useState<{ role: Role; steps: Step[] } | null>(null);
  const [eyesM, setEyesM] = useState(1.62);
  const { error, attempt } = useAttempt();
  if (!rig) return null;
  const post = async (role: Role, body: object) => take(await drill.api.ask<Rig>("POST", `trackers/${role}`, body));
  const begin = (role: Role) => {
    // One body finds the axes for all those of its system.
    const finds = role === "head" || !rig.bodies.find(({ id }) => id === rig.roles[role])?.calibrated;
    setGuide({ role, steps: finds ? ["centre", "forward", "right", "down", "straight"] : ["straight"] });
  };
  const next = ({ role, steps: [step, ...steps] }: { role: Role; steps: Step[] }) =>
    attempt(() => post(role, { step, eye_height: eyesM }).then(() => setGuide({ role, steps })));
  const step = guide?.steps.at(0);
  return (
    <Section title={text.title}>
      {rig.ports.length === 0 && <p>{text.none}</p>}
      {rig.ports.map(({ protocol, address, packets, malformed }) => (
        <p key={address}>{text.port(protocol === "dtrack" ? "DTrack" : "OpenTrack", address, packets, malformed)}</p>
      ))}
      {rig.bodies.map(({ id, tracked, calibrated, at }) => (
        <p key={id} class={tracked ? "" : "bad"}>
          <b>{id}</b>: {!tracked ? text.lost : calibrated ? text.at(at) : text.uncalibrated}
        </p>
      ))}
      <div class="fields">
        {(rig.bodies.length > 0 ? roles : []).map((role) => (
          <Field key={role} name={text.roles[role]}>
            {(id) => (
              <div class="row">
                <select
                  id={id}
                  value={rig.roles[role]}
                  onChange={({ currentTarget: { value } }) => attempt(() => post(role, { body: value }))}
                >
                  <option value="">{text.nobody}</option>
                  {rig.bodies.map((body) => (
                    <option key={body.id}>{body.id}</option>
                  ))}
                </select>
                <Button
                  disabled={!rig.roles[role]}
                  label={`${text.calibrate}: ${text.roles[role]}`}
                  act={() => begin(role)}
                >
                  {text.calibrate}
                </Button>
              </div>
            )}
          </Field>
        ))}
      </div>
      {guide && (
        <p class="added" role="status">
          {step ? text.steps[step][guide.role === "nozzle" ? 1 : 0] : text.done}
        </p>
      )}
      {step === "centre" && (
        <Field name={text.eyes}>
          {(id) => (
            <input
              id={id}
              type="number"
              step="any"
              value={eyesM}
              onChange={({ currentTarget }) => setEyesM(currentTarget.valueAsNumber)}
            />
          )}
        </Field>
      )}
      <Trouble why={error} />
      {guide && step && (
        <Button kind="primary" act={() => next(guide)}>
          {text.next}
        </Button>
      )}
    </Section>
  );
}
