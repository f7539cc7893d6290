// The signals' poles and housings, which never change, and their lamps, each of which has a state of its own.
import { PlaneGeometry, ShaderMaterial, Vector3 } from "three";
import { Head_Lamp_Arrow as Arrow, type Head, type Head_Lamp, type Signal } from "../gen/scene_pb.ts";
import type { Lens } from "../scene/lens.ts";
import { paint } from "../scene/mesh/finishes.ts";
import type { Mesher } from "../scene/mesh/mesher.ts";
import { around, Pen, rod } from "../scene/mesh/shapes.ts";
import { lift, raise, type V3, v3 } from "../scene/mesh/vector.ts";
import { attributesGlsl, Troop } from "../scene/troop.ts";
import { isLit, lampColours, lampStatus } from "./aspects.ts";
import { outdoors } from "./roads.ts";

const pitchM = 0.36;
const lampRadiusM = 0.15;
const housingDepthM = 0.3;
const leastLitPixels = 2.2; // a radius. A real lamp is seen from much further off than its size suggests
const sightM = 600;
const metal = paint(0x7d848a);
const housing = paint(0x16181b);
const border = paint(0xe4e4dc);
const Shape = { standing: 4, walking: 5 } as const; // after the arrows

/** Where a lamp is on its head's face, as a driver sees it: to the right, and up. */
function placeOnFace({ lamps, forWalkers }: Head, { colour, arrow, beside }: Head_Lamp): [number, number] {
  if (forWalkers) return [0, colour === lamps[0].colour ? pitchM / 2 : -pitchM / 2];
  const toTheLeft = arrow === Arrow.LEFT || (arrow === Arrow.STRAIGHT && lamps[0].arrow === Arrow.RIGHT);
  return [beside === undefined ? 0 : toTheLeft ? -pitchM : pitchM, (1 - colour) * pitchM];
}

const frontOf = ({ facing }: Head): V3 => [Math.cos(facing), Math.sin(facing), 0];

export function lampPosition(head: Head, lamp: Head_Lamp, groundZ: number): V3 {
  const [right, up] = placeOnFace(head, lamp);
  const [[x, y, z], [cos, sin]] = [v3(head.atXyz), frontOf(head)];
  const out = housingDepthM + 0.02;
  return [x + cos * out - sin * right, y + sin * out + cos * right, groundZ + z + up];
}

export function buildHeads(mesher: Mesher, signals: readonly Signal[], groundZ: number): void {
  for (const head of signals.flatMap(({ heads }) => heads)) {
    const at = raise(v3(head.atXyz), groundZ);
    const pen = new Pen(mesher, raise(at, -1), frontOf(head), outdoors);
    for (const lamp of head.lamps) {
      const [right, up] = placeOnFace(head, lamp);
      pen.box(around(-right, pitchM), [0.06, housingDepthM], around(1 + up, pitchM), housing);
      if (!head.forWalkers) pen.box(around(-right, pitchM + 0.14), [0.02, 0.06], around(1 + up, pitchM + 0.14), border);
    }
    if (head.poleXy.length === 0) continue;
    const top = lift(head.poleXy, at[2]);
    rod(mesher, lift(head.poleXy, groundZ), top, 0.06, 5, metal, outdoors);
    if (Math.hypot(top[0] - at[0], top[1] - at[1]) > 0.2) rod(mesher, top, at, 0.05, 4, metal, outdoors);
  }
}

// Its place and its radius; where it faces, and its shape; its colour.
const attributes = ["place", "form", "shine"];

