import { text as gearText } from "../gear/texts.ts";
import { Frame_Source, Frame_State } from "../gen/live_pb.ts";
import { distance, pointOf } from "../geometry.ts";
import type { LiveDrill } from "../net/drill.ts";
import { ticksPerSecond } from "../net/timeline.ts";
import { texts } from "../texts.ts";
import type { Trainee } from "./trainee.ts";

const text = texts.trainee;
const assembledWithinM = 5;

export interface Line {
  /** "alarm", "safe", "practice" or none. */
  tone: string;
  words: string;
}

/** A button. */
export interface Offer {
  name: string;
  press(): void;
  /** It opens something that only the page can show. */
  onPage?: boolean;
}

export type StatusLine = Line & { offer?: Offer };

const line = (tone: string, words: string, offer?: Offer): StatusLine => ({ tone, words, offer });

/** The one line that says what is going on, and what to do about it. */
export function statusOf(drill: LiveDrill, trainee: Trainee): StatusLine {
  const { frame, scene, welcome } = drill;
  const { body, again } = trainee;
  const command = (name: string, what: "start" | "alarm" | "reset") =>
    welcome.instructor ? { name, press: () => drill.command({ do: what }) } : undefined;
  const menu = (name: string) => ({ name, press: () => trainee.show("menu"), onPage: true });
  const finished = frame.state === Frame_State.FINISHED;
  const exercise = scene.training?.exercise;

  if (!body) return line("", text.joining);
  if (frame.source === Frame_Source.PRACTICE)
    return line("practice", text.practising, menu(text.practiceMenu(scene.floors.length)));
  if (frame.you?.overcome) return line("", text.overcome);
  if (trainee.watched !== null && (finished || frame.state === Frame_State.RUNNING)) {
    const words = finished ? gearText.status.demonstrated : gearText.status.demonstration;
    return line("practice", words, command(gearText.yourTurn, "reset"));
  }
  if (frame.state === Frame_State.READY && exercise && welcome.instructor)
    return line("", gearText.status.briefed, command(text.start, "start"));
  if (frame.state === Frame_State.READY)
    return line("", text.waiting, command(text.start, "start") ?? menu(texts.lobby.practise));
  if (frame.state === Frame_State.PAUSED) {
    const branched = trainee.journal.branchedTick === frame.tick;
    const words = branched ? text.branched(texts.clock(frame.tick / ticksPerSecond)) : text.paused;
    return line("", words, command(text.resume, "start"));
  }
  if (drill.escape) {
    const there = scene.assemblyPoints.some(({ atXyz }) => distance(body.place, pointOf(atXyz)) < assembledWithinM);
    const onward = scene.assemblyPoints.length > 0 ? text.walkOn : text.out;
    const showResult = { name: texts.result.title, press: () => trainee.show("result") };
    return line("safe", there ? text.assembled : finished ? text.finished : onward, showResult);
  }
  if (finished)
    return again ? line("", text.finished, { name: texts.result.again, press: again }) : line("", texts.lobby.ended);
  if (frame.alarmTick !== undefined) return line("alarm", exercise ? gearText.status.alarm : text.alarm);
  if (trainee.journal.orderedOutTick !== undefined) return line("alarm", text.orderedOut);
  if (exercise) return line("", gearText.status.noAlarm);
  return line("", text.noAlarm, command(text.soundAlarm, "alarm"));
}
