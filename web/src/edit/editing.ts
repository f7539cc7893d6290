import { reasonOf } from "../instruct/asking.ts";
import { type Api, Refused } from "../net/api.ts";
import type { Format, Preview, Stored } from "./answers.ts";
import { type Checked, checked } from "./checking.ts";
import { Chore } from "./chore.ts";
import { History } from "./history.ts";
import { Refusal } from "./model/rooms.ts";
import { type Floor, floorsOf, type Thing, thingsOn } from "./model/things.ts";
import { rewritten } from "./text/rewriting.ts";
import { lostComments, Source } from "./text/source.ts";
import { type Mapping, type Path, startsWith, textOf, valueAt } from "./text/value.ts";
import { texts } from "./texts.ts";

export const blank = "muster: 1\nname: My building\nbuilding:\n  floors:\n    - {id: ground, elevation: 0}\n";

const unixLines = (text: string) => text.replaceAll("\r\n", "\n");

/** One scenario in the editor. Its text is all that is stored, and everything else follows from that. */
export class Editing {
  readonly history = new History();
  source: Source;
  /** Of the last text that was YAML. */
  data: Mapping = {};
  floor: Floor | undefined;
  things: Thing[] = [];
  selection: Path = [];
  checked: Checked | null = null;
  /** Why the last request was not met, or what the user should know. */
  notice = "";
  /** Why the draft could not be kept. */
  autosaveTrouble = "";
  onChange: () => void = () => {};
  private saved: string;
  private readonly checking = new Chore(120, () => this.check());
  private readonly drafting = new Chore(600, () => this.keepDraft());

  constructor(
    readonly api: Api,
    readonly format: Format,
    public id: string,
    private stored: Stored,
    private readonly confirm: (question: string) => boolean,
  ) {
    this.saved = stored.origin === "new" ? blank : unixLines(stored.text);
    this.source = new Source(this.saved);
    this.show(this.source);
    if (stored.draft === null || stored.draft === this.saved) return;
    this.type(stored.draft);
    this.notice = texts.restored;
  }

  get path(): string {
    return `scenarios/${encodeURIComponent(this.id)}`;
  }

  get unsaved(): boolean {
    return this.source.text !== this.saved;
  }

  /** Whether closing the page now would lose something. */
  get atRisk(): boolean {
    return this.unsaved && (this.drafting.pending || this.autosaveTrouble !== "");
  }

  /** `edit` may return what to select. Returns whether it was made. */
  change(edit: (data: Mapping, floor: Floor) => Path | undefined, burst = ""): boolean {
    return this.changeData((data) => {
      const floors = floorsOf(data);
      const floor = floors.find(({ id }) => id === this.floor?.id) ?? floors[0];
      if (!floor) throw new Refusal(texts.refusals.noFloor);
      return edit(data, floor);
    }, burst);
  }

  /** The same for what needs no floor. */
  changeData(edit: (data: Mapping) => Path | undefined, burst = ""): boolean {
    if (!this.source.data) return this.tell(texts.refusals.notYaml);
    let selection: Path | undefined;
    try {
      const next = rewritten(this.source, (data) => {
        selection = edit(data);
      });
      return this.replace(next, selection, burst);
    } catch (error) {
      // The library of polygons throws for outlines that it cannot make sense of.
      return this.tell(error instanceof Refusal ? error.message : texts.refusals.failed(reasonOf(error)));
    }
  }

  /** Asks first if that loses comments. */
  replace(next: Source, selection?: Path, burst = ""): boolean {
    const lost = next === this.source ? [] : lostComments(this.source.text, next.text);
    if (lost.length > 0 && !this.confirm(texts.losesComments(lost))) return this.tell("");
    this.selection = selection ?? this.selection;
    this.take(next, burst);
    if (selection) this.select(selection);
    return true;
  }

  type(text: string, burst = ""): void {
    this.take(new Source(text), burst);
  }

