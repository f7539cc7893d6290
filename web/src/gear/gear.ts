import { type Camera, Group, Vector3 } from "three";
import type { Fire } from "../fire/blaze.ts";
import type { Cell, Spot } from "../fire/cells.ts";
import { Extinguisher_Agent as Agent } from "../gen/scene_pb.ts";
import { easing, turnBetween } from "../geometry.ts";
import { PuffKind, type Unit } from "../net/attack.ts";
import { Activity } from "../net/people.ts";
import type { Lens } from "../scene/lens.ts";
import type { Fabric } from "../scene/mesh/fabric.ts";
import type { Layout } from "../scene/mesh/layout.ts";
import { along, between, length, minus, type V3 } from "../scene/mesh/vector.ts";
import { type Figures, isOnlooker, type Moment, type Viewpoint } from "../scene/moment.ts";
import { paintPictures } from "../scene/paint/textures.ts";
import type { Sight } from "../scene/sight.ts";
import type { Discharges } from "./agent_effects.ts";
import { Artwork } from "./artwork.ts";
import { Blankets } from "./blankets.ts";
import { drawCarried, drawInView, drawTracked } from "./carrying.ts";
import { Drift } from "./drift.ts";
import { Jet } from "./jets.ts";
import { Resting } from "./resting.ts";
import { drawGaze, drawThrow } from "./sightlines.ts";
import { direction, type Mount, mountAt, Sketch, world } from "./sketch.ts";
import { Sketches } from "./sketches.ts";
import type { Make } from "./unit_shapes.ts";

// Rows come ten times a second.
const aimLagS = 0.08;
// A stream keeps to the nozzle's line for about this share of its way.
const straightShare = 0.55;
const idleGazeM = 1.5;
const linePixels = 1.2;
// The ring keeps its size in the view.
const ringShare = 0.07;
const leastRingM = 0.12;
// Ours, for its light alone: the heat release of a fireball, for each square metre of its radius squared.
const fireballKwPerM2 = 2500;

/** A unit that someone works, as it is shown. */
interface Worked {
  holder: number | null;
  heading: number;
  pitch: number;
  lands: V3;
  jet: Jet;
}

/** One picture's circumstances. */
interface Picture {
  moment: Moment;
  view: Viewpoint;
  lens: Lens;
  sketch: Sketch;
  /** Since the last, or infinity if this one does not follow from that. */
  seconds: number;
}

const point = new Vector3();
const v3Of = ({ x, y, z }: Spot): V3 => [x, y, z];
const feetOf = ({ x, y, z }: Figures, person: number): V3 => [x[person], y[person], z[person]];
const isThere = ({ count, activity }: Figures, person: number) => person < count && activity[person] !== Activity.gone;

function mountOfCamera({ matrixWorld: { elements: m } }: Camera): Mount {
  return {
    origin: [m[12], m[13], m[14]],
    ahead: [-m[8], -m[9], -m[10]],
    left: [-m[0], -m[1], -m[2]],
    up: [m[4], m[5], m[6]],
  };
}

/** All that is drawn of fighting a fire. */
export class Gear {
  /** What is solid, and so is drawn with the building. */
  readonly group = new Group();
  /** What is to be laid over that. */
  discharges: Discharges = { jets: [], puffs: [], rings: [] };
  private readonly makes: Make[];
  private readonly sketches: Sketches;
  private readonly resting: Resting;
  private readonly blankets = new Blankets();
  private readonly drift: Drift;
  private readonly worked = new Map<number, Worked>();
  private leaps = -1;

  constructor(
    private readonly layout: Layout,
    fabric: Fabric,
    private readonly sight: Sight,
    cells: readonly Cell[],
  ) {
    const { extinguishers, training } = layout.scene;
    const { drawings, pictures } = new Artwork(layout.scene);
    const us = training?.usLabels ?? false;
    this.makes = extinguishers.map(({ agent, cartridge }, i) => ({ agent, cartridge, us, label: pictures[i].label }));
    this.sketches = new Sketches(paintPictures(drawings));
    const signs = pictures.map(({ sign }) => sign);
    this.resting = new Resting(layout, fabric, this.makes, signs);
    this.drift = new Drift(cells);
    this.group.add(this.sketches.group, this.blankets.troop.mesh);
  }

  /** The fireballs, which light the room as fires do. */
  get fires(): Fire[] {
    return this.drift.puffs
      .filter(({ kind }) => kind === PuffKind.fireball)
      .map((ball) => ({ ...ball, kw: fireballKwPerM2 * ball.radius ** 2 * ball.density, topZ: ball.z + ball.radius }));
  }

