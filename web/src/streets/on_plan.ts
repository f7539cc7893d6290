// The streets and their traffic on a plan.
import { type Streets, Streets_Lane_Use as Use } from "../gen/scene_pb.ts";
import type { Point } from "../geometry.ts";
import { Kind, Light, type Mover, type TrafficState } from "../net/traffic.ts";
import type { Sheet } from "../plan/sheet.ts";
import { inkOf } from "./aspects.ts";
import { beside, lineOf, poseAlong } from "./lines.ts";
import { reckoned } from "./motion.ts";
import { builds } from "./vehicle_shapes.ts";

const inks = { neighbour: "#d3cdc2", pavement: "#eceae4", road: "#9aa1a8", crossing: "#f7f7f4", route: "#0b5cad" };
const [vehicleInk, emergencyInk, driverInk] = ["#28323b", "#c8102e", "#d55e00"];

function trace(path: Path2D, points: readonly Point[]): Path2D {
  for (const [i, { x, y }] of points.entries()) i === 0 ? path.moveTo(x, y) : path.lineTo(x, y);
  return path;
}

/** All run the same way round, so that none makes a hole in another. */
function addArea(path: Path2D, ring: Point[]): void {
  const twice = ring.reduce(
    (sum, a, i) => sum + a.x * ring[(i + 1) % ring.length].y - a.y * ring[(i + 1) % ring.length].x,
    0,
  );
  trace(path, twice < 0 ? ring.reverse() : ring).closePath();
}

const traced = new WeakMap<Streets, [ink: string, path: Path2D][]>();

function layersOf(streets: Streets): [ink: string, path: Path2D][] {
  const known = traced.get(streets);
  if (known) return known;
  const [neighbours, pavements, roads, crossings] = [0, 1, 2, 3].map(() => new Path2D());
  for (const { xy } of streets.neighbours) addArea(neighbours, lineOf(xy));
  for (const { xy, carriageway } of streets.areas) addArea(carriageway ? roads : pavements, lineOf(xy));
  for (const { xy, width, use } of streets.lanes) {
    const line = lineOf(xy);
    const path = use === Use.PAVEMENT ? pavements : use === Use.CROSSING ? crossings : roads;
    if (line.length > 1)
      addArea(path, [...beside(line, 0.05 - width / 2), ...beside(line, width / 2 - 0.05).reverse()]);
  }
  traced.set(streets, [
    [inks.neighbour, neighbours],
    [inks.pavement, pavements],
    [inks.road, roads],
    [inks.crossing, crossings],
  ]);
  return layersOf(streets);
}

function drawMover(pen: CanvasRenderingContext2D, mover: Mover, ink: string, pixelM: number): void {
  const { length = 0.5, width = 0.5 } = builds[mover.kind] ?? {};
  const grown = Math.max(1, ((ink === vehicleInk ? 2 : 5) * pixelM) / width);
  pen.save();
  pen.translate(mover.x, mover.y);
  pen.rotate(mover.heading);
  pen.fillStyle = ink;
  pen.fillRect((-grown * length) / 2, (-grown * width) / 2, grown * length, grown * width);
  pen.restore();
}

/** The first few metres of each movement have the colour of its signal. */
function drawSignals(pen: CanvasRenderingContext2D, { signals }: Streets, letters: readonly string[], sheet: Sheet) {
  const reachM = Math.hypot(sheet.width, sheet.height) / sheet.pixelsPerMetre / 2 + 80;
  pen.lineWidth = Math.max(0.7, 2 / sheet.pixelsPerMetre);
  for (const [index, { atXy, movements }] of signals.entries()) {
    if (Math.hypot(atXy[0] - sheet.centre.x, atXy[1] - sheet.centre.y) > reachM) continue;
    for (const [link, { xy, crossing }] of movements.entries()) {
      const line = lineOf(xy);
      if (line.length < 2) continue;
      pen.strokeStyle = inkOf(letters[index]?.[link]);
      pen.stroke(trace(new Path2D(), crossing ? line : [0, 2, 4].map((metres) => poseAlong(line, metres))));
    }
  }
}

/** Saves the pen, and has it draw in metres. Returns the size of a pixel. */
function enter(pen: CanvasRenderingContext2D, sheet: Sheet): number {
  pen.save();
  pen.translate(sheet.width / 2, sheet.height / 2);
  pen.scale(sheet.pixelsPerMetre, -sheet.pixelsPerMetre);
  pen.translate(-sheet.centre.x, -sheet.centre.y);
  return 1 / sheet.pixelsPerMetre;
}

export const visitorInk = "#7b3fb5";

export function drawVisitors(pen: CanvasRenderingContext2D, sheet: Sheet, visitors: readonly Mover[]): void {
  const pixelM = enter(pen, sheet);
  for (const visitor of visitors) if (visitor.kind !== Kind.nothing) drawMover(pen, visitor, visitorInk, pixelM);
  pen.restore();
}

export function drawStreets(
  pen: CanvasRenderingContext2D,
  sheet: Sheet,
  streets: Streets,
  traffic: TrafficState,
  tick: number,
  routeXy: readonly number[] = [],
): void {
  const pixelM = enter(pen, sheet);
  for (const [ink, path] of layersOf(streets)) {
    pen.fillStyle = ink;
    pen.fill(path);
  }
  Object.assign(pen, { strokeStyle: inks.route, lineWidth: 3 * pixelM, lineJoin: "round" });
  pen.stroke(trace(new Path2D(), lineOf(routeXy)));
  drawSignals(pen, streets, traffic.letters, sheet);
  for (const mover of traffic.movers) {
    const ink = mover.lights & Light.beacons ? emergencyInk : vehicleInk;
    if (mover.kind !== Kind.nothing) drawMover(pen, reckoned(mover, tick - traffic.moversTick), ink, pixelM);
  }
  for (const car of traffic.cars) drawMover(pen, reckoned(car, tick - traffic.tick), driverInk, pixelM);
  pen.restore();
}
