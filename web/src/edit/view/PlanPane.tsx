import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useRefresh } from "../../app/widgets.tsx";
import { distance, type Point } from "../../geometry.ts";
import { type Bounds, boundsOf } from "../../plan/floors.ts";
import { dragged, fit, type Sheet, toMetres, toPixels, zoomed } from "../../plan/sheet.ts";
import { cornersOf, type Underlay } from "../bring/underlay.ts";
import type { Editing } from "../editing.ts";
import { handlesOf } from "../model/moving.ts";
import { isRectangle, minus } from "../model/shapes.ts";
import { floorsOf, roomsOn } from "../model/things.ts";
import { texts } from "../texts.ts";
import { Drawing, lineOf, ringsOf } from "./Drawing.tsx";
import type { Aim, Gestures } from "./gestures.ts";
import { badgeOffsetPx, Marks } from "./Marks.tsx";

interface Props {
  editing: Editing;
  gestures: Gestures;
  underlay: Underlay | undefined;
  routes: boolean;
  /** The view is fitted to the building again whenever this changes. */
  fitting: number;
  children: ComponentChildren;
}

const blankSheet: Bounds = { low: { x: -2, y: -2 }, high: { x: 22, y: 14 } };
const leastGridPx = 9;

function Grid({ sheet, gridM }: { sheet: Sheet; gridM: number }) {
  const stepM = [gridM, 1, 5, 25, 100].find(
    (metres) => metres >= gridM && metres * sheet.pixelsPerMetre >= leastGridPx,
  );
  if (!stepM || gridM === 0) return null;
  const corner = toMetres(sheet, { x: 0, y: 0 });
  const { x, y } = toPixels(sheet, { x: Math.floor(corner.x / stepM) * stepM, y: Math.ceil(corner.y / stepM) * stepM });
  const size = stepM * sheet.pixelsPerMetre;
  const lines = (from: number, extent: number, line: (at: string) => string) =>
    Array.from({ length: extent / size + 2 }, (_, i) => line((from + i * size).toFixed(1))).join("");
  const across = lines(y, sheet.height, (at) => `M0 ${at}H${sheet.width}`);
  return <path class="grid" d={lines(x, sheet.width, (at) => `M${at} 0V${sheet.height}`) + across} />;
}

function Backdrop({ underlay, sheet }: { underlay: Underlay; sheet: Sheet }) {
  const [low, high] = cornersOf(underlay).map((corner) => toPixels(sheet, corner));
  return (
    <image class="underlay" href={underlay.url} x={low.x} y={high.y} width={high.x - low.x} height={low.y - high.y} />
  );
}

/** The selection with its handles, and the edit that is under way with its size. */
function Overlay({ gestures, sheet }: { gestures: Gestures; sheet: Sheet }) {
  const { ghost, cursor, selected, taker } = gestures;
  const [origin, pixel] = [{ x: 0, y: 0 }, (point: Point) => toPixels(sheet, point)];
  const dot = (point: Point, kind: string, radius: number, upPx = 0) => (
    <circle key={`${point.x} ${point.y}`} class={kind} cx={pixel(point).x} cy={pixel(point).y + upPx} r={radius} />
  );
  const points = ghost?.points ?? [];
  const sides = isRectangle(points)
    ? [points.slice(0, 2), points.slice(1, 3)]
    : points.length > 1
      ? [points.slice(-2)]
      : [];
  const end = pixel(cursor ?? points.at(-1) ?? origin);
  return (
    <>
      {selected?.shape && <path class="chosen" d={ringsOf([selected.points.map(pixel)], origin)} />}
      {selected &&
        !selected.shape &&
        selected.kind !== "stairs" &&
        dot(selected.points[0], "chosen", 13, badgeOffsetPx(selected))}
      {selected &&
        !taker &&
        handlesOf(selected).map((point, i) => dot(point, "handle", i < selected.points.length ? 5 : 3.5))}
      {ghost && <path class="ghost" d={lineOf(points.map(pixel), origin) + (ghost.closed ? "Z" : "")} />}
      {points.length === 1 && dot(points[0], "ghost", 9)}
      {cursor && dot(cursor, "cursor", 3.5)}
      <text class="size" x={end.x + 14} y={end.y - 12}>
        {sides.map(([a, b]) => texts.metres(distance(a, b))).join(" × ")}
      </text>
    </>
  );
}

