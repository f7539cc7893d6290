import { type Frustum, Group, PlaneGeometry, type Ray, Sphere, Sprite, SpriteMaterial, Vector3 } from "three";
import { channelsOf } from "../gear/sketch.ts";
import { Role } from "../gen/live_pb.ts";
import { traineeLabel } from "../net/drill.ts";
import { Activity, Figure } from "../net/people.ts";
import { Cutouts } from "./cutouts.ts";
import { figureAttributes, figureMaterial, footingMaterial } from "./figure_materials.ts";
import type { Lens } from "./lens.ts";
import { commanderFigure, everydayColours } from "./looks.ts";
import { buildBed, buildFigure, buildWheelchair } from "./mesh/figure.ts";
import { scatter } from "./mesh/vector.ts";
import { type Figures, isOnlooker, type Moment, type Viewpoint } from "./moment.ts";
import { pointer } from "./paint/pictures.ts";
import { paintSprite } from "./paint/textures.ts";
import { labelColour } from "./palette.ts";
import { eyeHeightM, Posture, postureOf } from "./posture.ts";
import { Ranking } from "./ranking.ts";
import type { Sight } from "./sight.ts";
import { Throng } from "./throng.ts";
import { Troop } from "./troop.ts";

const height = 1.75;
const childShare = 0.72;
const bedAhead = 0.5; // of those who push it
const shoulders = 0.45;
const leastPixelsWide = 5; // figures that are further off are widened, so that a crowd never vanishes
const fastestGait = 4.5; // in m/s: a drill at many times real speed would otherwise be a blur of legs
const pickPixels = 7;
// The clock starts again before a shader's floats grow coarse.
const clockWrapsS = 3600;
const labelColours = Array.from({ length: 256 }, (_, label) =>
  channelsOf(Number.parseInt(labelColour(label).slice(1), 16)),
);
const topColours = everydayColours.map(channelsOf);

/** From how many pixels tall a figure has each shape, and how many may at each level of quality. The rest are cut-outs. */
const shapes = [
  { name: "fine", pixels: 80, most: [100, 30, 8, 5] },
  { name: "plain", pixels: 30, most: [600, 150, 30, 20] },
  { name: "coarse", pixels: 10, most: [4000, 600, 150, 60] },
] as const;

// Behind so many others, a cut-out will do at each level. Behind the last number, hardly a head would show.
const buriedFrom = [12, 6, 3, 3];
const hiddenFrom = 16;

const dress = new Map<Role | undefined, number>([
  [Role.WARDEN, Figure.staff],
  [Role.COMMANDER, commanderFigure],
  [Role.RESPONDER, Figure.firefighter],
]);

export interface Outlook {
  eye: Vector3;
  sight: Sight;
  frustum: Frustum;
  lens: Lens;
  /** As in a quality level. */
  detail: number;
}

const bounds = new Sphere(new Vector3(), 1.1);
const [feet, head, onRay] = [new Vector3(), new Vector3(), new Vector3()];

/** Everyone in sight, the nearest first and in the most detail. */
export class Crowd {
  readonly group = new Group();
  /** How many were in view in the last picture, behind others or not. */
  shown = 0;
  private readonly clock = { value: 0 };
  private readonly materials = [figureMaterial(this.clock, true), figureMaterial(this.clock, false), footingMaterial()];
  private readonly bodies = shapes.map(
    ({ name }) => new Troop(buildFigure(name), this.materials[name === "fine" ? 0 : 1], figureAttributes),
  );
  private readonly chairs = new Troop(buildWheelchair(), this.materials[1], figureAttributes);
  private readonly beds = new Troop(buildBed(), this.materials[1], figureAttributes);
  private readonly shadows = new Troop(new PlaneGeometry(2, 2), this.materials[2], figureAttributes);
  private readonly troops = [...this.bodies, this.chairs, this.beds, this.shadows];
  private readonly cutouts = new Cutouts();
  private readonly marker = new Sprite(new SpriteMaterial({ map: paintSprite(pointer), depthTest: false }));
  private readonly instance = new Float32Array(4 * figureAttributes.length);
  private readonly ranking = new Ranking();
  private readonly throng = new Throng();
  private phases = new Float32Array();
  private speeds = new Float32Array();
  private looks = new Float32Array();

