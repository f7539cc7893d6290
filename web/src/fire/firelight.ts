import {
  DataTexture,
  FloatType,
  Mesh,
  NoBlending,
  PlaneGeometry,
  RedFormat,
  type ShaderMaterial,
  Vector4,
} from "three";
import { distance, type Point } from "../geometry.ts";
import { Horizon, horizonRays } from "../scene/horizon.ts";
import { mainsVeil } from "../scene/mesh/fittings.ts";
import type { Layout } from "../scene/mesh/layout.ts";
import type { Screen } from "../scene/mesh/screens.ts";
import { emergencyLight } from "../scene/paint/emergency.ts";
import type { PlanMap } from "../scene/paint/maps.ts";
import { shiningVeil } from "./air.ts";
import { type Backdrop, backdropGlsl } from "./backdrop.ts";
import type { Fire } from "./blaze.ts";
import { clearOfWalls, type Spot } from "./cells.ts";

const mostLights = 3;
// Shadows are cast again once a fire has moved this far.
const recastAfterM = 0.15;
const farM = 1000;

/** How brightly a fire lights what is a metre away. Chosen by eye: far flatter than its heat, as the eye adapts. */
export function brightnessOf({ kw, key }: Fire, clock: number): number {
  // Shallow, and under the three flashes a second that can bring on seizures.
  const flicker = 1 + 0.08 * Math.sin(15 * clock + key) + 0.07 * Math.sin(6.1 * clock + 2 * key);
  return 0.14 * kw ** 0.62 * flicker;
}

const fragmentShader = /* glsl */ `
  ${backdropGlsl}
  uniform float ambient;
  // While the mains have failed: the light that is left on the floor of the eye.
  uniform bool dark;
  uniform sampler2D emergency;
  uniform vec4 place;
  uniform int count;
  // The place and the brightness.
  uniform vec4 lights[${mostLights}];
  // The elevations between which it shines, and the square of its size.
  uniform vec4 extents[${mostLights}];
  // For each light, how far it gets in each direction of the plan.
  uniform highp sampler2D reaches;

  void main() {
    vec3 seen = sightLine() * solidDepth();
    vec3 normal = normalize(cross(dFdx(seen), dFdy(seen)));
    vec3 at = cameraPosition + seen;
    float light = 0.0;
    for (int i = 0; i < count; i++) {
      vec3 away = at - lights[i].xyz;
      float squared = dot(away, away);
      float facing = -dot(normal, away) * inversesqrt(squared);
      // Shadows are cast by the middle of a wall, so both of its faces are moved clear of that.
      vec2 plan = away.xy + 0.1 * normal.xy;
      int ray = int(atan(plan.y, plan.x) * ${horizonRays / (2 * Math.PI)} + ${horizonRays}.5) & ${horizonRays - 1};
      bool reached = length(plan) < texelFetch(reaches, ivec2(ray, i), 0).r && at.z > extents[i].x && at.z < extents[i].y;
      if (reached) light += lights[i].w * max(0.55 + 0.45 * facing, 0.15) / (squared + extents[i].z);
    }
    float glow = light / (1.0 + light);
    vec4 solid = solidColour();
    vec3 lamps = vec3(ambient);
    if (dark) {
      vec2 left = texture(emergency, (at.xy + 0.3 * normal.xy - place.xy) * place.zw).rg;
      // Red is daylight. The luminaires shine downward, and so leave the ceiling darkest.
      vec3 dim = 0.14 + left.r * vec3(0.86, 0.88, 0.9) + left.g * (0.72 + 0.28 * normal.z) * vec3(0.5, 0.56, 0.5);
      lamps *= mix(vec3(1.0), min(dim, 1.0), smoothstep(${shiningVeil + 0.01}, ${mainsVeil}, solid.a));
    }
    gl_FragColor = vec4(solid.rgb * (lamps * (1.0 - 0.85 * glow) + glow * vec3(1.3, 0.72, 0.26)), 1.0);
  }
`;

