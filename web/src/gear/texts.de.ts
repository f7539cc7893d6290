import { decimal, type Wording } from "../language.ts";
import type { english } from "./texts.ts";

const solids = "Holz, Papier, Textil";
const tenths = (value: number) => decimal(Number(value.toFixed(1)));

export const german: Wording<typeof english> = {
  agents: ["Wasser", "Schaum", "CO₂", "Pulver", "Fettbrand", "Löschdecke"],
  classes: {
    european: { A: solids, B: "Flüssigkeiten", C: "Gase", D: "Metalle", F: "Speiseöl" },
    us: { A: solids, B: "Flüssigkeiten, Gase", C: "Unter Spannung", D: "Metalle", K: "Speiseöl" },
  },
  signs: { power: ["Strom", "Hauptschalter"], gas: ["Gas", "Absperrung"] },
  wind: (speed, quarter) =>
    `Wind ${tenths(speed)} m/s, ${["von hinten", "von rechts", "von vorn", "von links"][quarter]}`,
  sightlines: { gaze: "Blick", nozzle: "Wurf der Düse" },
  label: "Etikett",
  suits: (suits) => (suits ? "Für" : "Nicht für"),
  electrics: "Unter Spannung",
  facts: (seconds, metres) => `Reicht ${Math.round(seconds)} s · wirft ${tenths(metres)} m`,
  blanketFacts: "Nur für ein Feuer, das sie bedeckt",
  rating: (rating) => `Löschvermögen ${rating}`,
  cartridge: "Nach dem Entsichern den Knopf schlagen",
  fill: "Rest",
  pressure: "Druck",
  steps: {
    pin: "Sicherung ziehen",
    knob: "Knopf schlagen",
    wait: "Auf den Druck warten",
    squeeze: "Zielen und gedrückt halten",
    lay: "Nah herangehen, aufs Feuer sehen und die Decke darauflegen",
    empty: "Er ist leer. Nehmen Sie einen anderen oder gehen Sie.",
    dead: "Er hat keinen Druck. Nehmen Sie einen anderen oder gehen Sie.",
  },
  squeezeKeys: ["Klick", "Leertaste"],
  drop: "Abstellen",
  touch: { pin: "Entsichern", knob: "Schlagen", squeeze: "Löschen", lay: "Auflegen" },
  controls: [
    { keys: ["W", "A", "S", "D"], does: "Gehen", handling: false },
    { keys: ["Maus"], does: "Zielen, nach einem Klick", handling: false },
    { keys: ["E"], does: "Nehmen, drücken, schalten", handling: false },
    { keys: ["F"], does: "Entsichern, Knopf schlagen", handling: true },
    { keys: ["Klick", "Leertaste"], does: "Löschen", handling: true },
    { keys: ["G"], does: "Abstellen", handling: true },
  ],
  touchControls: "Gehen Sie zu einem Löscher, um sein Etikett zu lesen. Wischen Sie von Löschen aus, um zu schwenken.",
  demonstrate: "Vorführung ansehen",
  demonstrator: "Vorführung",
  yourTurn: "Sie sind dran",
  status: {
    demonstration: "Sehen Sie sich die Vorführung an.",
    demonstrated: "Die Vorführung ist zu Ende.",
    briefed: "Lesen Sie Ihre Aufgabe und starten Sie.",
    noAlarm: "Niemand hat Alarm gegeben.",
    alarm: "Der Alarm ertönt.",
  },
  news: {
    shocked: "Stromschlag! Das Gerät steht unter Spannung, und dieses Löschmittel leitet.",
    scorched: "Sie haben sich verbrannt.",
    fireball: "Ein Feuerball! Zurück.",
    burst: "Eine Dose ist in der Hitze geplatzt.",
    spread: "Das Wasser hat Brennendes über den Rand gespült.",
    splashed: "Der Strahl hat brennendes Öl verspritzt.",
    gas_leak: "Die Flamme ist aus, aber das Gas strömt weiter.",
    extinguished: (item) => `${item}: Die Flammen sind aus.`,
  },
  result: {
    out: "Das Feuer ist aus",
    left: "Sie haben das Gebäude verlassen",
    burning: "Das Feuer brennt noch",
    replay: "Wiedergabe",
    tally: (met, marked) => `Sie haben ${met} von ${marked} Zielen erfüllt.`,
  },
};
