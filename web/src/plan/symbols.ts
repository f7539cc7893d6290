// The symbols of a plan, each an SVG drawing on a grid of 24 by 24, so that canvases and legends share them.
import type { Point } from "../geometry.ts";

export const ink = {
  wall: "#1d2730",
  line: "#7d8893",
  furniture: "#dde2e7",
  paper: "#ffffff",
  void: "#e9edf0",
  label: "#46525e",
  safety: "#0b8a4b",
  escapeWay: "#d3efdc",
  refuge: "#cfe3f7",
  here: "#0b5cad",
  own: "#d55e00",
  danger: "#c8102e",
  flame: "#e8420c",
  breach: "#b5179e",
  missingFloor: "#5b6673",
  rubble: "#d9c7ae",
  blockingRubble: "#96795a",
  /** In the order of `Door`. */
  doors: ["#8fa0ad", "#c99700", "#c8102e"],
} as const;

interface Layer {
  path: string;
  fill?: string;
  stroke?: string;
  width?: number;
}

const plate = "M0 0h24v24H0z";
const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

export const symbols = {
  exit: [
    { path: plate, fill: ink.safety },
    { path: disc(12.6, 5.2, 2), fill: ink.paper },
    {
      path: "M11.6 8.6L9.6 14l3.4 2.4-.6 4.2M9.6 14l-2 3.6H3.6M5.6 11.6l2-3h4l2.2 3h2.6",
      stroke: ink.paper,
      width: 1.9,
    },
    { path: "M17 3h4v18h-4", stroke: ink.paper, width: 1.4 },
  ],
  assembly: [
    { path: plate, fill: ink.safety },
    {
      path: "M3 3l5 5M8 4v4H4M21 3l-5 5M16 4v4h4M3 21l5-5M8 20v-4H4M21 21l-5-5M16 20v-4h4",
      stroke: ink.paper,
      width: 1.6,
    },
    { path: disc(12, 12, 2.6), fill: ink.paper },
  ],
  lift: [
    { path: "M1 1h22v22H1z", fill: ink.paper, stroke: ink.wall, width: 1.5 },
    { path: "M12 4l5 6.5H7zM12 20l5-6.5H7z", fill: ink.wall },
    { path: "M2 22L22 2", stroke: ink.danger, width: 2.2 },
  ],
  lock: [
    { path: disc(12, 12, 11), fill: ink.danger, stroke: ink.paper, width: 1.5 },
    { path: "M7 11h10v7H7z", fill: ink.paper },
    { path: "M9 11V9a3 3 0 0 1 6 0v2", stroke: ink.paper, width: 1.7 },
  ],
  flame: [
    {
      path: "M12 1c1 5 8 8 8 14a8 8 0 0 1-16 0c0-3 2-5 3-7 1 2 2 2 2 2 2-3 2-6 3-9z",
      fill: ink.flame,
      stroke: ink.paper,
      width: 1.5,
    },
    { path: "M12 11c1 3 4 4 4 6.5a4 4 0 0 1-8 0c0-2.5 3-3.5 4-6.5z", fill: "#ffd84d" },
  ],
  extinguisher: [
    { path: plate, fill: ink.danger },
    { path: "M9.5 21V11a3.5 3.5 0 0 1 7 0v10z", fill: ink.paper },
    { path: "M13 8V4.5l5-1.5M13 5.5c-4 0-7 2-7 8", stroke: ink.paper, width: 1.5 },
  ],
  /** It points along the x axis. */
  here: [
    { path: disc(12, 12, 10.5), fill: ink.here, stroke: ink.paper, width: 2 },
    { path: "M19 12L7.5 6.5 10 12l-2.5 5.5z", fill: ink.paper },
  ],
  arrow: [{ path: "M21 12L5 3.5 9 12l-4 8.5z", fill: ink.safety }],
  route: [
    { path: plate, fill: ink.escapeWay },
    { path: "M2 12h12", stroke: ink.safety, width: 2.5 },
    { path: "M22 12l-11-6 2.5 6-2.5 6z", fill: ink.safety },
  ],
  stairs: [{ path: "M1 5h22v14H1zM5.4 5v14M9.8 5v14M14.2 5v14M18.6 5v14", stroke: ink.line, width: 1.2 }],
} satisfies Record<string, Layer[]>;

export type SymbolName = keyof typeof symbols;

export const layersOf = (name: SymbolName): Layer[] => symbols[name];

/** `turn` is anticlockwise, as on the plan. */
export function drawSymbol(
  pen: CanvasRenderingContext2D,
  name: SymbolName,
  pixel: Point,
  sizePx: number,
  turn = 0,
): void {
  pen.save();
  pen.translate(pixel.x, pixel.y);
  pen.rotate(-turn);
  pen.scale(sizePx / 24, sizePx / 24);
  pen.translate(-12, -12);
  for (const { path, fill, stroke, width } of layersOf(name)) {
    paint(pen, new Path2D(path), { fill, stroke, width });
  }
  pen.restore();
}

export function paint(pen: CanvasRenderingContext2D, path: Path2D, { fill, stroke, width }: Omit<Layer, "path">): void {
  if (fill) {
    pen.fillStyle = fill;
    pen.fill(path);
  }
  if (stroke) {
    pen.strokeStyle = stroke;
    pen.lineWidth = width ?? 1;
    pen.lineJoin = "round";
    pen.lineCap = "round";
    pen.stroke(path);
  }
}
