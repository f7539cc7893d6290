// From the pointer on the plan to edits.
import { distance, type Point } from "../../geometry.ts";
import type { Editing } from "../editing.ts";
import { dragged, handlesOf, move, reshape } from "../model/moving.ts";
import { holds, minus, nearestOn, plus, type Ring, rectangle } from "../model/shapes.ts";
import { snapped } from "../model/snapping.ts";
import { type Floor, type Thing, thingsOn } from "../model/things.ts";
import type { Tool } from "../model/tools.ts";
import { type Mapping, numberOf, samePath, startsWith } from "../text/value.ts";
import { copiesOf } from "./Drawing.tsx";
import { badgeOffsetPx, hasBadge } from "./Marks.tsx";

/** Where the pointer is, in metres. */
export interface Aim {
  at: Point;
  metresPerPixel: number;
  /** Alt is down, or Shift. */
  unsnapped: boolean;
  free: boolean;
}

/** What the pointer's points are for, while it is not selecting. */
export interface Taker {
  gesture: Tool["gesture"];
  exact?: boolean;
  take(points: Point[], reachM: number): void;
}

const reachPx = 10;
const leastDragPx = 4;

export function thingAt(things: readonly Thing[], { at, metresPerPixel }: Aim): Thing | undefined {
  const hits = (thing: Thing) => {
    const { kind, data, points, shape } = thing;
    if (kind === "obstacles") return copiesOf(thing).some((ring) => holds([ring], at));
    if (shape) return holds(shape, at);
    const halfM = numberOf(data.width, 0) / 2;
    if (kind === "stairs") return points.slice(1).some((to, i) => distance(nearestOn([points[i], to], at), at) < halfM);
    const middle = plus(points[0], { x: 0, y: -badgeOffsetPx(thing) * metresPerPixel });
    return distance(middle, at) < Math.max(reachPx * metresPerPixel, hasBadge(thing) ? 0 : 0.8 * halfM);
  };
  return [...things].reverse().find(hits);
}

export class Gestures {
  /** What to draw of the edit that is under way. */
  ghost: { points: Ring; closed: boolean } | null = null;
  cursor: Point | null = null;
  taker: Taker | null = null;
  gridM = 0.5;
  /** Beside this floor's rooms, what points snap to. */
  guides: Ring[] = [];
  private points: Point[] = [];
  private held: { from: Aim; thing?: Thing; handle: number; moved: boolean } | null = null;

  constructor(private readonly editing: Editing) {}

  get selected(): Thing | undefined {
    return this.editing.things.find(({ path }) => startsWith(this.editing.selection, path));
  }

  /** Returns whether anything was under way. */
  cancel(): boolean {
    const busy = this.points.length > 0 || this.held !== null;
    [this.points, this.held, this.ghost] = [[], null, null];
    return busy;
  }

  /** Returns false if the drag should move the view instead. */
  press(aim: Aim): boolean {
    const { selected, taker } = this;
    if (taker) {
      this.held = { from: aim, handle: -1, moved: false };
      if (this.points.length === 0 && taker.gesture !== "polygon") this.points = [this.snap(aim)];
      else this.held.moved = true;
      return true;
    }
    const handle = selected ? this.handleAt(selected, aim) : -1;
    const thing = handle >= 0 ? selected : thingAt(this.editing.things, aim);
    this.held = { from: aim, thing, handle, moved: false };
    // Rooms cover the whole plan, so one moves only once it is selected.
    return thing !== undefined && (thing.kind !== "rooms" || thing === selected);
  }

  glide(aim: Aim, panning: boolean): void {
    const { held, taker, points } = this;
    if (held && (panning || distance(held.from.at, aim.at) > leastDragPx * aim.metresPerPixel)) held.moved = true;
    this.cursor = taker && taker.gesture !== "wall" ? this.snap(aim) : null;
    if (panning) this.held = null;
    else if (held?.thing && held.moved)
      this.ghost = { points: this.draggedTo(aim), closed: held.thing.shape !== undefined };
    else if (taker && this.cursor && points.length > 0 && taker.gesture !== "click") {
      const closed = taker.gesture === "box" || taker.gesture === "area";
      this.ghost = { points: closed ? rectangle(points[0], this.cursor) : [...points, this.cursor], closed };
    }
  }

