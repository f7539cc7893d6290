import { decimal, type Wording } from "../../language.ts";
import type { english } from "./texts.ts";

const seconds = (value: number) => `${decimal(Number(value.toFixed(1)))} s`;
const timings: Record<string, string | undefined> = {
  offset: "Versatz",
  yellow: "Gelb",
  clearance: "Räumzeit",
  "red-yellow": "Rot-Gelb",
  green: "Grün",
};

export const german: Wording<typeof english> = {
  open: "Kreuzungen",
  none: "Diese Straßen haben keine Ampeln.",
  loading: "Die Straßen werden gelesen…",
  junction: "Kreuzung",
  program: "Programm",
  programs: { network: "Das des Netzes", "in-turn": "Jede Zufahrt der Reihe nach" },
  ownStages: "Eigene Phasen",
  stages: "Phasen",
  stage: (number) => `Phase ${number}`,
  addStage: "Phase hinzufügen",
  removeStage: "Diese Phase entfernen",
  hint: "Klicken Sie einen Verkehrsstrom an, um ihm in dieser Phase Grün zu geben. Gestrichelte vertragen sich nicht mit einem, der es hat.",
  watchHint: "Wählen Sie „Eigene Phasen“, um das Grün selbst zu verteilen.",
  conflicts: (name, other) => `${name} darf nie zugleich mit ${other} Grün haben.`,
  map: "Die Verkehrsströme der Kreuzung",
  diagram: "Signalzeitenplan",
  greenTime: (number) => `Grünzeit der Phase ${number}`,
  seconds,
  timing: (name) => `${timings[name] ?? name} (s)`,
  cycle: (cycle) => `Ein Umlauf dauert ${seconds(cycle)}.`,
  actuated: "Es hat keinen festen Umlauf und wird mit einer Anforderung auf jedem Strom gezeigt.",
  watch: "Ablauf ansehen",
  safe: "Geprüft: kein feindliches Grün, volle Gelb- und Räumzeiten, und jeder Strom wird bedient.",
};
