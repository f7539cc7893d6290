// Values as a person would write them: what fits on a line stays on one.
import { entriesOf, isMapping, isScalar, type Scalar, type Value } from "./value.ts";

const lineWidth = 120;
const harmless = /^[\p{L}_](?:[\p{L}\p{N}_ ./()'+-]*[\p{L}\p{N}_.)])?$/u;
const misread = /^(?:true|false|null|yes|no|on|off|y|n)$/i;

const quoted = (text: string) =>
  JSON.stringify(text).replace(
    /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

export const scalarText = (value: Scalar): string =>
  typeof value !== "string" || (harmless.test(value) && !misread.test(value)) ? String(value) : quoted(value);

export function flowText(value: Value): string {
  if (isScalar(value)) return scalarText(value);
  if (Array.isArray(value)) return `[${value.map(flowText).join(", ")}]`;
  const pairs = entriesOf(value).map(([key, item]) => `${scalarText(key)}: ${flowText(item)}`);
  return `{${pairs.join(", ")}}`;
}

const holdsThings = (value: Value): boolean =>
  Array.isArray(value)
    ? value.some(isMapping)
    : isMapping(value) && entriesOf(value).some(([, item]) => holdsThings(item));

export const fitsALine = (value: Value, column: number): boolean =>
  !holdsThings(value) && (!isMapping(value) || column + flowText(value).length <= lineWidth);

/** Its first line is not indented, and its last has no end. */
export function blockText(value: Value, indent: number): string {
  if (isScalar(value)) return scalarText(value);
  const lines = Array.isArray(value)
    ? value.map((item) => `- ${itemText(item, indent + 2)}`)
    : entriesOf(value).map(([key, item]) => pairText(key, item, indent));
  return lines.length > 0 ? lines.join(`\n${" ".repeat(indent)}`) : flowText(value);
}

export const itemText = (value: Value, column: number): string =>
  fitsALine(value, column) ? flowText(value) : blockText(value, column);

/** What follows the colon of a key at this indent. */
export const afterColon = (key: string, value: Value, indent: number): string =>
  fitsALine(value, indent + key.length + 2)
    ? ` ${flowText(value)}`
    : `\n${" ".repeat(indent + 2)}${blockText(value, indent + 2)}`;

export const pairText = (key: string, value: Value, indent: number): string =>
  `${scalarText(key)}:${afterColon(key, value, indent)}`;

export function jsonText(value: Value, indent = 0): string {
  if (isScalar(value)) {
    const isLiteral = typeof value !== "string" && /^(?:true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?)$/.test(`${value}`);
    return isLiteral ? String(value) : quoted(String(value));
  }
  const parts = Array.isArray(value)
    ? value.map((item) => jsonText(item, indent + 2))
    : entriesOf(value).map(([key, item]) => `${quoted(key)}: ${jsonText(item, indent + 2)}`);
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  if (fitsALine(value, indent)) return open + parts.join(", ") + close;
  const margin = `\n${" ".repeat(indent)}`;
  return `${open}${margin}  ${parts.join(`,${margin}  `)}${margin}${close}`;
}
