import { Group, type Vector3 } from "three";
import { Incident } from "../fire/incident.ts";
import type { Scene } from "../gen/scene_pb.ts";
import { differing, isSameBuilding } from "../net/scene_change.ts";
import { Town } from "../streets/town.ts";
import { Beacons } from "./beacons.ts";
import { Clouds } from "./clouds.ts";
import { Doors } from "./doors.ts";
import { Imported } from "./imported/imported.ts";
import type { Lens } from "./lens.ts";
import { Lifts } from "./lifts.ts";
import { Building } from "./mesh/building.ts";
import { Fabric } from "./mesh/fabric.ts";
import { placeLamps } from "./mesh/fittings.ts";
import { Layout } from "./mesh/layout.ts";
import { Materials, Model } from "./model.ts";
import type { Moment, Viewpoint } from "./moment.ts";
import { Outdoors } from "./outdoors.ts";
import { Light } from "./paint/light.ts";
import { Plates } from "./plates.ts";
import { Sight } from "./sight.ts";
import { Solids } from "./solids.ts";
import type { Shared } from "./surface.ts";

/** Everything that is made from the scene of one building. It follows changes, and makes again only what they touch. */
export class Site {
  readonly group = new Group();
  readonly layout: Layout;
  readonly fabric: Fabric;
  readonly sight: Sight;
  readonly solids: Solids;
  readonly doors: Doors;
  /** Only where something can burn, or the lights have failed. */
  incident: Incident | undefined;
  /** Only where there are streets or visitors. */
  town: Town | undefined;
  private readonly lights: Light[];
  private readonly materials: Materials;
  private readonly building: Building;
  private readonly model: Model;
  private readonly lifts: Lifts;
  private readonly plates: Plates;
  private readonly beacons: Beacons;
  private readonly outdoors: Outdoors;
  private readonly clouds: Clouds;
  private readonly imported: Imported;

  constructor(
    scene: Scene,
    private readonly shared: Shared,
    private readonly multisample: boolean,
  ) {
    const layout = new Layout(scene);
    const fabric = new Fabric(scene);
    const lamps = placeLamps(layout);
    this.layout = layout;
    this.fabric = fabric;
    this.lights = scene.floors.map((_, floor) => new Light(layout, fabric, floor, lamps));
    this.sight = new Sight(layout, fabric.pieces);
    this.solids = new Solids(scene, fabric.pieces);
    this.materials = new Materials(
      shared,
      this.lights.map(({ map }) => map),
    );
    this.building = new Building(layout, fabric);
    this.model = new Model(layout, this.materials);
    this.clouds = new Clouds(layout, this.solids, shared);
    this.doors = new Doors(layout, this.materials.leaves);
    this.lifts = new Lifts(layout, this.materials);
    this.plates = new Plates(layout, shared);
    this.beacons = new Beacons(layout);
    this.outdoors = new Outdoors(layout, shared);
    this.imported = new Imported(layout, fabric, shared);
    this.group.add(
      this.model.group,
      this.clouds.troop.mesh,
      this.doors.group,
      this.lifts.group,
      this.plates.group,
      this.beacons.group,
      this.outdoors.group,
      this.imported.group,
    );
    this.dress();
    if (scene.streets) this.prepareTown();
    if (scene.air.length + scene.items.length + scene.extinguishers.length > 0) this.prepareIncident();
  }

  prepareTown(): void {
    if (this.town) return;
    this.town = new Town(this.layout, this.layout.scene.streets, this.shared);
    this.group.add(this.town.group);
  }

  prepareIncident(): void {
    if (this.incident) return;
    this.incident = new Incident(this.layout, this.fabric, this.sight, this.shared, this.multisample);
    this.group.add(this.incident.group);
  }

  /** Whether `follow` can lead to a scene. */
  canFollow(scene: Scene): boolean {
    return isSameBuilding(scene, this.layout.scene) && scene.openings.length === this.layout.scene.openings.length;
  }

  follow(scene: Scene): void {
    const { layout, fabric } = this;
    const furniture = differing(layout.scene.obstacles, scene.obstacles);
    layout.scene = scene;
    const pieces = fabric.follow(scene);
    this.sight.follow(fabric.pieces);
    this.solids.follow(scene, fabric.pieces);
    this.dress();
    for (const [floor, light] of this.lights.entries()) {
      const moved = furniture.filter((obstacle) => obstacle.floor === floor);
      light.follow(pieces, moved);
    }
  }

  draw(moment: Moment, view: Viewpoint, eye: Vector3, lens: Lens): void {
    const { sight } = this;
    this.model.draw(sight);
    this.clouds.draw(moment.impacts, sight);
    this.doors.draw(moment.openings, sight, eye, lens);
    this.lifts.draw(moment, sight);
    this.plates.draw(sight);
    this.imported.draw(moment.fire, sight);
    this.beacons.draw(moment.sounding, moment.clockS, sight);
    this.outdoors.draw(view.camera, sight);
  }

  dispose(): void {
    this.group.removeFromParent();
    this.incident?.dispose();
    this.town?.dispose();
    for (const part of [
      this.model,
      this.clouds,
      this.doors,
      this.lifts,
      this.plates,
      this.beacons,
      this.outdoors,
      this.imported,
      this.materials,
    ])
      part.dispose();
  }

  private dress(): void {
    this.model.show(this.building.works());
    for (const part of [this.lifts, this.plates, this.beacons, this.outdoors]) part.follow(this.fabric);
  }
}
