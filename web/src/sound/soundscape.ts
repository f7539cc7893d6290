import type { Spot } from "../fire/cells.ts";
import { type Frame, Frame_State } from "../gen/live_pb.ts";
import { soundingXyz } from "../net/alarm.ts";
import type { LiveDrill } from "../net/drill.ts";
import { deviceMemory, tabMemory } from "../net/memory.ts";
import { ticksPerSecond } from "../net/timeline.ts";
import { Alarm, soundersNear } from "./alarm.ts";
import { Booms, soundOf } from "./booms.ts";
import { captionOf, loudestOf } from "./captions.ts";
import { Crackle, heardFrom } from "./crackle.ts";
import type { Ears } from "./ears.ts";
import { Hiss, hissFrom } from "./hiss.ts";
import { Muffling } from "./muffling.ts";
import { Sirens, sirenFrom } from "./sirens.ts";
import { hush, speak } from "./speech.ts";

// A new connection is told old announcements again.
const freshTicks = 3 * ticksPerSecond;
// Fainter sounds get no caption.
const leastLevel = 0.02;
const bangCaptionMs = 3000;

/** Where someone listens from. A driver is on no patch, and hears everything as from outdoors. */
export type Listener = Spot & { heading: number; patch?: number };

/** All that a trainee hears of the drill, and the same in words. */
export class Soundscape {
  readonly audio = new AudioContext();
  muted = tabMemory.get("muted") === "true";
  /** What can be heard now, while `captioned`. */
  captions: string[] = [];
  /** Whether an alarm can be heard now, while `captioned`. */
  alarming = false;
  private readonly alarm = new Alarm(this.audio);
  private readonly crackle = new Crackle(this.audio);
  private readonly hiss = new Hiss(this.audio);
  private readonly sirens = new Sirens(this.audio);
  private readonly booms: Booms;
  private readonly listening = new AbortController();
  private muffling: Muffling | undefined;
  private frame: Frame;
  private bang = { caption: "", atMs: -Infinity };

  constructor(private readonly drill: LiveDrill) {
    this.frame = drill.frame;
    this.booms = new Booms(this.audio, drill.impacts.fresh);
    // After a reload, and on a phone after a sleep, sound may start only from a touch or a key.
    for (const gesture of ["pointerup", "touchend", "keydown"])
      addEventListener(gesture, () => this.audio.resume().catch(() => undefined), { signal: this.listening.signal });
    hush();
  }

  /** Until they choose, whoever has no sound has captions. */
  get captioned(): boolean {
    return (deviceMemory.get("captions") || String(this.muted)) === "true";
  }

  toggleCaptions(): void {
    deviceMemory.set("captions", String(!this.captioned));
  }

  toggleMuted(): void {
    this.muted = !this.muted;
    tabMemory.set("muted", String(this.muted));
    hush();
  }

  /** Of one's own extinguisher or tool. */
  play(kind: string): void {
    if (this.muted) return;
    if (kind === "work") this.booms.work();
    else this.hiss.bang(kind);
  }

  /** For what happens once. To be called after each message. */
  hearNews(listener: Listener | null): void {
    const { frame, impacts, scene } = this.drill;
    if (frame === this.frame) return;
    this.frame = frame;
    const said = frame.events.filter(({ kind, tick }) => kind === "announced" && frame.tick - tick < freshTicks).at(-1);
    if (said && !this.muted) speak(said.detail);
    const ears = this.earsOf(listener);
    const impact = this.booms.hear(impacts.fresh, scene, this.muted ? null : ears).at(0);
    if (!impact || !ears) return;
    const [x, y, z] = impact.atXyz;
    this.bang = { caption: captionOf(soundOf(impact, scene), { x, y, z }, ears), atMs: performance.now() };
  }

  /** For what lasts. To be called many times a second. */
  hear(listener: Listener | null): void {
    const { scene, frame, fire, traffic, link } = this.drill;
    const ears = link === "open" && frame.state === Frame_State.RUNNING ? this.earsOf(listener) : null;
    const open = this.muted ? null : ears;
    const sounders = frame.alarmTick === undefined ? [] : soundingXyz(scene, frame);
    this.alarm.hear(sounders, open);
    this.crackle.hear(fire.flames, open);
    this.hiss.hear(fire.units, open);
    this.sirens.hear(traffic, scene.groundZ, open);

    [this.captions, this.alarming] = [[], false];
    if (!ears || !this.captioned) return;
    const sources = [
      ["alarm", soundersNear(sounders, ears).at(0)],
      ["fire", heardFrom(fire.flames, ears).level > leastLevel ? loudestOf(fire.flames, ears) : undefined],
      ["discharge", [hissFrom(fire.units, ears)].find((hiss) => hiss && hiss.level > leastLevel)?.spot],
      ["siren", [sirenFrom(traffic, scene.groundZ, ears)].find((siren) => siren && siren.level > leastLevel)?.spot],
    ] as const;
    this.alarming = sources[0][1] !== undefined;
    this.captions = sources.flatMap(([sound, spot]) => (spot ? captionOf(sound, spot, ears) : []));
    if (performance.now() - this.bang.atMs < bangCaptionMs) this.captions.push(this.bang.caption);
  }

  dispose(): void {
    this.listening.abort();
    hush();
    void this.audio.close();
  }

  private earsOf(listener: Listener | null): Ears | null {
    const { scene, frame } = this.drill;
    if (listener?.patch === undefined) return listener;
    const muffling = this.muffling?.scene === scene ? this.muffling : new Muffling(scene);
    this.muffling = muffling;
    muffling.listenFrom(listener.patch, frame.openings);
    return { ...listener, doorsTo: (spot) => muffling.doorsTo(spot) };
  }
}
