import { PerspectiveCamera, Vector3 } from "three";
import { Frame_State } from "../gen/live_pb.ts";
import type { Scene } from "../gen/scene_pb.ts";
import type { Display } from "../immerse/display.ts";
import { Headset } from "../immerse/headset.ts";
import type { Presenter } from "../immerse/presenter.ts";
import { Projection } from "../immerse/projection.ts";
import { text as immerseText } from "../immerse/texts.ts";
import { Door, type Drill, type LiveDrill } from "../net/drill.ts";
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
  return {
    figures,
    openings,
    lifts,
    sounding,
    ...nothing,
    limbs: new Map(),
    lightsOut: false,
    peopleTick: 0,
    clockS: 0,
  };
}

const delayTicks = (delayMs / 1000) * ticksPerSecond;
const leastDescent = 0.15; // of a line of sight, in metres for each metre

const nowhere: Viewpoint = { camera: new PerspectiveCamera(), cutFloor: null, hiddenPerson: null, markedPerson: null };

function hasWebGl2(): boolean {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/** The one 3D view, which every page of the client directs in its turn. It lasts as long as the page. */
export class Screen {
  readonly stage: Stage;
  /** Whether the browser lacks WebGL 2, so that pages can show only plans. */
  readonly flat = !hasWebGl2();
  readonly projection: Projection | null;
  headset: Headset | null = null;
  private readonly tags: Tags;
  /** For bench/picture.ts. */
  private readonly tellsCost = new URLSearchParams(location.search).has("cost");
  private readonly gaze = new Vector3();
  private director: Director | null = null;
  private shown: Scene | null = null;
  private still: { scene: Scene; moment: Moment } | undefined;
  private size = { width: 0, height: 0 };
  private drawnMs = 0;

  constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly drill: Drill,
    display: Display | null,
  ) {
    this.stage = new Stage(canvas);
    this.tags = new Tags(canvas, this.stage);
    this.projection = display && !this.flat ? new Projection(display, drill) : null;
    const loop = () => {
      requestAnimationFrame(loop);
      if (!this.headset) this.draw(performance.now());
    };
    if (!this.flat) loop();
  }

  get presenter(): Presenter | null {
    return this.headset ?? this.projection;
  }

  /** To be called from a click. The headset then sets the pace of pictures, until its session ends. */
  async enterHeadset(): Promise<void> {
    const headset = await Headset.enter(this.stage.context);
    const loop = (_: number, frame: XRFrame) => {
      headset.session.requestAnimationFrame(loop);
      headset.read(frame);
      if (headset.sensed.uprightM === 0) return;
      this.headset = headset;
      if (this.draw(performance.now())) return;
      headset.notices = [{ tone: "", words: immerseText.headset.waiting }];
      this.stage.drawBlank(headset.output(nowhere, null, 1));
    };
    headset.session.addEventListener("end", () => {
      this.headset = null;
      this.size = { width: 0, height: 0 };
      headset.overlay.dispose();
    });
    headset.session.requestAnimationFrame(loop);
  }

  /** Returns the way to step down. */
  direct(director: Director, still?: Still): () => void {
    this.director = director;
    this.still = still && { scene: still.scene, moment: momentOf(still) };
    return () => {
      if (this.director === director) this.director = null;
    };
  }

  /** Returns whether there was anything to draw. */
  private draw(nowMs: number): boolean {
    const { drill, stage, still, presenter } = this;
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const seconds = Math.min((nowMs - this.drawnMs) / 1000, 1);
    this.drawnMs = nowMs;
    if (!this.director) this.tags.clear();
    if (!drill.isLive() || !this.director || width === 0 || height === 0) return false;
    const { scene } = still ?? drill;
    if (scene !== this.shown) stage.apply(scene);
    this.shown = scene;

    const vantage = this.projection?.vantage;
    const shownMs = vantage ? drill.timeline.timeOf(vantage.tick) : nowMs;
    const figures = still?.moment.figures ?? drill.timeline.at(shownMs);
    const view = this.director(figures, seconds);
    // A camera that flies about by itself would make its wearer ill.
    if (!view || (this.headset && view.player === undefined)) {
      this.tags.clear();
      return false;
    }
    if (!this.headset && (width !== this.size.width || height !== this.size.height)) stage.resize(width, height);
    this.size = { width, height };
    if ("aspect" in view.camera) view.camera.aspect = width / height;
    view.camera.updateProjectionMatrix();
    if (still) {
      stage.draw(still.moment, view, seconds);
      return true;
    }
    const moment = this.momentAt(drill, shownMs, figures, view, vantage?.clock ?? nowMs / 1000);
    const output = presenter?.output(view, moment, seconds);
    stage.draw(moment, view, seconds, output);
    if (this.projection) this.canvas.dataset.tick = moment.peopleTick.toFixed(3);
    if (this.tellsCost) this.canvas.dataset.cost = JSON.stringify(stage.cost);

    const { you } = drill.frame;
    // Whoever has no body is only watching, and may know where everyone is.
    const throughWalls = !you && view.hiddenPerson === null;
    const seen = { ...view, camera: output?.eyes[0]?.camera ?? view.camera };
    if (presenter?.hidesPage) this.tags.clear();
    else this.tags.draw(drill.named, figures, seen, { scene, width, height, throughWalls, self: you?.person, nowMs });
    if (!you) this.sendFocus(view, scene, nowMs);
    return true;
  }

  private momentAt(drill: LiveDrill, atMs: number, figures: Figures, view: Viewpoint, clockS: number): Moment {
    const { frame, named, fire, traffic, timeline } = drill;
    const { openings, lifts, sounding, lightsOut } = frame;
    const peopleTick = timeline.tickAt(atMs);
    const impacts = drill.impacts.at(peopleTick, this.drawnMs);
    // A driver must see the traffic where it is now, and not where it was.
    const tick = peopleTick + (view.driven && frame.state === Frame_State.RUNNING ? delayTicks : 0);
    const limbs =
      view.limbs && view.player !== undefined ? new Map(drill.limbs).set(view.player, view.limbs) : drill.limbs;
    return {
      figures,
      named,
      limbs,
      openings,
      lifts,
      sounding,
      lightsOut,
      fire,
      impacts,
      traffic,
      tick,
      peopleTick,
      clockS,
    };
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
