import { create, fromBinary, type JsonValue, type MessageInitShape } from "@bufbuild/protobuf";
import { text as gearText } from "../gear/texts.ts";
import {
  type ClientMessageSchema,
  type Debrief,
  type Escape,
  type Event,
  type Frame,
  Frame_Source,
  type Goodbye,
  type Notes_Note,
  Role,
  RosterSchema,
  type Seat,
  type Seated,
  type ServerMessage,
  ServerMessageSchema,
  type Sites,
  type Tracking,
  type Vantage,
  type Welcome,
  type Pose as WirePose,
} from "../gen/live_pb.ts";
import { type Scene, SceneChangeSchema, SceneSchema } from "../gen/scene_pb.ts";
import { shipped, translate } from "../shipped.ts";
import { Api } from "./api.ts";
import { CrowdView } from "./crowd.ts";
import { FireState } from "./fire.ts";
import { Impacts } from "./impacts.ts";
import { type Limbs, limbsIn } from "./limbs.ts";
import { Activity, isInside, nobody } from "./people.ts";
import { applyChange } from "./scene_change.ts";
import { Table } from "./table.ts";
import { Timeline } from "./timeline.ts";
import { TrafficState } from "./traffic.ts";

/** The state of a door or window, numbered as in proto/live.proto. */
export const Door = { open: 0, closed: 1, locked: 2 } as const;

export const traineeLabel = 0;

/** Any command of docs/api.md. */
export interface Command {
  do: string;
  [key: string]: JsonValue | undefined;
}

export type Request = NonNullable<MessageInitShape<typeof ClientMessageSchema>["body"]>;

/** What a driver does, which takes the place of a pose. */
export type Pedals = Pick<WirePose, "throttle" | "brake" | "steering" | "switches">;
export type Pose = Omit<WirePose, "$typeName" | "sequence" | "limbs" | keyof Pedals> & { limbs?: number[] };

/** A drill whose welcome, scene and first frame have all come. */
export type LiveDrill = Drill & { welcome: Welcome; scene: Scene; frame: Frame };

/** The trainee behind a person. */
export interface Named {
  name: string;
  role: Role;
}

const eventsKept = 1000;
const focusEveryMs = 300;
const focusMovedM = 1;

/** All that this client knows of the drill, and its way to ask for changes. */
export class Drill {
  /** It is open from a connection's first frame, and refused after a goodbye. All else outlasts a lost connection. */
  link: "connecting" | "open" | "lost" | "refused" = "connecting";
  /** Rises with each connection. */
  connections = 0;
  goodbye: Goodbye | null = null;
  welcome: Welcome | null = null;
  seated: Seated | null = null;
  roster = create(RosterSchema);
  /** Only in a federation. */
  sites: Sites | null = null;
  scene: Scene | null = null;
  frame: Frame | null = null;
  /** The source of the world before this one. */
  sourceBefore: Frame_Source | undefined;
  /** When the frame came. */
  frameMs = 0;
  people = nobody();
  /** The trainees among `people`, by person. */
  named: ReadonlyMap<number, Named> = new Map();
  /** Those of them who are tracked. */
  limbs: ReadonlyMap<number, Limbs> = new Map();
  /** Of this world, newest first. */
  events: Event[] = [];
  escape: Escape | null = null;
  /** The last one that came; it is on show while the frame's source is the debrief. */
  debrief: Debrief | null = null;
  notes: Notes_Note[] = [];
  /** Why the server refused the last request or call; a new object each time. */
  refusal: { why: string } | null = null;
  /** The latest, for a page that leads a projection room and for one that follows. Listeners are not told of them. */
  tracking: Tracking | null = null;
  vantage: Vantage | null = null;
  readonly timeline = new Timeline();
  readonly fire = new FireState();
  readonly traffic = new TrafficState();
  readonly impacts = new Impacts();
  readonly api: Api;
  private readonly crowd = new CrowdView();
  private limbRows = new Table();
  private nextScene: Uint8Array | null = null;
  private nextChanges: Uint8Array[] = [];
  /** Of the scene, unless it has been changed since. */
  private sceneBytes: Uint8Array | null = null;
  /** Whether this connection has been given a seat. */
  private seatedAnew = false;
  private poses = 0;
  private focused: { x: number; y: number; z: number; atMs: number } | null = null;
  private readonly listeners = new Set<() => void>();

  constructor(
    readonly send: (request: Request) => void,
    token: () => string = () => "",
  ) {
    this.api = new Api(token, (why) => this.refuse(why));
  }

  isLive(): this is LiveDrill {
    return this.welcome !== null && this.scene !== null && this.frame !== null;
  }

  /** This client's own seat in the class, if it has one. */
  get seat(): Seat | null {
    return this.roster.seats.find(({ id }) => id === this.seated?.seat) ?? null;
  }

  /** Whether the drill runs at another site, which also has its files. */
  get isAtGuest(): boolean {
    return this.sites?.own?.hosts === false;
  }

  get leadsDebrief(): boolean {
    return (this.welcome?.instructor ?? false) && !this.isAtGuest;
  }

  /** Names this client's body, if it has one. No two bodies have the same name. */
  get bodyKey(): string | null {
    return this.frame?.you ? `${this.frame.world}:${this.frame.you.person}` : null;
  }

  /** Those who have been overcome can no longer get out, and do not count. */
  get traineesInside(): number {
    const { label, activity } = this.people;
    const mayGetOut = (row: number) => isInside(activity[row]) && activity[row] !== Activity.injured;
    return label.reduce((sum, own, row) => sum + Number(own === traineeLabel && mayGetOut(row)), 0);
  }

  /** The name of a person of the frame's source, if they are a trainee. */
  nameOf(person: number): string | null {
    return this.named.get(person)?.name ?? null;
  }

