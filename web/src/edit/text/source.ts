// A scenario's text, with the data that it holds and the place of each part.
import { isAlias, isMap, isNode, isScalar, isSeq, Lexer, LineCounter, type Node, parseDocument } from "yaml";
import { Bare, entriesOf, isMapping, type Mapping, mappingOf, type Path, type Scalar, type Value } from "./value.ts";

// With aliases written out. A few lines of them can otherwise stand for billions.
const mostValues = 3_000_000;

function plainScalar(text: string): Scalar {
  if (text === "true" || text === "false") return text === "true";
  if (/^-?\d/.test(text) && String(Number(text)) === text) return Number(text);
  return /^(?:|~|null|true|false|[-+]?[\d.]+(?:e[-+]?\d+)?)$/i.test(text) ? new Bare(text) : text;
}

export const keyOf = (key: unknown): string => (isScalar(key) ? String(key.value ?? "") : "");

class Reading {
  private readonly anchors = new Map<string, { value: Value; size: number }>();
  private size = 0;

  read(node: unknown): Value {
    if (isAlias(node)) {
      const anchored = this.anchors.get(node.source);
      this.size += anchored?.size ?? Infinity;
      if (!anchored || this.size > mostValues) throw new RangeError("an alias is unknown, or stands for too much");
      return anchored.value;
    }
    const before = this.size++;
    const value = this.readOwn(node);
    if (isNode(node) && node.anchor) this.anchors.set(node.anchor, { value, size: this.size - before });
    return value;
  }

  private readOwn(node: unknown): Value {
    if (isSeq(node)) return node.items.map((item) => this.read(item));
    if (!isMap(node)) return isScalar(node) && node.type !== "PLAIN" ? keyOf(node) : plainScalar(keyOf(node));
    const entries = new Map<string, Value>();
    for (const pair of node.items) {
      const value = this.read(pair.value);
      if (keyOf(pair.key) !== "<<") entries.set(keyOf(pair.key), value);
      else {
        for (const [key, merged] of [value].flat().filter(isMapping).flatMap(entriesOf))
          if (!entries.has(key)) entries.set(key, merged);
      }
    }
    return mappingOf(entries);
  }
}

function parse(text: string, lineCounter?: LineCounter): { root: Node | null; value: Value | undefined } {
  const { contents, errors } = parseDocument(text, { schema: "failsafe", lineCounter, prettyErrors: false });
  try {
    return { root: contents, value: errors.length > 0 ? undefined : new Reading().read(contents) };
  } catch {
    return { root: contents, value: undefined };
  }
}

/** What someone has typed into a field. Undefined if it is not YAML. */
export const parseValue = (text: string): Value | undefined => parse(text).value;

export class Source {
  readonly root: Node | null;
  /** Null while the text is not a YAML mapping. */
  readonly data: Mapping | null;
  private readonly lines = new LineCounter();

  constructor(readonly text: string) {
    const { root, value } = parse(text, this.lines);
    this.root = root;
    this.data = isMapping(value) ? value : null;
  }

  /** The line of a value, or of the nearest one around it that is written out. */
  lineOf(path: Path): number {
    let [node, offset]: [unknown, number] = [this.root, 0];
    for (const step of path) {
      const child = childrenOf(node).find((one) => one.step === step);
      if (!child) break;
      [node, offset] = [child.node, child.start];
    }
    return this.lines.linePos(offset).line;
  }

  /** The outermost value that begins on a line, or else the innermost that reaches over it. */
  pathAt(line: number): Path {
    const path: (string | number)[] = [];
    const lineAt = (offset: number) => this.lines.linePos(offset).line;
    for (let node: unknown = this.root; ; ) {
      const child = childrenOf(node)
        .filter(({ start }) => lineAt(start) <= line)
        .at(-1);
      if (!child) return path;
      path.push(child.step);
      if (lineAt(child.start) === line) return path;
      node = child.node;
    }
  }
}

function childrenOf(node: unknown): { step: string | number; node: unknown; start: number }[] {
  const startOf = (one: unknown) => (isNode(one) ? (one.range?.[0] ?? 0) : 0);
  if (isSeq(node)) return node.items.map((item, step) => ({ step, node: item, start: startOf(item) }));
  return isMap(node)
    ? node.items.map(({ key, value }) => ({ step: keyOf(key), node: value, start: startOf(key) }))
    : [];
}

/** The comments of one text that another lacks. */
export function lostComments(before: string, after: string): string[] {
  const commentsOf = (text: string) => [...new Lexer().lex(text)].filter((token) => token.startsWith("#"));
  if (!before.includes("#")) return [];
  const kept = commentsOf(after);
  return commentsOf(before).filter((comment) => !kept.includes(comment) || !kept.splice(kept.indexOf(comment), 1));
}
