import { decimal, type Wording } from "../language.ts";
import type { english } from "./texts.ts";

const metres = (value: number) => `${decimal(value.toFixed(2))} m`;

export const german: Wording<typeof english> = {
  setUp: "Projektion und Tracker",
  address: {
    title: "Diese Adresse beschreibt keine Bildfläche",
    numbers: (key, count, least, most, example) =>
      `„${key}“ braucht ${count === 1 ? "eine Zahl" : `${count} Zahlen`} von ${least} bis ${most}, etwa ${key}=${example}.`,
    stereo: (names) => `„stereo“ braucht einen dieser Werte: ${names}.`,
    viewers: "Zwei Betrachter brauchen zwei Bilder. Ergänzen Sie etwa stereo=side-by-side.",
  },
  follower: {
    title: "Warten auf das führende Bild",
    body: "Dieses Bild zeigt seinen Teil einer anderen Ansicht. Öffnen Sie die Seite für das vordere Bild und lassen Sie sie sichtbar.",
  },
  lost: {
    head: "Der Kopf wird nicht erfasst.",
    second: "Der zweite Betrachter wird nicht erfasst.",
    nozzle: "Die Düse wird nicht erfasst.",
    phone: "Das Handy meldet sich nicht mehr.",
  },
  headset: {
    enter: "VR starten",
    leave: "VR beenden",
    none: "Dieser Browser hat kein WebXR",
    refused: (why) => `Die VR-Brille ließ sich nicht starten: ${why}`,
    waiting: "Nehmen Sie die Brille ab oder warten Sie hier auf den nächsten Versuch.",
    smooth: "Gleitend gehen",
    teleport: "Teleportieren",
    height: "So groß bin ich aufrecht",
    force: "Drücken Sie A oder X, um durchzubrechen.",
    forcing: "Sie brechen durch…",
    help: (smooth) =>
      `${smooth ? "Mit dem linken Stick gehen Sie, gedrückt laufen Sie." : "Stick nach vorn drücken, zielen und loslassen, um sich zu bewegen."} ` +
      "Der rechte Stick dreht Sie. Hinlangen und greifen bedient Türen und nimmt Dinge. A oder X zeigt den Plan, B oder Y dieses Menü.",
    steps: {
      pin: "Greifen Sie die Sicherung mit der freien Hand",
      knob: "Greifen Sie den Schlagknopf mit der freien Hand",
      squeeze: "Mit der freien Hand zielen und einen Abzug halten",
      lay: "Über das Feuer halten und einen Abzug drücken",
    },
  },
  phone: {
    section: "Ein Handy als Düse",
    scan: "Scannen Sie den Code mit dem Handy. Es zielt, geht und löscht dann für die Person am führenden Bild.",
    needsLan: "Ein Handy erreicht Muster nur, wenn es mit --lan gestartet wurde.",
    title: "Düse",
    hint: "Richten Sie die Oberkante des Handys auf das Feuer.",
    noSensor:
      "Richten Sie es waagerecht auf das Bild und tippen Sie auf Zentrieren. Zielt das Handy dann nicht, wischen Sie mit dem Finger.",
    needsHttps: "Ein Handy zielt nur unter einer https://-Adresse. Wischen Sie hier mit dem Finger.",
    recentre: "Zentrieren",
    controls: {
      use: "Nehmen, bedienen",
      pin: "Entsichern",
      forward: "Schritt vor",
      back: "Schritt zurück",
      left: "Nach links",
      right: "Nach rechts",
      lever: "Löschen",
    },
  },
  screens: {
    title: "Bildflächen",
    layout: "Raum",
    layouts: {
      wall: "Eine Bildfläche",
      projectors: "Zwei Projektoren auf einer Fläche",
      driving: "Drei Bildschirme bei −60°, 0° und +60°",
      cave: "Drei Wände im rechten Winkel",
    },
    stereo: "Stereo",
    stereos: {
      none: "Keines",
      "side-by-side": "Nebeneinander",
      "top-bottom": "Übereinander",
      anaglyph: "Rot-Cyan-Brille",
      left: "Linkes Auge",
      right: "Rechtes Auge",
    },
    sizes: {
      width: "Breite des Bildes (m)",
      height: "Höhe des Bildes (m)",
      distance: "Abstand vom Betrachter (m)",
      middle: "Bildmitte über dem Boden (m)",
      upright: "Augenhöhe des Betrachters (m)",
      eyes: "Augenabstand (mm)",
      dip: "Blick zum Boden senken (°)",
    },
    viewers: "Zwei erfasste Betrachter mit je einem Bild",
    hint: "Schieben Sie jedes Fenster auf seine Bildfläche und drücken Sie F11. Ein anderer Rechner öffnet den Link.",
    windows: { front: "Vorn", leftEye: "Linkes Auge", rightEye: "Rechtes Auge", left: "Links", right: "Rechts" },
    useThis: "Dieses Fenster nutzen",
    open: "Fenster öffnen",
    ordinary: "Wieder ein gewöhnliches Fenster",
  },
  trackers: {
    title: "Tracker",
    none: "Muster empfängt keine. Starten Sie es mit --dtrack PORT oder --opentrack PORT.",
    port: (protocol, address, packets, malformed) =>
      `${protocol} auf ${address}: ${packets} Pakete, davon ${malformed} fehlerhaft.`,
    lost: "verloren",
    uncalibrated: "erfasst, noch nicht kalibriert",
    at: ([x, y, z]) => `${metres(x)} rechts, ${metres(y)} vorn, ${metres(z)} hoch`,
    roles: { head: "Kopf", second_head: "Zweiter Betrachter", nozzle: "Düse" },
    nobody: "Keiner",
    calibrate: "Kalibrieren",
    eyes: "Höhe über dem Boden dort (m)",
    steps: {
      centre: ["Seien Sie aufrecht am Platz des Betrachters.", "Halten Sie die Düse über den Platz des Betrachters."],
      forward: ["Bewegen Sie den Kopf deutlich zum vorderen Bild.", "Bewegen Sie sie deutlich zum vorderen Bild."],
      right: ["Zurück, dann deutlich nach rechts.", "Zurück, dann deutlich nach rechts."],
      down: ["Zurück, dann ducken Sie sich.", "Zurück, dann deutlich nach unten."],
      straight: [
        "Blicken Sie waagerecht und gerade auf das vordere Bild.",
        "Richten Sie sie waagerecht und gerade auf das vordere Bild.",
      ],
    },
    next: "Position erreicht",
    done: "Kalibriert. Muster merkt sich das für das nächste Mal.",
  },
  wiring: {
    title: "Ein echter Feuerlöscher als Gamepad",
    none: "Schließen Sie ihn an diesen Rechner an und drücken Sie einmal den Hebel.",
    steps: [
      "Stecken Sie die Sicherung ein und lassen Sie den Hebel los.",
      "Ziehen Sie die Sicherung.",
      "Drücken Sie den Hebel und halten Sie ihn.",
      "Dieser Browser kennt nun Sicherung und Hebel.",
    ],
    next: "Erledigt",
    again: "Neu einrichten, mit gesteckter Sicherung",
    unmoved: "Nichts hat sich geändert. Versuchen Sie es noch einmal.",
  },
};
