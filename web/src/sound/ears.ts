import type { Spot } from "../fire/cells.ts";

export interface Ears extends Spot {
  heading: number;
  /** How many shut doors' worth of building lie between them and a place. Without it, none do. */
  doorsTo?(spot: Spot): number;
}

/** A sound as it comes to the ears. */
export interface Heard {
  /** From 0 to 1. */
  level: number;
  /** Above this, it is muffled. */
  cutoffHz: number;
  /** From -1 on the left to 1 on the right. */
  pan: number;
}

// Ours, chosen so that an alarm behind two doors can still be heard on a laptop's speakers.
const decibelsPerDoor = 12;
const openHz = 12000;

/** What shut doors leave of a sound at a place: a share of its level, and the pitches under a limit. */
export function through(ears: Ears, spot: Spot): { share: number; cutoffHz: number } {
  const doors = ears.doorsTo?.(spot) ?? 0;
  return { share: 10 ** ((-decibelsPerDoor * doors) / 20), cutoffHz: openHz / (1 + 8 * doors) };
}

/** How far a place lies to the right of the ears, and ahead of them. */
export function bearingOf(ears: Ears, { x, y }: Pick<Spot, "x" | "y">): { right: number; ahead: number } {
  const [dx, dy, cos, sin] = [x - ears.x, y - ears.y, Math.cos(ears.heading), Math.sin(ears.heading)];
  return { right: dx * sin - dy * cos, ahead: dx * cos + dy * sin };
}

/** A muffler, a level and a side, one after the other, between a source and the loudspeakers. */
export class Voice {
  readonly input: BiquadFilterNode;
  private readonly level: GainNode;
  private readonly panner: StereoPannerNode;

  constructor(
    private readonly context: BaseAudioContext,
    private readonly loudness: number,
    private readonly glideS: number,
  ) {
    this.input = new BiquadFilterNode(context, { type: "lowpass", frequency: openHz });
    this.level = new GainNode(context, { gain: 0 });
    this.panner = new StereoPannerNode(context);
    this.input.connect(this.level).connect(this.panner).connect(context.destination);
  }

  /** Null silences it. */
  sound(heard: Heard | null): void {
    const glide = (param: AudioParam, value: number) =>
      param.setTargetAtTime(value, this.context.currentTime, this.glideS);
    glide(this.level.gain, this.loudness * (heard?.level ?? 0));
    if (!heard) return;
    glide(this.input.frequency, heard.cutoffHz);
    glide(this.panner.pan, heard.pan);
  }
}
