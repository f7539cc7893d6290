import { type BufferGeometry, Group, Mesh, type ShaderMaterial, Sphere } from "three";
import type { Streets } from "../gen/scene_pb.ts";
import { FireState } from "../net/fire.ts";
import { Activity, nobody } from "../net/people.ts";
import { Kind, type Mover } from "../net/traffic.ts";
import { Crowd, type Outlook } from "../scene/crowd.ts";
import type { Layout } from "../scene/mesh/layout.ts";
import { Mesher } from "../scene/mesh/mesher.ts";
import type { Figures, Moment, Viewpoint } from "../scene/moment.ts";
import { geometryOf, type Shared, surfaceMaterial } from "../scene/surface.ts";
import { buildHeads, Lamps } from "./heads.ts";
import { glided, reckoned } from "./motion.ts";
import { buildNeighbours, buildRoads } from "./roads.ts";
import { Vehicles } from "./vehicles.ts";

const tileM = 90; // the mesher makes those outdoors three times as wide
const walkersSeenM = 250;
// The palette's grey, which no group is likely to have, so that passers-by are not taken for evacuees.
const walkersLabel = 7;
const apart = { named: new Map(), fire: new FireState() };
const bounds = new Sphere(undefined, 5);

/** The streets around a building, all that moves on them, and other simulators' entities. */
export class Town {
  readonly group = new Group();
  private readonly material: ShaderMaterial;
  private readonly fixed: Mesh<BufferGeometry>[];
  private readonly lamps: Lamps;
  private readonly vehicles: Vehicles;
  private readonly crowd = new Crowd();
  private readonly z: number;
  private walkers: Figures = { ...nobody(), speed: new Float32Array() };
  /** By slot, with the visitors after the last, and trainees' vehicles by -1 less their person. */
  private shown = new Map<number, Mover>();
  private before = { tick: 0, leaps: -1 };

  constructor(layout: Layout, streets: Streets | undefined, shared: Shared) {
    this.z = layout.scene.groundZ;
    const mesher = new Mesher(layout, tileM);
    if (streets) {
      buildRoads(mesher, streets, this.z);
      buildNeighbours(mesher, streets, this.z);
      buildHeads(mesher, streets.signals, this.z);
    }
    this.material = surfaceMaterial(shared);
    this.fixed = mesher.batches.map((batch) => new Mesh(geometryOf(batch), this.material));
    for (const mesh of this.fixed) mesh.renderOrder = 1;
    this.lamps = new Lamps(streets?.signals ?? [], this.z);
    this.vehicles = new Vehicles(shared);
    for (const part of [...this.fixed, this.lamps.troop.mesh, this.vehicles.group, this.crowd.group])
      this.group.add(part);
  }

  draw(moment: Moment, view: Viewpoint, seconds: number, { eye, frustum, lens, sight, detail }: Outlook): void {
    this.group.visible = sight.cutZ > this.z;
    const { traffic, tick } = moment;
    // Lamps flash by the wall clock, so that they go on flashing in a pause.
    const { clockS } = moment;
    this.lamps.draw(traffic.letters, clockS, eye, lens);

    const before = traffic.leaps === this.before.leaps ? this.shown : undefined;
    const ticks = tick - this.before.tick;
    this.before = { tick, leaps: traffic.leaps };
    this.shown = new Map();
    const place = (key: number, mover: Mover, itsTick: number, z = this.z) => {
      bounds.center.set(mover.x, mover.y, z);
      if (mover.kind === Kind.nothing || !frustum.intersectsSphere(bounds)) return;
      if (mover.kind === Kind.walker && bounds.center.distanceTo(eye) > walkersSeenM) return;
      this.shown.set(key, glided(before?.get(key), reckoned(mover, tick - itsTick), ticks, seconds));
    };
    for (const [slot, mover] of traffic.movers.entries()) place(slot, mover, traffic.moversTick);
    for (const [slot, visitor] of traffic.visitors.entries())
      place(traffic.movers.length + slot, visitor, traffic.tick, visitor.z);
    for (const car of traffic.cars) if (car.person !== view.player) place(-1 - car.person, car, traffic.tick);

    this.vehicles.begin();
    for (const mover of this.shown.values()) this.vehicles.add(mover, this.z, clockS);
    if (view.driven && view.hiddenPerson === null) this.vehicles.add(view.driven, this.z, clockS);
    const figures = this.figuresOf(traffic, ticks > 0);
    const onlooker = { ...view, hiddenPerson: null, markedPerson: null };
    this.crowd.draw({ ...moment, ...apart, figures }, onlooker, seconds, { eye, sight, frustum, lens, detail });
  }

  dispose(): void {
    for (const { geometry } of this.fixed) geometry.dispose();
    for (const part of [this.material, this.lamps.troop, this.vehicles, this.crowd]) part.dispose();
  }

  private figuresOf({ movers, visitors }: Moment["traffic"], moving: boolean): Figures {
    const slots = movers.length + visitors.length;
    if (this.walkers.count !== slots) this.walkers = { ...nobody(slots), speed: new Float32Array(slots) };
    const { walkers } = this;
    walkers.activity.fill(Activity.gone);
    walkers.label.fill(walkersLabel);
    for (const [slot, { kind, x, y, heading, speed }] of this.shown) {
      if (kind !== Kind.walker) continue;
      [walkers.x[slot], walkers.y[slot], walkers.heading[slot]] = [x, y, heading];
      walkers.z[slot] = visitors[slot - movers.length]?.z ?? this.z;
      walkers.speed[slot] = moving ? speed : 0;
      walkers.activity[slot] = Activity.walking;
    }
    return walkers;
  }
}
