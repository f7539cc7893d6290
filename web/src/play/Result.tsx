import { useEffect, useMemo, useRef } from "preact/hooks";
import { Section, Swatch } from "../app/widgets.tsx";
import { text as gearText } from "../gear/texts.ts";
import { type Escape, Frame_State, Mark_Verdict } from "../gen/live_pb.ts";
import type { Scene } from "../gen/scene_pb.ts";
import type { LiveDrill } from "../net/drill.ts";
import { Drawing } from "../plan/drawing.ts";
import { boundsOf, nameOf, splitByFloor } from "../plan/floors.ts";
import { type Painter, PlanCanvas } from "../plan/PlanCanvas.tsx";
import { fit } from "../plan/sheet.ts";
import { ink } from "../plan/symbols.ts";
import { texts } from "../texts.ts";
import { Attempts, attemptName } from "./Attempts.tsx";
import { Marks } from "./Marks.tsx";

const text = texts.result;

interface Props {
  drill: LiveDrill;
  result: Escape;
  /** Null while only the instructor can begin another attempt. */
  again: (() => void) | null;
  close(): void;
}

// Nobody walks the ideal line: a way counts as direct up to this much longer.
const directShare = 1.15;
const directSlackM = 3;
const marginM = 3.5;

const outcomeOf = ({ fire }: LiveDrill, { exit }: Escape) =>
  exit ? "left" : fire.flames.length > 0 ? "burning" : "out";

export const headlineOf = (drill: LiveDrill, result: Escape): string =>
  drill.scene.training?.exercise ? gearText.result[outcomeOf(drill, result)] : text.headline(texts.clock(result.time));

export function Result({ drill, result, again, close }: Props) {
  const { scene, welcome, frame, roster } = drill;
  const dialog = useRef<HTMLElement>(null);
  useEffect(() => dialog.current?.focus(), []);
  const exercise = scene.training?.exercise;
  return (
    <div class="veil">
      <section class="result card" role="dialog" aria-label={text.title} tabIndex={-1} ref={dialog}>
        {exercise ? <Technique drill={drill} result={result} /> : <WayOut drill={drill} result={result} />}
        <footer>
          <small class="quiet">{!again && text.next}</small>
          {/* In a class, it is for the instructor to say what comes next. */}
          <button type="button" class={welcome.instructor ? "" : "primary"} onClick={close}>
            {again && !exercise ? text.walkOn : texts.close}
          </button>
          {exercise && drill.leadsDebrief && frame.state === Frame_State.FINISHED && (
            <button type="button" onClick={() => drill.api.call("POST", "debrief", { drill: roster.drill })}>
              {gearText.result.replay}
            </button>
          )}
          {again && (
            <button type="button" class={welcome.instructor ? "primary" : ""} onClick={again}>
              {text.again}
            </button>
          )}
        </footer>
      </section>
    </div>
  );
}

/** The result of an exercise that was about the fire. */
function Technique({ drill, result }: Pick<Props, "drill" | "result">) {
  const { marks } = result;
  const count = (...verdicts: Mark_Verdict[]) => marks.filter(({ verdict }) => verdicts.includes(verdict)).length;
  return (
    <div class="scrolls technique">
      <header>
        <div>
          <p class="quiet">{attemptName(drill.roster)}</p>
          <h1 data-outcome={outcomeOf(drill, result)}>{headlineOf(drill, result)}</h1>
          <p>{gearText.result.tally(count(Mark_Verdict.MET), marks.length - count(Mark_Verdict.UNMARKED))}</p>
        </div>
      </header>
      <Marks marks={marks} />
    </div>
  );
}

function WayOut({ drill: { scene, roster, seat }, result }: Pick<Props, "drill" | "result">) {
  const figures = useMemo(() => floorFigures(scene, result), [scene, result]);
  const hasBest = result.bestPathXyz.length > 0;
  const direct = result.pathLength <= result.bestPathLength * directShare + directSlackM;
  const row = (name: string, colour: string, seconds: number, metres: number, exit: string) => (
    <tr>
      <th scope="row">
        <Swatch line colour={colour} />
        {name}
      </th>
      <td>{texts.clock(seconds)}</td>
      <td>{texts.metres(metres)}</td>
      <td>{exit}</td>
    </tr>
  );
  return (
    <div class="scrolls">
      <header>
        <div>
          <p class="quiet">{attemptName(roster)}</p>
          <h1>{text.headline(texts.clock(result.time))}</h1>
          {hasBest && <p>{direct ? text.direct : text.detour(result.pathLength - result.bestPathLength)}</p>}
        </div>
        <table>
          <thead>
            <tr>
              <td />
              <th>{text.time}</th>
              <th>{text.distance}</th>
              <th>{text.exit}</th>
            </tr>
          </thead>
          <tbody>
            {row(text.you, ink.own, result.time, result.pathLength, result.exit)}
            {hasBest && row(text.best, ink.safety, result.bestTime, result.bestPathLength, result.bestExit)}
          </tbody>
        </table>
      </header>
      <div class="scores">
        {result.marks.length > 0 && (
          <Section title={text.marks}>
            <Marks marks={result.marks} />
          </Section>
        )}
        {seat && (seat.attempts.length > 1 || roster.attemptsPlanned > 1) && <Attempts scene={scene} seat={seat} />}
      </div>
      <div class="paths">{figures}</div>
      {hasBest && <small class="quiet">{text.bestHint}</small>}
    </div>
  );
}

function floorFigures(scene: Scene, result: Escape) {
  const own = splitByFloor(scene, result.pathXyz);
  const best = splitByFloor(scene, result.bestPathXyz);
  // Every floor shows the same part of the building: the part that the paths pass through.
  const { low, high } = boundsOf([...own.values(), ...best.values()].flat(2));
  const bounds = {
    low: { x: low.x - marginM, y: low.y - marginM },
    high: { x: high.x + marginM, y: high.y + marginM },
  };
  return [...new Set([...own.keys(), ...best.keys()])].map((floor, index) => {
    const name = nameOf(scene.floors[floor]);
    const painter: Painter = (pen, width, height) => {
      const drawing = new Drawing(pen, fit(bounds, width, height, 0), scene, floor)
        .building({ furniture: true })
        .signs()
        .lines(best.get(floor) ?? [], ink.safety, 5)
        .lines(own.get(floor) ?? [], ink.own, 2.5);
      const start = own.get(floor)?.[0][0];
      if (index === 0 && start) drawing.lines([[start, { x: start.x + 0.01, y: start.y }]], ink.own, 11);
    };
    return (
      <figure key={floor}>
        <figcaption>{name}</figcaption>
        <PlanCanvas painter={painter} label={text.pathsOn(name)} />
      </figure>
    );
  });
}
