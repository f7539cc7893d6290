import { text as gearText } from "../gear/texts.ts";
import { type Event, type Frame, Frame_Source, Frame_State, type Seat } from "../gen/live_pb.ts";
import type { Scene } from "../gen/scene_pb.ts";
import { Door, type LiveDrill } from "../net/drill.ts";
import { ticksPerSecond } from "../net/timeline.ts";
import { nameOf } from "../plan/floors.ts";
import { texts } from "../texts.ts";

const text = texts.news;
// A new connection is told old events again, which are no news.
const freshTicks = 3 * ticksPerSecond;

/** The name of a start, a room or a floor. */
export function placeName({ starts, rooms, floors }: Scene, id: string): string {
  return nameOf([...starts, ...rooms, ...floors].find((place) => place.id === id) ?? { id, name: "" });
}

/** What has happened to this trainee, gathered from the frames. */
export class Journal {
  /** The last thing to tell them; a new object each time. */
  news: { words: string } | null = null;
  newsMs = -Infinity;
  /** The last thing that went wrong at a fire; a new object each time. */
  mishap: { kind: string } | null = null;
  /** The same, if it hurt them. */
  hurt: { kind: string; tick: number } | null = null;
  /** The ids of the rooms that this body has checked. */
  readonly checked = new Set<string>();
  /** The ids of the doors that it has found locked, and not seen open since. */
  readonly locked = new Set<string>();
  /** Whether a blast or a fall has felled this body, and not smoke or heat. */
  injured = false;
  orderedOutTick: number | undefined;
  /** The moment from which the instructor had this drill tried again. */
  branchedTick: number | undefined;
  private joinedTick = 0;
  private announcedTick = -Infinity;
  private blastTick = -1;
  private overcomeTick = Infinity;
  private bodyKey: string | null = null;
  private frame: Frame | null = null;
  private seat: Seat | null;

  constructor(private readonly drill: LiveDrill) {
    this.seat = drill.seat;
    this.update();
  }

  /**
   * The seconds since the alarm or the order to leave, or since this body came if that was later. An exercise with a
   * fire does not wait for the alarm. It stops at a collapse.
   */
  get seconds(): number {
    const { tick, alarmTick } = this.drill.frame;
    const alerted = Math.min(alarmTick ?? Infinity, this.orderedOutTick ?? Infinity);
    const from = Math.max(this.drill.scene.training?.exercise ? 0 : alerted, this.joinedTick);
    return Math.max(Math.min(tick, this.overcomeTick) - from, 0) / ticksPerSecond;
  }

  /** To be called after each message. */
  update(): void {
    const { frame, seat, bodyKey, events, scene } = this.drill;
    if (frame !== this.frame) {
      const reborn = bodyKey !== this.bodyKey;
      if (reborn) this.beginBody(frame);
      for (const event of reborn ? [...events].reverse() : frame.events) this.note(event, frame);
      for (const id of this.locked) {
        if (frame.openings[scene.openings.findIndex((door) => door.id === id)] === Door.open) this.locked.delete(id);
      }
    }
    if (seat && seat.id === this.seat?.id) {
      if (seat.roleAssigned && seat.role !== this.seat.role) this.tell(text.role(texts.roles[seat.role]));
      else if (seat.start && seat.start !== this.seat.start) this.tell(text.start(placeName(scene, seat.start)));
    }
    this.bodyKey = bodyKey;
    this.frame = frame;
    this.seat = seat;
  }

  private beginBody({ tick, world, source, state }: Frame): void {
    this.injured = false;
    this.checked.clear();
    this.locked.clear();
    this.orderedOutTick = undefined;
    this.branchedTick = undefined;
    this.joinedTick = tick;
    this.announcedTick = -Infinity;
    this.overcomeTick = Infinity;
    // During a debrief there is no journal, so one that is made after it has seen no frame.
    const before =
      this.frame?.source ?? (this.drill.sourceBefore === Frame_Source.DEBRIEF ? Frame_Source.DEBRIEF : null);
    if (before === null || this.frame?.world === world || source !== Frame_Source.DRILL) return;
    if (state === Frame_State.PAUSED) this.branchedTick = tick;
    else if (before === Frame_Source.DRILL) this.tell(text.again);
    else if (state === Frame_State.RUNNING) this.tell(text.practiceOver);
  }

  private note({ tick, kind, subject, detail }: Event, frame: Frame): void {
    const self = String(frame.you?.person);
    const fresh = frame.tick - tick <= freshTicks;
    const tell = (words: string) => fresh && this.tell(words);
    const hurts = (kind === "shocked" || kind === "scorched") && subject === self;
    if (fresh && (hurts || kind === "fireball" || kind === "burst")) {
      this.tell(gearText.news[kind]);
      if (kind !== "scorched") this.mishap = { kind };
      if (hurts) this.hurt = { kind, tick };
    }
    if (kind === "spread" || kind === "splashed" || kind === "gas_leak") tell(gearText.news[kind]);
    if (kind === "blast") this.blastTick = tick;
    // What a blast brings down is part of the blast.
    if (kind === "blast" || (kind === "collapsed" && tick !== this.blastTick)) tell(text[kind]);
    const { scene, fire } = this.drill;
    // While a demonstration runs, its captions tell the story.
    if (kind === "extinguished" && scene.extinguishers.length > 0 && fire.training.demonstrator === null)
      tell(gearText.news.extinguished(scene.items.find(({ id }) => id === subject)?.type || subject));
    if (kind === "ordered_out") this.orderedOutTick ??= tick;
    if (kind === "rattled" && detail === self) this.locked.add(subject);
    if (subject !== self) return;
    if (kind === "joined") this.joinedTick = tick;
    if (kind === "incapacitated") this.overcomeTick = Math.min(this.overcomeTick, tick);
    if (kind === "injured" && this.overcomeTick === Infinity) {
      [this.injured, this.overcomeTick] = [true, tick];
      if (fresh) this.hurt = { kind, tick };
    }
    if (kind === "forced") tell(text.forced);
    if (kind === "announced") this.announcedTick = tick;
    // The class has heard a call that comes with an announcement, even if no simulated person has.
    if (kind === "called" && (detail !== "0" || tick - this.announcedTick > ticksPerSecond))
      tell(text.answer(Number(detail)));
    if (kind === "gave_up") tell(text.gaveUp(Number(detail)));
    if (kind === "checked") {
      const room = scene.rooms.find(({ id }) => id === detail);
      tell(text.checked(room ? nameOf(room) : detail, this.checked.add(detail).size));
    }
  }

  private tell(words: string): void {
    this.news = { words };
    this.newsMs = performance.now();
  }
}
