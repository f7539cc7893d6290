import { BufferAttribute, BufferGeometry, DataTexture, FloatType, Mesh, RGBAFormat, ShaderMaterial } from "three";
import { flatColour } from "./figure_materials.ts";
import { looksGlsl } from "./looks.ts";
import type { Figures } from "./moment.ts";

// Half a width and a height in metres, and 0 for legs, 1 for the top, 2 for the face and 3 for hair.
// biome-ignore format: a row for each part
const corners = [
  [0, -0.3, 0], [0.2, 0.9, 0], [-0.2, 0.9, 0],
  [0, 0.35, 1], [0.27, 1.47, 1], [-0.27, 1.47, 1],
  [0, 1.42, 2], [0.125, 1.75, 3], [-0.125, 1.75, 3],
];
const texelsEach = 2;
const perRow = 512;

const vertexShader = /* glsl */ `
  uniform highp sampler2D people;
  varying vec3 vColour;
  ${looksGlsl}

  void main() {
    int person = gl_VertexID / ${corners.length};
    ivec2 at = ivec2(person % ${perRow} * ${texelsEach}, person / ${perRow});
    // The feet and the looks. The colour, the widening, the size and the \`Figure\`.
    vec4 first = texelFetch(people, at, 0), second = texelFetch(people, at + ivec2(1, 0), 0);
    vec4 looks = looksOf(first.w);
    vec3 worn = vec3((ivec3(second.x) >> ivec3(16, 8, 0)) & 255) / 255.0;

    // It faces the eye. Seen from above it leans back, and keeps the depth of a body.
    vec3 toEye = isOrthographic ? vec3(viewMatrix[0].z, viewMatrix[1].z, viewMatrix[2].z) : normalize(cameraPosition - first.xyz);
    vec2 away = -normalize(toEye.xy + 1e-5);
    float height = position.y * second.z * statureOf(first.w);
    vec2 offset = second.y * (position.x * vec2(away.y, -away.x) + 0.3 * toEye.z * (position.y - 0.9) * away);
    // The top overlaps the legs, and must be before them.
    offset -= 0.02 * position.z * away;
    gl_Position = projectionMatrix * viewMatrix * vec4(first.xyz + vec3(offset, height), 1.0);

    vec3 colour = position.z < 0.5 ? legwearOf(looks) : position.z < 1.5 ? topOf(int(second.w), worn) : skinOf(looks);
    if (position.z > 2.5) colour = mix(colour, hairOf(looks), 0.7);
    vColour = mix(colour * (0.74 + 0.1 * position.y), 0.9 * worn, smoothstep(1.0, 2.0, second.y));
  }
`;

/**
 * People who are too far or too many for a shape: three triangles each. They are one plain mesh that reads its people
 * from a texture, since without a graphics card each instance costs more than that many triangles do.
 */
export class Cutouts {
  readonly mesh = new Mesh(
    new BufferGeometry(),
    new ShaderMaterial({ vertexShader, fragmentShader: flatColour, uniforms: { people: { value: null } } }),
  );
  private texture: DataTexture | undefined;
  private values = new Float32Array();
  private count = 0;

  constructor() {
    this.mesh.frustumCulled = false;
  }

  /** Empties it, and makes room for so many. */
  begin(most: number): void {
    this.count = 0;
    this.mesh.visible = false;
    if (4 * texelsEach * most > this.values.length) this.grow(Math.ceil((1.2 * most) / perRow));
    if (this.texture) this.texture.needsUpdate = true;
  }

  add({ x, y, z, figure }: Figures, i: number, colour: number[], looks: number, size: number, wider: number): void {
    const { values } = this;
    const at = 4 * texelsEach * this.count++;
    values[at] = x[i];
    values[at + 1] = y[i];
    values[at + 2] = z[i];
    values[at + 3] = looks;
    values[at + 4] = ((255 * colour[0]) << 16) | ((255 * colour[1]) << 8) | (255 * colour[2]);
    values[at + 5] = wider;
    values[at + 6] = size;
    values[at + 7] = figure[i];
    this.mesh.geometry.drawRange.count = this.count * corners.length;
    this.mesh.visible = true;
  }

  dispose(): void {
    for (const part of [this.texture, this.mesh.geometry, this.mesh.material]) part?.dispose();
  }

  private grow(rows: number): void {
    const people = rows * perRow;
    this.texture?.dispose();
    this.values = new Float32Array(4 * texelsEach * people);
    this.texture = new DataTexture(this.values, texelsEach * perRow, rows, RGBAFormat, FloatType);
    this.mesh.material.uniforms.people.value = this.texture;
    const flat = corners.flat();
    const positions = Float32Array.from({ length: people * flat.length }, (_, at) => flat[at % flat.length]);
    this.mesh.geometry.dispose();
    this.mesh.geometry = new BufferGeometry();
    this.mesh.geometry.setAttribute("position", new BufferAttribute(positions, 3));
  }
}
