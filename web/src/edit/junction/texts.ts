// Every word of the junction editor.
import { inLanguage } from "../../language.ts";
import { german } from "./texts.de.ts";

export const english = {
  open: "Junctions",
  none: "These streets have no signals.",
  loading: "Reading the streets…",
  junction: "Junction",
  program: "Program",
  programs: { network: "The network's own", "in-turn": "Each approach in turn" } as Record<string, string | undefined>,
  ownStages: "Stages of my own",
  stages: "Stages",
  stage: (number: number) => `Stage ${number}`,
  addStage: "Add a stage",
  removeStage: "Remove this stage",
  hint: "Click a movement to give it green in this stage. Dashed ones conflict with one that has it.",
  watchHint: "Choose “Stages of my own” to set the greens yourself.",
  conflicts: (name: string, other: string) => `${name} may never have green with ${other}.`,
  map: "The junction's movements",
  diagram: "Timing diagram",
  greenTime: (number: number) => `Green time of stage ${number}`,
  seconds: (seconds: number) => `${Number(seconds.toFixed(1))} s`,
  timing: (name: string) => `${name.charAt(0).toUpperCase()}${name.slice(1).replaceAll("-", " ")} (s)`,
  cycle: (seconds: number) => `A cycle takes ${Number(seconds.toFixed(1))} s.`,
  actuated: "It has no fixed cycle, and is shown with a call on every movement.",
  watch: "Watch it run",
  safe: "Checked: no conflicting greens, full yellows and clearances, and every movement is served.",
};

export const text = inLanguage(english, german);
