import type { Wording } from "../language.ts";
import type { english } from "./texts.ts";

export const german: Wording<typeof english> = {
  tab: "Standorte",
  title: (federation) => `Verbund ${federation}`,
  own: (name) => `${name} (hier)`,
  healths: ["Verbunden", "Antwortet nicht", "Abgemeldet"],
  hosts: "Richtet die Übung aus",
  trainees: (count) => `${count} ${count === 1 ? "Person" : "Personen"}`,
  silent: (names) => `Keine Antwort von ${names}. Die Übung läuft weiter.`,
  rtiLost: "Die Verbindung zu den anderen Standorten ist unterbrochen. Die Übung läuft hier weiter.",
  hostLost: "Der ausrichtende Standort ist nicht erreichbar. Sobald er zurück ist, geht es an derselben Stelle weiter.",
  atGuest: (host) => `${host} richtet diese Übung aus, wählt das Szenario und bewahrt die Aufzeichnung auf.`,
};
