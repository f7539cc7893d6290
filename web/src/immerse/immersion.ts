import { PerspectiveCamera, type Vector3 } from "three";
import type { Screen } from "../app/screen.ts";
import { clamp } from "../geometry.ts";
import type { LiveDrill } from "../net/drill.ts";
import { numbersOf, otherSide } from "../net/limbs.ts";
import type { Body, Surroundings } from "../play/body.ts";
import { sharesOf } from "../play/Dose.tsx";
import type { Intent } from "../play/intent.ts";
import type { Prompt } from "../play/reach.ts";
import type { Trainee } from "../play/trainee.ts";
import type { Viewpoint } from "../scene/moment.ts";
import { headingOfReach } from "./by_hand.ts";
import { noticesOf, sheetOf } from "./cards.ts";
import { Controllers } from "./controllers.ts";
import { Headset } from "./headset.ts";
import { Presence } from "./presence.ts";
import type { Presenter } from "./presenter.ts";
import { inWorld, put, turnOf } from "./room.ts";
import { Wand } from "./wand.ts";

// The view darkens over this distance as the head nears a wall, so that nobody sees through one.
const fadeFromWallM = 0.12;

/** A trainee in a headset or a projection room: joins what is tracked there to their body. */
export class Immersion {
  private readonly camera = new PerspectiveCamera();
  private readonly controllers: Controllers | null;
  private readonly wand: Wand;
  private presence: Presence;

  constructor(
    readonly presenter: Presenter,
    private readonly drill: LiveDrill,
    private readonly screen: Screen,
    private readonly trainee: Trainee,
    body: Body,
  ) {
    this.controllers = presenter instanceof Headset ? new Controllers(presenter, drill, trainee) : null;
    this.wand = new Wand(drill);
    this.presence = new Presence(body, presenter.sensed);
  }

  /** What is within reach of whatever they point with. */
  get prompt(): Prompt | null {
    const { presence, presenter, trainee } = this;
    if (this.controllers) return this.controllers.prompt;
    const { right } = presenter.sensed;
    const nozzle = right && inWorld(presence.room(presenter.sensed), right);
    const pointed = nozzle && trainee.promptToward(headingOfReach(presence.feet, nozzle));
    return pointed ?? trainee.promptToward(presence.body.heading);
  }

  /** `eyesM` is the height to which crouching or a collapse brings the eyes, if it does. */
  advance(body: Body, keys: Intent, seconds: number, around: Surroundings, eyesM: number | null): void {
    const { trainee } = this;
    const { sensed } = this.presenter;
    if (this.presence.body !== body) this.presence = new Presence(body, sensed);
    const { presence } = this;
    const wasLow = presence.low;
    const intent = this.controllers?.steer(keys) ?? this.wand.steer(keys, trainee);
    presence.advance(sensed, intent, seconds, around, eyesM);
    if (presence.low !== wasLow && presence.low !== trainee.crouching) trainee.act("crouch");
    body.showLimbs(numbersOf(this.limbs));
  }

  /** Where they see their feet, and what they see. */
  look(seconds: number): { feet: Vector3; view: Viewpoint } {
    const { presence, presenter, camera, controllers, drill, trainee } = this;
    const { sensed, overlay } = presenter;
    const { body } = presence;
    controllers?.update(presence, seconds);
    const room = presence.room(sensed);
    const head = inWorld(
      room,
      sensed.headTracked ? sensed.head : { ...sensed.head, turn: turnOf(0, body.pitch + (sensed.dipRad ?? 0)) },
    );
    put(camera, head);
    if (presenter.hidesPage) {
      const troubles = presenter.troubles.map((words) => ({ tone: "alarm", words }));
      presenter.notices = [...troubles, ...noticesOf(drill, trainee, controllers !== null)];
    }
    if (controllers) overlay.sheet.show(sheetOf(drill, trainee, controllers));
    this.dim(head.at);
    const { person } = body;
    const view = { camera, room, limbs: this.limbs, player: person, hiddenPerson: person };
    return { feet: presence.feet, view: { ...view, cutFloor: null, markedPerson: null } };
  }

  dispose(): void {
    this.presenter.overlay.clear();
    this.presenter.notices = [];
    this.presence.body.showLimbs([]);
  }

  private get limbs() {
    return this.presence.limbs(this.presenter.sensed, otherSide(this.controllers?.carrier ?? "left"));
  }

  private dim(eyes: Vector3): void {
    const { drill, presence, controllers } = this;
    const { you } = drill.frame;
    const leanM = presence.lean.length();
    const neck = eyes.clone().sub(presence.lean);
    const wallM =
      leanM > 0.01 ? this.screen.stage.distanceToWall(neck, presence.lean, leanM + fadeFromWallM) : Infinity;
    const inWall = clamp((2 * (leanM + fadeFromWallM - wallM)) / fadeFromWallM, 0, 1);
    const { smoke = 0, heat = 0 } = you && !drill.escape && this.presenter.hidesPage ? sharesOf(drill, you) : {};
    const faint = 0.6 * Math.max(smoke, heat);
    const dark = Math.max(inWall, controllers?.blink ?? 0);
    this.presenter.overlay.dim(eyes, Math.max(dark, faint), heat > smoke && faint > dark ? 0x701008 : 0);
  }
}
