import { Box3, type Frustum, Group, type Object3D, type WebGLRenderer } from "three";
import { Gear } from "../gear/gear.ts";
import { Device_Kind } from "../gen/scene_pb.ts";
import { distance, easing } from "../geometry.ts";
import type { Lens } from "../scene/lens.ts";
import type { Fabric } from "../scene/mesh/fabric.ts";
import type { Layout } from "../scene/mesh/layout.ts";
import { isOnlooker, type Moment, type Viewpoint } from "../scene/moment.ts";
import type { Sight } from "../scene/sight.ts";
import type { Shared } from "../scene/surface.ts";
import { Air, opticalDepth, reflectingDepth, type Smoke, seenFromAbove, shiningVeil } from "./air.ts";
import { Blaze } from "./blaze.ts";
import { type Cell, cellAt, cellsOf, type Spot } from "./cells.ts";
import { Devices } from "./devices.ts";
import { Effects } from "./effects.ts";
import { Items } from "./items.ts";
import { paintNoise } from "./noise.ts";
import type { Spray } from "./particles.ts";
import type { PartUniforms } from "./parts.ts";
import { Tints } from "./tints.ts";

// Smoke dims the lamps that hang in it. This much light is left under any layer, or a trainee would be blind in
// air through which the simulated people still see.
const leastAmbient = 0.55;
const ambientLagS = 0.5;
// Of the usual light, in smoke under emergency lighting.
const emergencyShare = 0.35;
// The clock starts again before a shader's floats grow coarse.
const clockWrapsS = 1000;

/** Where a picture is taken from. */
export interface Outlook {
  eye: Spot;
  frustum: Frustum;
  lens: Lens;
  /** For each opening, 1 if it is a door that is not quite shut. */
  ajar: Uint8Array;
}

const box = new Box3();

/** The instructor can spare trainees the smoke, and still sees it from outside their heads. */
const showsSmoke = ({ fire }: Moment, view: Viewpoint) => fire.training.smoke || isOnlooker(view);

/** All that is drawn of a scene in which something can burn. */
export class Incident {
  /** What is solid, and so is drawn with the building. */
  readonly group = new Group();
  readonly items: Items;
  private readonly devices: Devices;
  private readonly gear: Gear;
  private readonly tints: Tints;
  private readonly cells: readonly Cell[];
  private readonly air: Air;
  private readonly blaze: Blaze;
  private readonly sprinklers: (Spray & { device: number })[];
  private readonly uniforms: PartUniforms;
  private readonly stillness = matchMedia("(prefers-reduced-motion: reduce)");
  private effects: Effects | undefined;
  private ambient = 1;
  private leaps = -1;

  constructor(
    private readonly layout: Layout,
    fabric: Fabric,
    private readonly sight: Sight,
    { veiled }: Shared,
    private readonly multisample: boolean,
  ) {
    const { scene } = layout;
    this.uniforms = { noise: { value: paintNoise() }, clock: { value: 0 }, veiled };
    this.cells = cellsOf(scene);
    this.air = new Air(this.cells);
    this.blaze = new Blaze(this.cells);
    this.items = new Items(layout, fabric, this.uniforms);
    this.devices = new Devices(layout, fabric, this.uniforms);
    this.gear = new Gear(layout, fabric, sight, this.cells);
    this.tints = new Tints(scene);
    this.sprinklers = scene.devices.flatMap(({ kind, atXyz: [x, y, z] }, device) =>
      kind === Device_Kind.SPRINKLER ? { x, y, z, device, cell: cellAt(this.cells, { x, y, z: z - 0.1 }) } : [],
    );
    this.group.add(this.items.parts.group, this.devices.parts.group, this.gear.group, this.tints.group);
  }

  draw(moment: Moment, view: Viewpoint, seconds: number, outlook: Outlook): void {
    const { fire } = moment;
    const { clock } = this.uniforms;
    if (!this.stillness.matches) clock.value = moment.clockS % clockWrapsS;
    this.air.update(fire, seconds, showsSmoke(moment, view));
    this.blaze.update(fire, seconds);
    this.adapt(
      view.cutFloor === null ? outlook.eye : null,
      fire.leaps === this.leaps ? easing(seconds, ambientLagS) : 1,
    );
    this.leaps = fire.leaps;
    this.items.draw(fire, this.sight);
    this.devices.draw(fire, this.sight, clock.value);
    this.gear.draw(moment, view, outlook.lens, seconds, clock.value);
    this.tints.draw(moment, view, this.sight.cutZ);
    this.drawEffects(moment, view, outlook);
  }

  /** Renders the building and all that is in it. While there is no fire to see, that is all that it does. */
  render(renderer: WebGLRenderer, graph: Object3D, camera: Viewpoint["camera"]): void {
    if (this.effects && this.uniforms.veiled.value) this.effects.render(renderer, graph, camera);
    else renderer.render(graph, camera);
  }

