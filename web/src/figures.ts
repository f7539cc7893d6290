// Figures and dates as the texts of every language show them.
import { language } from "./language.ts";

/** Rounds as the server does in the reasons for marks: from the value before the wire's float, and ties to even. */
export function tenths(value: number): string {
  const exact = Number(value.toPrecision(6));
  return (exact % 1 === 0.25 ? exact - 0.05 : exact).toFixed(1);
}

export const clock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

/** Without the noise of the wire's floats. */
export const figure = (value: number): string => String(Number(value.toPrecision(3)));

/** In the browser's own manner, if that is one of the page's language. */
export function date(iso: string): string {
  const time = new Date(iso);
  const locale = globalThis.navigator?.languages?.find((tag) => tag.startsWith(language)) ?? language;
  return Number.isNaN(time.getTime()) ? iso : time.toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}

/** A key of the format, as a label. */
export const sentence = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1).replaceAll("_", " ");
