import { Box3, Matrix4, Ray, Vector3 } from "three";
import { isIsolator } from "../gear/fixtures.ts";
import type { Item } from "../gen/scene_pb.ts";
import { type FireState, ItemState } from "../net/fire.ts";
import type { Lens } from "../scene/lens.ts";
import type { Fabric, Fixing } from "../scene/mesh/fabric.ts";
import { onFloor } from "../scene/mesh/fixings.ts";
import type { Layout } from "../scene/mesh/layout.ts";
import type { Part as Role } from "../scene/mesh/mesher.ts";
import { type Bounds, boundsOf } from "../scene/mesh/polygon.ts";
import type { Sight } from "../scene/sight.ts";
import { extentOf, outlineOf, partsOf } from "./item_shapes.ts";
import { type Packed, Parts, type PartUniforms } from "./parts.ts";

const pickPixels = 5;

interface Shown {
  item: Item;
  /** The device that cuts its supply, or -1. */
  isolator: number;
  /** A mesh is drawn in its place. */
  meshed: boolean;
  role: Role;
  footing: Fixing | undefined;
  bounds: Bounds;
  box: Box3;
  /** From the world to the box. */
  inward: Matrix4;
  /** Sums up the state for which `parts` were made. */
  state: number;
  parts: Packed[];
}

const [ownRay, grown, hit] = [new Ray(), new Box3(), new Vector3()];

/** The things that can burn. They char, glow and sink as they do. */
export class Items {
  readonly parts: Parts;
  private readonly shown: Shown[];

  constructor(
    layout: Layout,
    private readonly fabric: Fabric,
    uniforms: PartUniforms,
  ) {
    this.parts = new Parts(uniforms);
    const meshed = new Set(layout.scene.placedMeshes.flatMap(({ items }) => items));
    this.shown = layout.scene.items.map((item, index) => {
      const [x, y, z] = item.atXyz;
      const [low, high] = extentOf(item);
      return {
        item,
        isolator: layout.scene.devices.findIndex((device) => isIsolator(device) && device.id === item.id),
        meshed: meshed.has(index),
        role: layout.isIndoors(x, y, z + 0.01) ? "contents" : "exterior",
        footing: onFloor(layout, [x, y, z]),
        bounds: boundsOf([outlineOf(item)]),
        box: new Box3(new Vector3(...low), new Vector3(...high)),
        inward: new Matrix4().makeRotationZ(item.turn).setPosition(x, y, z).invert(),
        state: -1,
        parts: [],
      };
    });
  }

  draw(fire: FireState, sight: Sight): void {
    this.parts.begin();
    for (const [index, shown] of this.shown.entries()) {
      if (shown.meshed || !isInSight(shown, sight) || !this.fabric.keeps(shown.footing)) continue;
      const live = shown.isolator < 0 || !fire.isOn(shown.isolator);
      const state = (live ? 0 : 1e4) + fire.stateOf(index) + 4 * fire.burnt(index) + 1000 * fire.charred(index);
      if (state !== shown.state) {
        const alight = fire.stateOf(index) === ItemState.burning;
        shown.parts = partsOf(shown.item, fire.burnt(index), fire.charred(index), alight, live).map(Parts.pack);
        shown.state = state;
      }
      this.parts.add(shown.parts);
    }
  }

  /** The nearest item that the ray passes through or close by, within `most` metres along it. */
  pick(ray: Ray, most: number, sight: Sight, lens: Lens): { index: number; distance: number } | undefined {
    let best: { index: number; distance: number } | undefined;
    for (const [index, shown] of this.shown.entries()) {
      if (!isInSight(shown, sight) || !this.fabric.keeps(shown.footing)) continue;
      grown.copy(shown.box).expandByScalar(pickPixels * lens.metresPerPixel(hit.fromArray(shown.item.atXyz)));
      if (!ownRay.copy(ray).applyMatrix4(shown.inward).intersectBox(grown, hit)) continue;
      const distance = hit.distanceTo(ownRay.origin);
      if (distance < (best?.distance ?? most)) best = { index, distance };
    }
    return best;
  }

  dispose(): void {
    this.parts.dispose();
  }
}

/** Even what hangs overhead stays when its floor is cut open, so that it can be set alight. */
const isInSight = ({ item, role, bounds }: Shown, sight: Sight) => sight.shows(role, 2 * item.floor, bounds);
