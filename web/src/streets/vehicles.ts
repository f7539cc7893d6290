import { Group, ShaderMaterial } from "three";
import { Light, type Mover } from "../net/traffic.ts";
import { towardSun } from "../scene/mesh/mesher.ts";
import { hazeGlsl, type Shared } from "../scene/surface.ts";
import { attributesGlsl, Troop } from "../scene/troop.ts";
import { builds, buildVehicle, Role, secondBeacon } from "./vehicle_shapes.ts";

// x, y, z and heading; the colour of its paintwork, and the lights that are on.
const attributes = ["stance", "wear"];
const paintworks = [0xe9e9e6, 0x2b2e33, 0xa9aeb4, 0x1f4f8f, 0x8e2226, 0x5d6670, 0xd8d3c4, 0x2f5d4a];

export const paintworkOf = ({ look }: Mover): number => paintworks[look % paintworks.length];

/** At 90 a minute, in the middle of what UNECE Regulation 48 allows. */
export const isIndicating = (seconds: number): boolean => (seconds * 1.5) % 1 < 0.5;

const shaders = {
  vertexShader: /* glsl */ `
    ${hazeGlsl}
    ${attributesGlsl(attributes)}
    attribute vec4 coat;
    varying vec3 vColour;
    void main() {
      mat2 turn = mat2(cos(stance.w), sin(stance.w), -sin(stance.w), cos(stance.w));
      vec3 seen = (viewMatrix * vec4(stance.xyz + vec3(turn * position.xy, position.z), 1.0)).xyz;
      // As near as the markings, which it must not sink into.
      gl_Position = projectionMatrix * vec4(0.998 * seen, 1.0);
      int role = int(coat.w);
      float light = 0.72 + 0.1 * normal.z + 0.36 * max(0.0, dot(vec3(turn * normal.xy, normal.z), vec3(${towardSun.join()})));
      vColour = (role == ${Role.paintwork} ? wear.rgb : coat.rgb) * (role == ${Role.shadow} ? 1.0 : light);
      if (role > 0) vColour = (int(wear.w) & role) != 0 ? 0.12 + coat.rgb : 0.1 + 0.3 * coat.rgb;
      vColour = mix(vColour, hazeColour, hazeAt(length(seen)));
    }
  `,
  fragmentShader: "varying vec3 vColour; void main() { gl_FragColor = vec4(vColour, 1.0); }",
};

/** The vehicles in sight, listed anew for each picture. */
export class Vehicles {
  readonly group = new Group();
  private readonly troops: Map<number, Troop>;
  private readonly instance = new Float32Array(4 * attributes.length);

  constructor(shared: Shared) {
    const material = new ShaderMaterial({ ...shaders, uniforms: { ...shared } });
    const kinds = Object.keys(builds).map(Number);
    this.troops = new Map(kinds.map((kind) => [kind, new Troop(buildVehicle(kind), material, attributes)]));
    for (const { mesh } of this.troops.values()) this.group.add(mesh);
  }

  begin(): void {
    for (const troop of this.troops.values()) troop.begin();
  }

  add(mover: Mover, z: number, seconds: number): void {
    const { instance } = this;
    const time = seconds + mover.look / 10;
    const blinking = Light.left | Light.right | Light.beacons;
    const beacon = (2 * time) % 1 < 0.5 ? Light.beacons : secondBeacon;
    instance.set([mover.x, mover.y, z, mover.heading]);
    for (let channel = 0; channel < 3; channel++)
      instance[4 + channel] = ((paintworkOf(mover) >> (16 - 8 * channel)) & 255) / 255;
    instance[7] =
      (mover.lights & ~blinking) |
      (isIndicating(time) ? mover.lights & (Light.left | Light.right) : 0) |
      (mover.lights & Light.beacons ? beacon : 0);
    this.troops.get(mover.kind)?.add(instance);
  }

  dispose(): void {
    for (const troop of this.troops.values()) troop.dispose();
  }
}
