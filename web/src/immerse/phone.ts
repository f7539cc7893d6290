import { clamp, turnBetween } from "../geometry.ts";
import type { Drill } from "../net/drill.ts";
import { type Bearing, bearingOfPhone } from "./pointing.ts";
import { WandButton } from "./wand.ts";

export type PhoneControl = keyof typeof WandButton | "forward" | "back" | "left" | "right";

const sendsEveryMs = 33;
// A tap must last until the page that leads has looked.
const shortestPressMs = 180;
const radPerPixel = 0.004;

/** Safari asks before it tells how the phone is held. */
type Asking = typeof DeviceOrientationEvent & { requestPermission?(): Promise<string> };

/** A phone that serves as the nozzle: tells the server where it points, and what is pressed. */
export class Phone {
  /** Whether it has told how it is held. If not, a finger aims. */
  senses = false;
  private raw: Bearing = { heading: 0, pitch: 0 };
  private centre: Bearing = { heading: 0, pitch: 0 };
  private readonly untilMs = new Map<PhoneControl, number>();
  private readonly sinceMs = new Map<PhoneControl, number>();
  private readonly listening = new AbortController();
  private readonly timer: ReturnType<typeof setInterval>;

  constructor(private readonly drill: Drill) {
    const { signal } = this.listening;
    addEventListener("deviceorientation", (event) => this.sense(event), { signal });
    addEventListener("blur", () => this.untilMs.clear(), { signal });
    this.timer = setInterval(() => this.send(), sendsEveryMs);
  }

  get bearing(): Bearing {
    const { raw, centre } = this;
    return { heading: turnBetween(centre.heading, raw.heading), pitch: clamp(raw.pitch - centre.pitch, -1.5, 1.5) };
  }

  /** Takes the way that it points now for straight at the screen. To be called from a tap. */
  recentre(): void {
    this.centre = this.raw;
    const asking: Asking | undefined = globalThis.DeviceOrientationEvent;
    asking?.requestPermission?.().catch(() => undefined);
    navigator.wakeLock?.request().catch(() => undefined);
  }

  hold(control: PhoneControl, down: boolean): void {
    const nowMs = performance.now();
    if (down) this.sinceMs.set(control, nowMs);
    if (down || this.untilMs.get(control) === Infinity)
      this.untilMs.set(control, down ? Infinity : (this.sinceMs.get(control) ?? 0) + shortestPressMs);
    if (down) navigator.vibrate?.(20);
  }

  /** By so many pixels to the right and down. */
  drag(right: number, down: number): void {
    const { heading, pitch } = this.raw;
    if (!this.senses) this.raw = { heading: heading - right * radPerPixel, pitch: pitch - down * radPerPixel };
  }

  dispose(): void {
    clearInterval(this.timer);
    this.listening.abort();
  }

  private sense({ alpha, beta, gamma }: DeviceOrientationEvent): void {
    if (alpha === null || beta === null || gamma === null) return;
    this.raw = bearingOfPhone(alpha, beta, gamma);
    if (!this.senses) this.centre = { heading: this.raw.heading, pitch: 0 };
    this.senses = true;
  }

  private send(): void {
    if (this.drill.link !== "open" || document.hidden) return;
    const held = (control: PhoneControl) => Number(performance.now() < (this.untilMs.get(control) ?? 0));
    const buttons = held("lever") * WandButton.lever + held("pin") * WandButton.pin + held("use") * WandButton.use;
    const moves = { step: held("forward") - held("back"), turn: held("left") - held("right") };
    this.drill.send({ case: "wand", value: { ...this.bearing, buttons, ...moves } });
  }
}
