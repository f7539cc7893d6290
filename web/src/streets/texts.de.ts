import type { Wording } from "../language.ts";
import { counted } from "../texts.de.ts";
import { junctionName } from "./names.ts";
import type { english } from "./texts.ts";

const quarters: Record<string, string> = { north: "nord", south: "süd", east: "ost", west: "west" };

function quarterOf(compass: string): string {
  const word = compass.replace(/(north|south|east|west)-?/g, (_, part: string) => quarters[part]);
  return `${word.charAt(0).toUpperCase()}${word.slice(1)}en`;
}

export const german: Wording<typeof english> = {
  tab: "Straßen",
  credit: (owner) => `Karte © ${owner}`,
  drives: "Fahrzeuge",
  drive: (name) => `Fahren: ${name}`,
  driving: "Fährt",
  facts: (signals, trials) =>
    [counted(signals, "Ampel", "Ampeln"), ...(trials > 0 ? [counted(trials, "Durchgang", "Durchgänge")] : [])].join(
      " · ",
    ),
  lost: "Der Verkehr steht still, und die Übung läuft ohne ihn weiter. Setzen Sie sie zurück, um ihn neu zu starten.",

  response: "Einsatz",
  vehicle: "Fahrzeug",
  vehicles: [
    { id: "fire-engine", name: "Löschfahrzeug" },
    { id: "ambulance", name: "Rettungswagen" },
  ],
  from: "Von",
  farthest: "Vom anderen Ende der Karte",
  preempt: "Ampeln geben ihm Vorrang",
  send: "Losschicken",
  follow: (what) => `${what} folgen`,
  kinds: ["", "Dem Auto", "Dem Lieferwagen", "Dem Löschfahrzeug", "Dem Rettungswagen"],

  signals: "Ampeln",
  none: "Dieses Netz hat keine Ampeln.",
  junction: "Kreuzung",
  junctionName,
  everyJunction: [
    { id: "all", name: "Jede Kreuzung" },
    { id: "ahead", name: "Die vor dem Fahrer" },
  ],
  look: "Ansehen",
  letters: "Das Signal jedes Verkehrsstroms",
  modes: {
    program: (program) => `Läuft nach Programm: ${program}`,
    preempted: () => "Gibt einem Einsatzfahrzeug Vorrang",
    overridden: () => "Von Hand geschaltet",
    recovering: () => "Kehrt zum Programm zurück",
    failed: () => "Die Signalsicherung hat ausgelöst; es blinkt, bis von Hand geschaltet wird",
  },
  show: "Zeigen",
  shows: [
    { id: "red", name: "Rot für alle" },
    { id: "flashing", name: "Blinken" },
    { id: "dark", name: "Dunkel" },
  ],
  greenFor: "Grün für eine Zufahrt",
  approach: (compass, name) => `Aus ${quarterOf(compass)}${name && `: ${name}`}`,
  states: "Ein Zustand des Programms",
  atOnce: "Sofort, ohne Gelb",
  override: "Schalten",
  release: "Zurück zum Programm",
};
