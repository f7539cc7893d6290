// What sets one person's looks apart from another's. All of it follows from one number between 0 and 1.
import { Figure } from "../net/people.ts";
import { between, scatter, type V3 } from "./mesh/vector.ts";

/** In place of a `Figure`: a white helmet and a red vest over white sleeves. */
export const commanderFigure = 100;

/** Of tops. None is near the trainees' vermilion or a warden's vest. */
export const everydayColours = [
  0x27365a, 0xe9e9e6, 0x3a3b40, 0x8fb4d9, 0x7b2d3b, 0x4f6b4f, 0xb9b4aa, 0x2f6f8f, 0xd8c7a3, 0x6f7480, 0xd9a7b0,
  0x1f2226, 0x5d4a7c, 0x3f8577, 0xc2a23c, 0xf2f0ea, 0x456fb3,
];

const skins: V3[] = [
  [0.96, 0.8, 0.69],
  [0.8, 0.6, 0.45],
  [0.42, 0.28, 0.2],
];

/** As `looksGlsl` gives it, as 0xRRGGBB. */
export function skinOf(person: number): number {
  const share = 2 * ((7 * scatter(person)) % 1);
  const tone = share < 1 ? between(skins[0], skins[1], share) : between(skins[1], skins[2], share - 1);
  return tone.reduce((sum, channel) => 256 * sum + Math.round(255 * channel), 0);
}

export const looksGlsl = /* glsl */ `
  const vec3 turnout = vec3(0.6, 0.48, 0.26);
  vec3 ramp(vec3 a, vec3 b, vec3 c, float t) { return t < 0.5 ? mix(a, b, 2.0 * t) : mix(b, c, 2.0 * t - 1.0); }
  vec4 looksOf(float number) { return fract(number * vec4(7.0, 53.0, 311.0, 1013.0)); }
  float statureOf(float number) { return (number < 0.5 ? 0.9 : 0.965) + 0.09 * looksOf(number).z; }
  vec3 skinOf(vec4 looks) { return ramp(${skins.map((tone) => `vec3(${tone})`)}, looks.x); }
  vec3 hairOf(vec4 looks) {
    return ramp(vec3(0.11, 0.1, 0.1), vec3(0.33, 0.21, 0.13), vec3(0.8, 0.66, 0.4), looks.y * (1.0 - looks.x * looks.x));
  }
  vec3 legwearOf(vec4 looks) { return ramp(vec3(0.27, 0.36, 0.5), vec3(0.17, 0.18, 0.22), vec3(0.56, 0.5, 0.41), looks.w); }
  vec3 topOf(int figure, vec3 own) {
    if (figure == ${Figure.firefighter}) return turnout;
    return figure == ${Figure.staff} ? vec3(0.8, 1.0, 0.1) : figure == ${commanderFigure} ? vec3(1.0, 0.05, 0.15) : own;
  }
`;