  constructor() {
    this.marker.center.set(0.5, 0);
    this.marker.renderOrder = 9;
    // People are the cheapest of all to shade, and in a crowd they hide most of the room.
    for (const [index, { mesh }] of [...this.bodies, this.cutouts].entries()) mesh.renderOrder = index - 9;
    this.group.add(...this.troops.map(({ mesh }) => mesh), this.cutouts.mesh, this.marker);
  }

  draw(moment: Moment, view: Viewpoint, seconds: number, { eye, sight, frustum, lens, detail }: Outlook): void {
    const { figures } = moment;
    const { ranking, cutouts, bodies } = this;
    this.clock.value = moment.clockS % clockWrapsS;
    this.stride(figures, seconds);
    ranking.begin(figures.count);
    for (let i = 0; i < figures.count; i++) {
      bounds.center.set(figures.x[i], figures.y[i], figures.z[i] + height / 2);
      if (figures.activity[i] !== Activity.gone && i !== view.hiddenPerson && frustum.intersectsSphere(bounds))
        ranking.add(i, height / lens.metresPerPixel(bounds.center));
    }

    for (const troop of this.troops) troop.begin();
    cutouts.begin(ranking.count);
    this.throng.begin(eye);
    this.shown = 0;
    this.marker.visible = false;
    // An instructor tells groups apart by their colours. A trainee sees what people would wear.
    const byGroup = isOnlooker(view);
    let shape = 0;
    for (const i of ranking.largestFirst()) {
      const pixels = ranking.sizes[i];
      const own = figures.label[i] === traineeLabel;
      const upright = postureOf(figures.figure[i], figures.activity[i]) <= Posture.holding;
      const size = figures.figure[i] === Figure.child ? childShare : 1;
      const ordinary = upright && !own && i !== view.markedPerson;
      const behind = ordinary ? this.throng.add(figures.x[i], figures.y[i], figures.z[i] + size * height) : 0;
      if (behind <= hiddenFrom && !isShown(figures, i, view, sight)) continue;
      this.shown++;
      if (behind > hiddenFrom) continue;
      while (
        shape < shapes.length &&
        (pixels < shapes[shape].pixels || bodies[shape].count >= shapes[shape].most[detail])
      )
        shape++;
      const colour =
        byGroup || own ? labelColours[figures.label[i]] : topColours[((this.looks[i] * 4099) % topColours.length) | 0];
      const wider = Math.max(1, (leastPixelsWide * height) / pixels / shoulders);

      if (ordinary && (shape === shapes.length || behind > buriedFrom[detail])) {
        cutouts.add(figures, i, colour, this.looks[i], size, wider);
        continue;
      }
      this.describe(moment, view, i, colour, wider);
      // A trainee is worth more than the crowd around them.
      const earned = own ? shapes.findIndex((one) => pixels >= one.pixels) : shape;
      (bodies[earned] ?? bodies[shapes.length - 1]).add(this.instance);
      if (wider === 1 || i === view.markedPerson) this.shadows.add(this.instance);
      if (i === view.markedPerson) this.mark(figures, i, height / pixels);
    }
  }

  /** The person that the ray passes through or closest by, within `most` metres along it. */
  pick(figures: Figures, view: Viewpoint, ray: Ray, most: number, sight: Sight, lens: Lens) {
    let best: { index: number; distance: number; merit: number } | undefined;
    for (let index = 0; index < figures.count; index++) {
      if (!isShown(figures, index, view, sight)) continue;
      feet.set(figures.x[index], figures.y[index], figures.z[index] + 0.15);
      head.copy(feet).z += height - 0.3;
      const miss = Math.sqrt(Math.max(0, ray.distanceSqToSegment(feet, head, onRay)));
      const distance = onRay.distanceTo(ray.origin);
      const merit = distance + 10 * miss;
      if (miss > Math.max(shoulders / 2, pickPixels * lens.metresPerPixel(head)) || distance > most + 0.2) continue;
      if (!best || merit < best.merit) best = { index, distance, merit };
    }
    return best;
  }

