import type { ComponentChildren } from "preact";
import { useCallback, useMemo } from "preact/hooks";
import { Section } from "../app/widgets.tsx";
import type { Scene } from "../gen/scene_pb.ts";
import { Drawing } from "../plan/drawing.ts";
import { boundsOf, floorAt, nameOf, siteBounds } from "../plan/floors.ts";
import { layoutOf } from "../plan/layout.ts";
import { type Painter, PlanCanvas, PlanSymbol } from "../plan/PlanCanvas.tsx";
import { fit } from "../plan/sheet.ts";
import { texts } from "../texts.ts";
import type { Body } from "./body.ts";

const minimapAcrossM = 26;
// An exercise with a fire is about one room.
const exerciseAcrossM = 13;
const outdoors = -1;

interface MinimapProps {
  children?: ComponentChildren;
  scene: Scene;
  body: Body;
  /** For a warden, the rooms that they have checked. */
  checked: ReadonlySet<string> | null;
}

export function Minimap({ scene, body: { place, heading, pitch }, checked, children }: MinimapProps) {
  const floor = floorAt(scene, place.z);
  const painter = useCallback<Painter>(
    (pen, width, height) => {
      const acrossM = scene.training?.exercise ? exerciseAcrossM : minimapAcrossM;
      const sheet = { centre: place, pixelsPerMetre: width / acrossM, width, height };
      new Drawing(pen, sheet, scene, floor)
        .building({ escapeWays: true, furniture: true })
        .signs()
        .here(place, heading);
    },
    [scene, floor, place, heading],
  );
  const { room } = scene.patches[place.patch];
  const elsewhere = room === outdoors ? texts.trainee.outdoors : texts.trainee.stairs;
  return (
    <figure class="minimap card" data-place={JSON.stringify({ ...place, heading, pitch })}>
      <PlanCanvas painter={painter} label={texts.trainee.minimap} />
      <figcaption>
        <strong>{room >= 0 ? nameOf(scene.rooms[room]) : elsewhere}</strong>
        <span class="quiet">{room !== outdoors && nameOf(scene.floors[floor])}</span>
        {checked && room >= 0 && <Checked done={checked.has(scene.rooms[room].id)} />}
        {children}
      </figcaption>
    </figure>
  );
}

const Checked = ({ done }: { done: boolean }) => (
  <b class={done ? "good" : "bad"}>{done ? texts.trainee.checked : texts.trainee.unchecked}</b>
);

export const escapePlanPainter =
  (scene: Scene, place: Body["place"], heading: number): Painter =>
  (pen, width, height) => {
    const floor = floorAt(scene, place.z);
    const { low, high } = layoutOf(scene, floor).bounds;
    const sheet = fit(boundsOf([low, high, place]), width, height, Math.min(46, width / 12, height / 10));
    new Drawing(pen, sheet, scene, floor)
      .building({ escapeWays: true })
      .doors()
      .routes()
      .signs()
      .names({ escapeWays: false })
      .here(place, heading, texts.escapePlan.here);
  };

/** The current floor's plan, in the style of one that is posted on a wall under ISO 23601. */
export function EscapePlan({ scene, body: { place, heading }, close }: { scene: Scene; body: Body; close(): void }) {
  const text = texts.escapePlan;
  const floor = floorAt(scene, place.z);
  const paintFloor = useMemo(() => escapePlanPainter(scene, place, heading), [scene, place, heading]);
  const paintSite = useCallback<Painter>(
    (pen, width, height) => {
      new Drawing(pen, fit(siteBounds(scene), width, height, 20), scene, floorAt(scene, scene.groundZ))
        .building({ escapeWays: true })
        .signs();
    },
    [scene],
  );
  const things = {
    stairs: scene.stairs,
    lift: scene.lifts,
    assembly: scene.assemblyPoints,
    extinguisher: scene.extinguishers,
  };
  const present = (["stairs", "lift", "assembly", "extinguisher"] as const).filter((name) => things[name].length > 0);
  const shown = ["here", "route", "exit", ...present] as const;
  return (
    <div class="veil">
      <section class="escape-plan" role="dialog" aria-label={text.title}>
        <header>
          <h1>{text.title}</h1>
          <p>
            <strong>{nameOf(scene.floors[floor])}</strong>
            {scene.name}
          </p>
          <button type="button" onClick={close}>
            <kbd>{texts.trainee.keys.plan}</kbd>
            {texts.close}
          </button>
        </header>
        <div class="floor">
          <PlanCanvas painter={paintFloor} label={texts.planOf(nameOf(scene.floors[floor]))} />
        </div>
        <footer>
          <Section title={text.rulesTitle}>
            <ol>
              {text.rules.map((rule) => (
                <li key={rule}>{rule}</li>
              ))}
            </ol>
          </Section>
          <Section title={text.legend}>
            <ul class="legend">
              {shown.map((name) => (
                <li key={name}>
                  <PlanSymbol name={name} />
                  {text[name]}
                </li>
              ))}
            </ul>
          </Section>
          <Section title={text.overview}>
            <PlanCanvas class="site" painter={paintSite} label={text.overview} />
          </Section>
        </footer>
      </section>
    </div>
  );
}
