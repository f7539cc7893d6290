/** Work that follows changes: it waits for a pause, and never runs twice at once. `work` must not throw. */
export class Chore {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private running: Promise<void> = Promise.resolve();
  private due = false;
  private unfinished = 0;

  constructor(
    private readonly pauseMs: number,
    private readonly work: () => Promise<void>,
  ) {}

  get pending(): boolean {
    return this.due || this.unfinished > 0;
  }

  soon(): void {
    clearTimeout(this.timer);
    this.due = true;
    this.timer = setTimeout(() => this.now(), this.pauseMs);
  }

  /** Ends once all that was due is done. */
  now(): Promise<void> {
    clearTimeout(this.timer);
    this.unfinished++;
    this.running = this.running.then(async () => {
      const { due } = this;
      this.due = false;
      if (due) await this.work();
      this.unfinished--;
    });
    return this.running;
  }
}
