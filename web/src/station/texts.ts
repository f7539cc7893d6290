// What the station's page says.
import { inLanguage } from "../language.ts";
import { german } from "./texts.de.ts";

export const english = {
  seatName: "Station",
  progress: (done: number, of: number) => (of > 0 ? `Station · ${done} of ${of} have had a turn` : "Station"),
  turnOf: (name: string) => `${name}'s turn`,
  next: (name: string) => `Next: ${name}`,
  nobodyWaits: "Nobody is waiting",
  task: "The task",
  endTurn: "End the turn",
  endQuestion: "This ends the turn that is under way. Go on?",

  queue: "Queue",
  names: "Names, one on each line",
  add: "Add to the queue",
  addMore: "Add",
  fire: "The fire",
  sameFire: "Everyone faces the fire of the first turn.",
  otherFire: (title: string) =>
    `The next turn opens this queue's own fire again${title && `: ${title}`}. For this one, begin a new round under Sheet.`,
  unnamed: (number: number) => `Number ${number}`,
  states: { playing: "Playing", next: "Next", skipped: "Skipped", lost: "No result" },
  score: (met: number, of: number) => (of > 0 ? `${met}/${of} met` : "Done"),
  playNow: "Play now",
  skip: "Skip",
  putBack: "Put back",
  remove: "Remove",
  marks: "Marks",
  redo: "Redo",
  replay: "Replay",
  erase: "Erase the name",
  eraseQuestion: (name: string) => `Erase “${name}” for good from the queue and from their recordings? The marks stay.`,
  back: "Back to the queue",

  marksOf: (name: string) => `Marks of ${name}`,
  verdict: (met: number, of: number, turns: number) =>
    `${of > 0 ? `${met} of ${of} objectives met` : "Nothing was marked"}${turns > 1 ? `, in turn ${turns}` : ""}`,

  sheetTab: "Sheet",
  sheet: "Class sheet",
  noSheet: "It begins with the first turn.",
  afterwards: "Afterwards",
  openSheet: "Open to print",
  saveSheet: "Save as CSV",
  again: "Same names, new round",
  clear: "Clear the queue",
  clearQuestion: "The class sheet will be emptied, so save it first. The recordings are kept. Go on?",
} as const;

export const text = inLanguage(english, german);
