// A drawing as it is, on which the user frames its floors and marks two points that they share.
import { useMemo, useState } from "preact/hooks";
import { between, distance, type Point } from "../../geometry.ts";
import { Button } from "../../instruct/parts.tsx";
import { type Bounds, boundsOf, pointsOf } from "../../plan/floors.ts";
import { dragged, fit, toMetres, toPixels, zoomed } from "../../plan/sheet.ts";
import type { Imported } from "../answers.ts";
import { minus, plus, rectangle } from "../model/shapes.ts";
import { texts } from "../texts.ts";
import { lineOf, ringsOf } from "../view/Drawing.tsx";
import { Select } from "../view/Fields.tsx";
import { noPicks, type Picked, withCrop, withMark } from "./picks.ts";

const text = texts.picking;
const [width, height] = [760, 440];
const origin = { x: 0, y: 0 };
const [snapPx, leastDragPx] = [12, 8];

/** Stray lines far from the plan do not count. */
function mostOf(points: Point[]): Bounds {
  const [xs, ys] = (["x", "y"] as const).map((axis) => points.map((point) => point[axis]).sort((a, b) => a - b));
  const stray = Math.floor(points.length / 200);
  return boundsOf([stray, points.length - 1 - stray].map((i) => ({ x: xs[i] ?? 0, y: ys[i] ?? 0 })));
}

/** A drawing of any unit and origin, brought to 100 units across. */
function normalised(lines: number[][]) {
  const paths = lines.map((line) => pointsOf(line, 2));
  const corners = paths.flat();
  const { low, high } = mostOf(corners);
  const [middle, size] = [between(low, high, 0.5), distance(low, high) / 100 || 1];
  const shown = (point: Point) => plus(origin, minus(point, middle), 1 / size);
  return {
    corners,
    shown,
    own: (point: Point) => plus(middle, point, size),
    path: paths.map((points) => lineOf(points.map(shown), origin)).join(""),
    view: fit({ low: shown(low), high: shown(high) }, width, height, 40),
  };
}

interface CanvasProps {
  lines: number[][];
  /** With their numbers, from 1. */
  floors: [number, Picked][];
  frame(corners: Point[]): void;
  mark(at: Point): void;
}

function Canvas({ lines, floors, frame, mark }: CanvasProps) {
  const [{ corners, shown, own, path, view }] = useState(() => normalised(lines));
  const [sheet, setSheet] = useState(view);
  const [drag, setDrag] = useState<{ from: Point; to: Point; pans: boolean } | null>(null);
  const pixelOf = (event: MouseEvent) => {
    const matrix = (event.currentTarget as SVGSVGElement).getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(matrix);
    return { x, y };
  };
  const [place, pixel] = [(at: Point) => own(toMetres(sheet, at)), (at: Point) => toPixels(sheet, shown(at))];
  const snapped = (at: Point) => {
    const away = (corner: Point) => distance(pixel(corner), at);
    const nearest = corners.reduce((best, one) => (away(one) < away(best) ? one : best), corners[0]);
    return nearest && away(nearest) <= snapPx ? nearest : place(at);
  };
  const press = (event: PointerEvent) => {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    setDrag({ from: pixelOf(event), to: pixelOf(event), pans: event.button !== 0 });
  };
  const glide = (event: PointerEvent) => {
    if (drag?.pans) setSheet(dragged(sheet, minus(pixelOf(event), drag.to)));
    if (drag) setDrag({ ...drag, to: pixelOf(event) });
  };
  const release = (event: PointerEvent) => {
    setDrag(null);
    if (!drag || drag.pans) return;
    if (distance(drag.from, pixelOf(event)) < leastDragPx) mark(snapped(drag.from));
    else frame([drag.from, pixelOf(event)].map(place));
  };
  const zoom = (event: WheelEvent) => {
    event.preventDefault();
    setSheet(zoomed(sheet, pixelOf(event), event.deltaY < 0 ? 1.25 : 0.8));
  };
  const [scale, zero] = [sheet.pixelsPerMetre, toPixels(sheet, origin)];
  const drawing = useMemo(() => <path class="lines" d={path} />, [path]);
  return (
    <svg
      role="application"
      aria-label={text.drawing}
      viewBox={`0 0 ${width} ${height}`}
      onPointerDown={press}
      onPointerMove={glide}
      onPointerUp={release}
      onWheel={zoom}
      onContextMenu={(event) => event.preventDefault()}
    >
      <g transform={`matrix(${scale} 0 0 ${-scale} ${zero.x} ${zero.y})`}>{drawing}</g>
      {floors.map(([number, { crop, marks }]) => (
        <g key={number}>
          {crop && <path class="frame" d={ringsOf([rectangle(pixel(crop.low), pixel(crop.high))], origin)} />}
          {crop && (
            <text x={pixel(crop.low).x + 4} y={pixel(crop.high).y - 5}>
              {text.floor(number)}
            </text>
          )}
          {marks.map(pixel).map(({ x, y }, i) => (
            <g key={"AB"[i]} transform={`translate(${x} ${y})`}>
              <circle r={4} />
              <text x={6} y={-6}>
                {"AB"[i]}
              </text>
            </g>
          ))}
        </g>
      ))}
      {drag && !drag.pans && <path class="frame" d={ringsOf([rectangle(drag.from, drag.to)], origin)} />}
    </svg>
  );
}

interface Props {
  sheets: NonNullable<Imported["sheets"]>;
  /** The plans that the importer has seen side by side. */
  separate: number[][];
  picks: Picked[];
  set(picks: Picked[]): void;
}

export function FloorPicker({ sheets, separate, picks, set }: Props) {
  const [shown, setShown] = useState(0);
  const proposed = separate.map((box) => ({ sheet: 0, crop: boundsOf(pointsOf(box, 2)), marks: [] }));
  return (
    <figure class="picker">
      <Canvas
        key={shown}
        lines={sheets[shown].lines}
        floors={picks.flatMap((one, i): [number, Picked][] => (one.sheet === shown ? [[i + 1, one]] : []))}
        frame={(corners) => set(withCrop(picks, sheets.length, shown, corners))}
        mark={(at) => set(withMark(picks, shown, at))}
      />
      <figcaption>
        <p class="quiet">{text.hint}</p>
        <div class="buttons">
          {sheets.length > 1 && (
            <Select
              label={text.file}
              chosen={`${shown}`}
              options={sheets.map(({ file }, i) => [`${i}`, file])}
              choose={(index) => setShown(Number(index))}
            />
          )}
          {proposed.length > 1 && picks.length === 0 && (
            <Button act={() => set(proposed)}>{text.proposed(proposed.length)}</Button>
          )}
          {sheets.length === 1 && picks.length > 1 && (
            <Button act={() => set([...picks].reverse())}>{text.reverse}</Button>
          )}
          <Button act={() => set(noPicks(sheets.length))}>{text.clear}</Button>
        </div>
      </figcaption>
    </figure>
  );
}
