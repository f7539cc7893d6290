import type { Wording } from "../language.ts";
import type { english } from "./texts.ts";

export const german: Wording<typeof english> = {
  seatName: "Station",
  progress: (done, of) => (of > 0 ? `Station · ${done} von ${of} waren dran` : "Station"),
  turnOf: (name) => `${name} ist dran`,
  next: (name) => `Weiter: ${name}`,
  nobodyWaits: "Niemand wartet",
  task: "Die Aufgabe",
  endTurn: "Durchgang beenden",
  endQuestion: "Das beendet den laufenden Durchgang. Fortfahren?",

  queue: "Warteliste",
  names: "Namen, einer je Zeile",
  add: "Zur Warteliste hinzufügen",
  addMore: "Hinzufügen",
  fire: "Das Feuer",
  sameFire: "Alle bekommen das Feuer des ersten Durchgangs.",
  otherFire: (title) =>
    `Der nächste Durchgang öffnet wieder das Feuer dieser Warteliste${title && `: ${title}`}. Für dieses hier beginnen Sie unter Liste eine neue Runde.`,
  unnamed: (number) => `Nummer ${number}`,
  states: { playing: "Dran", next: "Danach", skipped: "Übersprungen", lost: "Kein Ergebnis" },
  score: (met, of) => (of > 0 ? `${met}/${of} erfüllt` : "Fertig"),
  playNow: "Jetzt dran",
  skip: "Überspringen",
  putBack: "Wieder einreihen",
  remove: "Entfernen",
  marks: "Bewertung",
  redo: "Wiederholen",
  replay: "Wiedergabe",
  erase: "Namen löschen",
  eraseQuestion: (name) =>
    `„${name}“ endgültig aus der Warteliste und den Aufzeichnungen löschen? Die Bewertung bleibt.`,
  back: "Zurück zur Warteliste",

  marksOf: (name) => `Bewertung: ${name}`,
  verdict: (met, of, turns) =>
    `${of > 0 ? `${met} von ${of} Zielen erfüllt` : "Nichts wurde bewertet"}${turns > 1 ? `, im Durchgang ${turns}` : ""}`,

  sheetTab: "Liste",
  sheet: "Ergebnisliste",
  noSheet: "Sie beginnt mit dem ersten Durchgang.",
  afterwards: "Danach",
  openSheet: "Zum Drucken öffnen",
  saveSheet: "Als CSV speichern",
  again: "Gleiche Namen, neue Runde",
  clear: "Warteliste leeren",
  clearQuestion: "Die Ergebnisliste wird geleert; speichern Sie sie vorher. Die Aufzeichnungen bleiben. Fortfahren?",
};
