import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Screen } from "../app/screen.ts";
import { Choice, Swatch } from "../app/widgets.tsx";
import type { Gauge } from "../fire/gauges.ts";
import { Frame_State } from "../gen/live_pb.ts";
import type { Point } from "../geometry.ts";
import { Door, type LiveDrill } from "../net/drill.ts";
import type { Drawing } from "../plan/drawing.ts";
import { insideByFloor, nameOf } from "../plan/floors.ts";
import { labelColour } from "../scene/palette.ts";
import type { Pick, Viewpoint } from "../scene/stage.ts";
import { Credit } from "../streets/Credit.tsx";
import { text as streets } from "../streets/texts.ts";
import { texts } from "../texts.ts";
import { DamageSound } from "./DamageSound.tsx";
import { DamageTools, useDamaging } from "./DamageTools.tsx";
import { commandFor, type Tool } from "./damaging.ts";
import { GaugeChoice, GaugeKey, gaugesFor } from "./Gauges.tsx";
import { IgniteDialog, mayIgnite } from "./Igniting.tsx";
import { useLatest } from "./latest.ts";
import { PlanView } from "./PlanView.tsx";
import { Button } from "./parts.tsx";
import type { Pointing, Target } from "./pointing.ts";
import { SpaceView } from "./SpaceView.tsx";
import { text } from "./texts.ts";
import { viewNames, type Watching } from "./watching.ts";
import { groupName, itemName } from "./wording.ts";

/** What a page adds to both views. */
export interface Overlay {
  prepare(view: Viewpoint): void;
  underlay(drawing: Drawing, floor: number): void;
}

interface Props {
  drill: LiveDrill;
  screen: Screen;
  watching: Watching;
  /** Whether a click on a door locks it, one on an item sets it alight, and one with a tool does damage. */
  locks?: boolean;
  overlay?: Overlay;
  /** Cards that lie over the foot of the view. */
  children?: ComponentChildren;
}

/** The building in 3D or as a plan, for someone who has no body in it. */
export function Viewer({ drill, screen, watching, locks = false, overlay, children }: Props) {
  const { scene } = drill;
  const { view, floor, focus, followed } = watching;
  const [hovered, setHovered] = useState<{ pick: Target; pixel: Point } | null>(null);
  const [kindling, setKindling] = useState<number | null>(null);
  const [wantedGauge, setGauge] = useState<Gauge>();
  // Through someone's eyes, smoke hides what it hid from them.
  const gauges = watching.eyes ? [] : gaugesFor(drill);
  const gauge = gauges.find((one) => one === wantedGauge);
  const latest = useLatest(watching);
  const damaging = useDamaging();
  const damages = locks && drill.frame.state !== Frame_State.FINISHED;
  const tool = damages ? damaging.tool : null;
  const latestTool = useLatest(tool);
  const pointing = useMemo<Pointing>(
    () => ({
      accepts: (pick) => pick.kind === "person" || (locks && (pick.kind !== "item" || mayIgnite(drill, pick.index))),
      hover: (pick, pixel) => setHovered(pick && { pick, pixel }),
      choose: (pick) => {
        const tool = latestTool.current;
        if (pick.kind === "spot") return tool && drill.command(commandFor(tool, pick, drill.scene));
        const { kind, index } = pick;
        if (kind === "person") return latest.current.follow(index, latest.current.eyes);
        if (kind === "item") return setKindling(index);
        const locked = drill.frame.openings[index] === Door.locked;
        drill.command({ do: locked ? "close" : "lock", target: drill.scene.openings[index].id });
      },
    }),
    [drill, locks, latest, latestTool],
  );

  // The camera is framed anew for another building, but not for a change to this one.
  const building = `${scene.name} ${scene.floors.length} ${scene.rooms.length}`;
  const aim = hovered?.pick.kind === "spot" ? hovered.pick : null;
  const surface = tool && (tool.kind === "breach" ? damaging.through : "wall");
  const shared = { key: building, drill, gauge, pointing };
  return (
    <main data-view={view}>
      {view === "orbit" ? (
        <SpaceView
          {...shared}
          tool={tool}
          aim={aim}
          screen={screen}
          focus={focus}
          eyes={watching.eyes}
          prepare={overlay?.prepare}
        />
      ) : (
        <PlanView
          {...shared}
          surface={surface}
          floor={floor ?? 0}
          person={focus.person}
          street={focus.street}
          underlay={overlay?.underlay}
        />
      )}
      <nav class="card">
        <Choice
          label={texts.view}
          options={viewNames}
          chosen={view}
          name={(name) => text.views[name]}
          choose={watching.showView}
          disabled={screen.flat}
        />
        <Floors drill={drill} watching={watching} />
        {gauges.length > 0 && <GaugeChoice offered={gauges} gauge={gauge} choose={setGauge} />}
        {damages && scene.rooms.length > 0 && <DamageTools damaging={damaging} onPlan={view === "plan"} />}
        {drill.welcome.instructor && <DamageSound drill={drill} />}
      </nav>
      {followed !== null && <Followed drill={drill} person={followed} watching={watching} />}
      {gauge && scene.tenability && <GaugeKey gauge={gauge} limits={scene.tenability} />}
      <div class="foot">
        {children}
        <Credit scene={scene} />
        {!watching.eyes && (
          <p class="view-hint">
            {tool ? text.damage.hints[tool.kind] : text.hint(view, locks, scene.items.length > 0)}
          </p>
        )}
      </div>
      {hovered && kindling === null && <Tip drill={drill} tool={tool} {...hovered} />}
      {kindling !== null && <IgniteDialog drill={drill} item={kindling} close={() => setKindling(null)} />}
    </main>
  );
}

