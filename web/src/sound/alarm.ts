// The fire alarm, synthesised, and heard from the nearest sounders.
import type { Spot } from "../fire/cells.ts";
import { bearingOf, type Ears, through } from "./ears.ts";

const voiceCount = 3;
// A floor muffles: height counts this many times over, beyond the ceiling of the listener's own room.
const floorMuffling = 5;
const ownCeilingM = 2.5;
const loudness = 0.07;
const glideS = 0.03;

// Only so many of the nearest are asked what stands in their way.
const mostWeighed = 12;
const fullWithinM = 3;

/** The sounders that are heard best, with their places around the ears and what shut doors leave of them. */
export function soundersNear(xyz: readonly number[], ears: Ears) {
  const around = (spot: Spot) => {
    const { right, ahead } = bearingOf(ears, spot);
    const dz = spot.z - ears.z;
    const up = dz >= 0 && dz < ownCeilingM ? dz : dz * floorMuffling;
    return { ...spot, right, up, back: -ahead, away: Math.max(Math.hypot(right, ahead, up), fullWithinM) };
  };
  return Array.from({ length: xyz.length / 3 }, (_, i) =>
    around({ x: xyz[3 * i], y: xyz[3 * i + 1], z: xyz[3 * i + 2] }),
  )
    .sort((a, b) => a.away - b.away)
    .slice(0, mostWeighed)
    .map((sounder) => ({ ...sounder, ...through(ears, sounder) }))
    .sort((a, b) => b.share / b.away - a.share / a.away);
}

export class Alarm {
  private readonly output: GainNode;
  private readonly voices: { level: GainNode; filter: BiquadFilterNode; panner: PannerNode }[];

  constructor(private readonly context: BaseAudioContext) {
    // A tone that sweeps from 800 to 970 Hz twice a second, as many sounders do.
    const tone = new OscillatorNode(context, { type: "square", frequency: 885 });
    const sweep = new OscillatorNode(context, { type: "sawtooth", frequency: 2 });
    sweep.connect(new GainNode(context, { gain: 85 })).connect(tone.frequency);
    const horn = tone.connect(new BiquadFilterNode(context, { type: "lowpass", frequency: 3000 }));
    this.output = new GainNode(context, { gain: 0 });
    this.output.connect(context.destination);
    this.voices = Array.from({ length: voiceCount }, () => {
      const level = new GainNode(context, { gain: 0 });
      const panner = new PannerNode(context, { distanceModel: "inverse", refDistance: fullWithinM });
      const filter = new BiquadFilterNode(context, { type: "lowpass", frequency: 12000 });
      horn.connect(filter).connect(level).connect(panner).connect(this.output);
      return { level, filter, panner };
    });
    tone.start();
    sweep.start();
  }

  /** Places the sounders around the listener, who stays at Web Audio's origin, facing its -z with y up. No ears, no sound. */
  hear(soundersXyz: readonly number[], ears: Ears | null): void {
    const glide = (param: AudioParam, value: number) => param.setTargetAtTime(value, this.context.currentTime, glideS);
    glide(this.output.gain, ears ? loudness : 0);
    if (!ears) return;
    const sounders = soundersNear(soundersXyz, ears);
    for (const [index, { level, filter, panner }] of this.voices.entries()) {
      const sounder = sounders.at(index);
      glide(level.gain, sounder?.share ?? 0);
      if (!sounder) continue;
      glide(filter.frequency, sounder.cutoffHz);
      glide(panner.positionX, sounder.right);
      glide(panner.positionY, sounder.up);
      glide(panner.positionZ, sounder.back);
    }
  }
}
