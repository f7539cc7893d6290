import type { Screen } from "../app/screen.ts";
import {
  type Barrier,
  type Escape,
  type Frame,
  Frame_Source,
  Frame_State,
  Handle_Action,
  Role,
} from "../gen/live_pb.ts";
import { Immersion } from "../immerse/immersion.ts";
import type { LiveDrill } from "../net/drill.ts";
import { tabMemory } from "../net/memory.ts";
import { floorAt } from "../plan/floors.ts";
import { ink } from "../plan/symbols.ts";
import { eyeHeightM, fallenEyesM } from "../scene/posture.ts";
import type { Figures, Viewpoint } from "../scene/stage.ts";
import { type Listener, Soundscape } from "../sound/soundscape.ts";
import { texts } from "../texts.ts";
import { Body } from "./body.ts";
import { wouldCrouchingHelp } from "./breathing.ts";
import { TraineeCamera, type ViewName, viewNames } from "./camera.ts";
import { clearingExit } from "./clearing.ts";
import { Controls } from "./controls.ts";
import { type Held, heldBy } from "./hands.ts";
import type { Action } from "./intent.ts";
import { Journal } from "./journal.ts";
import { type Prompt, promptAt } from "./reach.ts";
import type { Ground } from "./walk.ts";

const poseEveryMs = 50;
// After a longer stall the body does not leap to where the keys would have taken it.
const longestAdvanceS = 0.5;
// On a line that has gone quiet the body waits, since the server would only put it back.
const longestUnheardMs = 1500;
const briefingShownMs = 5000;
// On a touch screen the briefing covers the view.
const briefingShownOnTouchMs = 300;

type Sheet = "plan" | "result" | "menu" | "announce";

/** One trainee's time in the building: joins the controls, the body, the camera and the sounds to the server. */
export class Trainee {
  body: Body | null = null;
  prompt: Prompt | null = null;
  /** Whether they stand in air that is much better lower down. */
  shouldCrouch = false;
  view: ViewName = viewNames.find((name) => name === tabMemory.get("view")) ?? "first";
  /** The sheet that lies over the view. */
  sheet: Sheet | null = null;
  briefing = true;
  /** Whether they have walked off from the demonstration, to have their own view again. */
  private strayed = false;
  readonly journal: Journal;
  readonly controls: Controls;
  readonly sounds: Soundscape;

  private readonly camera: TraineeCamera;
  private immersion: Immersion | null = null;
  private readonly stops: (() => void)[];
  private bodyKey: string | null = null;
  private connection = 0;
  private frame: Frame | null = null;
  /** The role and the source that the briefing was last opened for. */
  private briefed = "";
  private result: Escape | null = null;
  private advancedMs = performance.now();
  /** For how long the trainee has walked with the briefing open; null if they opened it themselves. */
  private briefedWalkMs: number | null = 0;

  constructor(
    private readonly drill: LiveDrill,
    private readonly screen: Screen,
    private readonly changed: () => void,
    private readonly beginAgain: () => void,
  ) {
    this.journal = new Journal(drill);
    this.sounds = new Soundscape(drill);
    this.camera = new TraineeCamera(screen.stage);
    this.controls = new Controls(screen.canvas, {
      beforeChange: (atMs) => this.advance(atMs),
      act: (action) => this.act(action),
    });
    // The body has a clock of its own, so that it walks and reports evenly however slowly pictures are drawn.
    const timer = setInterval(() => this.tick(), poseEveryMs);
    this.stops = [
      () => clearInterval(timer),
      drill.subscribe(() => this.hearServer()),
      screen.direct((figures, seconds) => this.direct(figures, seconds)),
    ];
    this.hearServer();
  }

  get role(): Role {
    return this.drill.seat?.role ?? Role.OCCUPANT;
  }

  get running(): boolean {
    return this.drill.link === "open" && this.drill.frame.state === Frame_State.RUNNING;
  }

  /** Whether the server would let the body do anything. */
  get able(): boolean {
    return this.running && this.drill.frame.you?.overcome === false;
  }

  get crouching(): boolean {
    return this.drill.frame.you?.crouching ?? false;
  }

  /** Whether the scenario has fire or smoke, and so any use for crouching. */
  get mayMeetSmoke(): boolean {
    return this.drill.scene.air.length > 0;
  }

  get held(): Held | null {
    const { body, drill } = this;
    return body && heldBy(body.person, drill.scene, drill.fire.units, body.squeezing);
  }

  /** The demonstrator, while the view follows them. */
  get watched(): number | null {
    return this.strayed || this.held || this.immersion ? null : this.drill.fire.training.demonstrator;
  }

  /** The shut door or the wall before a responder. */
  get barrier(): Barrier | null {
    return (this.able && this.drill.frame.you?.barrier) || null;
  }

  get forcing(): boolean {
    return this.barrier?.done !== undefined;
  }

