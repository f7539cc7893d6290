// What the client says of extinguishers.
import { inLanguage } from "../language.ts";
import { german } from "./texts.de.ts";

const european = { A: "Wood, paper, cloth", B: "Liquids", C: "Gases", D: "Metals", F: "Cooking oil" };
const us = { A: "Wood, paper, cloth", B: "Liquids, gases", C: "Live electrics", D: "Metals", K: "Cooking oil" };

export const english = {
  /** In the order of `Extinguisher.Agent`. */
  agents: ["Water", "Foam", "CO₂", "Powder", "Wet chemical", "Fire blanket"],
  classes: { european, us },
  signs: { power: ["Power", "Isolator"], gas: ["Gas", "Shut-off"] },
  /** `quarter` counts quarter turns anticlockwise, from the way that they face to the way that it blows. */
  wind: (speed: number, quarter: number) =>
    `Wind ${Number(speed.toFixed(1))} m/s, ${["at your back", "from your right", "in your face", "from your left"][quarter]}`,
  sightlines: { gaze: "Gaze", nozzle: "Nozzle's throw" },
  label: "Label",
  suits: (suits: boolean) => (suits ? "For" : "Not for"),
  electrics: "Live electrics",
  facts: (seconds: number, metres: number) => `Lasts ${Math.round(seconds)} s · reaches ${Number(metres.toFixed(1))} m`,
  blanketFacts: "Only for a fire that it covers",
  rating: (rating: string) => `Rated ${rating}`,
  cartridge: "Strike the knob after the pin",
  fill: "Left",
  pressure: "Pressure",
  steps: {
    pin: "Pull the pin",
    knob: "Strike the knob",
    wait: "Wait for the pressure",
    squeeze: "Aim, and hold to squeeze",
    lay: "Go close, look at the fire, and lay the blanket on it",
    empty: "It is empty. Take another, or leave.",
    dead: "It has no pressure. Take another, or leave.",
  },
  squeezeKeys: ["Click", "Space"],
  drop: "Put down",
  touch: { pin: "Pull pin", knob: "Strike", squeeze: "Squeeze", lay: "Lay" },
  controls: [
    { keys: ["W", "A", "S", "D"], does: "Walk", handling: false },
    { keys: ["Mouse"], does: "Aim, after a click", handling: false },
    { keys: ["E"], does: "Take, press, switch", handling: false },
    { keys: ["F"], does: "Pull the pin, strike", handling: true },
    { keys: ["Click", "Space"], does: "Squeeze", handling: true },
    { keys: ["G"], does: "Put down", handling: true },
  ],
  touchControls: "Walk up to an extinguisher to read its label. Drag from Squeeze to sweep.",
  demonstrate: "Watch a demonstration",
  demonstrator: "Demonstrator",
  yourTurn: "Your turn",
  status: {
    demonstration: "Watch the demonstration.",
    demonstrated: "The demonstration is over.",
    briefed: "Read your task, and start.",
    noAlarm: "Nobody has raised the alarm.",
    alarm: "The alarm is sounding.",
  },
  news: {
    shocked: "Electric shock! The equipment is live, and this agent conducts.",
    scorched: "You have been burned.",
    fireball: "A fireball! Get back.",
    burst: "A can has burst in the heat.",
    spread: "The water has washed burning fuel over the rim.",
    splashed: "The jet has splashed burning oil about.",
    gas_leak: "The flame is out, but the gas is still flowing.",
    extinguished: (item: string) => `${item}: the flames are out.`,
  },
  result: {
    out: "The fire is out",
    left: "You have left the building",
    burning: "The fire is still burning",
    replay: "Replay",
    tally: (met: number, marked: number) => `You met ${met} of ${marked} objectives.`,
  },
} as const;

export const text = inLanguage(english, german);
