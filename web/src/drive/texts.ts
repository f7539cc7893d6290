// Every word that a driver is shown.
import { inLanguage } from "../language.ts";
import { german } from "./texts.de.ts";

export const english = {
  speed: "Speed",
  kmh: "km/h",
  map: "Map of the streets",
  follow: "Follow the blue line on the map, and stop at its end.",
  arrived: (seconds: string) => `You arrived after ${Math.round(Number(seconds))} s.`,
  trial: (number: number, of: number) => `Trial ${number} of ${of}`,
  trialsDone: "That was the last trial. Thank you.",
  lost: "The other traffic has stopped.",
  ranRed: "You passed a red light.",
  collision: (what: string) => `You hit a ${what}.`,
  switches: {
    left: ["Q", "Left indicator"],
    right: ["E", "Right indicator"],
    siren: ["L", "Lights and siren"],
    reverse: ["R", "Reverse"],
    view: ["V", "Chase view"],
    mute: ["M", "Mute"],
    help: ["H", "Help"],
  },
  held: { left: "Steer left", right: "Steer right", brake: "Brake", throttle: "Accelerate" },
  keys: [
    ["W ↑", "Accelerate"],
    ["S ↓", "Brake"],
    ["A D ← →", "Steer"],
  ],
  pad: "With a gamepad, the left stick steers and the triggers are the pedals.",
  wheel: {
    open: "Set up a wheel",
    none: "Plug the wheel in, and press one of its buttons.",
    steps: {
      steering: "Turn the wheel to the left as far as you want full lock to be, and bring it back to the middle.",
      throttle: "Press the accelerator right down, and let it go.",
      brake: "Press the brake right down, and let it go.",
    },
    next: "Next",
    unmoved: "Nothing moved. Try again.",
  },
} as const;

export const text = inLanguage(english, german);