  undo(): void {
    this.go(new Source(this.history.undo(this.source.text)));
  }

  redo(): void {
    this.go(new Source(this.history.redo(this.source.text)));
  }

  /** Turns to a floor that shows it, if this one does not. */
  select(path: Path): void {
    const shows = (things: Thing[]) => things.some((thing) => startsWith(path, thing.path));
    const floors = floorsOf(this.data);
    const own = floors.find((floor) => startsWith(path, floor.path));
    const other = own ?? (shows(this.things) ? undefined : floors.find((floor) => shows(thingsOn(this.data, floor))));
    this.selection = path;
    if (other && other.id !== this.floor?.id) this.turnTo(other);
    this.onChange();
  }

  tell(notice: string): false {
    this.notice = notice;
    this.onChange();
    return false;
  }

  /** Ends once the checks and the draft have caught up with the text. */
  async settle(): Promise<void> {
    await Promise.all([this.checking.now(), this.drafting.now()]);
  }

  /** A shipped scenario, and one whose file has changed meanwhile, are saved as a copy. */
  async save(): Promise<boolean> {
    await this.drafting.now();
    const { text } = this.source;
    const { origin, revision } = this.stored;
    const put = (keys: object) =>
      this.api.ask<{ id: string; revision: string }>("PUT", this.path, {
        text: this.stored.text.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text,
        ...keys,
      });
    const asCopy = { file: `${textOf(this.data.name) || "scenario"}.yaml` };
    try {
      const answer = await put(origin === "new" ? asCopy : { revision }).catch((error: unknown) => {
        if (error instanceof Refused && error.status === 409 && this.confirm(texts.changedOnDisk)) return put(asCopy);
        throw error;
      });
      this.stored = { ...this.stored, revision: answer.revision, origin: answer.id === this.id ? origin : "own" };
      [this.id, this.saved] = [answer.id, text];
      if (this.unsaved) this.drafting.soon();
      return !this.tell("");
    } catch (error) {
      return this.tell(texts.notSaved(reasonOf(error)));
    }
  }

  /** Whether the scenario's file holds this text. */
  get isOnDisk(): boolean {
    return !this.unsaved && this.stored.origin !== "new";
  }

  private take(next: Source, burst: string): void {
    if (next.text !== this.source.text) this.history.note(this.source.text, burst);
    this.go(next);
  }

  private go(next: Source): void {
    this.notice = "";
    if (next !== this.source) {
      this.show(next);
      this.drafting.soon();
    }
    this.onChange();
  }

  private show(source: Source): void {
    this.source = source;
    this.data = source.data ?? this.data;
    while (this.selection.length > 0 && valueAt(this.data, this.selection) === undefined)
      this.selection = this.selection.slice(0, -1);
    const floors = floorsOf(this.data);
    const near = this.floor?.elevation ?? 0;
    this.turnTo(
      floors.find(({ id }) => id === this.floor?.id) ??
        floors.find(({ elevation }) => elevation >= near) ??
        floors.at(-1),
    );
    this.checking.soon();
  }

  private turnTo(floor: Floor | undefined): void {
    this.floor = floor;
    this.things = floor ? thingsOn(this.data, floor) : [];
  }

  private async check(): Promise<void> {
    const { source } = this;
    const preview = await this.api
      .ask<Preview>("POST", `${this.path}/preview`, { text: source.text })
      .catch((error: unknown): Preview => ({ errors: [{ line: 0, cause: reasonOf(error), fix: "" }], warnings: [] }));
    this.checked = checked(source, preview, this.checked);
    this.onChange();
  }

  private async keepDraft(): Promise<void> {
    const path = `${this.path}/draft`;
    const kept = this.unsaved ? this.api.ask("PUT", path, { text: this.source.text }) : this.api.ask("DELETE", path);
    this.autosaveTrouble = await kept.then(() => "", reasonOf);
    setTimeout(() => this.onChange());
  }
}
