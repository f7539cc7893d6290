// What a tracked hand is at.
import { Vector3 } from "three";
import { Device_Kind, type Scene } from "../gen/scene_pb.ts";
import { distance, nearestOnSegment, type Point, pointOf } from "../geometry.ts";
import type { FireState } from "../net/fire.ts";
import type { Prompt } from "../play/reach.ts";
import { aheadOf, type Placed } from "./room.ts";

// The body keeps its distance from walls, and a short arm must still do.
const graspM = 0.65;
const fingerM = 0.08;
const touchM = 0.12;

/** The heading from the feet toward what a hand holds out to. */
export function headingOfReach(feet: Point, hand: Placed): number {
  const { x, y } = aheadOf(hand).multiplyScalar(0.3).add(hand.at);
  return Math.atan2(y - feet.y, x - feet.x);
}

/** Whether a hand is near enough to what a prompt is about. */
export function isInGrasp(scene: Scene, fire: Pick<FireState, "units">, prompt: Prompt, hand: Placed): boolean {
  if (!("target" in prompt)) return true;
  const isIt = ({ id }: { id: string }) => id === prompt.target;
  const [door, device] = [scene.openings.find(isIt), scene.devices.find(isIt)];
  const unit = fire.units[scene.extinguishers.findIndex(isIt)];
  const at = door ? nearestOnSegment(hand.at, door.spanXy) : device ? pointOf(device.atXyz) : unit;
  return at !== undefined && distance(hand.at, at) < graspM;
}

/** Whether a hand's fingers are on the call point that a prompt offers. */
export function touches(scene: Scene, prompt: Prompt | null, hand: Placed): boolean {
  const device = prompt?.kind === "press" && scene.devices.find(({ id }) => id === prompt.target);
  if (!device || device.kind !== Device_Kind.CALL_POINT) return false;
  const tip = aheadOf(hand).multiplyScalar(fingerM).add(hand.at);
  return tip.distanceTo(new Vector3().fromArray(device.atXyz)) < touchM;
}
