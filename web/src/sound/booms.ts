// The sounds of damage, synthesised: a blast, crumbling, shattering, and the blows of a responder's tool.
import { type Impact, Impact_Kind, Material_Look, type Scene } from "../gen/scene_pb.ts";
import { lookOf } from "../scene/mesh/substances.ts";
import { scatter } from "../scene/mesh/vector.ts";
import { bearingOf, type Ears, type Heard, through } from "./ears.ts";

/** A thud of low noise, and fragments that rattle after it. Times are those in which a level falls by e. */
interface Recipe {
  level: number;
  /** It is half as loud from this far. */
  carriesM: number;
  thud: { level: number; hz: number; seconds: number };
  rattle: { level: number; perS: number; seconds: number; hz: number; ringS: number };
}

const recipes = {
  blast: {
    level: 1,
    carriesM: 25,
    thud: { level: 1, hz: 110, seconds: 0.5 },
    rattle: { level: 0.12, perS: 70, seconds: 0.7, hz: 1500, ringS: 0.004 },
  },
  crumble: {
    level: 0.6,
    carriesM: 7,
    thud: { level: 0.7, hz: 220, seconds: 0.16 },
    rattle: { level: 0.4, perS: 60, seconds: 0.4, hz: 900, ringS: 0.006 },
  },
  collapse: {
    level: 0.8,
    carriesM: 14,
    thud: { level: 0.8, hz: 90, seconds: 0.7 },
    rattle: { level: 0.35, perS: 80, seconds: 0.8, hz: 600, ringS: 0.008 },
  },
  glass: {
    level: 0.45,
    carriesM: 6,
    thud: { level: 0.35, hz: 6000, seconds: 0.05 },
    rattle: { level: 0.45, perS: 70, seconds: 0.35, hz: 5200, ringS: 0.03 },
  },
  splinter: {
    level: 0.55,
    carriesM: 6,
    thud: { level: 0.8, hz: 400, seconds: 0.07 },
    rattle: { level: 0.5, perS: 90, seconds: 0.12, hz: 1700, ringS: 0.004 },
  },
  blow: {
    level: 0.35,
    carriesM: 4,
    thud: { level: 0.9, hz: 300, seconds: 0.04 },
    rattle: { level: 0.3, perS: 120, seconds: 0.05, hz: 2300, ringS: 0.02 },
  },
} satisfies Record<string, Recipe>;

export type Sound = keyof typeof recipes;

// As for the alarm, height counts this many times over once a floor may lie between.
const floorMuffling = 4;
const ownRoomM = 2;
const loudness = 0.7;
const mostAtOnce = 3;
const blowEveryS = 0.7;

export function soundOf({ kind, material }: Impact, scene: Scene): Sound {
  if (kind === Impact_Kind.BLAST) return "blast";
  const look = lookOf(scene, material);
  if (look === Material_Look.GLASS) return "glass";
  if (kind === Impact_Kind.COLLAPSE) return "collapse";
  return kind === Impact_Kind.SHATTER || look === Material_Look.TIMBER ? "splinter" : "crumble";
}

/** How a sound at a place comes to the ears. */
export function heardAt(sound: Sound, [x, y, z]: readonly number[], ears: Ears): Heard {
  const { level, carriesM } = recipes[sound];
  const [dx, dy, dz] = [x - ears.x, y - ears.y, z - ears.z];
  const metres = Math.hypot(dx, dy, Math.abs(dz) < ownRoomM ? dz : dz * floorMuffling);
  const { share, cutoffHz } = through(ears, { x, y, z });
  return {
    // Low notes pass a door far better than others do.
    level: (level * Math.sqrt(share)) / (1 + metres / carriesM),
    cutoffHz: Math.min(500 + 12000 / (1 + (metres / 10) ** 2), cutoffHz),
    pan: (0.8 * bearingOf(ears, { x, y }).right) / Math.max(metres, 1),
  };
}