function Floors({ drill, watching }: { drill: LiveDrill; watching: Watching }) {
  // Only the instructor is sent everyone, and so can count them by floor.
  const counts = drill.welcome.instructor ? insideByFloor(drill.scene, drill.people) : [];
  const button = (floor: number | null, name: string, count: number | undefined) => (
    <Button key={floor} pressed={floor === watching.floor} act={() => watching.showFloor(floor)}>
      <span>{name}</span>
      <b class={count === 0 ? "quiet" : ""}>{count}</b>
    </Button>
  );
  return (
    <fieldset class="floors" aria-label={text.floors}>
      {watching.view === "orbit" && button(null, text.wholeBuilding, drill.frame.headcount?.inside ?? 0)}
      {drill.scene.floors.map((floor, index) => button(index, nameOf(floor), counts[index])).reverse()}
    </fieldset>
  );
}

function Followed({ drill, person, watching }: { drill: LiveDrill; person: number; watching: Watching }) {
  const { label, activity } = drill.people;
  const there = watching.focus.person !== null;
  const trainee = drill.named.get(person);
  return (
    <section class="followed card" aria-label={text.following}>
      <p>
        {there && <Swatch colour={labelColour(label[person])} />}
        <bdi>{trainee?.name || text.person(person)}</bdi>
        {there && (
          <span class="about">{trainee ? texts.roles[trainee.role] : groupName(drill.scene, label[person])}</span>
        )}
        <span class={there ? "quiet about" : "quiet"}>
          {there ? text.activities[activity[person]] : watching.focus.street ? streets.driving : text.notThere}
        </span>
      </p>
      <Button pressed={watching.eyes} act={() => watching.follow(person, !watching.eyes)}>
        {text.eyes}
      </Button>
      <Button act={() => watching.showFloor(watching.floor)}>{text.stopFollowing}</Button>
    </section>
  );
}

function clickInWords(drill: LiveDrill, { kind, index }: Pick): string {
  if (kind === "person") return text.followPerson(index, drill.nameOf(index));
  if (kind === "item") return text.fire.ignite(itemName(drill.scene, index));
  return (drill.frame.openings[index] === Door.locked ? text.unlock : text.lock)(drill.scene.openings[index]?.id);
}

function Tip({ drill, tool, pick, pixel }: { drill: LiveDrill; tool: Tool | null; pick: Target; pixel: Point }) {
  const words = pick.kind === "spot" ? tool && text.damage.tip(tool, pick.on) : !tool && clickInWords(drill, pick);
  if (!words) return null;
  return (
    <div class="tip" role="tooltip" style={{ left: `${pixel.x}px`, top: `${pixel.y}px` }}>
      {words}
    </div>
  );
}

/** The two ways to watch one person, for a row of a list. */
export const WatchButtons = ({ person, watching }: { person: number; watching: Watching }) => (
  <>
    <Button act={() => watching.follow(person)}>{text.follow}</Button>
    <Button act={() => watching.follow(person, true)}>{text.eyes}</Button>
  </>
);
