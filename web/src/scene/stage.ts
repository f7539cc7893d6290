import {
  Frustum,
  Matrix4,
  type Object3D,
  Ray,
  Raycaster,
  Scene as SceneGraph,
  Vector2,
  Vector3,
  WebGLRenderer,
} from "three";
import { TrackedArms } from "../gear/limbs.ts";
import type { Scene } from "../gen/scene_pb.ts";
import { isDamaged } from "../net/scene_change.ts";
import { type Aim, aimAlong } from "./aim.ts";
import { Crowd } from "./crowd.ts";
import { Compositor, type Output } from "./eyes.ts";
import { Lens } from "./lens.ts";
import type { Moment, Path, Pick, Viewpoint } from "./moment.ts";
import { paintDamageLayers, paintLayers, withPictures } from "./paint/textures.ts";
import { Paths } from "./paths.ts";
import { affordableQuality, chosenLevel, Pacing } from "./quality.ts";
import { Site } from "./site.ts";
import { type Shared, share } from "./surface.ts";

export type { Figures, Moment, Path, Pick, Viewpoint } from "./moment.ts";

const aboveEverything = 1e9;

/** Draws a drill in three dimensions, with z up. */
export class Stage {
  private madeRenderer: WebGLRenderer | undefined;
  private readonly quality = affordableQuality();
  private readonly pacing = new Pacing(this.quality.sharpRatio, chosenLevel());
  private readonly shared: Shared;
  private readonly graph = new SceneGraph();
  private readonly crowd = new Crowd();
  private readonly arms = new TrackedArms();
  private readonly paths = new Paths();
  private readonly lens = new Lens();
  private readonly eye = new Vector3();
  private readonly frustum = new Frustum();
  private readonly worldToClip = new Matrix4();
  private readonly ray = new Ray();
  private site: Site | undefined;
  private compositor: Compositor | undefined;
  /** The camera of the last picture, if that was not the view's own. */
  private lastEye: Viewpoint["camera"] | undefined;
  private moment: Moment | undefined;
  private paintedDamage = false;
  private pictures: string[] = [];
  private width = 1;
  private height = 1;
  private layerHeight: number | undefined;

  /** It needs WebGL 2 only to draw. */
  constructor(private readonly canvas: HTMLCanvasElement) {
    this.shared = share(paintLayers(this.quality.fineTextures));
    this.graph.add(this.crowd.group, this.arms.troop.mesh, this.paths.group);
  }

  apply(scene: Scene): void {
    const pictures = scene.textures.map(({ image }) => image);
    if (pictures.some((image, i) => image !== this.pictures[i])) {
      const { layers } = this.shared;
      layers.value.dispose();
      layers.value = withPictures(layers.value, pictures);
      this.pictures = pictures;
    }
    if (isDamaged(scene) && !this.paintedDamage) {
      paintDamageLayers(this.shared.layers.value);
      this.paintedDamage = true;
    }
    if (this.site?.canFollow(scene)) {
      this.site.follow(scene);
      return;
    }
    this.site?.dispose();
    this.site = new Site(scene, this.shared, this.quality.multisample);
    this.graph.add(this.site.group);
  }

  /** In CSS pixels. The canvas's own style is left alone. */
  resize(width: number, height: number): void {
    this.width = Math.max(1, width);
    this.height = Math.max(1, height);
    this.fitCanvas();
  }

  /** `elapsedSeconds` is the real time since the last call. */
  draw(moment: Moment, view: Viewpoint, elapsedSeconds: number, output?: Output): void {
    const { site, renderer, pacing } = this;
    if (!site) return;
    let seconds = Math.max(0, elapsedSeconds);
    this.moment = moment;
    this.lastEye = output?.eyes.at(0)?.camera;
    this.layerHeight = output?.layer?.height;
    pacing.update(view.camera, seconds, moment.peopleTick, output?.layer !== undefined);
    if (pacing.level.ratio !== renderer.getPixelRatio() && !output?.layer) this.fitCanvas();
    renderer.info.reset();
    site.doors.swing(moment.openings, seconds);
    if (!output) {
      this.paint(site, moment, view, seconds);
      return;
    }
    this.compositor ??= new Compositor(this.quality.multisample);
    this.compositor.compose(renderer, output, pacing.level.name === "lowest" ? 0.7 : 1, ({ camera }) => {
      this.paint(site, moment, { ...view, camera, head: view.camera }, seconds);
      // The other eye sees the same instant.
      seconds = 0;
    });
  }

  /** For a headset to draw with. */
  get context(): WebGL2RenderingContext {
    return this.renderer.getContext() as WebGL2RenderingContext;
  }

  /** What the last picture took. */
  get cost(): { triangles: number; people: number; level: string; pixels: string } {
    const { triangles } = this.renderer.info.render;
    const pixels = `${this.canvas.width}x${this.canvas.height}`;
    return { triangles, people: this.crowd.shown, level: this.pacing.level.name, pixels };
  }

  /** Shows a headset nothing but its overlay. */
  drawBlank(output: Output): void {
    this.compositor ??= new Compositor(this.quality.multisample);
    this.compositor.compose(this.renderer, output, 1, () => undefined);
  }

