import { PerspectiveCamera } from "three";
import { easing, turnBetween } from "../geometry.ts";
import type { Mover } from "../net/traffic.ts";
import type { Viewpoint } from "../scene/stage.ts";
import { ahead } from "../streets/lines.ts";
import { builds } from "../streets/vehicle_shapes.ts";

export type DriverView = "cab" | "behind";

const seatM = 0.4; // from the middle, away from the kerb
const trailingLagS = 0.35;

export class DriverCamera {
  private readonly camera = new PerspectiveCamera(50, 1, 0.3, 1500);
  private trailing: number | undefined;

  constructor(
    private readonly groundZ: number,
    private readonly leftHand: boolean,
  ) {
    this.camera.up.set(0, 0, 1);
  }

  look(view: DriverView, car: Mover, person: number, seconds: number): Viewpoint {
    const { camera, groundZ } = this;
    const { length = 4, eyes: [forward, up] = [0, 1] } = builds[car.kind] ?? {};
    const before = this.trailing ?? car.heading;
    this.trailing = before + turnBetween(before, car.heading) * easing(seconds, trailingLagS);
    const inside = view === "cab";
    const eye = inside
      ? ahead(car, forward, this.leftHand ? -seatM : seatM)
      : ahead({ ...car, heading: this.trailing }, -length - 4);
    const gaze = ahead(eye, 30);
    camera.fov = camera.aspect < 1 ? 85 : 50;
    camera.position.set(eye.x, eye.y, groundZ + (inside ? up : 2 * up + 1));
    camera.lookAt(gaze.x, gaze.y, groundZ + (inside ? up : 0));
    return {
      camera,
      player: person,
      driven: car,
      cutFloor: null,
      hiddenPerson: inside ? person : null,
      markedPerson: null,
    };
  }
}
