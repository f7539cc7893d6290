import {
  Data3DTexture,
  DataTexture,
  Group,
  LinearFilter,
  Matrix4,
  Mesh,
  type ShaderMaterial,
  type Texture,
} from "three";
import { paintNoise } from "../../fire/noise.ts";
import type { PlacedMesh } from "../../gen/scene_pb.ts";
import { type FireState, ItemState } from "../../net/fire.ts";
import type { Fabric, Fixing } from "../mesh/fabric.ts";
import { onFloor } from "../mesh/fixings.ts";
import type { Layout } from "../mesh/layout.ts";
import type { Bounds } from "../mesh/polygon.ts";
import type { Sight } from "../sight.ts";
import type { Shared } from "../surface.ts";
import { Charring } from "./charring.ts";
import { type MeshUniforms, meshMaterial } from "./material.ts";
import { Shape } from "./shape.ts";

// A wider mesh is more than one thing, and does not fall with the floor under its middle.
const widestThingM = 4;

interface Shown {
  placed: PlacedMesh;
  group: Group;
  uniforms: MeshUniforms;
  bounds: Bounds;
  /** The lowest and the highest that it reaches. */
  floors: [number, number];
  footing: Fixing | undefined;
  /** Sums up the state of its items for which `charring` was painted. */
  state: string;
  /** Made when it first burns. */
  charring?: Charring;
}

function gridTexture(cells: Uint8Array, width: number, depth: number, height: number): Data3DTexture {
  const texture = new Data3DTexture(cells, width, depth, height);
  texture.minFilter = texture.magFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}

/** The meshes of a scene, as scenery and in place of items. */
export class Imported {
  readonly group = new Group();
  private readonly blank = new DataTexture(Uint8Array.of(255, 255, 255, 255));
  private readonly unburnt = gridTexture(new Uint8Array(4), 1, 1, 1);
  private readonly noise: Texture;
  private readonly shapes: Shape[] = [];
  private readonly materials: ShaderMaterial[] = [];
  private readonly shown: Shown[];
  private fire: FireState | undefined;
  private revision = -1;

  constructor(
    private readonly layout: Layout,
    private readonly fabric: Fabric,
    shared: Shared,
  ) {
    const { placedMeshes } = layout.scene;
    this.blank.needsUpdate = true;
    this.noise = placedMeshes.some(({ items }) => items.length > 0) ? paintNoise() : this.blank;
    this.shown = placedMeshes.map((placed) => this.place(placed, shared));
  }

  draw(fire: FireState, sight: Sight): void {
    for (const shown of this.shown) {
      shown.group.visible = this.fabric.keeps(shown.footing) && isInSight(shown, sight);
      if (fire !== this.fire || fire.revision !== this.revision) this.char(shown, fire);
    }
    this.fire = fire;
    this.revision = fire.revision;
  }

  dispose(): void {
    const grids = this.shown.map(({ uniforms }) => uniforms.charring.value);
    for (const part of [this.blank, this.unburnt, this.noise, ...grids, ...this.materials]) part.dispose();
    for (const shape of this.shapes) shape?.dispose();
  }

  private place(placed: PlacedMesh, shared: Shared): Shown {
    const { layout } = this;
    this.shapes[placed.mesh] ??= new Shape(layout.scene.meshes[placed.mesh], placed.burningParts, this.blank);
    const shape = this.shapes[placed.mesh];
    const group = new Group();
    group.position.fromArray(placed.atXyz);
    group.rotation.z = placed.turn;
    group.scale.fromArray(placed.scaleXyz);
    group.updateMatrix();
    const { min, max } = shape.box.clone().applyMatrix4(group.matrix);
    const [x, y, z] = placed.atXyz;
    const uniforms = {
      noise: { value: this.noise },
      charring: { value: this.unburnt },
      inward: { value: new Matrix4() },
      outdoors: { value: !layout.isIndoors(x, y, z + 0.01) },
    };
    for (const { geometry, picture, seeThrough } of shape.batches) {
      const material = meshMaterial(shared, uniforms, picture, seeThrough);
      this.materials.push(material);
      group.add(Object.assign(new Mesh(geometry, material), { renderOrder: seeThrough ? 1 : 0 }));
    }
    this.group.add(group);
    return {
      placed,
      group,
      uniforms,
      bounds: { x0: min.x, y0: min.y, x1: max.x, y1: max.y },
      floors: [
        Math.min(placed.floor, layout.floorAt(min.z + 0.5)),
        Math.max(placed.floor, layout.floorAt(max.z - 0.5)),
      ],
      footing: Math.max(max.x - min.x, max.y - min.y) < widestThingM ? onFloor(layout, [x, y, z]) : undefined,
      state: "",
    };
  }

  private char(shown: Shown, fire: FireState): void {
    const { items } = shown.placed;
    const state = items
      .filter((item) => fire.stateOf(item) !== ItemState.unlit)
      .map((item) => `${item} ${fire.stateOf(item)} ${fire.burnt(item)} ${fire.charred(item)}`)
      .join();
    if (state === shown.state) return;
    shown.state = state;
    const { uniforms } = shown;
    if (!shown.charring) {
      shown.charring = new Charring(items.map((item) => this.layout.scene.items[item]));
      const { cells, counts, inward } = shown.charring;
      uniforms.charring.value = gridTexture(cells, counts.x, counts.y, counts.z);
      uniforms.inward.value = inward;
    }
    shown.charring.paint(
      items.map((item) => ({
        charred: fire.charred(item),
        burnt: fire.burnt(item),
        alight: fire.stateOf(item) === ItemState.burning,
      })),
    );
    uniforms.charring.value.needsUpdate = true;
  }
}

function isInSight({ floors, bounds, uniforms }: Shown, sight: Sight): boolean {
  const role = uniforms.outdoors.value ? "exterior" : "contents";
  for (let floor = floors[0]; floor <= floors[1]; floor++) if (sight.shows(role, 2 * floor, bounds)) return true;
  return false;
}
