// Every word that the pages have for a federation.
import { inLanguage } from "../language.ts";
import { german } from "./texts.de.ts";

export const english = {
  tab: "Sites",
  title: (federation: string) => `Federation ${federation}`,
  own: (name: string) => `${name} (here)`,
  healths: ["Connected", "Silent", "Has left"],
  hosts: "Hosts the drill",
  trainees: (count: number) => `${count} ${count === 1 ? "trainee" : "trainees"}`,
  silent: (names: string) => `No word from ${names}. The drill goes on.`,
  rtiLost: "The link to the other sites is lost. The drill goes on here, and the link is tried each second.",
  hostLost: "The site that hosts the drill cannot be reached. You go on where you were as soon as it is back.",
  atGuest: (host: string) => `This drill is hosted by ${host}, which chooses the scenario and keeps the recording.`,
};

export const text = inLanguage(english, german);
