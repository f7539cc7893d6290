import { language } from "../language.ts";

/** Speaks with a voice of the device's own. Others would send the words to their maker. */
export function speak(words: string): void {
  if (typeof speechSynthesis === "undefined") return;
  const voices = speechSynthesis.getVoices();
  const local = voices.filter(({ localService }) => localService);
  if (voices.length > 0 && local.length === 0) return;
  const utterance = new SpeechSynthesisUtterance(words);
  utterance.lang = language;
  utterance.voice = local.find(({ lang }) => lang.startsWith(language)) ?? local.at(0) ?? null;
  hush();
  speechSynthesis.speak(utterance);
}

/** It also has the browser load its voices. */
export function hush(): void {
  globalThis.speechSynthesis?.getVoices();
  globalThis.speechSynthesis?.cancel();
}