const lampShaders = {
  vertexShader: /* glsl */ `
    ${attributesGlsl(attributes)}
    varying vec3 vPlace;
    varying vec3 vColour;
    void main() {
      vPlace = vec3(position.xy, form.z);
      vColour = shine.rgb;
      vec3 world = place.xyz + place.w * vec3(position.x * vec2(-form.y, form.x), position.y);
      // Drawn a little nearer, so that its housing never hides it, and a lit lamp lies over the others.
      gl_Position = projectionMatrix * vec4((viewMatrix * vec4(world, 1.0)).xyz * (0.9995 - 0.001 * shine.w), 1.0);
    }
  `,
  fragmentShader: /* glsl */ `
    varying vec3 vPlace;
    varying vec3 vColour;
    float limb(vec2 p, vec2 a, vec2 b) {
      return length(p - a - (b - a) * clamp(dot(p - a, b - a) / dot(b - a, b - a), 0.0, 1.0));
    }
    void main() {
      vec2 p = vPlace.xy;
      int shape = int(vPlace.z + 0.5);
      float outside = length(p) - 1.0;
      if (shape >= ${Shape.standing}) {
        float stride = shape == ${Shape.walking} ? 0.45 : 0.14;
        p.x = abs(p.x);
        outside = min(length(p - vec2(0.0, 0.7)) - 0.2, limb(p, vec2(0.0, 0.3), vec2(0.0, -0.1)) - 0.2);
        outside = min(outside, min(limb(p, vec2(0.07, -0.1), vec2(stride, -0.85)), limb(p, vec2(0.1, 0.35), vec2(stride + 0.16, -0.15))) - 0.1);
      } else if (shape != ${Arrow.NONE}) {
        p = shape == ${Arrow.LEFT} ? vec2(p.y, -p.x) : shape == ${Arrow.RIGHT} ? p.yx : p;
        p.x = abs(p.x);
        outside = min(limb(p, vec2(0.0, -0.75), vec2(0.0, 0.7)), limb(p, vec2(0.0, 0.75), vec2(0.62, 0.1))) - 0.19;
      }
      if (outside > 0.0) discard;
      gl_FragColor = vec4(vColour, 1.0);
    }
  `,
};

export class Lamps {
  readonly troop = new Troop(new PlaneGeometry(2, 2), new ShaderMaterial(lampShaders), attributes);
  private readonly signals: { at: Vector3; lamps: { lamp: Head_Lamp; at: Vector3; front: V3; shape: number }[] }[];
  private readonly instance = new Float32Array(4 * attributes.length);

  constructor(signals: readonly Signal[], groundZ: number) {
    this.signals = signals.map(({ atXy, heads }) => ({
      at: new Vector3(...lift(atXy, groundZ)),
      lamps: heads.flatMap((head) =>
        head.lamps.map((lamp, index) => ({
          lamp,
          at: new Vector3(...lampPosition(head, lamp, groundZ)),
          front: frontOf(head),
          shape: head.forWalkers ? Shape.standing + index : lamp.arrow,
        })),
      ),
    }));
  }

  draw(letters: readonly string[], seconds: number, eye: Vector3, lens: Lens): void {
    const { instance, troop } = this;
    troop.begin();
    for (const [index, signal] of this.signals.entries()) {
      if (signal.at.distanceTo(eye) > sightM) continue;
      for (const { lamp, at, front, shape } of signal.lamps) {
        if ((eye.x - at.x) * front[0] + (eye.y - at.y) * front[1] < 0) continue;
        const lit = isLit(lampStatus(lamp, letters[index] ?? ""), seconds);
        const least = lit && shape < Shape.standing ? leastLitPixels * lens.metresPerPixel(at) : 0;
        at.toArray(instance);
        instance[3] = Math.max(lampRadiusM, least);
        [instance[4], instance[5]] = front;
        instance[6] = least > lampRadiusM ? Arrow.NONE : shape;
        for (let channel = 0; channel < 3; channel++) {
          const full = ((lampColours[lamp.colour] >> (16 - 8 * channel)) & 255) / 255;
          instance[8 + channel] = lit ? full : 0.13 + 0.09 * full;
        }
        instance[11] = Number(lit);
        troop.add(instance);
      }
    }
  }
}
