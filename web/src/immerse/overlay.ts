import {
  BackSide,
  BoxGeometry,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  RingGeometry,
  Scene as SceneGraph,
  SphereGeometry,
  Vector3,
} from "three";
import { Panel } from "./panel.ts";
import { type Placed, put } from "./room.ts";

const dots = 18;
const onTop = { transparent: true, depthTest: false, depthWrite: false };
const matrix = new Matrix4();

/** All that is laid over the world for someone who is inside it. */
export class Overlay {
  readonly graph = new SceneGraph();
  readonly notices = new Panel(512);
  readonly sheet = new Panel(1280);
  private readonly veil = new Mesh(new BoxGeometry(4, 4, 4), new MeshBasicMaterial({ ...onTop, side: BackSide }));
  private readonly guide = new MeshBasicMaterial({ ...onTop, color: 0x56b4e9 });
  private readonly beam = new Mesh(new BoxGeometry(0.004, 0.004, 1).translate(0, 0, -0.5), this.guide);
  private readonly ring = new Mesh(new RingGeometry(0.2, 0.26, 28), this.guide);
  private readonly arc = new InstancedMesh(new SphereGeometry(0.012, 6, 4), this.guide, dots);

  constructor() {
    const meshes = [this.ring, this.arc, this.veil, this.notices.mesh, this.sheet.mesh, this.beam];
    for (const [renderOrder, mesh] of meshes.entries())
      this.graph.add(Object.assign(mesh, { renderOrder, visible: false, frustumCulled: false }));
  }

  /** Darkens or tints all that is seen from around a place. */
  dim(eyes: Vector3, opacity: number, colour = 0): void {
    this.veil.position.copy(eyes);
    this.veil.visible = opacity > 0.01;
    this.veil.material.opacity = opacity;
    this.veil.material.color.set(colour);
  }

  showBeam(hand: Placed | undefined, lengthM: number): void {
    this.beam.visible = hand !== undefined;
    this.beam.scale.z = lengthM;
    if (hand) put(this.beam, hand);
  }

  /** From a hand to the place on the floor that a leap would end at. */
  showLeap(leap: { from: Vector3; to: Vector3 } | null): void {
    this.ring.visible = this.arc.visible = leap !== null;
    if (!leap) return;
    this.ring.position.copy(leap.to);
    const rise = 0.6 * leap.from.distanceTo(leap.to);
    for (let dot = 0; dot < dots; dot++) {
      const share = (dot + 1) / dots;
      const at = new Vector3().lerpVectors(leap.from, leap.to, share);
      at.z += rise * share * (1 - share);
      this.arc.setMatrixAt(dot, matrix.setPosition(at));
    }
    this.arc.instanceMatrix.needsUpdate = true;
  }

  clear(): void {
    this.notices.show(null);
    this.sheet.show(null);
    for (const mesh of this.graph.children) mesh.visible = false;
  }

  dispose(): void {
    const geometries = [this.veil, this.beam, this.ring, this.arc].map(({ geometry }) => geometry);
    for (const part of [...geometries, this.arc, this.veil.material, this.guide, this.notices, this.sheet])
      part.dispose();
  }
}
