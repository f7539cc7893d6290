import { clamp } from "../geometry.ts";
import { deviceMemory } from "../net/memory.ts";
import { connectedPads, fittingOf, type Reading, read } from "./gamepad.ts";

export type Held = "throttle" | "brake" | "left" | "right";
export type Switch = "left" | "right" | "siren" | "reverse" | "view" | "mute" | "help";

// Both go by where a key is, so that they are the same under every layout.
const heldKeys: Record<string, Held | undefined> = {
  KeyW: "throttle",
  ArrowUp: "throttle",
  KeyS: "brake",
  ArrowDown: "brake",
  KeyA: "left",
  ArrowLeft: "left",
  KeyD: "right",
  ArrowRight: "right",
};
const switchKeys: Record<string, Switch | undefined> = {
  KeyQ: "left",
  KeyE: "right",
  KeyL: "siren",
  KeyR: "reverse",
  KeyV: "view",
  KeyM: "mute",
  KeyH: "help",
};
const switchButtons: (Switch | undefined)[] = ["siren", "reverse", undefined, "view", "left", "right"];

// A key has no travel, so each control moves at a rate, in shares of its travel a second.
const steeringRate = 1.5;
const centringRate = 4;
const brakeRate = 3;
const firstBrake = 0.25;
const braking = 0.05; // of the pedal's travel, as on the server

interface Handlers {
  flick(name: Switch): void;
  /** The brake has gone down, at this time of the page's clock. */
  braked(atMs: number): void;
}

/** Reads the keyboard, the buttons on the screen, and any gamepad or wheel. */
export class Cockpit {
  private readonly held = new Set<Held>();
  private keys = { steering: 0, brake: 0 };
  private padBrakes = false;
  private buttons = new Set<string>();
  private readonly listening = new AbortController();

  constructor(private readonly handlers: Handlers) {
    const options = { signal: this.listening.signal };
    addEventListener("keydown", (event) => this.key(event, true), options);
    addEventListener("keyup", (event) => this.key(event, false), options);
    addEventListener("blur", () => this.held.clear(), options);
  }

  get isBraking(): boolean {
    return this.held.has("brake") || this.padBrakes;
  }

  hold(name: Held, down: boolean, atMs: number): void {
    const begins = name === "brake" && down && !this.isBraking;
    if (down) this.held.add(name);
    else this.held.delete(name);
    if (begins) this.handlers.braked(atMs);
  }

  /** `seconds` have passed since the last call. */
  take(seconds: number): Reading {
    const { held, keys } = this;
    const wanted = Number(held.has("left")) - Number(held.has("right"));
    const most = seconds * (wanted * keys.steering < 0 || wanted === 0 ? centringRate : steeringRate);
    keys.steering += clamp(wanted - keys.steering, -most, most);
    keys.brake = held.has("brake") ? clamp(keys.brake + brakeRate * seconds, firstBrake, 1) : 0;
    const pad = this.readPads();
    return {
      steering: clamp(keys.steering + pad.steering, -1, 1),
      throttle: Math.max(Number(held.has("throttle")), pad.throttle),
      brake: Math.max(keys.brake, pad.brake),
    };
  }

  /** Browsers tell of a pad only when asked, so this is called as often as can be. */
  readPads(): Reading {
    const sum = { steering: 0, throttle: 0, brake: 0 };
    const buttons = new Set<string>();
    for (const pad of connectedPads()) {
      const fitting = fittingOf(deviceMemory, pad);
      if (!fitting) continue;
      const { steering, throttle, brake } = read(pad, fitting);
      if (brake > braking && !this.isBraking) this.handlers.braked(pad.timestamp);
      sum.steering += steering;
      sum.throttle = Math.max(sum.throttle, throttle);
      sum.brake = Math.max(sum.brake, brake);
      for (const [index, name] of switchButtons.entries()) if (name && pad.buttons[index]?.pressed) buttons.add(name);
    }
    this.padBrakes = sum.brake > braking;
    const before = this.buttons;
    this.buttons = buttons;
    for (const name of switchButtons) if (name && buttons.has(name) && !before.has(name)) this.handlers.flick(name);
    return sum;
  }

  dispose(): void {
    this.listening.abort();
  }

  private key(event: KeyboardEvent, down: boolean): void {
    const isTyping = event.target instanceof Element && event.target.matches("input, select, textarea");
    if (down && (event.ctrlKey || event.metaKey || event.altKey || isTyping)) return;
    const [held, flicked] = [heldKeys[event.code], switchKeys[event.code]];
    if (held || flicked) event.preventDefault();
    if (held) this.hold(held, down, event.timeStamp);
    if (flicked && down && !event.repeat) this.handlers.flick(flicked);
  }
}
