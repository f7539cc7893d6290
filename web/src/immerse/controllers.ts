import { Vector3 } from "three";
import type { LiveDrill } from "../net/drill.ts";
import { otherSide, type Side, sides } from "../net/limbs.ts";
import { deviceMemory } from "../net/memory.ts";
import { type Intent, withStick } from "../play/intent.ts";
import type { Prompt } from "../play/reach.ts";
import type { Trainee } from "../play/trainee.ts";
import type { Place } from "../play/walk.ts";
import { headingOfReach, isInGrasp, touches } from "./by_hand.ts";
import type { Headset } from "./headset.ts";
import { leapFrom, type Presence } from "./presence.ts";
import { anglesOf, inWorld, type Placed } from "./room.ts";

const snapRad = Math.PI / 6;
// A stick counts as pushed from the first share of its travel on, and as let go under the second.
const pushed = 0.65;
const letGo = 0.3;
const pinWithinM = 0.35;
// A bare hand that is held this far over the eyes pinches for the menu.
const menuOverEyesM = 0.1;
const blinkS = 0.18;

/** Strength, and milliseconds. */
const pulses = {
  near: [0.2, 15],
  act: [0.6, 50],
  pin: [0.9, 80],
  hurt: [1, 400],
} as const;

/** What a trainee does with a headset's two controllers, or with bare hands. */
export class Controllers {
  smooth = deviceMemory.get("movement") === "smooth";
  /** The hand that took the extinguisher. The other aims. */
  carrier: Side = "left";
  /** What either hand is at. */
  prompt: Prompt | null = null;
  /** How dark the view is after a leap or a turn, from 0 to 1. */
  blink = 0;
  private readonly prompts: Record<Side, Prompt | null> = { left: null, right: null };
  private pointer: Side = "right";
  private aiming: { side: Side; way: Place[] } | null = null;
  private yaw = 0;
  private snapped = false;
  /** A trigger that has done something else does not squeeze until it has been let go. */
  private readonly spent = new Set<Side>();
  private touched = "";
  private hurt: Trainee["journal"]["hurt"];

  constructor(
    readonly headset: Headset,
    private readonly drill: LiveDrill,
    private readonly trainee: Trainee,
  ) {
    this.hurt = trainee.journal.hurt;
  }

  toggleMovement(): void {
    this.smooth = !this.smooth;
    deviceMemory.set("movement", this.smooth ? "smooth" : "teleport");
  }

  /** Adds what the controllers ask of the body. */
  steer(keys: Intent): Intent {
    const { left, right } = this.headset.controllers;
    const stick = this.smooth ? (left.stick ?? right.stick) : null;
    const squeezes = sides.some((side) => this.headset.controllers[side].down.has("trigger") && !this.spent.has(side));
    const intent = { ...keys, yaw: this.yaw, squeeze: keys.squeeze || (squeezes && this.trainee.controls.armed) };
    this.yaw = 0;
    return stick ? withStick(intent, { x: left.stick ? stick.x : 0, y: -stick.y }, left.down.has("stick")) : intent;
  }

  /** To be called once for each picture. */
  update(presence: Presence, seconds: number): void {
    const { headset, trainee } = this;
    const room = presence.room(headset.sensed);
    const [left, right] = sides.map((side) => headset.sensed[side] && inWorld(room, headset.sensed[side]));
    const hands = { left, right };
    this.blink = Math.max(this.blink - seconds / blinkS, 0);
    const { sheet } = headset.overlay;
    const [before, pointing] = [sheet.offer?.name, hands[this.pointer]];
    const sheetM = sheet.point(pointing);
    headset.overlay.showBeam(sheet.card ? pointing : undefined, sheetM ?? 1);
    if (sheet.offer && sheet.offer.name !== before) this.pulse(this.pointer, "near");
    for (const side of sides) {
      const hand = hands[side];
      const { down, pressed } = headset.controllers[side];
      if (!down.has("trigger")) this.spent.delete(side);
      if (pressed.has("upper")) this.toggle("menu");
      if (hand && sheet.card) this.choose(side);
      else if (hand) this.handle(side, hand, hands[otherSide(side)], presence);
      if (!hand || sheet.card) this.prompts[side] = null;
    }
    this.prompt = this.prompts.right ?? this.prompts.left;
    this.turn();
    this.aimLeap(presence, hands);
    const { held, journal } = trainee;
    if (held?.step === "discharging") headset.pulse(otherSide(this.carrier), 0.15 + 0.4 * held.unit.pressure, 100);
    if (journal.hurt !== this.hurt) for (const side of sides) this.pulse(side, "hurt");
    this.hurt = journal.hurt;
  }

  private pulse(side: Side, kind: keyof typeof pulses): void {
    this.headset.pulse(side, pulses[kind][0], pulses[kind][1]);
  }