/** Puts the backdrop on the screen, lit by the fires that count most. Walls and shut doors cast shadows. */
export class Firelight {
  readonly mesh: Mesh<PlaneGeometry, ShaderMaterial>;
  private readonly reaches = new Float32Array(horizonRays * mostLights);
  private readonly texture = new DataTexture(this.reaches, horizonRays, mostLights, RedFormat, FloatType);
  private readonly uniforms = {
    ambient: { value: 1 },
    dark: { value: false },
    emergency: { value: null as PlanMap["texture"] | null },
    place: { value: new Vector4() },
    count: { value: 0 },
    lights: { value: Array.from({ length: mostLights }, () => new Vector4()) },
    extents: { value: Array.from({ length: mostLights }, () => new Vector4()) },
    reaches: { value: this.texture },
  };
  private readonly emergencyMaps = new Map<number, PlanMap>();
  private screens: readonly Screen[][] = [];
  private horizons: Horizon[] = [];
  /** Where each light's shadows were cast from, while the doors were as in `ajar`. */
  private cast: (Point & { floor: number })[] = [];
  private ajar = new Uint8Array();

  constructor(
    backdrop: Backdrop,
    private readonly layout: Layout,
  ) {
    this.texture.needsUpdate = true;
    const vertexShader = "void main() { gl_Position = vec4(position.xy, 0.0, 1.0); }";
    const material = backdrop.material({ vertexShader, fragmentShader, uniforms: this.uniforms, blending: NoBlending });
    this.mesh = new Mesh(new PlaneGeometry(2, 2), material);
    this.mesh.frustumCulled = false;
  }

  /** Takes the screens of each floor, and casts its shadows again if they are others than before. */
  follow(screens: readonly Screen[][]): void {
    if (screens === this.screens) return;
    this.screens = screens;
    this.horizons = screens.map((ofFloor) => new Horizon(ofFloor));
    this.cast = [];
  }

  /** `ambient` is the share of the usual light that smoke leaves. */
  draw(fires: readonly Fire[], eye: Spot, ajar: Uint8Array, ambient: number, clock: number): void {
    const { uniforms } = this;
    if (ajar.some((door, index) => door !== this.ajar[index])) [this.cast, this.ajar] = [[], ajar.slice()];
    // Height counts for more, since a floor lies between.
    const weight = (fire: Fire) => Math.sqrt(fire.kw) / (4 + distance(fire, eye) + 3 * Math.abs(fire.z - eye.z));
    const lit = [...fires].sort((a, b) => weight(b) - weight(a)).slice(0, mostLights);
    for (const [index, fire] of lit.entries()) {
      const { cell, z, radius } = fire;
      const { x, y } = cell ? clearOfWalls(cell, fire, 0.25) : fire;
      uniforms.lights.value[index].set(x, y, z, brightnessOf(fire, clock));
      uniforms.extents.value[index].set(
        (cell?.floorZ ?? -farM) - 0.06,
        (cell?.ceilingZ ?? farM) + 0.06,
        0.3 + radius,
        0,
      );
      this.castShadows(index, { x, y, floor: this.layout.floorAt(z) });
    }
    uniforms.count.value = lit.length;
    uniforms.ambient.value = ambient;
  }

  /** Leaves only daylight and the emergency lighting of a floor. Null puts the lights on. */
  darken(floor: number | null): void {
    const { uniforms } = this;
    uniforms.dark.value = floor !== null;
    if (floor === null) return;
    const map = this.emergencyMaps.get(floor) ?? emergencyLight(this.layout, floor);
    this.emergencyMaps.set(floor, map);
    uniforms.emergency.value = map.texture;
    uniforms.place.value = map.place;
  }

  dispose(): void {
    for (const part of [this.mesh.geometry, this.mesh.material, this.texture]) part.dispose();
    for (const { texture } of this.emergencyMaps.values()) texture.dispose();
  }

  private castShadows(light: number, from: Point & { floor: number }): void {
    const before = this.cast.at(light);
    if (before?.floor === from.floor && distance(before, from) < recastAfterM) return;
    this.cast[light] = from;
    const horizon = this.horizons[from.floor];
    horizon.update(from.x, from.y, this.ajar);
    this.reaches.set(
      horizon.reach.map((metres) => Math.min(metres, farM)),
      light * horizonRays,
    );
    this.texture.needsUpdate = true;
  }
}