  dispose(): void {
    for (const part of [...this.troops, this.cutouts, this.marker.material.map, this.marker.material]) part?.dispose();
  }

  /** Fills the instance in, and adds the chair or the bed that goes with it. */
  private describe(
    { figures, named, fire, limbs }: Moment,
    view: Viewpoint,
    i: number,
    colour: number[],
    wider: number,
  ): void {
    const { instance } = this;
    const own = figures.label[i] === traineeLabel;
    const tracked = own ? limbs.get(i) : undefined;
    let posture = postureOf(figures.figure[i], figures.activity[i]);
    if (tracked?.head && posture === Posture.crawling) posture = Posture.upright;
    if (own && posture === Posture.upright && fire.units.some(({ holder }) => holder === i)) posture = Posture.holding;
    instance[0] = figures.x[i];
    instance[1] = figures.y[i];
    instance[2] = figures.z[i];
    instance[3] = figures.heading[i];
    instance[4] = this.phases[i];
    instance[5] = this.speeds[i];
    instance[6] = this.looks[i];
    instance[7] = wider;
    instance.set(colour, 8);
    instance[11] = i === view.markedPerson ? 1 : 0;
    instance[12] = (own && dress.get(named.get(i)?.role)) || figures.figure[i];
    instance[13] = posture;
    instance[14] = figures.figure[i] === Figure.child ? childShare : 1;
    instance[15] = posture === Posture.inBed && figures.activity[i] === Activity.carried ? bedAhead : 0;
    instance[16] = tracked?.head ? eyeHeightM - tracked.head.z : 0;
    instance[17] = tracked?.head?.pitch ?? 0;
    instance[18] = tracked?.left || tracked?.right ? 1 : 0;
    instance[19] = tracked?.head ? 1 : 0;
    if (posture === Posture.seated) this.chairs.add(instance);
    if (posture === Posture.inBed) this.beds.add(instance);
  }

  /** Moves each person's legs on by the ground covered. Speeds are smoothed, or a shuffling queue would twitch. */
  private stride({ count, speed }: Figures, seconds: number): void {
    if (this.phases.length < count) {
      const [phases, speeds] = [this.phases, this.speeds];
      this.phases = Float32Array.from({ length: count + 64 }, (_, i) => phases[i] ?? 2 * Math.PI * scatter(i, 1));
      this.speeds = Float32Array.from({ length: count + 64 }, (_, i) => speeds[i] ?? speed[i] ?? 0);
      this.looks = Float32Array.from(this.phases, (_, i) => scatter(i));
    }
    const blend = 1 - Math.exp(-8 * seconds);
    const { speeds, phases, looks } = this;
    for (let i = 0; i < count; i++) {
      const pace = speeds[i] + blend * (Math.min(fastestGait, speed[i] || 0) - speeds[i]);
      const phase = phases[i] + (2 * Math.PI * pace * seconds) / (0.75 + 0.5 * pace);
      speeds[i] = pace;
      // Each sets off on the same foot in every window of a projection room.
      phases[i] = pace < 0.01 ? 2 * Math.PI * looks[i] : phase > 2 * Math.PI ? phase - 2 * Math.PI : phase;
    }
  }

  private mark({ x, y, z }: Figures, i: number, pixel: number): void {
    this.marker.position.set(x[i], y[i], z[i] + height + 0.15);
    this.marker.scale.setScalar(20 * pixel);
    this.marker.visible = true;
  }
}

function isShown({ activity, x, y, z }: Figures, i: number, view: Viewpoint, sight: Sight): boolean {
  if (activity[i] === Activity.gone || i === view.hiddenPerson) return false;
  return i === view.markedPerson ? z[i] < sight.cutZ + height : sight.showsAt(x[i], y[i], z[i], shoulders);
}
