import type { You } from "../gen/live_pb.ts";
import type { LiveDrill } from "../net/drill.ts";
import { texts } from "../texts.ts";
import "./dose.css";

const text = texts.dose;
const leastShown = 0.005;

/** Each dose, as a share of what fells a person. */
export function sharesOf({ scene }: LiveDrill, { toxicDose, heatDose }: You) {
  const share = (dose: number) => Math.min(dose / (scene.tenability?.incapacitation || 1), 1);
  return { smoke: share(toxicDose), heat: share(heatDose) };
}

/** A bar for each dose, once there is any. */
export function DoseBars({ drill, you }: { drill: LiveDrill; you: You }) {
  const shares = sharesOf(drill, you);
  if (Math.max(shares.smoke, shares.heat) < leastShown) return null;
  return (
    <section class="doses" aria-label={text.title} aria-live="off">
      {(["smoke", "heat"] as const).map((kind) => (
        <label key={kind}>
          {text.kinds[kind]}
          <progress value={shares[kind]} />
          <span>{text.share(shares[kind])}</span>
        </label>
      ))}
    </section>
  );
}

/** The edges of the view darken with smoke, and redden with heat. */
export function Faintness({ drill, you }: { drill: LiveDrill; you: You }) {
  const { smoke, heat } = sharesOf(drill, you);
  const worst = Math.max(smoke, heat);
  if (worst < 10 * leastShown || drill.escape) return null;
  return <div class="faintness" data-kind={heat > smoke ? "heat" : "smoke"} style={{ opacity: worst.toFixed(2) }} />;
}

export const causeOfCollapse = ({ heatDose, toxicDose }: You, injured: boolean): keyof typeof text.overcome =>
  injured ? "injury" : heatDose > toxicDose ? "heat" : "smoke";

interface OvercomeProps {
  drill: LiveDrill;
  you: You;
  injured: boolean;
  /** Begins the drill again, for someone who may. */
  again: (() => void) | null;
}

export function Overcome({ drill, you, injured, again }: OvercomeProps) {
  const kind = causeOfCollapse(you, injured);
  return (
    <div class="overcome">
      <section class="card" role="alert">
        <h1>{text.overcome[kind]}</h1>
        <p>{text.fate}</p>
        <DoseBars drill={drill} you={you} />
        <p>{text.advice[kind]}</p>
        {again ? (
          <button type="button" class="primary" onClick={again}>
            {texts.result.again}
          </button>
        ) : (
          <p class="quiet">{texts.result.next}</p>
        )}
      </section>
    </div>
  );
}
