import type { Picture } from "../mesh/finishes.ts";
import { plateAspect } from "../mesh/plates.ts";
import { scatter } from "../mesh/vector.ts";

/** Draws on a square of 100 by 100, with y down. */
export type Drawing = (ink: CanvasRenderingContext2D) => void;

const safetyGreen = "#0a9a52";
const warningRed = "#e0271c";

export function block(
  ink: CanvasRenderingContext2D,
  colour: string,
  x: number,
  y: number,
  width: number,
  height: number,
) {
  ink.fillStyle = colour;
  ink.fillRect(x, y, width, height);
}

export function line(ink: CanvasRenderingContext2D, colour: string, width: number, path: string): void {
  ink.strokeStyle = colour;
  ink.lineWidth = width;
  ink.lineCap = ink.lineJoin = "round";
  ink.stroke(new Path2D(path));
}

export function shape(ink: CanvasRenderingContext2D, colour: string, path: string): void {
  ink.fillStyle = colour;
  ink.fill(new Path2D(path));
}

export const circle = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** Makes the square 200 wide, for a sign twice as wide as it is high. */
function widen(ink: CanvasRenderingContext2D, background: string): void {
  ink.scale(0.5, 1);
  block(ink, background, 0, 0, 200, 100);
}

function arrow(ink: CanvasRenderingContext2D, x: number, y: number, turns: number, scale: number): void {
  ink.save();
  ink.translate(x, y);
  ink.rotate(2 * Math.PI * turns);
  ink.scale(scale, scale);
  shape(ink, "#fff", "M-34 -7H10L-10 -28H8L36 0L8 28H-10L10 7H-34Z");
  ink.restore();
}

/** In the manner of ISO 7010: someone runs through a bright doorway, toward the arrow. */
const exitSign =
  (turns: number, mirrored: boolean): Drawing =>
  (ink) => {
    widen(ink, safetyGreen);
    if (mirrored) ink.transform(-1, 0, 0, 1, 200, 0);
    block(ink, "#fff", 26, 10, 62, 80);
    shape(ink, safetyGreen, circle(66, 24, 7.5));
    line(ink, safetyGreen, 13, "M59 39L51 56");
    line(ink, safetyGreen, 7, "M34 47L43 36H60L69 48H81");
    line(ink, safetyGreen, 8.5, "M52 56L66 67L70 86M50 57L45 73H27");
    arrow(ink, 146, 50, turns, 1);
  };