  release(aim: Aim): void {
    const { held, taker } = this;
    if (!held) return;
    if (taker) this.releaseTool(taker, aim, held.moved);
    else {
      if (held.thing && held.moved) this.drop(held.thing, held.handle, aim);
      else this.editing.select(held.thing?.path ?? []);
      this.cancel();
    }
    this.held = null;
  }

  /** Ends a polygon. */
  finish(): void {
    const { points, taker } = this;
    if (taker?.gesture !== "polygon" || points.length < 3) return;
    this.cancel();
    taker.take(points, 0);
  }

  /** Takes away the corner that is double-clicked. */
  removeCorner(aim: Aim): void {
    const { selected } = this;
    const handle = selected ? this.handleAt(selected, aim) : -1;
    if (this.taker || !selected?.shape || handle < 0 || handle >= selected.points.length) return;
    this.edit(selected, (data, floor, thing) =>
      reshape(
        data,
        floor,
        thing,
        thing.points.filter((_, i) => i !== handle),
      ),
    );
  }

  nudge(by: Point): void {
    const { selected } = this;
    const stepM = this.gridM || 0.05;
    if (selected)
      this.edit(selected, (data, floor, thing) => move(data, floor, thing, plus({ x: 0, y: 0 }, by, stepM)));
  }

  private releaseTool(taker: Taker, aim: Aim, moved: boolean): void {
    const [point, reachM] = [this.snap(aim), reachPx * aim.metresPerPixel];
    const { points } = this;
    if (taker.gesture === "polygon") {
      const closes = [points[0], points.at(-1)].some((end) => end && distance(end, point) < reachM / 2);
      if (closes) this.finish();
      else points.push(point);
      return;
    }
    const takesTwo = taker.gesture === "line" || taker.gesture === "box";
    if (takesTwo && !moved) return;
    this.cancel();
    taker.take(takesTwo || taker.gesture === "area" ? [points[0], point] : [point], reachM);
  }

  private handleAt(thing: Thing, { at, metresPerPixel }: Aim): number {
    return handlesOf(thing).findIndex((handle) => distance(handle, at) < 0.8 * reachPx * metresPerPixel);
  }

  private snap({ at, metresPerPixel, unsnapped }: Aim, except?: Thing): Point {
    if (unsnapped || this.taker?.exact || this.taker?.gesture === "wall") return at;
    // What stands in a room would otherwise land on its wall.
    if (this.taker ? this.taker.gesture === "click" : except && !except.shape && except.kind !== "stairs")
      return snapped(at, [], Math.min(this.gridM, 0.1), 0);
    const own = this.editing.things.flatMap((thing) =>
      thing.kind === "rooms" && thing !== except ? (thing.shape ?? []) : [],
    );
    return snapped(at, [...own, ...this.guides], this.gridM, 0.8 * reachPx * metresPerPixel);
  }

  private shiftTo(aim: Aim, thing: Thing, from: Aim): Point {
    const wanted = plus(thing.points[0], minus(aim.at, from.at));
    return minus(this.snap({ ...aim, at: wanted }, thing), thing.points[0]);
  }

  private draggedTo(aim: Aim): Ring {
    const { thing, handle = -1, from = aim } = this.held ?? {};
    if (!thing) return [];
    if (handle >= 0) return dragged(thing, handle, this.snap(aim, thing), aim.free);
    const by = this.shiftTo(aim, thing, from);
    return thing.points.map((point) => plus(point, by));
  }

  private drop(held: Thing, handle: number, aim: Aim): void {
    const points = this.draggedTo(aim);
    this.edit(held, (data, floor, thing) =>
      handle >= 0 ? reshape(data, floor, thing, points) : move(data, floor, thing, minus(points[0], held.points[0])),
    );
  }

  /** An edit works on a copy of the data, in which the thing is found again. */
  private edit({ path }: Thing, change: (data: Mapping, floor: Floor, thing: Thing) => void): void {
    this.editing.change((data, floor) => {
      const thing = thingsOn(data, floor).find((one) => samePath(one.path, path));
      if (thing) change(data, floor, thing);
      return path;
    });
  }
}
