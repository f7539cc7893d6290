import type { Side } from "../net/limbs.ts";
import type { Line } from "../play/status.ts";
import type { Output } from "../scene/eyes.ts";
import type { Moment, Viewpoint } from "../scene/moment.ts";
import type { Overlay } from "./overlay.ts";
import type { Placed } from "./room.ts";

/** What is known of someone in the room, in its axes. */
export interface Sensed extends Partial<Record<Side, Placed>> {
  head: Placed;
  /** If not, the head is where one stands upright in the middle of the room. */
  headTracked: boolean;
  /** The height of their eyes while they are upright. */
  uprightM: number;
  /** By which the room is tipped forward about those eyes. */
  dipRad?: number;
  /** Only the direction of the right hand is measured. */
  unplaced: boolean;
}

/** Shows the world around someone: a headset, or the screens of a projection room. */
export interface Presenter {
  readonly overlay: Overlay;
  readonly sensed: Sensed;
  /** Whether the page's own text cannot be read, so that notices must stand in the world. */
  readonly hidesPage: boolean;
  notices: readonly Line[];
  /** What has gone wrong with tracking. */
  readonly troubles: readonly string[];
  output(view: Viewpoint, moment: Moment, seconds: number): Output;
}
