import { BufferGeometry, Float32BufferAttribute, Group, Points, PointsMaterial } from "three";
import type { Fabric } from "./mesh/fabric.ts";
import { sounders } from "./mesh/fittings.ts";
import type { Fixture } from "./mesh/fixings.ts";
import type { Layout } from "./mesh/layout.ts";
import { flash } from "./paint/pictures.ts";
import { paintSprite } from "./paint/textures.ts";
import type { Sight } from "./sight.ts";

// A smooth pulse, far slower than the three flashes a second that can bring on seizures.
const pulseSeconds = 1.4;

/** The red glow under each sounder while its zone's alarm rings. */
export class Beacons {
  readonly group = new Group();
  private readonly material = new PointsMaterial({
    map: paintSprite(flash),
    size: 0.9,
    transparent: true,
    depthWrite: false,
  });
  private clusters: { floor: number; zone: number; points: Points }[] = [];
  private readonly sounders: Fixture[];
  private hanging = "";

  constructor(private readonly layout: Layout) {
    this.sounders = sounders(layout);
  }

  /** A sounder that has come down with its ceiling does not glow. */
  follow(fabric: Fabric): void {
    const { layout } = this;
    const hangs = this.sounders.map(({ fixing }) => fabric.keeps(fixing));
    if (hangs.join() === this.hanging) return;
    this.hanging = hangs.join();
    for (const { points } of this.clusters) points.removeFromParent().geometry.dispose();
    const { sounderZones, soundersXyz: xyz } = layout.scene;
    const places = new Map<string, { floor: number; zone: number; at: number[] }>();
    for (let i = 0; i < xyz.length; i += 3) {
      if (!hangs[i / 3]) continue;
      const [floor, zone] = [layout.floorAt(xyz[i + 2] - 0.05), sounderZones[i / 3]];
      const place = places.get(`${floor} ${zone}`) ?? { floor, zone, at: [] };
      places.set(`${floor} ${zone}`, place);
      place.at.push(xyz[i], xyz[i + 1], xyz[i + 2] - 0.06);
    }
    this.clusters = [...places.values()].map(({ floor, zone, at }) => {
      const points = new Points(
        new BufferGeometry().setAttribute("position", new Float32BufferAttribute(at, 3)),
        this.material,
      );
      this.group.add(points);
      return { floor, zone, points };
    });
  }

  draw(sounding: Uint8Array, clockS: number, sight: Sight): void {
    this.material.opacity = 0.6 + 0.4 * Math.cos((2 * Math.PI * clockS) / pulseSeconds);
    for (const { floor, zone, points } of this.clusters)
      points.visible = sounding[zone] === 1 && sight.shows("contents", 2 * floor + 1, this.layout.bounds);
  }

  dispose(): void {
    for (const { points } of this.clusters) points.geometry.dispose();
    this.material.map?.dispose();
    this.material.dispose();
  }
}