  /** Whether the smoke lets someone at one point make out a person at another. */
  isClear(from: Spot, to: Spot): boolean {
    return opticalDepth(this.air.smokes, from, to) < reflectingDepth;
  }

  dispose(): void {
    for (const part of [this.items, this.devices, this.gear, this.tints, this.effects, this.uniforms.noise.value])
      part?.dispose();
    this.uniforms.veiled.value = 0;
  }

  /** Dims the light by the smoke over the eye, if that is indoors. */
  private adapt(eye: Spot | null, share: number): void {
    const cell = eye && this.air.smokes.length > 0 ? cellAt(this.cells, eye, 0.3) : undefined;
    const smoke = cell && this.air.in(cell);
    const overhead = smoke ? smoke.upperPerM * Math.max(smoke.cell.ceilingZ - smoke.layerZ, 0) : 0;
    this.ambient += share * (leastAmbient + (1 - leastAmbient) * Math.exp(-overhead / 2) - this.ambient);
  }

  private drawEffects(moment: Moment, view: Viewpoint, { eye, frustum, ajar }: Outlook): void {
    const { fire } = moment;
    const { discharges } = this.gear;
    const { layout, sight, uniforms } = this;
    const shows = ({ x, y, z, cell }: Spot & { cell: Cell | undefined }) => sight.showsAt(x, y, cell?.floorZ ?? z, 1.5);
    const smokes = view.gauge ? [] : this.smokesInView(view, frustum);
    const flames = this.blaze.flames.filter(shows);
    const sprays = this.sprinklers.filter(
      (sprinkler) => fire.isOn(sprinkler.device) && this.devices.isThere(sprinkler.device) && shows(sprinkler),
    );
    const fires = [...this.gear.fires, ...this.blaze.fires].filter(({ z, cell }) => (cell?.floorZ ?? z) < sight.cutZ);
    const laid = [smokes, fires, sprays, fire.scorches, ...Object.values(discharges)];
    const dark = moment.lightsOut && !isOnlooker(view);
    const any = laid.some((list) => list.length > 0) || this.ambient < 0.99 || dark;
    const ambient = this.ambient * (dark && layout.isIndoors(eye.x, eye.y, eye.z) ? emergencyShare : 1);
    uniforms.veiled.value = any ? 1 : 0;
    if (!any) return;

    this.effects ??= new Effects(layout, uniforms, this.multisample);
    const { effects } = this;
    const clock = uniforms.clock.value;
    const clarity = (spot: Spot) => Math.exp(-opticalDepth(smokes, eye, spot));
    // An overlay's colours must match its key, so nothing lights, stains or veils them.
    const plain = view.gauge !== undefined;
    effects.firelight.follow(sight.screens);
    effects.firelight.draw(plain ? [] : fires, eye, ajar, this.ambient, clock);
    effects.firelight.darken(dark ? (view.cutFloor ?? layout.floorAt(eye.z)) : null);
    effects.scorch.draw(plain ? [] : fire.scorches);
    effects.smoke.draw(smokes, fires, eye, ambient, clock);
    sprays.sort((a, b) => distance(a, eye) - distance(b, eye));
    const [wind, smoky] = [fire.training.wind, showsSmoke(moment, view)];
    const scenery = { clock, ambient, wind, smoky, clarity, smokeIn: (cell: Cell) => this.air.in(cell) };
    effects.particles.draw(plain ? [] : fires.filter(shows), sprays, scenery);
    effects.flames.draw(flames, (spot) => clarity(spot) ** shiningVeil);
    effects.agent.draw(discharges, scenery);
  }

  private smokesInView({ cutFloor }: Viewpoint, frustum: Frustum): Smoke[] {
    const { layout, sight } = this;
    const inView = this.air.smokes.filter(({ cell: { bounds, floorZ, ceilingZ } }) => {
      box.min.set(bounds.x0, bounds.y0, floorZ);
      box.max.set(bounds.x1, bounds.y1, ceilingZ);
      if (floorZ > sight.cutZ || !frustum.intersectsBox(box)) return false;
      for (let floor = layout.floorAt(floorZ); floor <= layout.floorAt(ceilingZ - 0.1); floor++)
        if (sight.shows("shell", 2 * floor, bounds)) return true;
      return false;
    });
    const cut = cutFloor === null ? undefined : layout.scene.floors[cutFloor];
    if (!cut) return inView;
    const topZ = Math.max(cut.elevation + cut.height, sight.cutZ);
    return inView.map((smoke) => {
      // A room of this floor keeps all its smoke, however tall it is.
      const own = layout.scene.rooms[smoke.cell.room]?.floor === cutFloor;
      return seenFromAbove(smoke, cut.elevation, own ? Infinity : topZ);
    });
  }
}
