import type { Spot } from "../fire/cells.ts";
import { distance } from "../geometry.ts";
import { Light, type TrafficState } from "../net/traffic.ts";
import { bearingOf, type Ears, type Heard, through, Voice } from "./ears.ts";

const loudness = 0.06;
const fullWithinM = 12;
const glideS = 0.08;
const hornHz = 2400;
const roofM = 2;

/** The nearest siren. */
export function sirenFrom(
  { movers, cars }: TrafficState,
  groundZ: number,
  ears: Ears,
): (Heard & { spot: Spot }) | null {
  const sounding = [...movers, ...cars].filter(({ lights }) => lights & Light.siren);
  const nearest = sounding.sort((a, b) => distance(a, ears) - distance(b, ears)).at(0);
  if (!nearest) return null;
  const spot = { x: nearest.x, y: nearest.y, z: groundZ + roofM };
  const awayM = Math.max(distance(spot, ears), fullWithinM);
  const { share, cutoffHz } = through(ears, spot);
  const pan = (0.9 * bearingOf(ears, spot).right) / awayM;
  return { spot, level: (share * fullWithinM) / awayM, cutoffHz: Math.min(cutoffHz, hornHz), pan };
}

/** Two tones a fourth apart. */
export class Sirens {
  private voice: Voice | undefined;

  constructor(private readonly context: BaseAudioContext) {}

  hear(traffic: TrafficState, groundZ: number, ears: Ears | null): void {
    const heard = ears && sirenFrom(traffic, groundZ, ears);
    if (heard) this.voice ??= this.begin();
    this.voice?.sound(heard);
  }

  private begin(): Voice {
    const { context } = this;
    const voice = new Voice(context, loudness, glideS);
    const tone = new OscillatorNode(context, { type: "sawtooth", frequency: 513 });
    const change = new OscillatorNode(context, { type: "square", frequency: 0.67 });
    change.connect(new GainNode(context, { gain: 73 })).connect(tone.frequency);
    tone.connect(voice.input);
    tone.start();
    change.start();
    return voice;
  }
}