/** Its samples lie between -1 and 1, and have died away by the last. */
export function synthesise(sound: Sound, sampleRate: number): Float32Array {
  const { thud, rattle } = recipes[sound];
  const samples = new Float32Array(Math.round(5 * Math.max(thud.seconds, rattle.seconds) * sampleRate));
  const fading = (seconds: number) => Math.exp(-1 / (seconds * sampleRate));
  const [thudFading, rattleFading, ringFading] = [thud.seconds, rattle.seconds, rattle.ringS].map(fading);
  const smoothing = 1 - Math.exp((-2 * Math.PI * thud.hz) / sampleRate);
  let [low, thudLevel, rattleLevel, ring, phase, step] = [0, thud.level, rattle.level, 0, 0, 0];
  for (let i = 0; i < samples.length; i++) {
    const noise = 2 * scatter(i, 31) - 1;
    low += (noise - low) * smoothing;
    if (scatter(i, 32) < rattle.perS / sampleRate) {
      ring = rattleLevel * (0.2 + scatter(i, 33) ** 2);
      step = (2 * Math.PI * rattle.hz * (0.5 + scatter(i, 34))) / sampleRate;
    }
    phase += step;
    samples[i] = Math.tanh((2 * thudLevel * low) / Math.sqrt(smoothing) + ring * (Math.sin(phase) + 0.4 * noise));
    thudLevel *= thudFading;
    rattleLevel *= rattleFading;
    ring *= ringFading;
  }
  return samples;
}

export class Booms {
  private readonly buffers = new Map<Sound, AudioBuffer>();
  private heard: readonly Impact[];
  private blowS = 0;

  /** `past` are the fresh impacts of this moment, which came before anyone listened. */
  constructor(
    private readonly context: BaseAudioContext,
    past: readonly Impact[],
  ) {
    this.heard = past;
  }

  /**
   * Plays the loudest of each sound among fresh impacts, once however often it is called. No ears, no sound. Returns
   * those that were new.
   */
  hear(fresh: readonly Impact[], scene: Scene, ears: Ears | null): readonly Impact[] {
    if (fresh === this.heard) return [];
    this.heard = fresh;
    if (!ears) return fresh;
    const loudest = new Map<Sound, Heard>();
    for (const impact of fresh) {
      const sound = soundOf(impact, scene);
      const heard = heardAt(sound, impact.atXyz, ears);
      if (heard.level > (loudest.get(sound)?.level ?? 0)) loudest.set(sound, heard);
    }
    const chosen = [...loudest].sort(([, a], [, b]) => b.level - a.level).slice(0, mostAtOnce);
    for (const [sound, heard] of chosen) this.play(sound, { ...heard, level: heard.level / Math.sqrt(chosen.length) });
    return fresh;
  }

  /** To be called often while one's own tool is at work. */
  work(): void {
    const { currentTime } = this.context;
    if (currentTime < this.blowS) return;
    this.blowS = currentTime + blowEveryS;
    this.play("blow", { level: recipes.blow.level, cutoffHz: 12000, pan: 0 });
  }

  private play(sound: Sound, { level, cutoffHz, pan }: Heard): void {
    const { context } = this;
    // It would otherwise be kept, and go off whenever the browser first allows sound.
    if (context.state !== "running") return;
    let buffer = this.buffers.get(sound);
    if (!buffer) {
      const samples = synthesise(sound, context.sampleRate);
      buffer = context.createBuffer(1, samples.length, context.sampleRate);
      buffer.getChannelData(0).set(samples);
      this.buffers.set(sound, buffer);
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source
      .connect(new BiquadFilterNode(context, { type: "lowpass", frequency: cutoffHz }))
      .connect(new GainNode(context, { gain: loudness * level }))
      .connect(new StereoPannerNode(context, { pan }))
      .connect(context.destination);
    source.start();
  }
}