export function PlanPane({ editing, gestures, underlay, routes, fitting, children }: Props) {
  const { data, floor, things, checked } = editing;
  const frame = useRef<HTMLDivElement>(null);
  const refresh = useRefresh();
  const [sheet, setSheet] = useState(() => fit(blankSheet, 800, 600, 0));
  const panning = useRef<{ last: Point; moved: boolean } | null>(null);

  // The page takes its layout only after this pane's first effects.
  const [laidOut, setLaidOut] = useState(false);

  useLayoutEffect(() => {
    const { clientWidth = 800, clientHeight = 600 } = frame.current ?? {};
    const corners = floorsOf(data).flatMap((one) => roomsOn(data, one).flatMap(({ points }) => points));
    const points = [...corners, ...(underlay ? cornersOf(underlay) : [])];
    setSheet(fit(points.length > 0 ? boundsOf(points) : blankSheet, clientWidth, clientHeight, 70));
  }, [fitting, laidOut]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect: box }]) => {
      setSheet((before) => ({ ...before, width: box.width, height: box.height }));
      setLaidOut(true);
    });
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  const below = useMemo(() => {
    const under = floorsOf(data).filter(({ elevation }) => elevation < (floor?.elevation ?? -Infinity));
    return under.slice(-1).flatMap((one) => roomsOn(data, one));
  }, [data, floor]);
  gestures.guides = below.map(({ points }) => points);
  // A browser draws in single precision, so map coordinates are taken from a point near them.
  const [anchorX, anchorY] = [sheet.centre.x, sheet.centre.y].map((metres) => Math.round(metres / 1000) * 1000);
  const anchor = useMemo(() => ({ x: anchorX, y: anchorY }), [anchorX, anchorY]);
  const [scale, at] = [sheet.pixelsPerMetre, toPixels(sheet, anchor)];
  const marks = useMemo(() => <Marks {...{ things, sheet, checked, routes }} />, [things, sheet, checked, routes]);

  const pixelOf = (event: MouseEvent) => {
    const box = frame.current?.getBoundingClientRect();
    return { x: event.clientX - (box?.left ?? 0), y: event.clientY - (box?.top ?? 0) };
  };
  const aimOf = (event: MouseEvent): Aim => ({
    at: toMetres(sheet, pixelOf(event)),
    metresPerPixel: 1 / scale,
    unsnapped: event.altKey,
    free: event.shiftKey,
  });
  const press = (event: PointerEvent) => {
    // A field that is being typed in belongs to what is selected now.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const edits = event.button === 0 && gestures.press(aimOf(event));
    panning.current = edits ? null : { last: pixelOf(event), moved: false };
  };
  const glide = (event: PointerEvent) => {
    const pan = panning.current;
    if (pan && (pan.moved || distance(pixelOf(event), pan.last) > 4)) {
      const by = minus(pixelOf(event), pan.last);
      setSheet((before) => dragged(before, by));
      panning.current = { last: pixelOf(event), moved: true };
    }
    if (!pan || panning.current?.moved) gestures.glide(aimOf(event), pan !== null);
    refresh();
  };
  const release = (event: PointerEvent) => {
    panning.current = null;
    if (event.button === 0) gestures.release(aimOf(event));
    refresh();
  };
  const zoom = (event: WheelEvent) => {
    event.preventDefault();
    const pixel = pixelOf(event);
    setSheet((before) => zoomed(before, pixel, 1.0015 ** -(event.deltaY * (event.deltaMode > 0 ? 30 : 1))));
  };

  const { selected, taker } = gestures;
  return (
    <main class="plan-pane" ref={frame} data-drawing={taker !== null} data-underlaid={underlay !== undefined}>
      <svg
        role="application"
        aria-label={texts.plan}
        onPointerDown={press}
        onPointerMove={glide}
        onPointerUp={release}
        onPointerCancel={() => gestures.cancel()}
        onDblClick={(event) => gestures.removeCorner(aimOf(event))}
        onWheel={zoom}
        onContextMenu={(event) => event.preventDefault()}
      >
        {underlay && <Backdrop underlay={underlay} sheet={sheet} />}
        <Grid sheet={sheet} gridM={gestures.gridM} />
        <g class="metres" transform={`matrix(${scale} 0 0 ${-scale} ${at.x} ${at.y})`}>
          {floor && (
            <Drawing
              {...{ things, floor, below, routes, anchor }}
              building={checked?.building ?? null}
              roomId={selected?.id ?? ""}
            />
          )}
        </g>
        {marks}
        <Overlay gestures={gestures} sheet={sheet} />
      </svg>
      {things.length === 0 && !underlay && below.length === 0 && <p class="invitation quiet">{texts.empty}</p>}
      {children}
    </main>
  );
}
