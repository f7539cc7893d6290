// The sounds of fighting a fire, synthesised from noise: a discharge's hiss, and the bangs of what goes wrong.

import type { Spot } from "../fire/cells.ts";
import { liveryOf } from "../gear/agents.ts";
import type { Unit } from "../net/attack.ts";
import { scatter } from "../scene/mesh/vector.ts";
import { bearingOf, type Ears, type Heard, through, Voice } from "./ears.ts";

const loudness = 0.4;
const glideS = 0.04;
const loopS = 1.7;
const fullWithinM = 1.5;
// As for the alarm, height counts for more, since a floor may lie between.
const floorMuffling = 3;

/** For each kind of event: the pitch that its noise lies around, and how long it takes to die away. */
const bangs = new Map([
  ["fireball", { hz: 220, seconds: 0.6 }],
  ["burst", { hz: 500, seconds: 0.09 }],
  ["shocked", { hz: 3500, seconds: 0.12 }],
]);

/** The loudest discharge, as heard from a place. It sinks in pitch and level with the pressure. */
export function hissFrom(units: readonly Unit[], ears: Ears): (Heard & { hz: number; spot: Spot }) | null {
  let loudest: ReturnType<typeof hissFrom> = null;
  for (const spot of units) {
    const { agent, discharging, pressure, x, y, z } = spot;
    if (!discharging) continue;
    const { hiss } = liveryOf(agent);
    const metres = Math.max(Math.hypot(x - ears.x, y - ears.y, floorMuffling * (z - ears.z)), fullWithinM);
    const { share, cutoffHz } = through(ears, spot);
    const level = (share * hiss.level * Math.sqrt(pressure) * fullWithinM) / metres;
    const pan = (0.8 * bearingOf(ears, spot).right) / metres;
    if (level > (loudest?.level ?? 0)) loudest = { level, cutoffHz, pan, spot, hz: hiss.hz * (0.6 + 0.4 * pressure) };
  }
  return loudest;
}

export class Hiss {
  /** Made when a discharge is first heard. */
  private discharge: { voice: Voice; pitch: AudioParam } | undefined;
  private noise: AudioBuffer | undefined;

  constructor(private readonly context: BaseAudioContext) {}

  /** No ears, no sound. */
  hear(units: readonly Unit[], ears: Ears | null): void {
    const heard = ears && hissFrom(units, ears);
    if (heard && !this.discharge) {
      const voice = new Voice(this.context, loudness, glideS);
      this.discharge = { voice, pitch: this.connect(heard.hz, voice.input).filter.frequency };
    }
    this.discharge?.voice.sound(heard);
    if (heard) this.discharge?.pitch.setTargetAtTime(heard.hz, this.context.currentTime, glideS);
  }

  /** Most kinds of event make no sound. */
  bang(kind: string): void {
    const bang = bangs.get(kind);
    if (!bang) return;
    const { currentTime } = this.context;
    const { source, level } = this.connect(bang.hz, this.context.destination);
    level.gain.setTargetAtTime(0, currentTime + 0.03, bang.seconds);
    source.stop(currentTime + 8 * bang.seconds);
  }

  private connect(frequency: number, into: AudioNode) {
    const { context } = this;
    if (!this.noise) {
      this.noise = context.createBuffer(1, Math.round(loopS * context.sampleRate), context.sampleRate);
      const samples = this.noise.getChannelData(0);
      for (let i = 0; i < samples.length; i++) samples[i] = 2 * scatter(i, 77) - 1;
    }
    const source = new AudioBufferSourceNode(context, { buffer: this.noise, loop: true });
    const filter = new BiquadFilterNode(context, { type: "bandpass", frequency, Q: 0.5 });
    const level = new GainNode(context);
    source.connect(filter).connect(level).connect(into);
    source.start();
    return { source, filter, level };
  }
}
