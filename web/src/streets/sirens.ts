import { distance } from "../geometry.ts";
import { Light, type TrafficState } from "../net/traffic.ts";
import type { Ears } from "../play/alarm.ts";

const loudness = 0.06;
const fullWithinM = 12;
const glideS = 0.08;

/** The nearest siren: two tones a fourth apart, from its side. */
export class Sirens {
  private voice: { level: GainNode; side: StereoPannerNode } | undefined;

  constructor(private readonly context: BaseAudioContext) {}

  hear({ movers, cars }: TrafficState, ears: Ears | null): void {
    const sounding = ears ? [...movers, ...cars].filter(({ lights }) => lights & Light.siren) : [];
    const nearest = ears && sounding.sort((a, b) => distance(a, ears) - distance(b, ears)).at(0);
    if (nearest) this.voice ??= this.begin();
    const glide = (param: AudioParam | undefined, value: number) =>
      param?.setTargetAtTime(value, this.context.currentTime, glideS);
    const awayM = nearest ? distance(nearest, ears) : Infinity;
    glide(this.voice?.level.gain, loudness * Math.min(1, fullWithinM / awayM));
    if (!nearest) return;
    const bearing = Math.atan2(nearest.y - ears.y, nearest.x - ears.x) - ears.heading;
    glide(this.voice?.side.pan, -Math.sin(bearing) * Math.min(0.9, awayM / fullWithinM));
  }

  private begin(): NonNullable<Sirens["voice"]> {
    const { context } = this;
    const tone = new OscillatorNode(context, { type: "sawtooth", frequency: 513 });
    const change = new OscillatorNode(context, { type: "square", frequency: 0.67 });
    change.connect(new GainNode(context, { gain: 73 })).connect(tone.frequency);
    const level = new GainNode(context, { gain: 0 });
    const side = new StereoPannerNode(context);
    tone.connect(new BiquadFilterNode(context, { type: "lowpass", frequency: 2400 })).connect(level);
    level.connect(side).connect(context.destination);
    tone.start();
    change.start();
    return { level, side };
  }
}
