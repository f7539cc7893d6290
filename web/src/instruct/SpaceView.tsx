import { useEffect } from "preact/hooks";
import type { Screen } from "../app/screen.ts";
import type { Gauge } from "../fire/gauges.ts";
import type { Point } from "../geometry.ts";
import type { LiveDrill } from "../net/drill.ts";
import type { Aim } from "../scene/aim.ts";
import { Reticle } from "../scene/reticle.ts";
import type { Viewpoint } from "../scene/stage.ts";
import type { Tool } from "./damaging.ts";
import { Eyes } from "./eyes.ts";
import { useLatest } from "./latest.ts";
import { type Focus, Orbit } from "./orbit.ts";
import { type Pointing, watchPointer } from "./pointing.ts";

interface Props {
  drill: LiveDrill;
  screen: Screen;
  focus: Focus;
  /** Looks through the eyes of the person in focus. */
  eyes: boolean;
  gauge: Gauge | undefined;
  pointing: Pointing;
  /** While there is one, the pointer picks places, and a ring shows at the one in `aim`. */
  tool: Tool | null;
  aim: Aim | null;
  /** Called before each picture. */
  prepare?(view: Viewpoint): void;
}

const blastMarkM = 0.4;

/** Directs the 3D view, from above or from someone's head. */
export function SpaceView(props: Props) {
  const { drill, screen, pointing } = props;
  const latest = useLatest(props);
  useEffect(() => {
    const { canvas, stage } = screen;
    const orbit = new Orbit(drill.scene, canvas);
    const head = new Eyes();
    const reticle = new Reticle();
    const removeReticle = stage.add(reticle.mesh);
    let view: Viewpoint | null = null;
    const stepDown = screen.direct((figures, seconds) => {
      const { focus, eyes, gauge, prepare, tool, aim } = latest.current;
      reticle.show(tool && aim, tool?.kind === "breach" ? tool.radiusM : blastMarkM);
      const seer = eyes && focus.person !== null && focus.person < figures.count ? focus.person : null;
      orbit.steerable = seer === null;
      view = seer === null ? orbit.look(focus, figures, seconds) : head.look(seer, figures, drill, seconds);
      view.gauge = gauge;
      prepare?.(view);
      return view;
    });
    const pickAt = ({ x, y }: Point) => {
      const [ndcX, ndcY] = [(2 * x) / canvas.clientWidth - 1, 1 - (2 * y) / canvas.clientHeight];
      if (latest.current.tool) return view && stage.aim(ndcX, ndcY, view);
      const pick = view && stage.pick(ndcX, ndcY, view);
      return pick?.kind === "opening" && drill.scene.openings[pick.index].window ? null : pick;
    };
    const unwatch = watchPointer(canvas, pickAt, pointing);
    return () => {
      unwatch();
      stepDown();
      orbit.dispose();
      removeReticle();
      reticle.dispose();
    };
  }, [drill, screen, pointing, latest]);
  return null;
}
