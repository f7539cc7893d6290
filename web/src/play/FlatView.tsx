import { useCallback } from "preact/hooks";
import { drawAir, drawFire } from "../fire/on_plan.ts";
import type { Point } from "../geometry.ts";
import { useLatest } from "../instruct/latest.ts";
import type { LiveDrill } from "../net/drill.ts";
import { Drawing } from "../plan/drawing.ts";
import { floorAt, nameOf } from "../plan/floors.ts";
import { type Painter, PlanCanvas } from "../plan/PlanCanvas.tsx";
import { drawStreets } from "../streets/on_plan.ts";
import { texts } from "../texts.ts";

interface Props {
  drill: LiveDrill;
  /** Where the trainee is just now. */
  self(): Point & { z: number; heading: number };
  /** How much of the plan the shorter side shows. */
  acrossM: number;
}

/** The surroundings as a plan, in place of the 3D view that a browser without WebGL 2 cannot show. */
export function FlatView(props: Props) {
  const { drill } = props;
  const latest = useLatest(props);
  const painter = useCallback<Painter>(
    (pen, width, height) => {
      const { scene, fire, traffic, timeline, frame } = drill;
      const { self, acrossM } = latest.current;
      const centre = self();
      const floor = floorAt(scene, centre.z);
      const nowMs = performance.now();
      const sheet = { centre, pixelsPerMetre: Math.min(width, height) / acrossM, width, height };
      if (scene.streets) drawStreets(pen, sheet, scene.streets, traffic, timeline.tickAt(nowMs));
      const drawing = new Drawing(pen, sheet, scene, floor).building({ furniture: true });
      drawAir(drawing, scene, fire, floor, undefined);
      drawFire(drawing, scene, fire, floor);
      drawing.signs().names().people(timeline.at(nowMs), null).doors(frame.openings).here(centre, centre.heading);
    },
    [drill, latest],
  );
  const floor = drill.scene.floors[floorAt(drill.scene, props.self().z)];
  return <PlanCanvas class="flat-view" animated painter={painter} label={texts.planOf(floor ? nameOf(floor) : "")} />;
}
