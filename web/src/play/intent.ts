import { clamp } from "../geometry.ts";

/** What a trainee wants their body to do, whatever they say it with. */
export interface Intent {
  /** From -1 to 1, like the next two. */
  forward: number;
  left: number;
  /** A steady turn, anticlockwise. */
  turn: number;
  /** A steady tilt of the head, upward. */
  tilt: number;
  run: boolean;
  /** The lever of the extinguisher that they hold. */
  squeeze: boolean;
  /** Radians to turn anticlockwise and to look up, at once. */
  yaw: number;
  pitch: number;
}

/** A commander's ready-made instruction, by its place among them. */
export type Instruction = 0 | 1 | 2 | 3;

export type Action =
  | "use"
  | "ready"
  | "strike"
  | "drop"
  | "force"
  | "crouch"
  | "call"
  | "plan"
  | "view"
  | "mute"
  | "captions"
  | "help"
  | "announce"
  | "dismiss"
  | Instruction;

export const idle: Intent = { forward: 0, left: 0, turn: 0, tilt: 0, run: false, squeeze: false, yaw: 0, pitch: 0 };

// Movement goes by where a key is, so that it is the same under every layout.
const movementKeys = {
  forward: ["KeyW", "ArrowUp"],
  back: ["KeyS", "ArrowDown"],
  left: ["KeyA"],
  right: ["KeyD"],
  turnLeft: ["ArrowLeft"],
  turnRight: ["ArrowRight"],
  lookUp: ["PageUp", "KeyI"],
  lookDown: ["PageDown", "KeyK"],
  run: ["ShiftLeft", "ShiftRight"],
};

const actionKeys = new Map<string, Action>([
  ["e", "use"],
  ["f", "ready"],
  ["g", "drop"],
  ["r", "force"],
  ["x", "crouch"],
  ["c", "call"],
  ["l", "plan"],
  ["v", "view"],
  ["m", "mute"],
  ["t", "captions"],
  ["h", "help"],
  ["b", "announce"],
  ["escape", "dismiss"],
  ["digit1", 0],
  ["digit2", 1],
  ["digit3", 2],
  ["digit4", 3],
]);

export const isMovementKey = (code: string): boolean => Object.values(movementKeys).flat().includes(code);

/** Actions go by the letter on the key, or by its place where the layout has other letters. */
export const actionOfKey = (key: string, code: string): Action | undefined =>
  actionKeys.get(key.toLowerCase()) ?? actionKeys.get(code.replace("Key", "").toLowerCase());

export function intentOfKeys(held: ReadonlySet<string>): Intent {
  const down = (codes: string[]) => Number(codes.some((code) => held.has(code)));
  return {
    ...idle,
    forward: down(movementKeys.forward) - down(movementKeys.back),
    left: down(movementKeys.left) - down(movementKeys.right),
    turn: down(movementKeys.turnLeft) - down(movementKeys.turnRight),
    tilt: down(movementKeys.lookUp) - down(movementKeys.lookDown),
    run: down(movementKeys.run) > 0,
  };
}

/** Where a thumb holds the stick, as shares of its reach: to the right, and down the screen. */
export interface Stick {
  x: number;
  y: number;
}

// A resting thumb does not creep, and one near the rim walks at the full pace.
const deadShare = 0.15;
const fullShare = 0.75;

/** Adds a thumb's wish to that of the keys. */
export function withStick(intent: Intent, { x, y }: Stick, run: boolean): Intent {
  const reach = Math.hypot(x, y);
  const scale = reach > deadShare ? Math.min((reach - deadShare) / (fullShare - deadShare), 1) / reach : 0;
  return {
    ...intent,
    forward: clamp(intent.forward - y * scale, -1, 1),
    left: clamp(intent.left - x * scale, -1, 1),
    run: intent.run || run,
  };
}
