import { ShaderMaterial } from "three";
import { Figure } from "../net/people.ts";
import { commanderFigure, looksGlsl } from "./looks.ts";
import { Cloth, Extra, joints, Limb, mattressHeight, seatHeight } from "./mesh/figure.ts";
import { Posture } from "./posture.ts";
import { attributesGlsl } from "./troop.ts";

/** What the crowd gives for each figure, in the order in which it is interleaved. */
export const figureAttributes = [
  // x, y, z and heading.
  "stance",
  // The phase of the stride, the speed, a number from 0 to 1 that picks the looks, and how much wider to draw.
  "gait",
  // The colour of the top, and 1 for the marked person.
  "wear",
  // The `Figure`, the `Posture`, the size beside an adult, and how far ahead of its place to draw it.
  "bearing",
  // For a trainee who is tracked: how far the eyes are below their usual height, their pitch, 1 if the arms are drawn
  // elsewhere, and 1 if the head is known. The others' fourth is 0.
  "tracked",
];

const instanceGlsl = attributesGlsl(figureAttributes);
const { hip, knee, ankle, shoulder, elbow, neck } = joints;

const poseGlsl = /* glsl */ `
  vec2 turn(vec2 v, float angle) {
    float c = cos(angle), s = sin(angle);
    return vec2(c * v.x - s * v.y, s * v.x + c * v.y);
  }

  // Swings a point forward about a joint at this height.
  void bend(inout vec3 p, inout vec3 n, float height, float angle) {
    float c = cos(angle), s = sin(angle);
    mat2 swing = mat2(c, s, -s, c);
    p.xz = swing * (p.xz - vec2(0.0, height)) + vec2(0.0, height);
    n.xz = swing * n.xz;
  }

  void pose(inout vec3 p, inout vec3 n, int limb, int posture, vec4 looks) {
    bool isLeg = limb == ${Limb.leg}, isArm = limb == ${Limb.arm};
    bool seated = posture == ${Posture.seated}, lying = posture >= ${Posture.onTheFloor};
    float speed = seated || lying ? 0.0 : gait.y;
    float walking = min(speed / 1.1, 1.0), running = smoothstep(1.9, 2.9, speed);
    float swing = sin(gait.x), stride = member.z * swing, recovery = max(member.z * cos(gait.x + 0.5), 0.0);
    // Of the shin or the forearm, of the whole limb, and of the trunk at the hips.
    float lower = isLeg ? -walking * (0.1 + 0.3 * running + recovery * (0.85 + 0.7 * running))
                        : 0.14 + 0.12 * looks.z + walking * (0.18 - 0.16 * stride) + 1.1 * running;
    float upper = isLeg ? walking * (0.1 + 0.15 * running + stride * (0.38 + 0.28 * running))
                        : -0.04 - 0.2 * running - walking * stride * (0.24 + 0.14 * looks.y + 0.35 * running);
    float stoop = 0.04 * walking + 0.16 * running;
    vec2 shift = vec2(0.0, walking * (0.016 - 0.05 * running) * (-2.0 * swing * swing) - 0.04 * running);
    if (seated) { upper = isLeg ? 1.45 : 0.0; lower = isLeg ? -1.35 : 0.9; shift = vec2(-0.12, ${seatHeight + 0.08 - hip}); }
    if (posture == ${Posture.helping} && isArm) { upper = 0.45; lower = 0.9; }
    // The right hand points the nozzle, and the left carries the extinguisher.
    bool holding = posture == ${Posture.holding} && isArm, pointing = holding && member.z < 0.0;
    if (holding) { upper = pointing ? 0.45 : 0.05; lower = pointing ? 1.25 : 0.1; }
    if (posture == ${Posture.crawling}) {
      float pace = min(3.0 * speed, 1.0) * member.z * sin(2.0 * gait.x);
      stoop = 1.33;
      upper = isLeg ? 0.1 + 0.3 * pace : stoop + 0.25 - 0.25 * pace;
      lower = isLeg ? -1.6 - upper : 0.35;
      shift = vec2(-0.25, ${0.06 - knee});
    }
    // A tracked head is brought down by a squat, and stays over the feet.
    if (tracked.x > 0.0) {
      float squat = acos(clamp(1.0 - tracked.x / 0.93, 0.0, 1.0));
      stoop = 0.45 * squat;
      if (isLeg) { upper = upper * cos(squat) + squat; lower = lower * cos(squat) - 2.0 * squat; }
      shift = vec2(-0.45 * sin(stoop), ${hip - ankle} * (cos(squat) - 1.0));
    }

    #ifdef FINE
      // Whoever waits shifts their weight and looks about.
      float idle = (1.0 - walking) * (1.0 - tracked.w) * float(!lying), own = clock + 60.0 * looks.x;
      if (limb == ${Limb.head}) {
        float share = smoothstep(${neck - 0.05}, ${neck}, position.z);
        float glance = share * idle * 0.7 * sin(0.37 * own) * smoothstep(0.2, 0.9, sin(0.23 * own + 1.0));
        bend(p, n, ${neck}, share * (tracked.y + 0.75 * stoop));
        p.xy = turn(p.xy, glance);
        n.xy = turn(n.xy, glance);
      }
      if (!isLeg) p.xy = turn(p.xy, -0.09 * walking * swing * clamp(2.0 * (position.z - 1.0), -0.4, 1.0));
      p.y += min(position.z, 1.0) * (0.014 * idle * sin(0.5 * own) - 0.016 * walking * cos(gait.x));
      // A foot keeps nearly level.
      if (isLeg && position.z < ${ankle + 0.01} && stoop < 1.0) bend(p, n, ${ankle}, -0.55 * (upper + lower));
    #endif

    if (isLeg || isArm) {
      float joint = isLeg ? ${knee} : ${elbow};
      bend(p, n, joint, lower * clamp(0.5 + 10.0 * (joint - position.z), 0.0, 1.0));
      bend(p, n, isLeg ? ${hip} : ${shoulder}, upper);
    }
    if (holding) p.y += pointing ? 0.42 * max(p.x, 0.0) : 0.1 * (${shoulder} - p.z);
    if (member.w == ${Extra.skirt}.0) p.x += (${hip} - position.z) * (seated ? 0.9 : 0.5 * walking * sign(position.x) * abs(swing));
    bend(p, n, ${hip}, lying ? 1.5708 : isLeg ? 0.0 : -stoop);
    p.xz += lying ? vec2(0.0, 0.13 - ${hip}) : shift;
  }
`;