  /** Begins another attempt. Null while only the instructor can. */
  get again(): (() => void) | null {
    const { welcome, frame } = this.drill;
    return welcome.instructor || frame.state !== Frame_State.FINISHED ? this.beginAgain : null;
  }

  get ground(): Ground {
    const { scene, frame } = this.drill;
    return { patches: scene.patches, openings: frame.openings, radius: scene.trainee?.radius ?? 0 };
  }

  get mayAnnounce(): boolean {
    return this.role === Role.COMMANDER && this.able;
  }

  act(action: Action): void {
    if (action === "use") this.use(this.prompt);
    if (action === "ready" && this.held?.step === "pin") this.handle(Handle_Action.PULL_PIN);
    if ((action === "ready" || action === "strike") && this.held?.step === "knob") this.handle(Handle_Action.STRIKE);
    if (action === "drop" && this.held) this.handle(Handle_Action.DROP);
    if (action === "force" && this.barrier?.seconds !== undefined) {
      this.drill.send({ case: "force", value: !this.forcing });
      this.briefing = false;
    }
    if (action === "crouch" && this.able) this.drill.send({ case: "crouch", value: !this.crouching });
    if (action === "call" && this.able) this.drill.send({ case: "call", value: true });
    if (action === "plan") this.sheet = this.sheet === "plan" ? null : "plan";
    if (action === "view") this.chooseView(viewNames[(viewNames.indexOf(this.view) + 1) % viewNames.length]);
    if (action === "announce" && this.mayAnnounce) this.show("announce");
    if (action === "dismiss") this.sheet = null;
    if (action === "mute") this.sounds.toggleMuted();
    if (action === "captions") this.sounds.toggleCaptions();
    if (action === "help") {
      this.briefing = !this.briefing;
      this.briefedWalkMs = null;
    }
    if (typeof action === "number") this.instruct(action);
    this.changed();
  }

  /** Gives one of the commander's ready-made instructions. */
  instruct(index: number): void {
    if (!this.mayAnnounce) return;
    const { text, evacuate, calls } = texts.announce.instructions[index];
    this.announce(text, evacuate);
    if (calls) this.act("call");
  }

  /** What is within reach in a direction. */
  promptToward(heading: number): Prompt | null {
    const { body, drill } = this;
    if (!body || !this.able || this.watched !== null) return null;
    return promptAt(drill.scene, this.ground, body.place, heading, this.journal.locked, drill.fire);
  }

  use(prompt: Prompt | null): void {
    if (!prompt || !("target" in prompt)) return;
    if (prompt.kind === "take") this.handle(Handle_Action.TAKE, prompt.target);
    else this.drill.send({ case: "use", value: prompt.target });
  }

  putSheetsAway(): void {
    [this.sheet, this.briefing] = [null, false];
    this.changed();
  }

  announce(text: string, evacuate: boolean): void {
    this.drill.send({ case: "announce", value: { text, evacuate } });
  }

  chooseView(view: ViewName): void {
    this.view = view;
    tabMemory.set("view", view);
    this.changed();
  }

  show(sheet: Sheet): void {
    this.sheet = sheet;
    this.briefing = false;
    this.controls.freePointer();
    this.changed();
  }

  dispose(): void {
    for (const stop of this.stops) stop();
    this.controls.dispose();
    this.takeResult(null);
    this.sounds.dispose();
    this.immersion?.dispose();
  }

  private get eyesM(): number {
    if (this.drill.frame.you?.overcome) return fallenEyesM;
    const low = this.crouching || this.drill.frame.you?.ducking;
    return (low && this.drill.scene.trainee?.crouchHeight) || eyeHeightM;
  }

  private get listener(): Listener | null {
    const { body } = this;
    return body && { ...body.place, z: body.place.z + this.eyesM, heading: body.heading };
  }

  private handle(action: Handle_Action, target = ""): void {
    if (this.able) this.drill.send({ case: "handle", value: { action, target } });
    this.briefing = false;
  }

