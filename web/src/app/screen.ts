import { Vector3 } from "three";
import { Frame_State } from "../gen/live_pb.ts";
import type { Scene } from "../gen/scene_pb.ts";
import { Door, type Drill } from "../net/drill.ts";
import { FireState } from "../net/fire.ts";
import { delayMs, ticksPerSecond } from "../net/timeline.ts";
import { TrafficState } from "../net/traffic.ts";
import { type Figures, type Moment, Stage, type Viewpoint } from "../scene/stage.ts";
import { Tags } from "../scene/tags.ts";

/** Chooses what the next picture shows, and may adjust the figures. Null leaves the picture as it is. */
export type Director = (figures: Figures, seconds: number) => Viewpoint | null;

/** A building that is shown in place of the drill's, with nothing going on in it. */
export interface Still {
  scene: Scene;
  figures: Figures;
}

function momentOf({ scene, figures }: Still): Moment {
  const openings = Uint8Array.from(scene.openings, ({ window }) => (window ? Door.closed : Door.open));
  const lifts = scene.lifts.map(({ landings }) => ({ z: landings[0]?.atXyz[2] ?? 0, inService: true }));
  const sounding = new Uint8Array(scene.zones.length);
  const nothing = { named: new Map(), fire: new FireState(), impacts: [], traffic: new TrafficState(), tick: 0 };
  return { figures, openings, lifts, sounding, ...nothing };
}

const delayTicks = (delayMs / 1000) * ticksPerSecond;
const leastDescent = 0.15; // of a line of sight, in metres for each metre

export function hasWebGl2(): boolean {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/** The one 3D view, which every page of the client directs in its turn. It lasts as long as the page. */
export class Screen {
  readonly stage: Stage;
  private readonly tags: Tags;
  private readonly gaze = new Vector3();
  private director: Director | null = null;
  private shown: Scene | null = null;
  private still: { scene: Scene; moment: Moment } | undefined;
  private size = { width: 0, height: 0 };
  private drawnMs = 0;

  constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly drill: Drill,
  ) {
    this.stage = new Stage(canvas);
    this.tags = new Tags(canvas, this.stage);
    const loop = () => {
      requestAnimationFrame(loop);
      this.draw(performance.now());
    };
    loop();
  }

  /** Returns the way to step down. */
  direct(director: Director, still?: Still): () => void {
    this.director = director;
    this.still = still && { scene: still.scene, moment: momentOf(still) };
    return () => {
      if (this.director === director) this.director = null;
    };
  }

  private draw(nowMs: number): void {
    const { drill, stage, still } = this;
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const seconds = Math.min((nowMs - this.drawnMs) / 1000, 1);
    this.drawnMs = nowMs;
    if (!this.director) this.tags.clear();
    if (!drill.isLive() || !this.director || width === 0 || height === 0) return;
    const { frame } = drill;
    const { scene } = still ?? drill;
    if (scene !== this.shown) stage.apply(scene);
    this.shown = scene;

    const figures = still?.moment.figures ?? drill.timeline.at(nowMs);
    const view = this.director(figures, seconds);
    if (!view) {
      this.tags.clear();
      return;
    }
    if (width !== this.size.width || height !== this.size.height) stage.resize(width, height);
    this.size = { width, height };
    if ("aspect" in view.camera) view.camera.aspect = width / height;
    view.camera.updateProjectionMatrix();
    if (still) {
      stage.draw(still.moment, view, seconds);
      return;
    }
    const { openings, lifts, sounding } = frame;
    const { named, fire, traffic, timeline } = drill;
    const impacts = drill.impacts.at(timeline.tickAt(nowMs), nowMs);
    // A driver must see the traffic where it is now, and not where it was.
    const tick = timeline.tickAt(nowMs) + (view.driven && frame.state === Frame_State.RUNNING ? delayTicks : 0);
    stage.draw({ figures, named, openings, lifts, sounding, fire, impacts, traffic, tick }, view, seconds);
    // Whoever has no body is only watching, and may know where everyone is.
    const throughWalls = !frame.you && view.hiddenPerson === null;
    this.tags.draw(drill.named, figures, view, { scene, width, height, throughWalls, self: frame.you?.person, nowMs });
    if (!frame.you) this.sendFocus(view, scene, nowMs);
  }

  /** Tells the server where the camera's line of sight meets the floor on show, or where it is if it looks ahead. */
  private sendFocus({ camera, cutFloor }: Viewpoint, scene: Scene, nowMs: number): void {
    const { position } = camera;
    const gaze = camera.getWorldDirection(this.gaze);
    const floorZ = cutFloor === null ? scene.groundZ : (scene.floors[cutFloor]?.elevation ?? scene.groundZ);
    const along = gaze.z < -leastDescent ? Math.max((floorZ - position.z) / gaze.z, 0) : 0;
    this.drill.focus(gaze.multiplyScalar(along).add(position), nowMs);
  }
}
