import type { Point } from "../geometry.ts";
import { deviceMemory } from "../net/memory.ts";
import { Gamepads } from "./gamepad.ts";
import { type Action, actionOfKey, type Intent, intentOfKeys, isMovementKey, type Stick, withStick } from "./intent.ts";

export const radPerPixel = 0.0028;
// A thumb has less room than a mouse.
export const radPerTouchedPixel = 0.007;
// The server acts on one pose in a tick, and would miss a shorter squeeze.
const shortestSqueezeMs = 150;

interface Handlers {
  /** What is held is about to change, as of this time. */
  beforeChange(atMs: number): void;
  act(action: Action): void;
}

const isField = (target: EventTarget | null) => target instanceof Element && target.matches("input, select, textarea");

/**
 * Reads the keyboard, the mouse, fingers and gamepads. A click locks the pointer; where that is refused, and on a touch screen,
 * dragging looks around.
 */
export class Controls {
  /** Whether the trainee last used a finger, and not the keys. */
  touch = matchMedia("(pointer: coarse)").matches;
  /** Stands in for a held Shift. */
  run = false;
  /** Whether there is a lever to squeeze. While there is none, the space bar presses buttons as usual. */
  armed = false;
  /** Whatever is holding the lever down. */
  private readonly levers = new Set<"key" | "mouse" | "thumb">();
  private squeezedMs = -Infinity;
  private readonly held = new Set<string>();
  private readonly gamepads = new Gamepads(deviceMemory);
  private stick: Stick = { x: 0, y: 0 };
  private finger: (Point & { id: number }) | null = null;
  private yaw = 0;
  private pitch = 0;
  private readonly listening = new AbortController();

  constructor(
    private readonly surface: HTMLElement,
    private readonly handlers: Handlers,
  ) {
    const options = { signal: this.listening.signal };
    addEventListener("keydown", (event) => this.press(event), options);
    addEventListener("keyup", (event) => this.release(event), options);
    addEventListener("blur", () => this.letGo(), options);
    // Pointer events tell only of the first button down and the last up.
    surface.addEventListener("mousedown", (event) => this.isLever(event) && this.squeeze("mouse", true), options);
    addEventListener("mouseup", () => this.squeeze("mouse", false), options);
    surface.addEventListener("pointerdown", (event) => this.grip(event), options);
    surface.addEventListener("pointermove", (event) => this.look(event), options);
    surface.addEventListener("click", () => this.touch || this.lockPointer(), options);
    surface.addEventListener("contextmenu", (event) => event.preventDefault(), options);
  }

  holdStick(stick: Stick, atMs: number): void {
    this.handlers.beforeChange(atMs);
    this.stick = stick;
  }

  squeeze(lever: "key" | "mouse" | "thumb", down: boolean): void {
    if (!down) this.levers.delete(lever);
    if (!down || !this.armed) return;
    this.levers.add(lever);
    this.squeezedMs = performance.now();
  }

  /** Looks around as a finger does that has moved so many pixels to the right and down. */
  drag(right: number, down: number): void {
    const scale = this.levers.size > 0 ? radPerPixel : radPerTouchedPixel;
    this.yaw -= right * scale;
    this.pitch -= down * radPerPixel;
  }

  /** The intent since the last call. */
  take(): Intent {
    if (!this.armed) this.levers.clear();
    const squeeze = this.levers.size > 0 || performance.now() - this.squeezedMs < shortestSqueezeMs;
    const keys = { ...intentOfKeys(this.held), squeeze, yaw: this.yaw, pitch: this.pitch };
    this.yaw = 0;
    this.pitch = 0;
    const { intent, actions } = this.gamepads.read(withStick(keys, this.stick, this.touch && this.run));
    for (const action of actions) this.handlers.act(action);
    return { ...intent, squeeze: squeeze || (intent.squeeze && this.armed) };
  }

  freePointer(): void {
    if (document.pointerLockElement) document.exitPointerLock();
  }

  dispose(): void {
    this.listening.abort();
    this.freePointer();
  }

  private press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (isField(event.target) && event.key !== "Escape") return;
    if (event.code === "Space" && this.armed) {
      event.preventDefault();
      if (!event.repeat) this.squeeze("key", true);
      return;
    }
    if (isMovementKey(event.code)) {
      event.preventDefault();
      this.handlers.beforeChange(event.timeStamp);
      this.held.add(event.code);
      this.touch = false;
      return;
    }
    const action = actionOfKey(event.key, event.code);
    if (action === undefined || event.repeat) return;
    // Or the letter would be typed into a field that the action opens.
    event.preventDefault();
    this.handlers.act(action);
  }

  private release(event: KeyboardEvent): void {
    this.handlers.beforeChange(event.timeStamp);
    this.held.delete(event.code);
    if (event.code !== "Space") return;
    if (this.armed) event.preventDefault();
    this.squeeze("key", false);
  }

  private letGo(): void {
    this.held.clear();
    this.levers.clear();
  }

  /** Until the pointer is locked, the first button takes it or drags the view. */
  private isLever({ button }: MouseEvent): boolean {
    return !this.touch && (button === 2 || document.pointerLockElement === this.surface);
  }

  private grip({ pointerType, pointerId: id, clientX: x, clientY: y }: PointerEvent): void {
    this.touch = pointerType !== "mouse";
    if (this.touch) this.finger = { id, x, y };
  }

  private look(event: PointerEvent): void {
    const { finger } = this;
    if (event.pointerType === "mouse") {
      if (document.pointerLockElement !== this.surface && event.buttons === 0) return;
      this.yaw -= event.movementX * radPerPixel;
      this.pitch -= event.movementY * radPerPixel;
    } else if (event.pointerId === finger?.id && event.buttons !== 0) {
      // Safari gives a finger no `movementX`.
      this.drag(event.clientX - finger.x, event.clientY - finger.y);
      this.finger = { id: finger.id, x: event.clientX, y: event.clientY };
    }
  }

  /** Some browsers return a promise and others nothing. A refusal needs no answer, since dragging still works. */
  private lockPointer(): void {
    Promise.resolve(this.surface.requestPointerLock?.()).catch(() => undefined);
  }
}