  private hearServer(): void {
    const { drill, journal } = this;
    const { you, source, state } = drill.frame;
    const wasReady = this.frame?.state === Frame_State.READY;
    const spoken = drill.frame !== this.frame && drill.frame.events.some(({ kind }) => kind === "announced");
    const mishapBefore = journal.mishap;
    journal.update();
    if (journal.mishap && journal.mishap !== mishapBefore) this.sounds.play(journal.mishap.kind);
    if (drill.bodyKey !== this.bodyKey) {
      this.body = you && !drill.traffic.carOf(you.person) ? new Body(you) : null;
      this.sheet = null;
      this.strayed = false;
    } else if (you && drill.connections !== this.connection) {
      this.body?.resume(you);
    } else if (you && drill.frame !== this.frame) {
      this.body?.correct(you, this.ground, performance.now());
    }
    this.sounds.hearNews(this.listener);
    if (you?.overcome && !this.frame?.you?.overcome) this.collapse();
    this.bodyKey = drill.bodyKey;
    this.connection = drill.connections;
    this.frame = drill.frame;
    if (!this.able) [this.prompt, this.shouldCrouch] = [null, false];
    if (this.briefed !== `${this.role}:${source}`) {
      // After a debrief, everyone knows the task. But the instructor's screen may have passed to the next in a queue.
      this.briefing = this.briefed !== "" || drill.sourceBefore !== Frame_Source.DEBRIEF || drill.welcome.instructor;
      this.briefed = `${this.role}:${source}`;
      this.briefedWalkMs = 0;
    } else if (spoken && this.controls.touch) {
      this.briefing = false;
    }
    // An exercise is short, so its briefing is read before it starts.
    if (drill.scene.training?.exercise && wasReady !== (state === Frame_State.READY)) this.briefing = !wasReady;
    if (drill.escape !== this.result) this.takeResult(drill.escape);
  }

  private collapse(): void {
    this.sheet = null;
    this.briefing = false;
    this.controls.freePointer();
  }

  private takeResult(result: Escape | null): void {
    // It comes again as marks are settled.
    if (result && !this.result && this.watched === null) this.show("result");
    this.result = result;
    const paths = result && [
      { xyz: result.bestPathXyz, colour: ink.safety },
      { xyz: result.pathXyz, colour: ink.own },
    ];
    this.screen.stage.showPaths(paths && result.exit ? paths : []);
  }

  private advance(toMs: number): void {
    const { scene, timeline, frame, frameMs } = this.drill;
    const seconds = Math.min((toMs - this.advancedMs) / 1000, longestAdvanceS);
    if (seconds <= 0) return;
    this.advancedMs = toMs;
    this.controls.armed = this.able && this.sheet === null && this.held !== null;
    const intent = this.controls.take();
    if (this.sheet === "result" && this.result && this.body)
      Object.assign(intent, clearingExit(scene, this.result.exit, this.body));
    this.strayed ||= this.watched !== null && (intent.forward !== 0 || intent.left !== 0);
    if (!scene.trainee) return;
    const running = this.able && toMs - frameMs < longestUnheardMs;
    const { body, ground, eyesM } = this;
    if (!body) return;
    let people: Figures | undefined;
    const around = {
      ground,
      build: scene.trainee,
      // Working out where thousands are can wait until the body moves.
      get people() {
        people ??= timeline.at(toMs);
        return people;
      },
      running,
      speedShare: frame.you?.speedShare,
    };
    this.immerse(body);
    if (this.immersion) this.immersion.advance(body, intent, seconds, around, eyesM < eyeHeightM ? eyesM : null);
    else body.advance(intent, seconds, around);
  }

  /** Follows them into a headset or out of it. */
  private immerse(body: Body): void {
    const { drill, screen } = this;
    const { presenter } = screen;
    if (presenter === (this.immersion?.presenter ?? null)) return;
    this.immersion?.dispose();
    this.immersion = presenter && new Immersion(presenter, drill, screen, this, body);
  }

  private tick(): void {
    const { drill, body } = this;
    const nowMs = performance.now();
    this.advance(nowMs);
    this.sounds.hear(this.listener);
    if (this.forcing) this.sounds.play("work");
    if (!body || !this.able) return;
    body.report((pose) => drill.sendPose(pose), nowMs);
    const { scene, fire } = drill;
    this.prompt = this.immersion ? this.immersion.prompt : this.promptToward(body.heading);
    this.shouldCrouch = !this.crouching && fire.training.smoke && wouldCrouchingHelp(scene, fire, body.place);
    // The briefing stays for as long as the trainee stands reading it.
    if (body.speed > 0.1 && this.briefedWalkMs !== null) {
      this.briefedWalkMs += poseEveryMs;
      if (this.briefedWalkMs > (this.controls.touch ? briefingShownOnTouchMs : briefingShownMs)) this.briefing = false;
    }
    this.changed();
  }

  private direct(figures: Figures, seconds: number): Viewpoint | null {
    const { body } = this;
    if (!body) return null;
    this.advance(performance.now());
    const { watched } = this;
    if (watched !== null && watched < figures.count) return this.camera.watch(watched, figures, body.person, seconds);
    const immersed = this.immersion?.look(seconds);
    if (body.person < figures.count) {
      const { x, y, z } = immersed?.feet ?? body.shown;
      figures.x[body.person] = x;
      figures.y[body.person] = y;
      figures.z[body.person] = z;
      figures.heading[body.person] = body.heading;
      figures.speed[body.person] = body.speed;
    }
    return (
      immersed?.view ?? this.camera.look(this.view, body, this.eyesM, floorAt(this.drill.scene, body.place.z), seconds)
    );
  }
}
