// What the client says of sounds.
import { inLanguage } from "../language.ts";
import { german } from "./texts.de.ts";

export const english = {
  show: "Captions",
  hide: "No captions",
  sounds: {
    alarm: "Fire alarm",
    fire: "Crackling fire",
    discharge: "Hissing extinguisher",
    siren: "Siren",
    blast: "Explosion",
    crumble: "Crumbling",
    collapse: "Heavy crash",
    glass: "Breaking glass",
    splinter: "Splintering",
    blow: "Blows",
  },
  sides: {
    ahead: "ahead",
    behind: "behind you",
    left: "to your left",
    right: "to your right",
    above: "above you",
    below: "below you",
    close: "close by",
  },
  caption: (sound: string, side: string, muffled: boolean) => `[${sound}, ${side}${muffled ? ", muffled" : ""}]`,
} as const;

export const text = inLanguage(english, german);
