// The lines that a page's operators draw, as PDF.js lists them.
import { between, type Point } from "../../geometry.ts";
import type { Vectors } from "./underlay.ts";

type Matrix = ArrayLike<number>;
export type Operation = [name: string, args: unknown[]];

export const through = (m: Matrix, x: number, y: number): Point => ({
  x: m[0] * x + m[2] * y + m[4],
  y: m[1] * x + m[3] * y + m[5],
});

function product(outer: Matrix, inner: Matrix): Matrix {
  const linear = [outer[0], outer[1], outer[2], outer[3], 0, 0];
  const columns = [
    through(linear, inner[0], inner[1]),
    through(linear, inner[2], inner[3]),
    through(outer, inner[4], inner[5]),
  ];
  return columns.flatMap(({ x, y }) => [x, y]);
}

function onCurve(points: Point[], share: number): Point {
  return points.length === 1
    ? points[0]
    : onCurve(
        points.slice(1).map((to, i) => between(points[i], to, share)),
        share,
      );
}

const stepsOfACurve = 8;
// A path is a list of codes, each followed by its points: move, line, cubic curve, quadratic curve and close.
const pointsAfter = [1, 1, 3, 2, 0];

function subpathsOf(path: ArrayLike<number>, matrix: Matrix): { points: Point[]; closed: boolean }[] {
  const subpaths: { points: Point[]; closed: boolean }[] = [];
  for (let at = 0; at < path.length; ) {
    const code = path[at++];
    const given = Array.from({ length: pointsAfter[code] ?? 0 }, () => through(matrix, path[at++], path[at++]));
    const last = subpaths.at(-1);
    if (code === 0) subpaths.push({ points: given, closed: false });
    else if (last && given.length === 0) last.closed = true;
    else if (last) {
      const [curve, steps] = [[...last.points.slice(-1), ...given], code === 1 ? 1 : stepsOfACurve];
      for (let step = 1; step <= steps; step++) last.points.push(onCurve(curve, step / steps));
    }
  }
  return subpaths.filter(({ points }) => points.length > 1);
}

/** Lines of one width and colour share a pen. What is filled in white is a mask, and no line. */
export function linesOf(operations: Operation[], page: Matrix): Vectors["lines"] {
  let state = { matrix: page, width: 1, stroke: "#000000", fill: "#000000" };
  const saved: (typeof state)[] = [];
  const pens: string[] = [];
  const lines: Vectors["lines"] = [];
  for (const [name, args] of operations) {
    if (name === "save" || name === "paintFormXObjectBegin") saved.push({ ...state });
    if (name === "restore" || name === "paintFormXObjectEnd") state = saved.pop() ?? state;
    if (name === "transform") state.matrix = product(state.matrix, args as number[]);
    if (name === "paintFormXObjectBegin" && args[0]) state.matrix = product(state.matrix, args[0] as Matrix);
    if (name === "setLineWidth") state.width = Number(args[0]);
    if (name === "setStrokeRGBColor") state.stroke = String(args[0]);
    if (name === "setFillRGBColor") state.fill = String(args[0]);
    if (name !== "constructPath") continue;
    const [paint, [path]] = args as [string, [ArrayLike<number> | null]];
    const [strokes, fills] = [/stroke/i.test(paint), /fill/i.test(paint)];
    if (!path || (!strokes && (!fills || state.fill === "#ffffff"))) continue;
    const pen = strokes
      ? `${state.stroke} ${(state.width * Math.hypot(state.matrix[0], state.matrix[1])).toFixed(1)}`
      : state.fill;
    if (!pens.includes(pen)) pens.push(pen);
    for (const { points, closed } of subpathsOf(path, state.matrix))
      lines.push({ pen: pens.indexOf(pen), points, closed: closed || fills || paint.startsWith("close") });
  }
  return lines;
}
