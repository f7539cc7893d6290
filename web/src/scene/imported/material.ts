import { type Data3DTexture, DoubleSide, type Matrix4, ShaderMaterial, type Texture } from "three";
import { hazeGlsl, type Shared } from "../surface.ts";

// A floor is cut open at eye level. Meshes keep this much more, which spares furniture and removes ceilings.
const keptAboveCutM = 0.6;

const varyings = /* glsl */ `
  varying vec3 vWorld, vInGrid;
  varying vec2 vTexel;
  varying vec4 vPaint;
  varying float vBurns;
`;

const vertexShader = /* glsl */ `
  ${varyings}
  uniform mat4 inward;
  attribute vec4 paint;
  attribute float burns;

  void main() {
    vec4 world = modelMatrix * vec4(position, 1.0);
    // It comes a little nearer along the line of sight, so that a scanned floor or wall covers the building's.
    vec3 seen = (viewMatrix * world).xyz;
    if (isOrthographic) seen.z += 0.008;
    else seen *= 0.9994;
    gl_Position = projectionMatrix * vec4(seen, 1.0);
    vWorld = world.xyz;
    vInGrid = (inward * world).xyz;
    vTexel = uv;
    vPaint = paint;
    vBurns = burns;
  }
`;

const fragmentShader = /* glsl */ `
  ${hazeGlsl}
  ${varyings}
  uniform sampler2D picture, noise;
  uniform mediump sampler3D charring;
  uniform float cut;
  uniform bool outdoors;

  void main() {
    vec4 texel = texture(picture, vTexel);
    vec3 n = normalize(cross(dFdx(vWorld), dFdy(vWorld)));
    float shade = 0.88 + dot(n, vec3(0.06, -0.09, 0.16));
    vec4 burn = texture(charring, vInGrid);
    vec2 grain = vWorld.xy + vWorld.z * vec2(0.83, -0.61);
    float fine = texture(noise, 2.6 * grain).g, coarse = texture(noise, 0.6 * grain).r;
    // Holes open as the last of the fuel goes, and leave a third of it standing.
    bool gone = vBurns > 0.5 && 0.7 * coarse + 0.3 * fine < 1.15 * burn.g * burn.g - 0.58;
    if (texel.a < 0.5 || gone || vWorld.z > cut + ${keptAboveCutM}) discard;

    vec3 colour = texel.rgb * vPaint.rgb * shade;
    if (vBurns > 0.5) {
      float into = burn.r - 0.5 - 0.3 * coarse - 0.1 * fine;
      colour = mix(colour, colour * vec3(0.5, 0.36, 0.24), smoothstep(-0.2, 0.0, into));
      colour = mix(colour, vec3(0.06 + 0.12 * fine * fine) * shade, smoothstep(-0.04, 0.04, into));
      float cracks = (1.0 - smoothstep(0.0, 0.05, abs(fine - 0.5))) * smoothstep(0.0, 0.05, into);
      colour += burn.b * cracks * smoothstep(0.35, 0.8, coarse) * vec3(0.9, 0.3, 0.04);
    } else {
      colour *= 1.0 - 0.55 * burn.a;
    }
    if (outdoors) colour = mix(colour, hazeColour, hazeAt(distance(vWorld, cameraPosition)));
    #ifdef OPAQUE
      gl_FragColor = vec4(colour, 1.0);
    #else
      gl_FragColor = vec4(colour, vPaint.a);
    #endif
  }
`;

/** What one placed mesh tells its materials. */
export interface MeshUniforms {
  noise: { value: Texture };
  charring: { value: Data3DTexture };
  inward: { value: Matrix4 };
  outdoors: { value: boolean };
}

export const meshMaterial = (shared: Shared, own: MeshUniforms, picture: { value: Texture }, seeThrough: boolean) =>
  new ShaderMaterial({
    vertexShader,
    fragmentShader,
    uniforms: { haze: shared.haze, cut: shared.cut, picture, ...own },
    side: DoubleSide,
    transparent: seeThrough,
    depthWrite: !seeThrough,
  });