  private toggle(sheet: "menu" | "plan"): void {
    const { trainee } = this;
    if (trainee.sheet || trainee.briefing) trainee.putSheetsAway();
    else trainee.show(sheet);
  }

  private choose(side: Side): void {
    const { pressed } = this.headset.controllers[side];
    if (pressed.has("lower")) this.toggle("plan");
    if (!pressed.has("trigger")) return;
    this.spent.add(side);
    const offer = side === this.pointer ? this.headset.overlay.sheet.offer : undefined;
    this.pointer = side;
    if (offer) this.pulse(side, "act");
    offer?.press();
  }

  private handle(side: Side, hand: Placed, other: Placed | undefined, presence: Presence): void {
    const { trainee, drill } = this;
    const { pressed, stick } = this.headset.controllers[side];
    const { held } = trainee;
    const offered = presence.leaping ? null : trainee.promptToward(headingOfReach(presence.feet, hand));
    const prompt = offered && isInGrasp(drill.scene, drill.fire, offered, hand) ? offered : null;
    const target = prompt && "target" in prompt ? prompt.target : "";
    if (target && JSON.stringify(prompt) !== JSON.stringify(this.prompts[side])) this.pulse(side, "near");
    this.prompts[side] = prompt;

    const unready = held?.step === "pin" || held?.step === "knob";
    const atPin = unready && side !== this.carrier && other !== undefined && hand.at.distanceTo(other.at) < pinWithinM;
    const pulls = pressed.has("trigger");
    const grips = pressed.has("grip") || (pulls && (!held || atPin || (!stick && target !== "")));
    const presses = touches(drill.scene, prompt, hand) && this.touched !== target;
    const raised = !stick && this.isRaised(side);
    if (pulls && raised) {
      this.spent.add(side);
      trainee.show("menu");
    } else if ((grips && atPin) || (unready && pressed.has("lower"))) {
      this.spent.add(side);
      this.pulse(side, "pin");
      trainee.act("ready");
    } else if (prompt && target && (grips || presses)) {
      if (prompt.kind === "take") this.carrier = side;
      this.touched = presses ? target : "";
      this.spent.add(side);
      this.pulse(side, prompt.kind === "locked" ? "pin" : "act");
      trainee.use(prompt);
    } else if (pressed.has("grip") && held && side === this.carrier) {
      trainee.act("drop");
    } else if (pressed.has("lower")) {
      if (trainee.barrier?.seconds === undefined) this.toggle("plan");
      else trainee.act("force");
    }
    if (side === "right" && pressed.has("stick")) trainee.act("crouch");
  }

  private isRaised(side: Side): boolean {
    const { sensed } = this.headset;
    return (sensed[side]?.at.z ?? 0) > sensed.head.at.z + menuOverEyesM;
  }

  private turn(): void {
    const { left, right } = this.headset.controllers;
    const across = (right.stick?.x ?? 0) + (this.smooth ? 0 : (left.stick?.x ?? 0));
    if (!this.snapped && !this.aiming && Math.abs(across) > pushed) {
      this.yaw -= Math.sign(across) * snapRad;
      this.blink = 0.6;
    }
    this.snapped = Math.abs(across) > (this.snapped ? letGo : pushed);
  }

  private aimLeap(presence: Presence, hands: Partial<Record<Side, Placed>>): void {
    const { trainee, headset } = this;
    const wants = (side: Side) => {
      const { stick, down } = headset.controllers[side];
      // An armed bare hand squeezes with a pinch, so there only the one that carries leaps.
      if (!stick) return down.has("trigger") && (this.aiming?.side === side || this.isFreeToLeap(side));
      return !this.smooth && (this.aiming?.side === side ? Math.hypot(stick.x, stick.y) > letGo : stick.y > pushed);
    };
    const may = trainee.able && !headset.overlay.sheet.card;
    const side = may ? sides.find(wants) : undefined;
    const hand = side && hands[side];
    if (may && !side && this.aiming?.way.length) {
      presence.leap(this.aiming.way);
      this.blink = 1;
    }
    // The next leap can be aimed once the body has caught up.
    const way = hand && !presence.leaping ? leapFrom(trainee.ground, presence.body.place, anglesOf(hand)) : [];
    this.aiming = side ? { side, way } : null;
    if (side && !headset.controllers[side].stick) this.spent.add(side);
    const end = way.at(-1);
    headset.overlay.showLeap(hand && end ? { from: hand.at, to: new Vector3(end.x, end.y, end.z + 0.02) } : null);
  }

  private isFreeToLeap(side: Side): boolean {
    return !this.spent.has(side) && (!this.trainee.held || side === this.carrier);
  }
}