export const pictureDrawings: Record<Picture, Drawing> = {
  exitAhead: exitSign(-0.25, false),
  exitLeft: exitSign(0, true),
  exitRight: exitSign(0, false),
  assembly: (ink) => {
    block(ink, safetyGreen, 0, 0, 100, 100);
    [17, 83].forEach((y, row) => {
      for (const x of [17, 83]) arrow(ink, x, y, (row ? -1 : 1) * (x < 50 ? 0.125 : 0.375), 0.36);
    });
    for (const [x, y] of [
      [37, 38],
      [63, 38],
      [50, 44],
    ]) {
      const body = `${circle(x, y, 5)}M${x - 7} ${y + 11}q0 -5 7 -5t7 5v17h-14Z`;
      line(ink, safetyGreen, 3, body);
      shape(ink, "#fff", body);
    }
  },
  liftRunning: (ink) => {
    widen(ink, "#101317");
    shape(ink, "#ffc65c", "M40 70L65 28L90 70ZM110 30L135 72L160 30Z");
  },
  liftStopped: (ink) => {
    widen(ink, warningRed);
    shape(ink, "#fff", circle(52, 50, 38));
    block(ink, warningRed, 25, 42, 54, 16);
    line(ink, "#fff", 6, "M120 14H176V86H120ZM148 44V86");
    shape(ink, "#fff", "M128 37L137 22L146 37ZM150 22L159 37L168 22Z");
  },
  whiteboard: (ink) => {
    block(ink, "#fff", 0, 0, 100, 100);
    line(ink, "#555c66", 0.5, "M60 20V76H92");
    line(ink, "#c2483d", 0.6, "M60 72C72 72 72 28 78 28S84 66 92 68");
    for (let row = 0; row < 6; row++) {
      let path = `M7 ${20 + 11 * row}`;
      for (let i = 0; i < 22 + 26 * scatter(row); i++) {
        path += `${scatter(i, row) < 0.15 ? "M" : "L"}${8 + 0.9 * i} ${18 + 11 * row + 4.5 * scatter(row, i)}`;
      }
      line(ink, "#3b5f9e", 0.4, path);
    }
  },
  notices: (ink) => {
    block(ink, "#4d6a86", 0, 0, 100, 100);
    const papers = ["#fff", "#fbe9a6", "#fff", "#cfe6f5", "#f6d2c4"];
    for (let i = 0; i < 10; i++) {
      const [x, y] = [4 + 19 * (i % 5) + 2 * scatter(i), 6 + 46 * Math.floor(i / 5) + 6 * scatter(i, 1)];
      block(ink, papers[(3 * i + (i > 4 ? 1 : 0)) % 5], x, y, 15, 36);
      block(ink, ["#b5443a", "#2f5d8c", "#3c7a55"][i % 3], x + 2, y + 3, 11, 4 + 10 * (i % 2));
      for (let row = 0; row < 4; row++) block(ink, "#8a8f96", x + 2, y + 20 + 3.5 * row, 7 + 4 * scatter(i, row), 1);
    }
  },
  landscape: (ink) => {
    block(ink, "#f4f1e8", 0, 0, 100, 100);
    block(ink, "#b9d3e2", 7, 9, 86, 82);
    shape(ink, "#f4e2a4", circle(70, 30, 7));
    shape(ink, "#7f97ad", "M7 58L28 32L44 50L56 41L93 66V91H7Z");
    shape(ink, "#6c8f5a", "M7 68Q35 52 60 68T93 64V91H7Z");
    shape(ink, "#c2b060", "M7 91V84Q50 68 93 82V91Z");
  },
  drawings: (ink) => {
    block(ink, "#e8b84a", 0, 0, 100, 100);
    const crayons = ["#d8402f", "#2f72c4", "#3d9a4e", "#8b4fb0"];
    for (let i = 0; i < 10; i++) {
      const [x, y] = [3 + 19.4 * (i % 5), 5 + 47 * Math.floor(i / 5) + 4 * scatter(i, 1)];
      block(ink, "#fff", x, y, 16, 38);
      line(ink, crayons[2], 1.5, `M${x + 2} ${y + 34}h12`);
      shape(ink, "#f2c21d", circle(x + 4 + 8 * scatter(i), y + 6, 2.4));
      const house = `M${x + 4} ${y + 32}v-12l4 -8l4 8v12M${x + 4} ${y + 20}h8`;
      const child = `${circle(x + 8, y + 15, 2)}M${x + 8} ${y + 17}v8l-3 7m3 -7l3 7M${x + 4} ${y + 21}h8`;
      line(ink, crayons[i % 4], 0.7, i % 3 ? child : house);
    }
  },
  clock: (ink) => {
    block(ink, "#fafaf6", 0, 0, 100, 100);
    for (let hour = 0; hour < 12; hour++) {
      const [x, y] = [Math.sin, Math.cos].map((part) => part((hour * Math.PI) / 6));
      line(ink, "#23272c", 3, `M${50 + 36 * x} ${50 + 36 * y}L${50 + 43 * x} ${50 + 43 * y}`);
    }
    line(ink, "#23272c", 4, "M30 38L50 50L79 33");
  },
  tools: (ink) => {
    block(ink, "#3f6f9c", 0, 0, 100, 100);
    for (let i = 0; i < 12; i++) {
      const x = 7 + 7.8 * i;
      line(ink, "#c9cdd2", 1.3, `M${x} 12v${14 + 1.6 * i}M${x - 1.2} 9v4h2.4v-4`);
      line(ink, "#c9cdd2", 0.7, `M${x} 70v${12 + 8 * scatter(i)}`);
      line(ink, i % 4 ? "#d8402f" : "#e6b52c", 2.2, `M${x} 58v13`);
    }
  },
};

export const namePlate =
  (text: string): Drawing =>
  (ink) => {
    block(ink, "#27405c", 0, 0, 100, 100);
    ink.scale(1 / plateAspect, 1);
    ink.fillStyle = "#fff";
    ink.font = `600 ${text.length > 12 ? 34 : 44}px system-ui, sans-serif`;
    ink.textAlign = "center";
    ink.textBaseline = "middle";
    ink.fillText(text, 50 * plateAspect, 52, 90 * plateAspect);
  };

export const padlock: Drawing = (ink) => {
  shape(ink, "#fff", circle(50, 50, 49));
  shape(ink, warningRed, circle(50, 50, 43));
  line(ink, "#fff", 7, "M38 48V36a12 12 0 0 1 24 0V48");
  block(ink, "#fff", 29, 46, 42, 30);
  line(ink, warningRed, 6, "M50 57V66");
};

export const pointer: Drawing = (ink) => {
  const outline = "M16 22H84L50 92Z";
  line(ink, "#1c2026", 12, outline);
  shape(ink, "#fff", outline);
};

export const flash: Drawing = (ink) => {
  const fade = ink.createRadialGradient(50, 50, 0, 50, 50, 50);
  fade.addColorStop(0, "#fff");
  fade.addColorStop(0.18, "#ff4a30e0");
  fade.addColorStop(0.45, "#ff2a1a48");
  fade.addColorStop(1, "#ff2a1a00");
  ink.fillStyle = fade;
  ink.fillRect(0, 0, 100, 100);
};
