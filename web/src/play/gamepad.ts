// A gamepad, or a real extinguisher whose pin and lever are wired as a gamepad's buttons.
import { connectedPads, type Pad, type Travel, valuesOf } from "../drive/gamepad.ts";
import type { Memory } from "../net/memory.ts";
import { type Action, type Intent, withStick } from "./intent.ts";

export interface Wiring {
  lever: Travel;
  pin: Travel;
}

// By their places in the Gamepad API's standard layout.
const standardActions = new Map<number, Action>([
  [0, "use"],
  [1, "drop"],
  [3, "plan"],
  [4, "call"],
  [5, "force"],
  [11, "crouch"],
]);
const [standardPin, standardLever, standardRun] = [2, 7, 10];
const deadShare = 0.15;

export const keepWiring = (memory: Memory, { id }: Pad, { lever, pin }: Wiring): void =>
  memory.set(`extinguisher ${id}`, [...lever, ...pin].join());

/** Until it has been set up, a device of an unknown layout has its lever on the first button and its pin on the next. */
export function wiringOf(memory: Memory, { id, axes, mapping }: Pad): Wiring {
  const kept = memory.get(`extinguisher ${id}`).split(",").map(Number);
  if (kept.length === 6) return { lever: [kept[0], kept[1], kept[2]], pin: [kept[3], kept[4], kept[5]] };
  const [lever, pin] = mapping === "standard" ? [standardLever, standardPin] : [0, 1];
  return { lever: [axes.length + lever, 0, 1], pin: [axes.length + pin, 0, 1] };
}

const isWorked = (pad: Pad, [index, rest, full]: Travel) => (valuesOf(pad)[index] - rest) / (full - rest) > 0.5;

export class Gamepads {
  /** What was held at the last reading. Nothing counts as pressed at the first. */
  private held: Set<Action | "lever"> | undefined;

  constructor(
    private readonly memory: Memory,
    private readonly pads: () => Pad[] = connectedPads,
  ) {}

  /** Adds their wishes to an intent. The actions are those whose buttons have gone down since the last call. */
  read(keys: Intent): { intent: Intent; actions: Action[] } {
    const held = new Set<Action | "lever">();
    let intent = keys;
    for (const pad of this.pads()) {
      const { lever, pin } = wiringOf(this.memory, pad);
      if (isWorked(pad, lever)) held.add("lever");
      if (isWorked(pad, pin)) held.add("ready");
      if (pad.mapping !== "standard") continue;
      const isDown = (button: number) =>
        pad.buttons[button]?.value > 0.5 && ![lever[0], pin[0]].includes(pad.axes.length + button);
      for (const [button, action] of standardActions) if (isDown(button)) held.add(action);
      const [x, y, right, down] = [0, 1, 2, 3].map((axis) =>
        Math.abs(pad.axes[axis]) > deadShare ? pad.axes[axis] : 0,
      );
      intent = withStick(
        { ...intent, turn: intent.turn - right, tilt: intent.tilt - down },
        { x, y },
        isDown(standardRun),
      );
    }
    const fresh = [...held].filter((one) => this.held && !this.held.has(one));
    this.held = held;
    // A real lever also does for the knob of a type that the real extinguisher is not.
    const actions = fresh.map((one) => (one === "lever" ? "strike" : one));
    return { intent: { ...intent, squeeze: intent.squeeze || held.has("lever") }, actions };
  }
}
