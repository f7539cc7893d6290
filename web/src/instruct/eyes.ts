import { PerspectiveCamera } from "three";
import { easing, turnBetween } from "../geometry.ts";
import type { Drill } from "../net/drill.ts";
import { eyeHeightOf } from "../scene/posture.ts";
import type { Figures, Viewpoint } from "../scene/stage.ts";

// Headings come in coarse steps, and someone in a crowd turns to and fro.
const turnLagS = 0.15;
const usualPitch = -0.06;

/** A camera in someone's head. */
export class Eyes {
  private readonly camera = new PerspectiveCamera(68, 1, 0.08, 1500);
  private person: number | null = null;
  private heading = 0;
  private pitch = 0;

  constructor() {
    this.camera.up.set(0, 0, 1);
  }

  look(person: number, figures: Figures, { fire: { heads }, limbs }: Drill, seconds: number): Viewpoint {
    const { camera } = this;
    const share = person === this.person ? easing(seconds, turnLagS) : 1;
    this.person = person;
    this.heading += share * turnBetween(this.heading, figures.heading[person]);
    const tracked = limbs.get(person)?.head;
    this.pitch +=
      share * (((tracked ?? heads.find((head) => head.person === person))?.pitch ?? usualPitch) - this.pitch);
    const heightM = tracked?.z ?? eyeHeightOf(figures.figure[person], figures.activity[person]);
    const { x, y, z } = camera.position.set(figures.x[person], figures.y[person], figures.z[person] + heightM);
    camera.lookAt(x + Math.cos(this.heading), y + Math.sin(this.heading), z + Math.tan(this.pitch));
    return { camera, cutFloor: null, hiddenPerson: person, markedPerson: null };
  }
}
