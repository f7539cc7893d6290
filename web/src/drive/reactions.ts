const longestMs = 10_000;

type Stimulus = "yellow" | "cue";

/** Times the brake from a yellow or a cue, by the page's own clock, so that the network adds nothing. */
export class Reactions {
  private readonly since = new Map<Stimulus, number>();
  private last = { signal: -1, letter: "" };

  constructor(private readonly report: (to: Stimulus, seconds: number) => void) {}

  /** To be called for each picture, with what it shows at the next stop line. A foot on the brake cannot react. */
  shown(signal: number, letter: string, atMs: number, braking: boolean): void {
    const turns = signal === this.last.signal && /[GgF]/.test(this.last.letter) && letter === "y";
    if (turns && !braking) this.since.set("yellow", atMs);
    if (signal !== this.last.signal) this.since.delete("yellow");
    this.last = { signal, letter };
  }

  cued(atMs: number, braking: boolean): void {
    if (!braking) this.since.set("cue", atMs);
  }

  braked(atMs: number): void {
    for (const [to, ms] of this.since) if (atMs >= ms && atMs - ms < longestMs) this.report(to, (atMs - ms) / 1000);
    this.since.clear();
  }

  forget(): void {
    this.since.clear();
  }
}
