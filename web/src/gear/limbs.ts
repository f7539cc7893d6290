import { CylinderGeometry, ShaderMaterial } from "three";
import { type Hand, sides } from "../net/limbs.ts";
import { Activity } from "../net/people.ts";
import { skinOf } from "../scene/looks.ts";
import { along, between, length, minus, raise, type V3 } from "../scene/mesh/vector.ts";
import type { Moment, Viewpoint } from "../scene/moment.ts";
import { labelColour } from "../scene/palette.ts";
import { eyeHeightM } from "../scene/posture.ts";
import type { Sight } from "../scene/sight.ts";
import { Troop } from "../scene/troop.ts";
import { type Mount, mountAt, type Pen, placed, rodAttributes, Sketch, world } from "./sketch.ts";
import { rodShaders } from "./sketches.ts";

const armM = 0.6;
const sleeve = Number.parseInt(labelColour(0).slice(1), 16);

export const mountOfHand = (feet: V3, { at, heading, pitch }: Hand): Mount =>
  mountAt(along(feet, at, 1), heading, pitch);

/** A loose fist with the first finger out. `inward` is 1 if the thumb is to the mount's left, and else -1. */
function drawHand(pen: Pen, inward: number, skin: number, points: boolean): void {
  pen.rod([-0.1, 0, 0], [-0.05, 0, 0], [0.026, 0.03], skin, 0.05);
  pen.bar([-0.02, -0.012 * inward, -0.042], [-0.02, -0.012 * inward, 0.042], 0.08, 0.028, skin);
  for (const z of [0.032, 0.011, -0.01, -0.031]) {
    const out = points && z > 0.03;
    const knuckle: V3 = [0.02, -0.012 * inward, z];
    const middle: V3 = out ? [0.06, -0.006 * inward, z] : [0.042, 0.014 * inward, z];
    pen.rod(knuckle, middle, [0.0115, 0.0105], skin, 0.05);
    pen.rod(middle, out ? [0.095, 0, z] : [0.012, 0.034 * inward, z], [0.0105, 0.008], skin, 0.05);
  }
  pen.rod([-0.05, 0.005 * inward, 0.025], [0.01, 0.028 * inward, 0.048], [0.017, 0.01], skin, 0.05);
}

/** The arms and hands of trainees who are tracked. Their own view has only hands, since elbows would be guesses. */
export class TrackedArms {
  readonly troop = new Troop(
    new CylinderGeometry(1, 1, 1, 10).rotateX(Math.PI / 2),
    new ShaderMaterial(rodShaders),
    rodAttributes,
  );

  draw({ limbs: all, figures, fire }: Moment, view: Viewpoint, sight: Sight): void {
    const sketch = new Sketch();
    for (const [person, limbs] of all) {
      const own = person === view.hiddenPerson;
      // In a projection room, their real hands are before their eyes.
      if (person >= figures.count || figures.activity[person] === Activity.gone || (own && !limbs.left)) continue;
      if (!limbs.left && !limbs.right) continue;
      const feet: V3 = [figures.x[person], figures.y[person], figures.z[person]];
      if (!own && !sight.showsAt(...feet, 1)) continue;
      const stance = mountAt(feet, figures.heading[person]);
      const holds = fire.units.some(({ holder }) => holder === person);
      for (const side of sides) {
        const outward = side === "left" ? 1 : -1;
        const shoulder = placed(stance, [0, 0.19 * outward, (limbs.head?.z ?? eyeHeightM) - 0.23]);
        const hand = limbs[side];
        const mount = hand
          ? mountOfHand(feet, hand)
          : mountAt(raise(along(shoulder, stance.left, 0.05 * outward), -armM), 0, -1.5);
        if (hand || !own) drawHand(sketch.pen(mount), -outward, skinOf(person), !holds);
        const wrist = placed(mount, [-0.09, 0, 0]);
        if (own && hand) sketch.pen(mount).rod([-0.16, 0, 0], [-0.09, 0, 0], [0.038, 0.033], sleeve, 0);
        if (own) continue;
        const bend = Math.sqrt(Math.max(armM ** 2 - length(minus(wrist, shoulder)) ** 2, 0)) / 2;
        const elbow = raise(along(between(shoulder, wrist, 0.5), stance.left, 0.5 * bend * outward), -0.85 * bend);
        sketch.pen(world).rod(shoulder, between(shoulder, elbow, 1.05), [0.052, 0.043], sleeve, 0);
        sketch.pen(world).rod(elbow, wrist, [0.043, 0.031], sleeve, 0);
      }
    }
    this.troop.begin();
    for (const rod of [...sketch.rods, ...sketch.bars]) this.troop.add(rod);
  }
}