const figureShader = /* glsl */ `
  ${instanceGlsl}
  attribute vec4 member;
  uniform float clock;
  varying vec3 vColour;
  ${looksGlsl}
  ${poseGlsl}

  void main() {
    int cloth = int(member.x), limb = int(member.y), extra = int(member.w);
    int figure = int(bearing.x), posture = int(bearing.y);
    vec4 looks = looksOf(gait.z), more = fract(gait.z * vec4(19.0, 131.0, 577.0, 1709.0));
    bool woman = gait.z < 0.5, firefighter = figure == ${Figure.firefighter};
    bool helmeted = firefighter || figure == ${commanderFigure}, vested = helmeted || figure == ${Figure.staff};
    bool skirted = woman && more.x < 0.25 && !vested && posture <= ${Posture.holding} && tracked.w == 0.0;
    bool jacketed = more.y < 0.4 && !vested;
    bool has = extra == ${Extra.none}
      || (extra == ${Extra.longHair} && woman && more.z < 0.6 && !helmeted)
      || (extra == ${Extra.bun} && woman && more.z > 0.7 && !helmeted)
      || (extra == ${Extra.bag} && (firefighter || (looks.w < 0.2 && posture == ${Posture.upright} && !vested)))
      || (extra == ${Extra.glasses} && more.w < 0.25)
      || (extra == ${Extra.beard} && !woman && more.z < 0.22 && figure != ${Figure.child})
      || (extra == ${Extra.skirt} && skirted) || (extra == ${Extra.jacket} && jacketed)
      || (extra == ${Extra.helmet} && helmeted) || (extra == ${Extra.bands} && vested);

    vec3 p = position, n = normal;
    if (limb != ${Limb.furniture}) {
      // Builds differ in girth, and in the shoulders beside the hips. A child's head is large for its body.
      float girth = 0.93 + 0.26 * more.w * more.w;
      if (limb == ${Limb.head}) p = vec3(0.0, 0.0, ${neck}) + (p - vec3(0.0, 0.0, ${neck})) * (1.75 - 0.72 * bearing.z);
      else p.xy *= girth * vec2(1.0, woman ? mix(1.04, 0.89, smoothstep(0.9, 1.1, limb == ${Limb.arm} ? 0.7 * p.z + 0.4 : p.z)) : 1.0);
      pose(p, n, limb, posture, looks);
      p *= tracked.w > 0.0 ? (1.62 - min(tracked.x, 0.0)) / 1.644 : bearing.z * statureOf(gait.z);
      if (posture == ${Posture.inBed}) p.z += ${mattressHeight};
    }
    if (!has || (limb == ${Limb.arm} && tracked.z > 0.0)) p = vec3(0.0);
    p.x += bearing.w;
    vec2 facing = vec2(cos(stance.w), sin(stance.w));
    mat2 heading = mat2(facing, -facing.y, facing.x);
    p.xy = heading * p.xy * gait.w;
    n.xy = heading * n.xy;
    gl_Position = projectionMatrix * viewMatrix * vec4(p + stance.xyz, 1.0);

    vec3 skin = skinOf(looks), top = wear.rgb * (0.9 + 0.14 * looks.y);
    vec3 legwear = firefighter ? turnout : legwearOf(looks);
    vec3 sleeve = firefighter ? turnout : helmeted ? vec3(1.0) : top;
    vec3 colour = limb == ${Limb.arm} ? sleeve : topOf(figure, top);
    if (cloth == ${Cloth.skin}) colour = firefighter && limb == ${Limb.arm} ? vec3(0.16) : skin;
    if (cloth == ${Cloth.forearm} && more.y > 0.7 && !helmeted) colour = skin;
    if (cloth == ${Cloth.hair}) colour = figure != ${Figure.child} && more.x > 0.88 ? vec3(0.68) : hairOf(looks);
    if (cloth == ${Cloth.trousers}) colour = legwear;
    if (cloth == ${Cloth.shin}) colour = !skirted || position.z > 0.6 ? legwear : skin * (more.z < 0.5 ? 0.45 : 1.0);
    if (cloth == ${Cloth.shoes}) colour = more.z > 0.78 && !vested && limb == ${Limb.leg} ? vec3(0.86) : vec3(0.17, 0.14, 0.12);
    if (cloth == ${Cloth.bag}) colour = firefighter ? vec3(0.9, 0.78, 0.1) : 0.4 * wear.gbr + 0.08;
    if (cloth == ${Cloth.metal}) colour = vec3(0.55, 0.58, 0.62);
    if (cloth == ${Cloth.blanket}) colour = 0.5 + 0.45 * wear.rgb;
    if (cloth == ${Cloth.linen} || cloth == ${Cloth.shirt} || cloth == ${Cloth.reflector}) colour = vec3(0.93, 0.94, 0.96);
    if (cloth == ${Cloth.lips}) colour = skin * vec3(0.8, 0.56, 0.56);
    if (cloth == ${Cloth.dark}) colour = vec3(0.12, 0.1, 0.09);
    if (cloth == ${Cloth.helmet}) colour = firefighter ? vec3(1.0, 0.85, 0.1) : vec3(1.1);
    // A figure that has been widened is only a dot, which should have its label's colour and not its hair's.
    colour = mix(colour, wear.rgb, smoothstep(1.0, 2.0, gait.w));
    // Light comes from above, and what turns away from the eye is darker, so that round things look round.
    float facingEye = abs(dot(n, normalize(cameraPosition - p - stance.xyz)));
    vColour = colour * (0.72 + 0.24 * facingEye + dot(n, vec3(-0.06, -0.09, 0.22))) * (0.87 + 0.1 * position.z);
  }
`;

