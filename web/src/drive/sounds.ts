// What a driver hears of their own vehicle, all synthesised.

const gearTopsMPerS = [5, 10, 16, 24, 60];
const idleHz = 32;

/** It rises through each gear, and falls back at each change. */
export function engineHz(speed: number, throttle: number): number {
  const pace = Math.abs(speed);
  return idleHz * (1 + (2.2 * pace) / (gearTopsMPerS.find((top) => pace < top) ?? pace) + 0.2 * throttle);
}

export class CabSounds {
  private readonly output: GainNode;
  private readonly engine: OscillatorNode;
  private readonly exhaust: BiquadFilterNode;
  private readonly level: GainNode;
  private blinking = false;

  constructor(private readonly context: BaseAudioContext) {
    this.output = new GainNode(context);
    this.output.connect(context.destination);
    this.engine = new OscillatorNode(context, { type: "sawtooth", frequency: idleHz });
    this.exhaust = new BiquadFilterNode(context, { type: "lowpass", frequency: 200, Q: 2 });
    this.level = new GainNode(context, { gain: 0 });
    this.engine.connect(this.exhaust).connect(this.level).connect(this.output);
    this.engine.start();
  }

  set muted(muted: boolean) {
    this.output.gain.value = muted ? 0 : 1;
  }

  /** `blinking` is whether an indicator is lit at this moment. Its relay clicks at each change. */
  hear(running: boolean, speed: number, throttle: number, blinking: boolean): void {
    const glide = (param: AudioParam, value: number) => param.setTargetAtTime(value, this.context.currentTime, 0.1);
    glide(this.engine.frequency, engineHz(speed, throttle));
    glide(this.exhaust.frequency, 200 + 400 * throttle + 8 * Math.abs(speed));
    glide(this.level.gain, running ? 0.05 + 0.06 * throttle : 0);
    if (blinking !== this.blinking) this.strike(blinking ? 1900 : 1400, 0.1, 0.004);
    this.blinking = blinking;
  }

  cue(): void {
    this.strike(1000, 0.3, 0.12);
  }

  thud(): void {
    this.strike(70, 0.7, 0.1);
  }

  private strike(frequency: number, gain: number, decayS: number): void {
    const { context } = this;
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    const level = new GainNode(context, { gain });
    level.gain.setTargetAtTime(0, context.currentTime + decayS, decayS);
    tone.connect(level).connect(this.output);
    tone.start();
    tone.stop(context.currentTime + 8 * decayS);
  }
}
