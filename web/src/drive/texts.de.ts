import type { Wording } from "../language.ts";
import type { english } from "./texts.ts";

export const german: Wording<typeof english> = {
  speed: "Geschwindigkeit",
  kmh: "km/h",
  map: "Straßenkarte",
  follow: "Folgen Sie der blauen Linie auf der Karte und halten Sie an ihrem Ende.",
  arrived: (seconds) => `Sie sind nach ${Math.round(Number(seconds))} s angekommen.`,
  trial: (number, of) => `Durchgang ${number} von ${of}`,
  trialsDone: "Das war der letzte Durchgang. Vielen Dank.",
  lost: "Der übrige Verkehr steht still.",
  ranRed: "Sie sind bei Rot gefahren.",
  collision: () => "Sie hatten einen Zusammenstoß.",
  switches: {
    left: ["Q", "Blinker links"],
    right: ["E", "Blinker rechts"],
    siren: ["L", "Sondersignal"],
    reverse: ["R", "Rückwärts"],
    view: ["V", "Von hinten"],
    mute: ["M", "Ton aus"],
    help: ["H", "Hilfe"],
  },
  held: { left: "Nach links lenken", right: "Nach rechts lenken", brake: "Bremsen", throttle: "Gas geben" },
  keys: [
    ["W ↑", "Gas geben"],
    ["S ↓", "Bremsen"],
    ["A D ← →", "Lenken"],
  ],
  pad: "Am Gamepad lenkt der linke Stick, und die Schultertasten sind die Pedale.",
  wheel: {
    open: "Lenkrad einrichten",
    none: "Schließen Sie das Lenkrad an und drücken Sie eine seiner Tasten.",
    steps: {
      steering: "Drehen Sie das Lenkrad so weit nach links, wie der Volleinschlag sein soll, und zurück zur Mitte.",
      throttle: "Treten Sie das Gaspedal ganz durch und lassen Sie es los.",
      brake: "Treten Sie die Bremse ganz durch und lassen Sie sie los.",
    },
    next: "Weiter",
    unmoved: "Nichts hat sich bewegt. Versuchen Sie es noch einmal.",
  },
};
