// What the debrief says.

import type { Review, Trainee } from "../gen/live_pb.ts";
import type { PastDrill } from "../instruct/answers.ts";
import { text as instructor } from "../instruct/texts.ts";
import { clockAt } from "../instruct/wording.ts";
import { inLanguage } from "../language.ts";
import { people, texts } from "../texts.ts";
import { german } from "./texts.de.ts";

export const english = {
  title: (drill: string) => `Debrief: ${drill}`,
  facts: ({ started, attempt, parent, partedTick }: Review) =>
    `${instructor.attempt(attempt)}${parent && `, taken up again at ${clockAt(partedTick)}`} · ${instructor.date(started)}`,
  end: "End the debrief",
  tabs: { results: "Results", moments: "Moments", compare: "Compare" },
  nameOf: ({ name, person }: Trainee) => name || instructor.trainee(person),

  play: "Play",
  playhead: "Time in the recording",
  of: (end: string) => `of ${end}`,
  previous: "Previous event",
  next: "Next event",
  playingAt: (speed: number) => (speed === 1 ? "Playing" : `Playing at ${speed}×`),
  held: "Paused by the instructor",
  branch: "Try again from here",
  branchHint: "Begins a live drill at this moment, with everyone where they were. This recording is kept.",

  show: "Show",
  layers: { paths: "Paths", crowd: "Crowd's paths", density: "Density" },
  key: "Legend",
  keys: {
    trainees: "Trainees",
    best: "Best way",
    other: "Other attempt",
    crowd: "Crowd",
    otherCrowd: "Other attempt's crowd",
    ghosts: "Its trainees",
    density: "Most people on a m²",
    shade: (from: number, to?: number) => (to === undefined ? `${from}+` : `${from}–${to}`),
  },

  moments: "Events and notes",
  noMoments: "Nothing of note happened.",
  note: "Note",
  noteHint: "Write a note",
  addNote: (clock: string) => `Add at ${clock}`,
  removeNote: (words: string) => `Remove the note “${words}”`,

  ownResult: "Your result",
  allSafe: (seconds: number, alarm: boolean) =>
    `Everyone was safe ${texts.clock(seconds)} after the ${alarm ? "alarm" : "start"}.`,
  notAllSafe: (count: number) => `The recording ends with ${people(count)} inside.`,
  curve: "People safe over time",
  safeNow: (safe: number, total: number) => `At this moment, ${safe} of ${total} are safe.`,
  journey: (start: string, exit: string) => `From ${start}, ${exit ? `out by ${exit}` : "and did not get out"}.`,
  score: (met: number, of: number) => (of > 0 ? `${met}/${of} met` : ""),
  summary: (seconds: number | undefined, met: number, of: number) =>
    (seconds === undefined ? "Not out" : texts.clock(seconds)) + (of > 0 ? ` · ${met}/${of} met` : ""),

  compareWith: "Compare with",
  noRival: "Nothing",
  noRivals:
    "This scenario has no other recording yet. Make another attempt, or try again from some moment of this one.",
  rival: ({ attempt, started, parent, duration_s }: PastDrill, isParent: boolean) =>
    `${instructor.attempt(attempt)}${isParent ? ", the original" : parent && ", taken up again"} · ${instructor.date(started)} · ${texts.clock(duration_s)}`,
  swap: "Replay the other one instead",
  attempts: { shown: "This one", other: "The other" },
  linedUp: "The two attempts are lined up by their alarms.",
  figures: {
    title: "The two attempts",
    seconds: (seconds?: number) => (seconds === undefined ? "–" : texts.seconds(seconds)),
    clock: (seconds?: number) => (seconds === undefined ? "–" : texts.clock(seconds)),
    ratio: (ratio?: number) => (ratio === undefined ? "–" : `${ratio.toFixed(2)}×`),
    everyone: "Everyone",
    evacuation: "All safe after",
    inside: "Left inside",
    means: "Trainees, on average",
    own: "You",
    react: "Time to react",
    out: "Time out",
    route: "Route over best",
    marks: "Objectives met",
    met: ({ met, of }: { met: number; of: number }) => (of > 0 ? `${met} of ${of}` : "–"),
    each: "Time out of each",
  },
} as const;

export const text = inLanguage(english, german);
