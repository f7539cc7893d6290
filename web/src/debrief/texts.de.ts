import { german as instructor } from "../instruct/texts.de.ts";
import { clockAt } from "../instruct/wording.ts";
import { decimal, type Wording } from "../language.ts";
import { personen, german as texts, versuch } from "../texts.de.ts";
import type { english } from "./texts.ts";

export const german: Wording<typeof english> = {
  title: (drill) => `Nachbesprechung: ${drill}`,
  facts: ({ started, attempt, parent, partedTick }) =>
    `${versuch(attempt)}${parent && `, bei ${clockAt(partedTick)} neu aufgenommen`} · ${instructor.date(started)}`,
  end: "Nachbesprechung beenden",
  tabs: { results: "Ergebnisse", moments: "Momente", compare: "Vergleich" },
  nameOf: ({ name, person }) => name || instructor.trainee(person),

  play: "Abspielen",
  playhead: "Zeit in der Aufzeichnung",
  of: (end) => `von ${end}`,
  previous: "Voriges Ereignis",
  next: "Nächstes Ereignis",
  playingAt: (speed) => (speed === 1 ? "Läuft" : `Läuft mit ${decimal(speed)}×`),
  held: "Von der Übungsleitung angehalten",
  branch: "Ab hier neu versuchen",
  branchHint: "Beginnt in diesem Moment eine Übung, mit allen an ihrem damaligen Ort. Diese Aufzeichnung bleibt.",

  show: "Zeigen",
  layers: { paths: "Wege", crowd: "Wege der Menge", density: "Dichte" },
  key: "Legende",
  keys: {
    trainees: "Übende",
    best: "Bester Weg",
    other: "Anderer Versuch",
    crowd: "Menge",
    otherCrowd: "Menge im anderen Versuch",
    ghosts: "Dessen Übende",
    density: "Höchstzahl je m²",
    shade: (from, to) => (to === undefined ? `${from}+` : `${from}–${to}`),
  },

  moments: "Ereignisse und Notizen",
  noMoments: "Es geschah nichts Besonderes.",
  note: "Notiz",
  noteHint: "Notiz schreiben",
  addNote: (clock) => `Bei ${clock} einfügen`,
  removeNote: (words) => `Notiz „${words}“ entfernen`,

  ownResult: "Ihr Ergebnis",
  allSafe: (seconds, alarm) =>
    `${texts.clock(seconds)} nach dem ${alarm ? "Alarm" : "Start"} waren alle in Sicherheit.`,
  notAllSafe: (count) => `Die Aufzeichnung endet mit ${personen(count)} im Gebäude.`,
  curve: "Personen in Sicherheit über die Zeit",
  safeNow: (safe, total) => `In diesem Moment in Sicherheit: ${safe} von ${total}.`,
  journey: (start, exit) => `Start: ${start}; ${exit ? `hinaus durch ${exit}` : "nicht hinausgekommen"}.`,
  score: (met, of) => (of > 0 ? `${met}/${of} erfüllt` : ""),
  summary: (seconds, met, of) =>
    (seconds === undefined ? "Nicht draußen" : texts.clock(seconds)) + (of > 0 ? ` · ${met}/${of} erfüllt` : ""),

  compareWith: "Vergleichen mit",
  noRival: "Nichts",
  noRivals:
    "Zu diesem Szenario gibt es noch keine andere Aufzeichnung. Machen Sie einen weiteren Versuch, oder versuchen Sie diesen ab einem Moment neu.",
  rival: ({ attempt, started, parent, duration_s }, isParent) =>
    `${versuch(attempt)}${isParent ? ", das Original" : parent && ", neu aufgenommen"} · ${instructor.date(started)} · ${texts.clock(duration_s)}`,
  swap: "Stattdessen den anderen abspielen",
  attempts: { shown: "Dieser", other: "Der andere" },
  linedUp: "Die beiden Versuche sind am Alarm ausgerichtet.",
  figures: {
    title: "Die beiden Versuche",
    seconds: (seconds) => (seconds === undefined ? "–" : texts.seconds(seconds)),
    clock: (seconds) => (seconds === undefined ? "–" : texts.clock(seconds)),
    ratio: (ratio) => (ratio === undefined ? "–" : texts.result.ofBest(ratio)),
    everyone: "Alle",
    evacuation: "Alle sicher nach",
    inside: "Noch im Gebäude",
    means: "Übende im Mittel",
    own: "Sie",
    react: "Reaktionszeit",
    out: "Zeit bis draußen",
    route: "Weg zu bestem Weg",
    marks: "Ziele erfüllt",
    met: ({ met, of }) => (of > 0 ? `${met} von ${of}` : "–"),
    each: "Zeit bis draußen, einzeln",
  },
};
