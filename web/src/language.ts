// The language of this page: the one in its address, or the one chosen on this device, or the browser's.
import { deviceMemory } from "./net/memory.ts";

/** Each by its own name. */
export const languageNames = { en: "English", de: "Deutsch" } as const;
export type Language = keyof typeof languageNames;

const isLanguage = (tag: string): tag is Language => Object.hasOwn(languageNames, tag);

function wanted(): string[] {
  if (typeof document === "undefined") return [];
  return [new URLSearchParams(location.search).get("lang") ?? "", deviceMemory.get("language"), ...navigator.languages];
}

export const language: Language =
  wanted()
    .map((tag) => tag.toLowerCase().split("-")[0])
    .find(isLanguage) ?? "en";

export function chooseLanguage(chosen: Language): void {
  deviceMemory.set("language", chosen);
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  if (!deviceMemory.lasts) address.searchParams.set("lang", chosen);
  history.replaceState(null, "", address);
  location.reload();
}

/** The shape of some texts, with any words in it. */
export type Wording<Texts> = Texts extends string
  ? string
  : Texts extends (...given: infer Given) => infer Result
    ? (...given: Given) => Wording<Result>
    : Texts extends object
      ? { readonly [Key in keyof Texts]: Wording<Texts[Key]> }
      : Texts;

export const inLanguage = <Texts>(en: Texts, de: Wording<Texts>): Texts => (language === "de" ? (de as Texts) : en);

/** A figure with the decimal mark of the page's language. */
export const decimal = (figure: string | number): string =>
  language === "de" ? String(figure).replace(".", ",") : String(figure);
