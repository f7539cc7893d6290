import type { OrthographicCamera, PerspectiveCamera, Quaternion, Vector3 } from "three";
import type { Gauge } from "../fire/gauges.ts";
import type { Named } from "../net/drill.ts";
import type { FireState } from "../net/fire.ts";
import type { AgedImpact } from "../net/impacts.ts";
import type { Limbs } from "../net/limbs.ts";
import type { Mover, TrafficState } from "../net/traffic.ts";

/** Everyone, already interpolated. A row is a person's id. */
export interface Figures {
  count: number;
  x: Float32Array;
  y: Float32Array;
  z: Float32Array;
  /** Radians, anticlockwise from the x axis. */
  heading: Float32Array;
  /** Metres per real second. */
  speed: Float32Array;
  activity: Uint8Array;
  label: Uint8Array;
  figure: Uint8Array;
}

/** What changes from one picture to the next. */
export interface Moment {
  figures: Figures;
  /** The trainees among them, who are dressed for their roles. */
  named: ReadonlyMap<number, Named>;
  limbs: ReadonlyMap<number, Limbs>;
  lightsOut: boolean;
  openings: Uint8Array;
  lifts: readonly { z: number; inService: boolean }[];
  /** For each of the scene's zones, 1 if its alarm sounds. */
  sounding: Uint8Array;
  fire: FireState;
  /** Those whose dust has yet to settle. */
  impacts: readonly AgedImpact[];
  traffic: TrafficState;
  /** Of the traffic and of the people, with their fractions. */
  tick: number;
  peopleTick: number;
  /** Real time, which flames and beacons keep. */
  clockS: number;
}

export interface Viewpoint {
  camera: PerspectiveCamera | OrthographicCamera;
  /** An index into the scene's floors: its ceilings and everything above are cut away. Null shows all. */
  cutFloor: number | null;
  hiddenPerson: number | null;
  markedPerson: number | null;
  /** The trainee who plays with this view. Their figure is ahead of what the server says of them. */
  player?: number;
  /** The vehicle of the player, which is likewise ahead. It is left out if `hiddenPerson` is theirs. */
  driven?: Mover;
  /** The player's, which are likewise ahead. */
  limbs?: Limbs;
  /** Where the real room lies, for someone who is tracked in one. */
  room?: { at: Vector3; turn: Quaternion };
  /** The view's own camera, while `camera` is that of one eye. */
  head?: Viewpoint["camera"];
  /** An overlay, which takes the place of the smoke. */
  gauge?: Gauge;
}

/** Whether the picture is taken from outside, for someone who has no body in it. */
export const isOnlooker = ({ player, hiddenPerson }: Viewpoint): boolean =>
  player === undefined && hiddenPerson === null;

export interface Pick {
  kind: "opening" | "person" | "item";
  index: number;
}

export interface Path {
  xyz: ArrayLike<number>;
  colour: string;
}
