import { useCallback, useEffect, useRef } from "preact/hooks";
import { doseColours, type Gauge } from "../fire/gauges.ts";
import { drawAir, drawFire } from "../fire/on_plan.ts";
import { between, distance, type Point } from "../geometry.ts";
import type { LiveDrill } from "../net/drill.ts";
import { Drawing } from "../plan/drawing.ts";
import { buildingBounds, floorAt, nameOf } from "../plan/floors.ts";
import { type Painter, PlanCanvas } from "../plan/PlanCanvas.tsx";
import { dragged, fit, type Sheet, toMetres, zoomed } from "../plan/sheet.ts";
import type { Aim } from "../scene/aim.ts";
import { drawStreets, drawVisitors } from "../streets/on_plan.ts";
import { texts } from "../texts.ts";
import { aimOnPlan } from "./damaging.ts";
import { useLatest } from "./latest.ts";
import type { Focus } from "./orbit.ts";
import { type Pointing, pickOnPlan, watchPointer } from "./pointing.ts";

interface Props {
  drill: LiveDrill;
  floor: number;
  person: number | null;
  street: Focus["street"];
  gauge: Gauge | undefined;
  pointing: Pointing;
  /** While there is one, the pointer picks places on it. */
  surface: Aim["on"] | null;
  /** Draws on the floor, under the names and the people. */
  underlay?(drawing: Drawing, floor: number): void;
}

const marginPx = 52;
const pickPx = 8;
const keyPx = 60;
const streetAcrossM = 90;
const keyMoves: Record<string, ((sheet: Sheet) => Sheet) | undefined> = {
  ArrowLeft: (sheet) => dragged(sheet, { x: keyPx, y: 0 }),
  ArrowRight: (sheet) => dragged(sheet, { x: -keyPx, y: 0 }),
  ArrowUp: (sheet) => dragged(sheet, { x: 0, y: keyPx }),
  ArrowDown: (sheet) => dragged(sheet, { x: 0, y: -keyPx }),
  "+": (sheet) => zoomed(sheet, { x: sheet.width / 2, y: sheet.height / 2 }, 1.25),
  "-": (sheet) => zoomed(sheet, { x: sheet.width / 2, y: sheet.height / 2 }, 0.8),
};

export function PlanView(props: Props) {
  const { drill, pointing } = props;
  const holder = useRef<HTMLDivElement>(null);
  const latest = useLatest(props);
  const sheet = useRef<Sheet | null>(null);
  const moved = useRef(false);
  const wasInStreet = useRef(false);
  const fingers = useRef(new Map<number, Point>()).current;

  const painter = useCallback<Painter>(
    (pen, width, height) => {
      const { floor, person, street, gauge, underlay } = latest.current;
      const { scene, fire } = drill;
      if (floor >= scene.floors.length) return;
      const nowMs = performance.now();
      const figures = drill.timeline.at(nowMs);
      const before = sheet.current;
      const resized = before?.width !== width || before.height !== height;
      let now = before && (moved.current || !resized) ? { ...before, width, height } : null;
      now ??= fit(buildingBounds(scene), width, height, Math.min(marginPx, width / 16));
      if (person !== null && person < figures.count) now.centre = { x: figures.x[person], y: figures.y[person] };
      const spot = street?.();
      if (spot) now.centre = { x: spot.x, y: spot.y };
      else if (wasInStreet.current) now = fit(buildingBounds(scene), width, height, Math.min(marginPx, width / 16));
      if (spot && !wasInStreet.current) now.pixelsPerMetre = height / streetAcrossM;
      wasInStreet.current = spot !== undefined;
      sheet.current = now;
      drill.focus({ ...now.centre, z: scene.floors[floor].elevation }, nowMs);
      if (scene.streets && floor === floorAt(scene, scene.groundZ))
        drawStreets(pen, now, scene.streets, drill.traffic, drill.timeline.tickAt(nowMs));
      const drawing = new Drawing(pen, now, scene, floor).building({ furniture: true });
      drawAir(drawing, scene, fire, floor, gauge);
      underlay?.(drawing, floor);
      drawFire(drawing, scene, fire, floor);
      if (gauge === "dose") drawing.halos(figures, doseColours(scene, fire));
      drawing.signs().names().people(figures, person).doors(drill.frame.openings).tags(figures, drill.named);
      drawVisitors(
        pen,
        now,
        drill.traffic.visitors.filter(({ z }) => floorAt(scene, z) === floor),
      );
    },
    [drill, latest],
  );

  useEffect(() => {
    const pickAt = (pixel: Point) => {
      if (!sheet.current) return null;
      const { floor, surface } = latest.current;
      if (surface) return aimOnPlan(drill.scene, floor, toMetres(sheet.current, pixel), surface);
      const withinM = Math.max(pickPx / sheet.current.pixelsPerMetre, 0.3);
      return pickOnPlan(drill.scene, floor, drill.people, toMetres(sheet.current, pixel), withinM);
    };
    return holder.current ? watchPointer(holder.current, pickAt, pointing) : undefined;
  }, [drill, pointing, latest]);

  const move = (change: (sheet: Sheet) => Sheet) => {
    moved.current = true;
    if (sheet.current) sheet.current = change(sheet.current);
  };
  /** One finger drags, and two pinch. */
  const slide = ({ pointerId, offsetX: x, offsetY: y }: PointerEvent) => {
    const from = fingers.get(pointerId);
    if (!from) return;
    const to = { x, y };
    const other = [...fingers.values()].find((finger) => finger !== from);
    fingers.set(pointerId, to);
    move((now) => dragged(now, { x: (x - from.x) / fingers.size, y: (y - from.y) / fingers.size }));
    if (other) move((now) => zoomed(now, between(to, other, 0.5), distance(to, other) / (distance(from, other) || 1)));
  };
  return (
    <div class="plan-view" ref={holder}>
      <PlanCanvas
        animated
        painter={painter}
        label={texts.planOf(nameOf(drill.scene.floors[props.floor]))}
        tabIndex={0}
        onPointerDown={({ currentTarget, pointerId, offsetX: x, offsetY: y }) => {
          currentTarget.setPointerCapture(pointerId);
          fingers.set(pointerId, { x, y });
        }}
        onPointerMove={slide}
        onPointerUp={({ pointerId }) => fingers.delete(pointerId)}
        onPointerCancel={({ pointerId }) => fingers.delete(pointerId)}
        onKeyDown={({ key }) => {
          const change = keyMoves[key];
          if (change) move(change);
        }}
        onWheel={(event) => {
          event.preventDefault();
          move((now) => zoomed(now, { x: event.offsetX, y: event.offsetY }, Math.exp(-0.0015 * event.deltaY)));
        }}
      />
    </div>
  );
}
