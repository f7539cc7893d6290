import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Screen } from "../app/screen.ts";
import { useBodyPage } from "../app/widgets.tsx";
import type { Review } from "../gen/live_pb.ts";
import { openReport } from "../instruct/files.ts";
import { Panel, type Tab } from "../instruct/Panel.tsx";
import { Papers } from "../instruct/Papers.tsx";
import { Button, Home, TaskProgress } from "../instruct/parts.tsx";
import { text as instructor } from "../instruct/texts.ts";
import { Viewer } from "../instruct/Viewer.tsx";
import { useWatching } from "../instruct/watching.ts";
import type { LiveDrill } from "../net/drill.ts";
import { FollowButtons } from "../streets/StreetControls.tsx";
import { texts } from "../texts.ts";
import { Comparison } from "./Comparison.tsx";
import { densityMap } from "./density.ts";
import { LayerChoice, LayerKey } from "./LayerKey.tsx";
import { type Layers, strokesOf } from "./layers.ts";
import { Captions, Moments, useMarkers } from "./Moments.tsx";
import { ReviewOverlay } from "./overlay.ts";
import { usePlayhead } from "./playhead.ts";
import { Results } from "./Results.tsx";
import { leadOf, ownBody } from "./review.ts";
import { Transport } from "./Transport.tsx";
import { text } from "./texts.ts";
import "./debrief.css";

interface Props {
  drill: LiveDrill;
  screen: Screen;
  /** For the replay of a turn at the station: what the way back is called, and the button for the next turn. */
  station?: { back: string; next: ComponentChildren };
}

/** A recording, replayed for everyone. The instructor steers time, and each device has its own camera. */
export function DebriefPage(props: Props) {
  useBodyPage("debrief");
  const { review, other } = props.drill.debrief ?? {};
  return review ? <Replay key={review.drill} {...props} review={review} other={other} /> : null;
}

function Replay({ drill, screen, station, review, other }: Props & { review: Review; other: Review | undefined }) {
  const { scene } = drill;
  // The replay of an exercise is about the hands of whoever fought its fire.
  const only = scene.training?.exercise && review.trainees.length === 1 ? review.trainees[0] : undefined;
  const watching = useWatching(drill, screen, (drill.welcome.instructor ? only : ownBody(review))?.person);
  const playhead = usePlayhead(drill, review.endTick);
  const markers = useMarkers(drill, review);
  const [layers, setLayers] = useState<Layers>({ paths: true, crowd: review.trainees.length === 0, density: false });

  const followed = review.trainees.find(({ person }) => person === watching.followed);
  const strokes = useMemo(() => strokesOf(review, other, layers, followed), [review, other, layers, followed]);
  const [overlay, setOverlay] = useState<ReviewOverlay>();
  useLayoutEffect(() => {
    const maps = layers.density ? review.density.filter(({ peak }) => peak.length > 0).map(densityMap) : [];
    const otherTick = () => drill.timeline.tickAt(performance.now()) + (other ? leadOf(review, other) : 0);
    const made = new ReviewOverlay(screen.stage, { scene, strokes, maps, other, otherTick });
    setOverlay(made);
    return () => made.dispose();
    // Damage leaves the rooms as they are, and so all that this takes from the scene.
  }, [drill, screen, scene.rooms, review, other, strokes, layers.density]);

  const shared = { drill, review, other, playhead };
  const tabs: Tab[] = [
    { name: text.tabs.results, body: <Results {...shared} watching={watching} /> },
    { name: text.tabs.moments, body: <Moments {...shared} markers={markers} /> },
  ];
  // Streets by themselves have nobody to count.
  if (scene.rooms.length === 0) tabs.shift();
  if (playhead.controls || other) tabs.push({ name: text.tabs.compare, body: <Comparison {...shared} /> });
  return (
    <div class="instructor debrief">
      <Heading drill={drill} review={review} station={station} />
      <Viewer drill={drill} screen={screen} watching={watching} overlay={overlay}>
        <Captions markers={markers} playhead={playhead} />
        <LayerKey
          strokes={strokes}
          density={layers.density}
          ghosts={(other?.trainees.length ?? 0) > 0}
          sightlines={scene.extinguishers.length > 0 && watching.view === "orbit" && !watching.eyes}
        />
      </Viewer>
      <Transport {...shared} markers={markers} branches={!station} />
      <Panel tabs={tabs}>
        <LayerChoice review={review} layers={layers} set={setLayers} />
        {scene.streets && (
          <div class="buttons">
            <FollowButtons drill={drill} watching={watching} />
          </div>
        )}
      </Panel>
      <TaskProgress drill={drill} />
    </div>
  );
}

function Heading({ drill, review, station }: Omit<Props, "screen"> & { review: Review }) {
  const [filing, setFiling] = useState(false);
  const leads = drill.leadsDebrief;
  return (
    <header class="toolbar">
      {leads && <Home act={() => drill.api.call("DELETE", "debrief")}>{station?.back ?? text.end}</Home>}
      <hgroup>
        <h1>{text.title(review.title || texts.unnamedDrill)}</h1>
        <p class="quiet">{text.facts(review)}</p>
      </hgroup>
      {leads && (
        <>
          <Button act={() => setFiling(true)}>{instructor.papers.open}</Button>
          <Button kind={station ? "" : "primary"} act={() => openReport(drill, review.drill)}>
            {instructor.papers.openReport}
          </Button>
          {station?.next}
        </>
      )}
      {filing && (
        <Papers
          drill={drill}
          name={review.drill}
          withFire={drill.scene.air.length > 0}
          withStreets={drill.scene.streets !== undefined}
          close={() => setFiling(false)}
        />
      )}
    </header>
  );
}
