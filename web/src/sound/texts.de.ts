import type { Wording } from "../language.ts";
import type { english } from "./texts.ts";

export const german: Wording<typeof english> = {
  show: "Untertitel",
  hide: "Keine Untertitel",
  sounds: {
    alarm: "Feueralarm",
    fire: "Knisterndes Feuer",
    discharge: "Zischender Löscher",
    siren: "Sondersignal",
    blast: "Explosion",
    crumble: "Bröckeln",
    collapse: "Lautes Krachen",
    glass: "Klirrendes Glas",
    splinter: "Splittern",
    blow: "Schläge",
  },
  sides: {
    ahead: "vor Ihnen",
    behind: "hinter Ihnen",
    left: "links",
    right: "rechts",
    above: "über Ihnen",
    below: "unter Ihnen",
    close: "ganz nah",
  },
  caption: (sound, side, muffled) => `[${sound}, ${side}${muffled ? ", gedämpft" : ""}]`,
};
