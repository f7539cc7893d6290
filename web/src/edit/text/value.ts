// A scenario as plain data. The editor knows only some of its keys, and carries the others along.

/** A scalar without quotes that is neither text nor a number in its shortest form, such as `1.10` or `null`. */
export class Bare {
  constructor(private readonly written: string) {}

  toString(): string {
    return this.written;
  }
}

export type Scalar = string | number | boolean | Bare;
export type Value = Scalar | Value[] | Mapping;
export interface Mapping {
  [key: string]: Value | undefined;
}
export type Path = readonly (string | number)[];

export const isScalar = (value: Value | undefined): value is Scalar =>
  value !== undefined && (typeof value !== "object" || value instanceof Bare);

export const isMapping = (value: Value | undefined): value is Mapping =>
  value !== undefined && !isScalar(value) && !Array.isArray(value);

/** It has no prototype, since users choose some of the keys. */
export const mappingOf = (entries: Iterable<readonly [string, Value]>): Mapping =>
  Object.assign(Object.create(null), Object.fromEntries(entries));

export const entriesOf = (mapping: Mapping): [string, Value][] =>
  Object.entries(mapping).filter((entry): entry is [string, Value] => entry[1] !== undefined);

export const textOf = (value: Value | undefined): string => (isScalar(value) ? String(value) : "");

export function numberOf(value: Value | undefined, otherwise = Number.NaN): number {
  const number = textOf(value).trim() === "" ? Number.NaN : Number(textOf(value));
  return Number.isFinite(number) ? number : otherwise;
}

export const listOf = (value: Value | undefined): Value[] => (Array.isArray(value) ? value : []);

/** Of a list, or of one by itself. */
export const textsOf = (value: Value | undefined): string[] =>
  (Array.isArray(value) ? value : [value]).map(textOf).filter(Boolean);

export function valueAt(root: Value | undefined, path: Path): Value | undefined {
  return path.reduce<Value | undefined>((value, step) => {
    if (Array.isArray(value)) return typeof step === "number" ? value[step] : undefined;
    return isMapping(value) && Object.hasOwn(value, step) ? value[step] : undefined;
  }, root);
}

/** Makes the mappings and lists on the way. Undefined removes the value, and the mappings that this leaves empty. */
export function setAt(root: Mapping, path: Path, value: Value | undefined): void {
  const [outer, last] = [path.slice(0, -1), path[path.length - 1]];
  let parent = valueAt(root, outer);
  if (typeof last === "number" ? !Array.isArray(parent) : !isMapping(parent)) {
    if (value === undefined) return;
    parent = typeof last === "number" ? [] : mappingOf([]);
    setAt(root, outer, parent);
  }
  if (Array.isArray(parent)) parent.splice(Number(last), 1, ...(value === undefined ? [] : [value]));
  else if (isMapping(parent) && value !== undefined) parent[last] = value;
  else if (isMapping(parent)) delete parent[last];
  const emptied = Object.keys(parent ?? {}).length === 0 && typeof outer.at(-1) === "string";
  if (emptied) setAt(root, outer, undefined);
}

/** Returns the new item's path. */
export function append(root: Mapping, list: Path, item: Value): Path {
  const path = [...list, listOf(valueAt(root, list)).length];
  setAt(root, path, item);
  return path;
}

export const startsWith = (path: Path, start: Path): boolean => start.every((step, index) => path[index] === step);

export const samePath = (a: Path, b: Path): boolean => a.length === b.length && startsWith(a, b);

/** Scalars count by their text, and the order of keys does not count. */
export function same(a: Value | undefined, b: Value | undefined): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, i) => same(item, b[i]));
  if (!isMapping(a)) return isScalar(a) && isScalar(b) && String(a) === String(b);
  const entries = entriesOf(a);
  return isMapping(b) && entries.length === entriesOf(b).length && entries.every(([key, item]) => same(item, b[key]));
}

/** `originals` learns what each list and mapping of the copy was made from. */
export function copyOf<T extends Value>(value: T, originals?: WeakMap<object, Value>): T {
  const whole: Value = value;
  if (isScalar(whole)) return value;
  const copy = Array.isArray(whole)
    ? whole.map((item) => copyOf(item, originals))
    : mappingOf(entriesOf(whole).map(([key, item]) => [key, copyOf(item, originals)]));
  originals?.set(copy, value);
  return copy as T;
}