export const flatColour = "varying vec3 vColour; void main() { gl_FragColor = vec4(vColour, 1.0); }";

/** A `fine` one also moves what can be seen only from close by. */
export const figureMaterial = (clock: { value: number }, fine: boolean): ShaderMaterial =>
  new ShaderMaterial({
    vertexShader: figureShader,
    fragmentShader: flatColour,
    uniforms: { clock },
    defines: fine ? { FINE: true } : {},
  });

/** For a square from -1 to 1 under each figure: a soft shadow, and a ring round the marked person. */
export const footingMaterial = (): ShaderMaterial =>
  new ShaderMaterial({
    transparent: true,
    depthWrite: false,
    vertexShader: /* glsl */ `
      ${instanceGlsl}
      varying vec3 vPlace;
      void main() {
        vPlace = vec3(position.xy, wear.w);
        // One who lies or crawls has a longer one.
        vec2 along = vec2(cos(stance.w), sin(stance.w));
        float stretch = bearing.y >= ${Posture.crawling}.0 && wear.w == 0.0 ? 2.4 : 1.0;
        vec2 offset = stretch * position.x * along + position.y * vec2(-along.y, along.x);
        vec3 p = stance.xyz + vec3(offset * gait.w * (0.42 + 0.13 * wear.w), 0.02);
        gl_Position = projectionMatrix * viewMatrix * vec4(p, 1.0);
      }
    `,
    fragmentShader: /* glsl */ `
      varying vec3 vPlace;
      void main() {
        float r = length(vPlace.xy);
        float ring = vPlace.z * (1.0 - smoothstep(0.06, 0.1, abs(r - 0.88)));
        gl_FragColor = vec4(vec3(ring), max(ring, 0.42 * (1.0 - smoothstep(0.05, 1.0, r))));
      }
    `,
  });
