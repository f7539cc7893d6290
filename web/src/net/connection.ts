import { create, toBinary } from "@bufbuild/protobuf";
import { ClientMessageSchema, Goodbye_Reason } from "../gen/live_pb.ts";
import { language } from "../language.ts";
import { Drill } from "./drill.ts";
import type { Memory } from "./memory.ts";

/** One socket. It reports nothing more once it has been told to close. */
export interface Line {
  send(bytes: Uint8Array): void;
  close(): void;
}

export interface LineEvents {
  opened(): void;
  received(bytes: Uint8Array, nowMs: number): void;
  closed(): void;
}

export interface Surroundings {
  dial(events: LineEvents): Line;
  tab: Memory;
  device: Memory;
  /** The page's part in a projection room. */
  part?: { leads: boolean; follows: boolean };
}

const firstRetryMs = 500;
const longestRetryMs = 4000;
const seatRetryMs = 10_000;
// The server sends a frame at least every 2 s, but a large building comes in one message before the first.
const silenceBorneMs = 5000;
const silenceOnWakingMs = 2500;
const loadingBorneMs = 45_000;
// Time in which the page itself stood still says nothing about the line.
const longestPollMs = 1000;
const seatOfferedMs = 12 * 3600_000;

/** Goodbyes after which a seat may yet be known again, as when a drill is resumed by a server that was started anew. */
const passing = [Goodbye_Reason.WRONG_TOKEN, Goodbye_Reason.WRONG_CODE, Goodbye_Reason.TOO_MANY_TRIES];

/** Keeps a drill connected as the same person, through lost lines, reloads and a restart of the server. */
export class Connection {
  readonly drill: Drill;
  private line: Line | null = null;
  private opened = false;
  private code = "";
  private retryMs = firstRetryMs;
  /** Until the line is given up, or without a line, until the next try. */
  private leftMs = Infinity;
  private remembered = "";

  constructor(private readonly around: Surroundings) {
    this.drill = new Drill(
      (body) => this.opened && this.line?.send(toBinary(ClientMessageSchema, create(ClientMessageSchema, { body }))),
      () => around.tab.get("token"),
    );
    if (!this.needsCode) this.dial();
  }

  /** Whether there is nothing to be let in with. */
  get needsCode(): boolean {
    return !this.line && !this.hasSeat && !this.around.tab.get("token");
  }

  get hasSeat(): boolean {
    return this.around.tab.get("seat") !== "";
  }

  /** Whether a typed code still awaits its answer. */
  get tryingCode(): boolean {
    return this.code !== "";
  }

  /** The name last used in this browser. */
  get lastName(): string {
    return this.around.device.get("name");
  }

  /** Whether another tab of this browser has lately had a seat, under `lastName`, which this one may take over. */
  get offersSeat(): boolean {
    const { tab, device } = this.around;
    const recent = Date.now() - Number(device.get("seated")) < seatOfferedMs;
    return recent && device.get("seat") !== "" && device.get("seat") !== tab.get("seat");
  }

  takeOfferedSeat(): void {
    this.around.tab.set("seat", this.around.device.get("seat"));
    this.dial();
  }

  enterWith(code: string): void {
    this.code = code;
    this.dial();
  }

  /** Leaves the class for good. */
  quit(): void {
    this.drill.send({ case: "quit", value: true });
    this.drill.seated = null;
    this.forgetSeat();
  }

  /** Connects afresh, now. */
  dial(): void {
    this.hangUp();
    this.leftMs = silenceBorneMs;
    this.line = this.around.dial({
      opened: () => this.greet(),
      received: (bytes, nowMs) => this.receive(bytes, nowMs),
      closed: () => this.lose(),
    });
    this.drill.dialling();
  }

  /** To be called a few times a second, with the time since the last call. */
  poll(elapsedMs: number): void {
    this.leftMs -= this.line ? Math.min(elapsedMs, longestPollMs) : elapsedMs;
    if (this.leftMs > 0) return;
    if (this.line) this.lose();
    else this.dial();
  }

  /** The device has woken or found a network, so a line that looks open may be long dead. */
  wake(): void {
    if (!this.line && this.leftMs !== Infinity) this.dial();
    else if (this.drill.link === "open") this.leftMs = Math.min(this.leftMs, silenceOnWakingMs);
  }

  private greet(): void {
    const { tab, part } = this.around;
    this.opened = true;
    this.leftMs = silenceBorneMs;
    // A window that is opened from another inherits its seat, which a follower must not take over.
    const seat = part?.follows ? "" : tab.get("seat");
    this.drill.send({ case: "hello", value: { token: tab.get("token"), seat, code: this.code, language, ...part } });
  }

  private receive(bytes: Uint8Array, nowMs: number): void {
    const { drill } = this;
    const { tab } = this.around;
    const kind = drill.receive(bytes, nowMs);
    this.leftMs = drill.link === "open" ? silenceBorneMs : loadingBorneMs;
    if (kind === "welcome" && drill.welcome) {
      this.code = "";
      if (!drill.welcome.instructor) tab.set("token", drill.welcome.traineeToken);
    }
    if (kind === "frame") this.retryMs = firstRetryMs;
    if (kind === "seated" && drill.seated) tab.set("seat", drill.seated.secret);
    if (kind === "roster") this.rememberSeat();
    if (kind === "goodbye" && drill.goodbye) this.part(drill.goodbye.reason);
  }

  private rememberSeat(): void {
    const { seat, welcome } = this.drill;
    const { tab, device } = this.around;
    if (!seat || welcome?.instructor || !this.hasSeat || this.remembered === tab.get("seat") + seat.name) return;
    this.remembered = tab.get("seat") + seat.name;
    device.set("seat", tab.get("seat"));
    device.set("name", seat.name);
    device.set("seated", String(Date.now()));
  }

  private forgetSeat(): void {
    const { tab, device } = this.around;
    if (device.get("seat") === tab.get("seat")) device.set("seat", "");
    tab.set("seat", "");
  }

  private part(reason: Goodbye_Reason): void {
    this.hangUp();
    this.code = "";
    if (reason === Goodbye_Reason.REMOVED) this.forgetSeat();
    // A token that is known to be wrong would only use up this address's tries.
    if (reason === Goodbye_Reason.REMOVED || reason === Goodbye_Reason.WRONG_TOKEN) this.around.tab.set("token", "");
    this.leftMs = this.hasSeat && passing.includes(reason) ? seatRetryMs : Infinity;
    this.drill.disconnected();
  }

  private lose(): void {
    this.hangUp();
    this.leftMs = this.retryMs;
    this.retryMs = Math.min(2 * this.retryMs, longestRetryMs);
    this.drill.disconnected();
  }

  private hangUp(): void {
    this.line?.close();
    this.line = null;
    this.opened = false;
  }
}
