import { Frame_State } from "../gen/live_pb.ts";
import type { Drill } from "../net/drill.ts";
import type { Memory } from "../net/memory.ts";

interface Wait {
  /** A reset, or else a new body. */
  forReset: boolean;
  world: number;
  body: string | null;
  connection: number;
  refusal: Drill["refusal"];
}

/** Asks for a body in the drill. For someone who holds the instructor's link it also resets and starts the drill. */
export class Entry {
  private wait: Wait | null = null;

  constructor(
    private readonly drill: Drill,
    private readonly memory: Memory,
  ) {}

  /** Whether a body has been asked for, and has neither come nor been refused. */
  get pending(): boolean {
    return this.wait !== null;
  }

  /** The start last chosen, if the scenario has it and lets trainees choose. */
  get start(): string {
    const { roster, scene } = this.drill;
    const chosen = this.memory.get("start");
    if (scene?.streets?.drives.some(({ id }) => id === chosen)) return chosen;
    return !roster.randomStarts && scene?.starts.some(({ id }) => id === chosen) ? chosen : "";
  }

  enter(start: string): void {
    this.memory.set("start", start);
    this.ask(false);
  }

  /** From the same start. An instructor begins the drill again too, unless trainees are still in it. */
  again(): void {
    this.ask(this.drill.traineesInside === 0);
  }

  /** To be called after each message. */
  update(): void {
    const { drill, wait } = this;
    const { frame } = drill;
    if (!wait || !frame) return;
    if (drill.refusal !== wait.refusal || drill.connections !== wait.connection) {
      this.wait = null;
    } else if (frame.you && drill.bodyKey !== wait.body) {
      // Whoever has a body is given another by the reset itself.
      this.wait = null;
      // The fire of an exercise waits until its briefing has been read.
      const waits = frame.state === Frame_State.RUNNING || drill.scene?.training?.exercise;
      if (drill.welcome?.instructor && !waits) drill.command({ do: "start" });
    } else if (wait.forReset && frame.world !== wait.world) {
      this.ask(false);
    }
  }

  private ask(afresh: boolean): void {
    const { drill } = this;
    const { frame, welcome, bodyKey: body, connections: connection, refusal } = drill;
    if (!frame) return;
    const forReset = (welcome?.instructor ?? false) && (afresh || frame.state === Frame_State.FINISHED);
    this.wait = { forReset, world: frame.world, body, connection, refusal };
    if (forReset) drill.command({ do: "reset" });
    else drill.send({ case: "join", value: { start: this.start } });
  }
}
