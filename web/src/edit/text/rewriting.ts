// Carries a change of the data into the text, and leaves every other character as its author wrote it.
import { isMap, isNode, isSeq, type Node, type Pair, type YAMLMap, type YAMLSeq } from "yaml";
import { keyOf, Source } from "./source.ts";
import { copyOf, entriesOf, isMapping, isScalar, type Mapping, same, type Value } from "./value.ts";
import { afterColon, blockText, fitsALine, flowText, itemText, jsonText, pairText } from "./writing.ts";

const isBlock = (node: unknown): node is YAMLMap | YAMLSeq => (isMap(node) || isSeq(node)) && !node.flow;

const startOf = (node: unknown): number => (isNode(node) ? (node.range?.[0] ?? 0) : 0);

class Splicer {
  private readonly splices: { from: number; to: number; text: string }[] = [];

  constructor(
    private readonly text: string,
    private readonly originals: WeakMap<object, Value>,
  ) {}

  result(): string {
    let [text, at] = ["", 0];
    for (const splice of this.splices.sort((a, b) => a.from - b.from || a.to - b.to)) {
      text += this.text.slice(at, splice.from) + splice.text;
      at = Math.max(at, splice.to);
    }
    return text + this.text.slice(at);
  }

  /** False if the node must be replaced whole. */
  mend(node: unknown, before: Value | undefined, after: Value): boolean {
    if (same(before, after)) return true;
    if (isMap(node) && isMapping(before) && isMapping(after))
      return node.flow ? this.mendFlowMapping(node, before, after) : this.mendMapping(node, before, after);
    if (!isSeq(node) || node.flow || !Array.isArray(before) || !Array.isArray(after)) return false;
    return this.mendList(node, before, after);
  }

  private splice(from: number, to: number, text: string): void {
    this.splices.push({ from, to, text });
  }

  private lineStart(offset: number): number {
    return offset === 0 ? 0 : this.text.lastIndexOf("\n", offset - 1) + 1;
  }

  private nextLine(offset: number): number {
    return this.text.indexOf("\n", offset) + 1 || this.text.length;
  }

  private columnOf(offset: number): number {
    return offset - this.lineStart(offset);
  }

  /** Just after its last character that is neither a space nor a comment. */
  private endOf(node: unknown): number {
    if (isBlock(node)) return isMap(node) ? this.endOfPair(node.items.at(-1)) : this.endOf(node.items.at(-1));
    let end = isNode(node) ? (node.range?.[1] ?? 0) : 0;
    while (end > 0 && /\s/.test(this.text[end - 1])) end--;
    return end;
  }

  private endOfPair(pair: Pair | undefined): number {
    return Math.max(this.colonOf(pair) + 1, this.endOf(pair?.value));
  }

  private colonOf(pair: Pair | undefined): number {
    return this.text.indexOf(":", this.endOf(pair?.key));
  }

  private mendFlowMapping(node: YAMLMap, before: Mapping, after: Mapping): boolean {
    const own = new Map(node.items.map((pair) => [keyOf(pair.key), pair]));
    const entries = entriesOf(after);
    const changed = entries.filter(([key, value]) => !same(before[key], value));
    const loses = entriesOf(before).some(([key]) => after[key] === undefined);
    const blank = node.items.some(({ value }) => !value);
    if (loses || blank || own.size === 0 || changed.some(([, value]) => !fitsALine(value, 0))) return false;
    for (const [key, value] of changed) {
      const [pair, end] = [own.get(key), this.endOfPair(node.items.at(-1))];
      if (pair) this.splice(this.colonOf(pair) + 1, this.endOfPair(pair), ` ${flowText(value)}`);
      else this.splice(end, end, `, ${flowText({ [key]: value }).slice(1, -1)}`);
    }
    return true;
  }

