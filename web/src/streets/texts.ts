// Every word that the instructor's pages have for the streets.
import { inLanguage } from "../language.ts";
import { junctionName } from "./names.ts";
import { german } from "./texts.de.ts";

const counted = (count: number, one: string) => `${count} ${one}${count === 1 ? "" : "s"}`;

export const english = {
  tab: "Streets",
  credit: (owner: string) => `Map © ${owner}`,
  drives: "Vehicles",
  drive: (name: string) => `Drive: ${name}`,
  driving: "Driving",
  facts: (signals: number, trials: number) =>
    [counted(signals, "signal"), ...(trials > 0 ? [counted(trials, "trial")] : [])].join(" · "),
  lost: "The traffic has stopped, and the drill goes on without it. Reset the drill to start it again.",

  response: "Response",
  vehicle: "Vehicle",
  vehicles: [
    { id: "fire-engine", name: "Fire engine" },
    { id: "ambulance", name: "Ambulance" },
  ],
  from: "From",
  farthest: "The far side of the map",
  preempt: "Signals make way for it",
  send: "Send it",
  follow: (what: string) => `Follow ${what}`,
  kinds: ["", "the car", "the van", "the fire engine", "the ambulance"],

  signals: "Signals",
  none: "This network has no signals.",
  junction: "Junction",
  junctionName,
  everyJunction: [
    { id: "all", name: "Every junction" },
    { id: "ahead", name: "The one ahead of the driver" },
  ],
  look: "Look at it",
  letters: "The signal of each movement",
  modes: {
    program: (program: string) => `Runs its program: ${program}`,
    preempted: () => "Makes way for an emergency vehicle",
    overridden: () => "Overridden",
    recovering: () => "Going back to its program",
    failed: () => "Its monitor has tripped, and it flashes until it is overridden",
  },
  show: "Show",
  shows: [
    { id: "red", name: "Red for all" },
    { id: "flashing", name: "Flashing" },
    { id: "dark", name: "Dark" },
  ],
  greenFor: "Green for one approach",
  approach: (compass: string, name: string) => `From the ${compass}${name && `: ${name}`}`,
  states: "A state of its program",
  atOnce: "At once, without yellow",
  override: "Override",
  release: "Back to its program",
};

export const text = inLanguage(english, german);