  draw(moment: Moment, view: Viewpoint, lens: Lens, elapsedS: number, clock: number): void {
    const { sight, sketches } = this;
    const { fire } = moment;
    const seconds = fire.leaps === this.leaps ? elapsedS : Infinity;
    this.leaps = fire.leaps;
    this.drift.update(fire.puffs, seconds);
    const puffs = this.drift.puffs.filter(({ x, y, z, radius, cell }) =>
      sight.showsAt(x, y, cell?.floorZ ?? z, radius),
    );
    this.discharges = { jets: [], puffs, rings: [] };
    const laid = puffs.filter(({ kind }) => kind === PuffKind.blanket);
    this.blankets.draw(laid, this.layout.scene.groundZ);

    const picture = { moment, view, lens, seconds, sketch: new Sketch() };
    for (const [index, unit] of fire.units.entries()) {
      const scripted = index >= this.makes.length;
      const inUse = unit.holder === null ? scripted : isThere(moment.figures, unit.holder);
      if (inUse) this.drawWorked(index, unit, picture);
      else this.worked.delete(index);
    }
    if (isOnlooker(view)) this.drawHeads(picture);
    sketches.begin();
    sketches.add(picture.sketch);
    this.resting.draw(sketches, fire, sight, clock);
  }

  dispose(): void {
    this.sketches.dispose();
    this.blankets.troop.dispose();
  }

  private drawWorked(index: number, unit: Unit, picture: Picture): void {
    const { moment, view, lens, sketch, seconds } = picture;
    const { holder, agent } = unit;
    const worked = this.follow(index, unit, seconds);
    const feet = holder === null ? v3Of(unit) : feetOf(moment.figures, holder);
    const shows = (holder !== null && holder === view.hiddenPerson) || this.sight.showsAt(...feet, 6);
    if (!shows || (agent === Agent.BLANKET && unit.fill === 0)) return;

    const { lands, jet } = worked;
    const from = this.drawHeld(index, unit, worked, picture);
    const reachM = length(minus(lands, from));
    const toward = along(v3Of(unit), direction(worked.heading, worked.pitch), straightShare * reachM);
    const arc = { from, toward, to: lands, flow: unit.discharging ? Math.sqrt(unit.pressure) : 0 };
    jet.advance(arc, seconds);
    if (jet.flowing && agent !== Agent.BLANKET) this.discharges.jets.push(jet);
    if (holder === null) return;

    const [x, y, z] = lands;
    const own = holder === view.player || holder === view.hiddenPerson;
    if (own && moment.fire.training.aimingAid && (unit.pinOut || agent === Agent.BLANKET) && unit.fill > 0)
      this.discharges.rings.push({ x, y, z, radius: Math.max(ringShare * reachM, leastRingM) });
    if (isOnlooker(view) && agent !== Agent.BLANKET)
      drawThrow(sketch.pen(world), arc, linePixels * lens.metresPerPixel(point.set(...from)));
  }

  private follow(index: number, unit: Unit, seconds: number): Worked {
    const { holder, heading, pitch, agent } = unit;
    const before = this.worked.get(index);
    const same = before?.holder === holder && before.jet.agent === agent;
    const worked = same ? before : { holder, heading, pitch, lands: v3Of(unit.lands), jet: new Jet(agent) };
    const share = easing(seconds, aimLagS);
    worked.heading += share * turnBetween(worked.heading, heading);
    worked.pitch += share * (pitch - worked.pitch);
    worked.lands = between(worked.lands, v3Of(unit.lands), share);
    this.worked.set(index, worked);
    return worked;
  }

  /** Returns where its stream starts. A scripted operator has no body, and nothing of theirs is drawn. */
  private drawHeld(index: number, unit: Unit, worked: Worked, { moment, view, sketch }: Picture): V3 {
    const { figures } = moment;
    const { holder } = unit;
    const make = this.makes.at(index);
    if (holder === null || !make) return v3Of(unit);
    const stance = mountAt(feetOf(figures, holder), figures.heading[holder]);
    const limbs = moment.limbs.get(holder);
    const own = holder === view.hiddenPerson;
    const real = own && view.room !== undefined && !limbs?.left && !limbs?.unplaced;
    if (limbs?.aims) return drawTracked(sketch, make, unit, stance, limbs, real && limbs.aims === "right");
    if (own) return drawInView(sketch, make, unit, mountOfCamera(view.head ?? view.camera), view.head !== undefined);
    return drawCarried(sketch, make, unit, {
      stance,
      crouching: figures.activity[holder] === Activity.crawling,
      heading: holder === view.player ? figures.heading[holder] : worked.heading,
      pitch: worked.pitch,
    });
  }

  private drawHeads({ moment: { fire, figures }, lens, sketch }: Picture): void {
    for (const head of fire.heads) {
      if (!isThere(figures, head.person)) continue;
      const [x, y, floorZ] = feetOf(figures, head.person);
      if (!this.sight.showsAt(x, y, floorZ, idleGazeM)) continue;
      const eyes: V3 = [x, y, head.z];
      const held = fire.units.find(({ holder }) => holder === head.person);
      const mostM = held ? length(minus(v3Of(held.lands), eyes)) : idleGazeM;
      drawGaze(sketch.pen(world), eyes, head, floorZ, mostM, linePixels * lens.metresPerPixel(point.set(...eyes)));
    }
  }
}
