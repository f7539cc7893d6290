import { type Camera, Quaternion, Vector3 } from "three";
import { deviceMemory } from "../net/memory.ts";

/** What the machine can afford. */
export interface Quality {
  multisample: boolean;
  /** Blends between mipmaps, and filters textures that are seen aslant. */
  fineTextures: boolean;
  /** Drawn pixels to a CSS pixel, when there is time for them. */
  sharpRatio: number;
}

/**
 * Without a graphics card, multisampling takes well over twice as long as a plain picture, and cannot be turned off
 * once a canvas has it. Edges are then smoothed by drawing more pixels, which can be given up at any moment.
 */
export function affordableQuality(): Quality {
  const gl = document.createElement("canvas").getContext("webgl2");
  const info = gl?.getExtension("WEBGL_debug_renderer_info");
  const name = String(gl?.getParameter(info ? info.UNMASKED_RENDERER_WEBGL : gl.RENDERER));
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  if (/llvmpipe|softpipe|swiftshader|basic render/i.test(name))
    return { multisample: false, fineTextures: false, sharpRatio: 1.5 };
  return { multisample: true, fineTextures: true, sharpRatio: Math.min(devicePixelRatio, 2) };
}

const levelNames = ["high", "medium", "low", "lowest"] as const;
type LevelName = (typeof levelNames)[number];

export interface Level {
  name: LevelName;
  /** Drawn pixels to a CSS pixel. */
  ratio: number;
  /** Its place among them, from 0 for the best, by which the crowd limits its detail. */
  detail: number;
}

/** The level that `?quality=` asks for, now or earlier in this browser. Any other word leaves it to the frame time. */
export function chosenLevel(): LevelName | undefined {
  const asked = new URLSearchParams(location.search).get("quality");
  if (asked !== null) deviceMemory.set("quality", asked);
  return levelNames.find((name) => name === deviceMemory.get("quality"));
}

const secondsToSettle = 0.5;
// Seconds for a picture. A blurred one is worth it only to get out of a real stutter.
const slowest = { moving: 1 / 25, unblurred: 1 / 15, headset: 1 / 60, atRest: 1 / 3 };
// About how long each level takes, beside the best.
const work = [1, 0.45, 0.3, 0.17];
const firstPatienceS = 2;
const longestPatienceS = 64;
// A camera that drifts slower than this is at rest: radians a second, and metres a second for each metre of height.
const slowestTurn = 0.2;
const slowestTravel = 0.2;

/**
 * Chooses a level by how long pictures take. A screen's refresh hides how much time is to spare, so a better level has
 * to be tried. While nothing moves, a slow machine draws its best.
 */
export class Pacing {
  private readonly levels: Level[];
  private index = 0;
  private sharpened = false;
  /** Smoothed, at this level and in motion. */
  private seconds = 0;
  private heldS = 0;
  private patienceS = firstPatienceS;
  private trying = false;
  private secondsAtRest = 0;
  private tick = 0;
  private readonly position = new Vector3();
  private readonly rotation = new Quaternion();

  constructor(
    sharpRatio: number,
    private readonly chosen?: LevelName,
  ) {
    const plain = Math.min(sharpRatio, 1);
    const ratios = [sharpRatio, plain, plain, 0.7 * plain];
    this.levels = levelNames.map((name, detail) => ({ name, ratio: ratios[detail], detail }));
  }

  get level(): Level {
    return this.levels[this.chosen ? levelNames.indexOf(this.chosen) : this.sharpened ? 0 : this.index];
  }

  /** `seconds` is how long the last picture took, and `tick` the drill's time in this one. */
  update({ position, quaternion }: Camera, seconds: number, tick: number, inHeadset: boolean): void {
    const moving =
      inHeadset ||
      tick !== this.tick ||
      this.rotation.angleTo(quaternion) > slowestTurn * seconds + 1e-6 ||
      this.position.distanceTo(position) > slowestTravel * seconds * Math.max(1, Math.abs(position.z) / 4);
    this.position.copy(position);
    this.rotation.copy(quaternion);
    this.tick = tick;
    this.secondsAtRest = moving ? 0 : this.secondsAtRest + seconds;
    if (!this.sharpened) this.pace(seconds, inHeadset);
    this.sharpened = this.secondsAtRest > secondsToSettle && this.seconds / work[this.index] < slowest.atRest;
  }

  private pace(seconds: number, inHeadset: boolean): void {
    const allowed = (index: number) => (inHeadset ? slowest.headset : index < 2 ? slowest.moving : slowest.unblurred);
    // One long picture, as when a shader is compiled, says little.
    this.seconds += 0.15 * (Math.min(seconds, 2 * this.seconds + 0.02) - this.seconds);
    this.heldS += seconds;
    const { index } = this;
    if (this.heldS > 1 && this.seconds > allowed(index) && index < work.length - 1) {
      this.patienceS = this.trying ? Math.min(2 * this.patienceS, longestPatienceS) : firstPatienceS;
      this.shift(1);
    } else if (this.heldS > this.patienceS) {
      if (this.trying) this.patienceS = firstPatienceS;
      this.trying = false;
      if (index > 0 && this.seconds < (inHeadset ? 0.9 : 0.65) * allowed(index - 1)) this.shift(-1);
    }
  }

  private shift(by: number): void {
    if (by > 0) this.seconds *= work[this.index + by] / work[this.index];
    [this.index, this.heldS, this.trying] = [this.index + by, 0, by < 0];
  }
}