  private mendMapping(node: YAMLMap, before: Mapping, after: Mapping): boolean {
    const own = new Map(node.items.map((pair) => [keyOf(pair.key), pair]));
    const gone = entriesOf(before).flatMap(([key]) => (after[key] === undefined ? [own.get(key)] : []));
    const first = startOf(node.items[0].key);
    const followsADash = this.text.slice(this.lineStart(first), first).trim() !== "";
    const stuck = gone.includes(undefined) || (followsADash && gone.includes(node.items[0]));
    if (stuck || entriesOf(after).length === 0) return false;
    const indent = this.columnOf(first);
    for (const pair of gone) this.splice(this.lineStart(startOf(pair?.key)), this.nextLine(this.endOfPair(pair)), "");
    let end = this.nextLine(this.endOfPair(node.items.at(-1)));
    for (const [key, value] of entriesOf(after)) {
      const pair = own.get(key);
      if (pair) {
        if (!this.mend(pair.value, before[key], value)) this.replaceValue(pair, value, indent);
        end = this.nextLine(this.endOfPair(pair));
      } else if (!same(before[key], value)) {
        this.splice(end, end, `${" ".repeat(indent)}${pairText(key, value, indent)}\n`);
      }
    }
    return true;
  }

  private replaceValue(pair: Pair, value: Value, indent: number): void {
    this.splice(this.colonOf(pair) + 1, this.endOfPair(pair), afterColon(keyOf(pair.key), value, indent));
  }

  private mendList(node: YAMLSeq, before: Value[], after: Value[]): boolean {
    const indent = this.columnOf(startOf(node));
    const dashes = node.items.map((item) => this.lineStart(this.text.lastIndexOf("-", this.dashBefore(item))));
    if (after.length === 0 || this.text.slice(dashes[0], startOf(node)).trim() !== "") return false;
    const drop = (index: number) => this.splice(dashes[index], this.nextLine(this.endOf(node.items[index])), "");
    let [next, end] = [0, dashes[0]];
    for (const value of after) {
      const original = isScalar(value) ? undefined : this.originals.get(value);
      const index = original ? before.indexOf(original, next) : same(before[next], value) ? next : -1;
      if (index < 0) {
        this.splice(end, end, `${" ".repeat(indent)}- ${itemText(value, indent + 2)}\n`);
        continue;
      }
      while (next < index) drop(next++);
      const item = node.items[next++];
      if (!this.mend(item, before[index], value))
        this.splice(startOf(item), this.endOf(item), this.replacement(item, value, indent));
      end = this.nextLine(this.endOf(item));
    }
    while (next < before.length) drop(next++);
    return true;
  }

  private replacement(item: unknown, value: Value, indent: number): string {
    return isBlock(item) ? blockText(value, this.columnOf(startOf(item))) : itemText(value, indent + 2);
  }

  /** The end of the dash that an item follows, with perhaps an anchor or a line's end between them. */
  private dashBefore(item: unknown): number {
    for (let start = startOf(item); start > 0; start = this.lineStart(start) - 1) {
      const dash = /^ *-(?: |$)/.exec(this.text.slice(this.lineStart(start), start));
      if (dash) return this.lineStart(start) + dash[0].length - 1;
    }
    return 0;
  }
}

function spliced(text: string, root: Node | null, before: Mapping, after: Mapping, originals: WeakMap<object, Value>) {
  const splicer = new Splicer(text.endsWith("\n") ? text : `${text}\n`, originals);
  return isBlock(root) && splicer.mend(root, before, after) ? new Source(splicer.result()) : null;
}

/**
 * Lets `edit` change a copy of the data. Where the text cannot follow in place, as when an anchor would carry the
 * change to its aliases, it is written anew: with every key, and without comments.
 */
export function rewritten(source: Source, edit: (data: Mapping) => void): Source {
  const { data, root, text } = source;
  if (!data) return source;
  const originals = new WeakMap<object, Value>();
  const edited = copyOf(data, originals);
  edit(edited);
  if (same(data, edited)) return source;
  const mended = spliced(text, root, data, edited, originals);
  if (mended?.data && same(mended.data, edited)) return mended;
  return new Source(`${isBlock(root) ? blockText(edited, 0) : jsonText(edited)}\n`);
}