  /** Returns the way to unsubscribe. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  command(command: Command): void {
    this.send({ case: "command", value: JSON.stringify(command) });
  }

  /** Returns the pose's sequence number. */
  sendPose(pose: Pose | Pedals): number {
    this.send({ case: "pose", value: { sequence: ++this.poses, ...pose } });
    return this.poses;
  }

  /** Asks to see the people around a point. It may be called for each picture. The instructor sees everyone anyway. */
  focus({ x, y, z }: { x: number; y: number; z: number }, nowMs: number): void {
    const last = this.focused;
    if (this.link !== "open" || this.welcome?.instructor) return;
    if (last && (nowMs - last.atMs < focusEveryMs || Math.hypot(x - last.x, y - last.y, z - last.z) < focusMovedM))
      return;
    this.focused = { x, y, z, atMs: nowMs };
    this.send({ case: "focus", value: { x, y, z } });
  }

  /** Shows the user why something was not done. */
  refuse(why: string): void {
    this.refusal = { why };
    this.notify();
  }

  /** Returns the kind of message. */
  receive(message: Uint8Array, nowMs: number): ServerMessage["body"]["case"] {
    const { body } = fromBinary(ServerMessageSchema, message);
    switch (body.case) {
      case "welcome":
        this.welcome = body.value;
        this.goodbye = null;
        this.seatedAnew = false;
        this.link = this.frame ? "lost" : "connecting";
        break;
      case "scene":
        this.nextScene = body.value;
        this.nextChanges = [];
        break;
      case "sceneChange":
        this.nextChanges.push(body.value);
        break;
      case "frame":
        this.takeFrame(body.value, nowMs);
        break;
      case "tracking":
        this.tracking = body.value;
        return body.case;
      case "vantage":
        this.vantage = body.value;
        return body.case;
      case "escape":
        this.escape = body.value;
        break;
      case "error":
        this.refusal = { why: body.value };
        break;
      case "goodbye":
        this.goodbye = body.value;
        this.link = "refused";
        break;
      case "seated":
        this.seated = body.value;
        this.seatedAnew = true;
        break;
      case "roster":
        this.roster = body.value;
        break;
      case "sites":
        this.sites = body.value;
        break;
      case "debrief":
        this.debrief = body.value;
        break;
      case "notes":
        this.notes = body.value.notes;
        break;
    }
    this.named = this.namedInSource();
    this.notify();
    return body.case;
  }

  dialling(): void {
    if (this.link === "open") this.link = "lost";
    this.notify();
  }

  disconnected(): void {
    if (this.link !== "refused") this.link = "lost";
    this.tracking = null;
    this.notify();
  }

  private takeFrame(frame: Frame, nowMs: number): void {
    const formerBody = this.bodyKey;
    const sameWorld = frame.world === this.frame?.world;
    if (!sameWorld) this.sourceBefore = this.frame?.source;
    // A new connection is told the world's events, fire and traffic from the start.
    if (!sameWorld || this.link !== "open") {
      this.events = [];
      this.fire.clear();
      this.traffic.clear();
      this.limbRows = new Table();
    }
    if (!sameWorld || this.link !== "open" || frame.jumped) this.timeline.clear();
    if (this.link !== "open") {
      this.connections++;
      this.focused = null;
      if (!this.seatedAnew) this.seated = null;
    }
    this.takeScene();
    this.impacts.update(this.scene?.impacts ?? [], frame, sameWorld && this.link === "open", nowMs);
    this.link = "open";
    this.frame = frame;
    this.frameMs = nowMs;
    if (this.bodyKey !== formerBody) this.escape = null;
    // A page that takes over a body numbers its poses on from those of the page before.
    this.poses = Math.max(this.poses, frame.you?.sequence ?? 0);
    this.people = frame.crowd ? this.crowd.apply(frame.crowd) : nobody();
    this.fire.apply(frame.fire, frame.jumped);
    this.traffic.apply(frame, this.scene?.streets?.signals ?? []);
    if (frame.limbs) this.limbRows.apply(frame.limbs);
    this.limbs = limbsIn(this.limbRows);
    this.timeline.add(this.people, frame.tick + frame.pastTick, frame.speed, nowMs);
    for (const event of frame.events) if (event.kind === "caption") event.detail = shipped(event.detail);
    if (frame.events.length > 0) this.events = [...frame.events].reverse().concat(this.events).slice(0, eventsKept);
  }

  /** A scene or a change takes effect with its first frame. A scene that is sent again stays the same object. */
  private takeScene(): void {
    const { nextScene: next, sceneBytes: last } = this;
    this.nextScene = null;
    if (next && !(next.length === last?.length && next.every((byte, at) => byte === last[at]))) {
      this.sceneBytes = next;
      this.scene = translate(fromBinary(SceneSchema, next));
    }
    for (const change of this.nextChanges.splice(0)) {
      this.sceneBytes = null;
      this.scene &&= applyChange(this.scene, fromBinary(SceneChangeSchema, change));
    }
  }

  private namedInSource(): Map<number, Named> {
    const source = this.frame?.source;
    const trainees =
      source === Frame_Source.DEBRIEF
        ? (this.debrief?.review?.trainees ?? [])
        : this.roster.seats.filter(({ practising }) => practising === (source === Frame_Source.PRACTICE));
    const named = new Map<number, Named>(
      trainees.flatMap(({ person, name, role }) => (person === undefined ? [] : [[person, { name, role }]])),
    );
    const { demonstrator } = this.fire.training;
    if (demonstrator !== null) named.set(demonstrator, { name: gearText.demonstrator, role: Role.OCCUPANT });
    return named;
  }

  private notify(): void {
    for (const listener of this.listeners) listener();
  }
}
