import { text as gearText } from "../gear/texts.ts";
import { Frame_Source, Frame_State, Role } from "../gen/live_pb.ts";
import type { LiveDrill } from "../net/drill.ts";
import { texts } from "../texts.ts";
import { attemptName } from "./Attempts.tsx";
import type { Trainee } from "./trainee.ts";

const text = texts.trainee;

/** What there is to do, and then the duty of their role if it has one. */
export const taskOf = ({ frame, scene }: LiveDrill, role: Role): [string, string] =>
  frame.source === Frame_Source.DRILL
    ? [scene.briefing || text.briefing, text.duties[role]]
    : [text.practiceBriefing, ""];

/** The task, and the controls that it needs. */
export function Briefing({ drill, trainee }: { drill: LiveDrill; trainee: Trainee }) {
  const { scene, roster, seat, frame, welcome } = drill;
  const timed = frame.source === Frame_Source.DRILL;
  const who = [seat?.name, texts.roles[trainee.role], timed && attemptName(roster)].filter(Boolean).join(" · ");
  const [task, duty] = taskOf(drill, trainee.role);
  const armed = scene.extinguishers.length > 0;
  const controls = scene.training?.exercise
    ? gearText.controls
    : [...text.controls, ...(armed ? gearText.controls.filter(({ handling }) => handling) : [])];
  const mayDemonstrate = timed && welcome.instructor && frame.state === Frame_State.READY;
  const demonstrate = () => {
    drill.command({ do: "demonstrate" });
    drill.command({ do: "start" });
  };
  return (
    <section class="briefing card" aria-label={text.briefingTitle}>
      <h2>{text.briefingTitle}</h2>
      <button type="button" class="dismiss" aria-label={texts.close} onClick={() => trainee.act("help")}>
        ×
      </button>
      <p class="quiet">{who}</p>
      <p>{task}</p>
      {duty && <strong>{duty}</strong>}
      {mayDemonstrate && scene.training?.hasDemonstration && (
        <button type="button" class="demonstrate" onClick={demonstrate}>
          {gearText.demonstrate}
        </button>
      )}
      {trainee.controls.touch ? (
        <p class="controls">
          {text.touchControls} {armed && gearText.touchControls}
        </p>
      ) : (
        <dl class="controls">
          {[
            ...controls,
            ...(trainee.role === Role.RESPONDER ? text.responderControls : []),
            ...(trainee.mayMeetSmoke ? text.smokeControls : []),
          ].map(({ keys, does }) => (
            <div key={does}>
              <dt>
                {keys.map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dt>
              <dd>{does}</dd>
            </div>
          ))}
        </dl>
      )}
    </section>
  );
}
