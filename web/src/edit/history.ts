const mostSteps = 200;
const mostLetters = 50_000_000;

/** The texts that undo and redo lead to. */
export class History {
  private past: string[] = [];
  private future: string[] = [];
  private burst = "";

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Notes the text before a change. Changes in a row with one `burst`, such as keystrokes, are undone as one. */
  note(before: string, burst = ""): void {
    if (!burst || burst !== this.burst) this.past.push(before);
    this.past = this.past.slice(-Math.min(mostSteps, Math.ceil(mostLetters / (before.length + 1))));
    this.future = [];
    this.burst = burst;
  }

  undo(now: string): string {
    return this.step(now, this.past, this.future);
  }

  redo(now: string): string {
    return this.step(now, this.future, this.past);
  }

  private step(now: string, from: string[], to: string[]): string {
    const text = from.pop();
    this.burst = "";
    if (text !== undefined) to.push(now);
    return text ?? now;
  }
}
