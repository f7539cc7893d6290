import {
  BoxGeometry,
  CylinderGeometry,
  type DataArrayTexture,
  DoubleSide,
  Group,
  PlaneGeometry,
  ShaderMaterial,
} from "three";
import { attributesGlsl, Troop } from "../scene/troop.ts";
import { rodAttributes, type Sketch, sheetAttributes } from "./sketch.ts";

/** The same light as on items. */
export const shadeGlsl = "float shadeOf(vec3 n) { return 0.86 + dot(n, vec3(0.07, -0.1, 0.18)); }";

const rodVaryings = "varying vec3 vNormal, vToEye; flat varying vec4 vPaint;";

export const rodShaders = {
  vertexShader: /* glsl */ `
    ${attributesGlsl(rodAttributes)}
    ${rodVaryings}

    void main() {
      vec3 axis = head.xyz - foot.xyz, w = normalize(axis);
      vec3 hint = side.xyz != vec3(0.0) ? side.xyz : abs(w.z) < 0.9 ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0);
      vec3 v = normalize(cross(w, hint)), u = cross(v, w);
      float share = position.z + 0.5;
      vec3 world = foot.xyz + share * axis + mix(foot.w, head.w, share) * (position.x * u + position.y * side.w * v);
      float slope = (foot.w - head.w) / length(axis);
      vNormal = normal.x * u + normal.y * v + (abs(normal.z) > 0.5 ? normal.z : slope) * w;
      vToEye = cameraPosition - world;
      vPaint = paint;
      gl_Position = projectionMatrix * viewMatrix * vec4(world, 1.0);
    }
  `,
  fragmentShader: /* glsl */ `
    ${rodVaryings}
    ${shadeGlsl}

    void main() {
      vec3 n = normalize(vNormal), toEye = normalize(vToEye);
      // The highlight follows the eye, so that round things look round from every side.
      vec3 lamp = normalize(toEye + 0.45 * cross(toEye, vec3(0.0, 0.0, 1.0)) + vec3(0.0, 0.0, 0.45));
      vec3 colour = vPaint.rgb * shadeOf(n) * (0.7 + 0.36 * abs(dot(n, toEye)));
      colour += 0.45 * vPaint.a * pow(max(dot(n, lamp), 0.0), 28.0);
      gl_FragColor = vec4(vPaint.a < 0.0 ? vPaint.rgb : colour, 1.0);
    }
  `,
};

const sheetShaders = {
  vertexShader: /* glsl */ `
    ${attributesGlsl(sheetAttributes)}
    ${shadeGlsl}
    varying vec4 vTexelAndShade;

    void main() {
      float bend = max(right.w, 0.01), angle = bend * position.x;
      vec3 front = normalize(cross(right.xyz, top.xyz));
      vec3 world = middle.xyz + top.xyz * position.y;
      world += (sin(angle) * right.xyz + (cos(angle) - 1.0) * length(right.xyz) * front) / bend;
      vTexelAndShade = vec4(uv, middle.w, (0.1 + shadeOf(front)) * (0.7 + 0.3 * cos(angle)));
      gl_Position = projectionMatrix * viewMatrix * vec4(world, 1.0);
    }
  `,
  fragmentShader: /* glsl */ `
    uniform mediump sampler2DArray pictures;
    varying vec4 vTexelAndShade;

    void main() { gl_FragColor = vec4(texture(pictures, vTexelAndShade.xyz).rgb * vTexelAndShade.w, 1.0); }
  `,
};

/** Any number of sketches, in three draw calls. */
export class Sketches {
  readonly group = new Group();
  private readonly troops: Record<"rods" | "bars" | "sheets", Troop>;

  constructor(private readonly pictures: DataArrayTexture) {
    const solid = new ShaderMaterial(rodShaders);
    const printed = new ShaderMaterial({
      ...sheetShaders,
      side: DoubleSide,
      uniforms: { pictures: { value: pictures } },
    });
    this.troops = {
      rods: new Troop(new CylinderGeometry(1, 1, 1, 16).rotateX(Math.PI / 2), solid, rodAttributes),
      bars: new Troop(new BoxGeometry(2, 2, 1), solid, rodAttributes),
      sheets: new Troop(new PlaneGeometry(2, 2, 10, 1), printed, sheetAttributes),
    };
    this.group.add(...Object.values(this.troops).map(({ mesh }) => mesh));
  }

  begin(): void {
    for (const troop of Object.values(this.troops)) troop.begin();
  }

  add(sketch: Sketch): void {
    for (const kind of ["rods", "bars", "sheets"] as const)
      for (const instance of sketch[kind]) this.troops[kind].add(instance);
  }

  dispose(): void {
    for (const part of [...Object.values(this.troops), this.pictures]) part.dispose();
  }
}
