import { type PerspectiveCamera, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { circle, overviewOf } from "../app/overview.ts";
import type { Scene } from "../gen/scene_pb.ts";
import { easing, type Point } from "../geometry.ts";
import { floorAt } from "../plan/floors.ts";
import type { Figures, Viewpoint } from "../scene/stage.ts";

/** What the instructor has chosen to look at. A followed person decides the floor. */
export interface Focus {
  floor: number | null;
  person: number | null;
  /** Where something in the streets is now, if that is what they look at. */
  street?: () => Point | undefined;
}

const followFromM = 16;
// In an exercise with a fire, it is the hands that are worth watching.
const followExerciseFromM = 9;
const streetFromM = 60;
const farthestOverStreetsM = 900;
const glideLagS = 0.25;

/** The instructor's camera: turned by the mouse, and gliding to each new floor or person. */
export class Orbit {
  private readonly camera: PerspectiveCamera;
  private readonly controls: OrbitControls;
  private readonly centre: Vector3;
  private readonly wholeM: number;
  private readonly shift = new Vector3();
  private focus: Focus = { floor: null, person: null };
  /** Where the camera is gliding to, until the mouse takes over. */
  private glide: { target: Vector3; awayM: number } | null = null;

  constructor(
    private readonly scene: Scene,
    surface: HTMLElement,
  ) {
    const { camera, centre, radius } = overviewOf(scene);
    this.camera = camera;
    this.centre = centre;
    // A narrow view needs the camera further back.
    this.wholeM = 2.5 * radius * Math.max(1, (1.25 * surface.clientHeight) / (surface.clientWidth || 1));
    circle(camera, centre, this.wholeM, -1.85, 0.75);
    this.controls = new OrbitControls(camera, surface);
    this.controls.target.copy(centre);
    this.controls.screenSpacePanning = false;
    this.controls.maxPolarAngle = 1.5;
    this.controls.minDistance = 3;
    this.controls.maxDistance = Math.max(3 * this.wholeM, scene.streets ? farthestOverStreetsM : 0);
    this.controls.addEventListener("start", () => {
      this.glide = null;
    });
  }

  set steerable(steerable: boolean) {
    this.controls.enabled = steerable;
  }

  look(focus: Focus, figures: Figures, seconds: number): Viewpoint {
    const { camera, controls, shift } = this;
    if ((["person", "floor", "street"] as const).some((key) => focus[key] !== this.focus[key])) this.refocus(focus);
    const spot = focus.street?.();
    const person = focus.person !== null && focus.person < figures.count ? focus.person : null;
    const share = easing(seconds, glideLagS);
    if (person !== null) shift.set(figures.x[person], figures.y[person], figures.z[person] + 1);
    else if (spot) shift.set(spot.x, spot.y, this.scene.groundZ);
    else shift.copy(this.glide?.target ?? controls.target);
    shift.sub(controls.target).multiplyScalar(share);
    camera.position.add(shift);
    controls.target.add(shift);
    if (this.glide) {
      const awayM = controls.getDistance();
      camera.position.lerp(controls.target, share * (1 - this.glide.awayM / awayM));
    }
    controls.update();
    const cutFloor = spot ? null : person === null ? focus.floor : floorAt(this.scene, figures.z[person]);
    return { camera, cutFloor, hiddenPerson: null, markedPerson: person };
  }

  dispose(): void {
    this.controls.dispose();
  }

  private refocus(focus: Focus): void {
    const keepsFraming = focus.floor !== null && this.focus.person === null && !this.focus.street;
    const target = (keepsFraming ? this.controls.target : this.centre).clone();
    if (focus.floor !== null) target.z = this.scene.floors[focus.floor].elevation;
    const awayM = keepsFraming ? this.controls.getDistance() : this.wholeM;
    const followM = this.scene.training?.exercise ? followExerciseFromM : followFromM;
    this.glide = { target, awayM: focus.person === null ? awayM : Math.min(followM, this.wholeM) };
    if (focus.street) this.glide.awayM = streetFromM;
    this.focus = focus;
  }
}
