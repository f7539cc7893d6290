// The sound of fire, synthesised: a low roar, with snaps and crackles over it.
import type { Flame } from "../net/fire.ts";
import { scatter } from "../scene/mesh/vector.ts";
import { bearingOf, type Ears, type Heard, through, Voice } from "./ears.ts";

// As for the alarm, height counts this many times over once a floor may lie between.
const floorMuffling = 5;
const ownRoomM = 1.8;
// A fire of this size, a metre away, is half as loud as any can be.
const halfLoudKw = 150;
const loudness = 0.55;
const glideS = 0.15;
// Two loops of unrelated lengths take minutes to repeat.
const loopsS = [3.1, 4.7];
const snapsPerS = 14;

/** How flames sound from a place. Their powers add, and each falls with the square of its distance. */
export function heardFrom(flames: readonly Flame[], ears: Ears): Heard {
  let [power, right, away, muffled] = [0, 0, 0, 0];
  for (const { x, y, z, height, kw } of flames) {
    const [dx, dy, dz] = [x - ears.x, y - ears.y, z + height / 2 - ears.z];
    const metres = Math.max(Math.hypot(dx, dy, Math.abs(dz) < ownRoomM ? dz : dz * floorMuffling), 1);
    const { share, cutoffHz } = through(ears, { x, y, z });
    const own = (kw / halfLoudKw) * (share / metres) ** 2;
    muffled += own * cutoffHz;
    power += own;
    away += own * metres;
    right += (own * bearingOf(ears, { x, y }).right) / metres;
  }
  if (power === 0) return { level: 0, cutoffHz: 400, pan: 0 };
  const amplitude = Math.sqrt(power);
  return {
    level: amplitude / (1 + amplitude),
    cutoffHz: Math.min(400 + 9000 / (1 + (away / power / 4) ** 2), muffled / power),
    pan: (0.8 * right) / power,
  };
}

function loopOf(context: BaseAudioContext, seconds: number, seed: number): AudioBuffer {
  const { sampleRate } = context;
  const buffer = context.createBuffer(1, Math.round(seconds * sampleRate), sampleRate);
  const samples = buffer.getChannelData(0);
  let [roar, snap, fading] = [0, 0, 0];
  for (let i = 0; i < samples.length; i++) {
    const hiss = 2 * scatter(i, seed) - 1;
    roar += (hiss - roar) * (900 / sampleRate);
    if (scatter(i, seed + 1) < snapsPerS / sampleRate) {
      // Most are faint, and each dies away within 1 to 9 ms.
      snap = 0.08 + 0.7 * scatter(i, seed + 2) ** 4;
      fading = Math.exp(-1000 / (sampleRate * (1 + 8 * scatter(i, seed + 3))));
    }
    snap *= fading;
    samples[i] = 1.3 * roar + (snap + 0.008) * hiss;
  }
  return buffer;
}

export class Crackle {
  /** Made when a flame is first heard. */
  private voice: Voice | undefined;

  constructor(private readonly context: BaseAudioContext) {}

  /** No ears, no sound. */
  hear(flames: readonly Flame[], ears: Ears | null): void {
    const heard = ears && flames.length > 0 ? heardFrom(flames, ears) : null;
    if (heard) this.voice ??= this.connect();
    this.voice?.sound(heard);
  }

  private connect(): Voice {
    const { context } = this;
    const voice = new Voice(context, loudness, glideS);
    for (const [index, seconds] of loopsS.entries()) {
      const source = new AudioBufferSourceNode(context, { buffer: loopOf(context, seconds, 10 * index), loop: true });
      source.connect(voice.input);
      source.start();
    }
    return voice;
  }
}