  /** The door, the person or the item at a point of the last picture, or within a few pixels of it. */
  pick(ndcX: number, ndcY: number, view: Viewpoint): Pick | null {
    if (!this.site || !this.moment) return null;
    const { sight, solids, doors, incident } = this.site;
    this.look(this.site, view);
    const caster = new Raycaster();
    caster.setFromCamera(new Vector2(ndcX, ndcY), this.lastEye ?? view.camera);
    const most = solids.distance(caster.ray, Infinity, sight.cutZ);
    const door = doors.pick(caster.ray, most, sight, this.lens);
    const person = this.crowd.pick(this.moment.figures, view, caster.ray, most, sight, this.lens);
    const item = incident?.items.pick(caster.ray, most, sight, this.lens);
    if (item && item.distance < Math.min(door?.distance ?? Infinity, person?.distance ?? Infinity))
      return { kind: "item", index: item.index };
    // A busy doorway always has someone in it, and is just the one that an instructor wants to lock.
    if (door && (!person || door.distance < person.distance + 1.5)) return { kind: "opening", index: door.index };
    return person ? { kind: "person", index: person.index } : null;
  }

  /** The place on the building or the ground at a point of the last picture. */
  aim(ndcX: number, ndcY: number, view: Viewpoint): Aim | null {
    if (!this.site || !this.moment) return null;
    this.look(this.site, view);
    const caster = new Raycaster();
    caster.setFromCamera(new Vector2(ndcX, ndcY), this.lastEye ?? view.camera);
    return aimAlong(caster.ray, this.site, this.site.sight.cutZ, this.moment.openings);
  }

  /** How far it is, up to `most`, to a wall, a floor, a ceiling, a stair, or a shut door or window. */
  distanceToWall(from: Vector3, direction: Vector3, most: number): number {
    this.ray.set(from, direction).direction.normalize();
    return this.site?.solids.distance(this.ray, most, Infinity, this.moment?.openings) ?? most;
  }

  /** The elevation above which the last picture was cut away, or Infinity. */
  get cutZ(): number {
    return this.site?.sight.cutZ ?? Infinity;
  }

  /** Whether, in the last picture, no wall, floor, shut door or thick smoke stood between the camera and a point. */
  sees(point: Vector3): boolean {
    if (!this.isClear(this.eye, point)) return false;
    const away = this.eye.distanceTo(point);
    this.ray.set(this.eye, point).direction.sub(this.eye).normalize();
    return (this.site?.solids.distance(this.ray, away, this.cutZ, this.moment?.openings) ?? away) >= away;
  }

  /** Whether the smoke lets someone at one point make out a person at another. */
  isClear(from: Vector3, to: Vector3): boolean {
    return this.site?.incident?.isClear(from, to) ?? true;
  }

  /** Draws an object too, through changes of scene. Returns the way to take it out; its maker disposes of it. */
  add(object: Object3D): () => void {
    this.graph.add(object);
    return () => this.graph.remove(object);
  }

  /** Replaces the lines that are drawn along the floor. */
  showPaths(paths: readonly Path[]): void {
    this.paths.apply(paths);
  }

  dispose(): void {
    const parts = [this.site, this.crowd, this.arms.troop, this.paths, this.compositor, this.shared.layers.value];
    for (const part of [...parts, this.madeRenderer]) part?.dispose();
    this.site = undefined;
  }

  private get renderer(): WebGLRenderer {
    if (this.madeRenderer) return this.madeRenderer;
    // A canvas without alpha spares the browser blending it into the page, and three.js never asks for one.
    const { canvas, quality } = this;
    const context = canvas.getContext("webgl2", { alpha: false, antialias: quality.multisample, stencil: true });
    const renderer = new WebGLRenderer({ canvas, context: context ?? undefined, stencil: true });
    renderer.info.autoReset = false;
    // Nearest first within each turn, whatever the material: shading hidden pixels costs more than changing state.
    renderer.setOpaqueSort((a, b) => a.renderOrder - b.renderOrder || a.z - b.z || a.id - b.id);
    this.madeRenderer = renderer;
    return renderer;
  }

  private paint(site: Site, moment: Moment, view: Viewpoint, seconds: number): void {
    const { camera } = view;
    const { eye, frustum, lens, renderer } = this;
    const { detail } = this.pacing.level;
    if (moment.lightsOut) site.prepareIncident();
    if (moment.traffic.visitors.length > 0) site.prepareTown();
    const { incident, doors, town, sight } = site;
    this.look(site, view);
    this.shared.cut.value = Math.min(sight.cutZ, aboveEverything);
    this.worldToClip.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    frustum.setFromProjectionMatrix(this.worldToClip);
    site.draw(moment, view, eye, lens);
    this.crowd.draw(moment, view, seconds, { eye, sight, frustum, lens, detail });
    this.arms.draw(moment, view, sight);
    town?.draw(moment, view, seconds, { eye, frustum, lens, sight, detail });
    incident?.draw(moment, view, seconds, { eye, frustum, lens, ajar: doors.ajar });
    if (incident) incident.render(renderer, this.graph, camera);
    else renderer.render(this.graph, camera);
  }

  private fitCanvas(): void {
    this.renderer.setDrawingBufferSize(this.width, this.height, this.pacing.level.ratio);
  }

  private look(site: Site, { camera, cutFloor }: Viewpoint): void {
    camera.updateMatrixWorld();
    this.eye.setFromMatrixPosition(camera.matrixWorld);
    this.lens.update(camera, this.eye, this.layerHeight ?? this.height);
    site.sight.update(this.eye, cutFloor, site.doors.ajar);
  }
}
