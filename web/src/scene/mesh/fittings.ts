import { shiningVeil } from "../../fire/air.ts";
import { type Lift, type Sign, Sign_Arrow } from "../../gen/scene_pb.ts";
import { type Finish, graphite, type Picture, paint, steel, white } from "./finishes.ts";
import { behind, type Fixture, onCeiling, onWall, underCeiling } from "./fixings.ts";
import type { Layout } from "./layout.ts";
import type { Mesher, Setting } from "./mesher.ts";
import { boundsOf, contains, ringsOf } from "./polygon.ts";
import { around, Pen, rod } from "./shapes.ts";
import { lift, minus, raise, unit, type V3, v3 } from "./vector.ts";

const glowing = (layer: Picture | "plain", colour = 0xffffff): Finish => ({
  layer,
  colour,
  lit: true,
  veiling: shiningVeil,
});
/** A little over that of what has a battery, by which a power cut tells the two apart. */
export const mainsVeil = shiningVeil + 0.04;
const arrows: Record<Sign_Arrow, Picture> = {
  [Sign_Arrow.AHEAD]: "exitAhead",
  [Sign_Arrow.LEFT]: "exitLeft",
  [Sign_Arrow.RIGHT]: "exitRight",
};
const ceilingTile = 0.6;
const mostLampsInRoom = 2000;
const liftDoorHeight = 2.1;

/** Where light panels belong: on the grid of the ceiling tiles, wherever a room has space for one. */
export function placeLamps({ scene }: Layout): V3[] {
  const places: V3[] = [];
  for (const room of scene.rooms) {
    if (room.outdoor) continue;
    const rings = ringsOf(room.shape);
    const { x0, y0, x1, y1 } = boundsOf(rings);
    const pitch = Math.max(3, Math.sqrt(((x1 - x0) * (y1 - y0)) / mostLampsInRoom));
    const rows = (from: number, to: number) => {
      const count = Math.max(1, Math.round((to - from) / pitch));
      const first = (from + to - (count - 1) * pitch) / 2;
      return Array.from(
        { length: count },
        (_, i) => (Math.floor((first + i * pitch) / ceilingTile) + 0.5) * ceilingTile,
      );
    };
    for (const x of rows(x0, x1)) {
      for (const y of rows(y0, y1)) {
        const fits = [-0.5, 0.5].every((dx) => [-0.5, 0.5].every((dy) => contains(rings, x + dx, y + dy)));
        if (fits) places.push([x, y, room.elevation + room.height]);
      }
    }
  }
  return places;
}

/** For what hangs overhead, and goes with the ceiling when a floor is cut open. */
const overhead = (mesher: Mesher, at: V3): Setting => ({
  part: "contents",
  band: mesher.layout.bandAt(at[2] - 0.05) | 1,
});

export const lamps = (layout: Layout): Fixture[] =>
  placeLamps(layout).map((lamp) => {
    const square = (half: number): V3[] =>
      [-1, -1, 1, 1].map((dx, i) => [lamp[0] + dx * half, lamp[1] + (i % 3 ? half : -half), lamp[2]]);
    const build = (mesher: Mesher) => {
      mesher.polygon(square(0.3), steel, { ...overhead(mesher, lamp), rank: -2 });
      mesher.polygon(
        square(0.275),
        { ...glowing("plain", 0xfffef6), veiling: mainsVeil },
        { ...overhead(mesher, lamp), rank: -4 },
      );
    };
    return { build, fixing: onCeiling([lamp, ...square(0.3)]) };
  });

const emergencyPitchM = 6;

/** Where emergency luminaires belong: beside a light panel of each room, and beside more in a long or large one. */
export function placeEmergencyLamps(layout: Layout): V3[] {
  const byRoom = new Map<unknown, Map<string, V3>>();
  for (const [x, y, z] of placeLamps(layout)) {
    const room = layout.roomAt(x, y, z - 0.05);
    const own = byRoom.get(room) ?? new Map<string, V3>();
    const cell = [x, y].map((metres) => Math.floor(metres / emergencyPitchM)).join();
    const crowded =
      own.size < 50 &&
      [...own.values()].some((other) => Math.hypot(other[0] - x, other[1] - y) < 0.8 * emergencyPitchM);
    if (!own.has(cell) && !crowded) byRoom.set(room, own.set(cell, [x + 0.42, y, z]));
  }
  return [...byRoom.values()].flatMap((own) => [...own.values()]);
}

export const emergencyLamps = (layout: Layout): Fixture[] =>
  placeEmergencyLamps(layout).map((at) => ({
    fixing: onCeiling([at]),
    build: (mesher) => rod(mesher, raise(at, -0.025), at, 0.055, 6, glowing("plain", 0xe9f0ea), overhead(mesher, at)),
  }));

function buildExitSign(mesher: Mesher, sign: Sign): void {
  const at = v3(sign.atXyz);
  const pen = new Pen(mesher, raise(at, -1), lift(sign.facingXy, 0), overhead(mesher, at));
  const width = sign.finalExit ? 0.62 : 0.52;
  pen.box(around(0, width + 0.03), [-0.02, 0.04], around(1, width / 2 + 0.03), white);
  pen
    .with({ rank: -2 })
    .panel(around(0, width), 0.041, around(1, width / 2), glowing(arrows[sign.arrow] ?? "exitAhead"));
  if (sign.hanger <= 0) return;
  for (const x of around(0, 0.7 * width)) {
    rod(mesher, pen.at(x, 0.01, 1), pen.at(x, 0.01, 1 + sign.hanger), 0.012, 3, graphite, pen.setting);
  }
}

export const exitSigns = ({ scene }: Layout): Fixture[] =>
  scene.signs.map((sign) => ({
    fixing: sign.hanger > 0 ? onCeiling([raise(v3(sign.atXyz), sign.hanger)]) : behind(sign),
    build: (mesher) => buildExitSign(mesher, sign),
  }));

/** In the order of the scene's. */
export function sounders(layout: Layout): Fixture[] {
  const xyz = layout.scene.soundersXyz;
  return Array.from({ length: xyz.length / 3 }, (_, i) => {
    const at = v3(xyz, 3 * i);
    const room = layout.roomAt(...at);
    const mount: V3 = [at[0], at[1], Math.max(at[2] + 0.05, room && !room.outdoor ? room.elevation + room.height : 0)];
    const build = (mesher: Mesher) => {
      rod(mesher, raise(at, 0.02), mount, 0.075, 8, paint(0xd42a20), overhead(mesher, at));
      rod(mesher, raise(at, -0.03), raise(at, 0.02), 0.045, 8, paint(0xf3c9c2), overhead(mesher, at));
    };
    return { build, fixing: underCeiling(layout, at) };
  });
}

export function buildAssemblySigns(mesher: Mesher): void {
  const { scene, bounds } = mesher.layout;
  for (const point of scene.assemblyPoints) {
    const at = v3(point.atXyz);
    const toBuilding = minus([(bounds.x0 + bounds.x1) / 2, (bounds.y0 + bounds.y1) / 2 + 1e-3, at[2]], at);
    const pen = new Pen(mesher, at, unit(toBuilding), { part: "exterior", band: 2 * mesher.layout.floorAt(at[2]) });
    rod(mesher, at, raise(at, 2.2), 0.04, 6, steel, pen.setting);
    pen.box(around(0, 1.04), around(0, 0.04), [2.2, 3.24], white);
    for (const turn of [0, 2]) {
      pen.moved(0, 0, 0, turn).with({ rank: -2 }).panel(around(0, 1), 0.021, [2.22, 3.22], glowing("assembly"));
    }
  }
}

/** Something at each of a lift's landings, which goes with the wall that its doors are in. */
const atLandings = ({ landings }: Lift, draw: (pen: Pen) => void): Fixture[] =>
  landings.map(({ atXyz, facingXy }) => {
    const [foot, facing] = [v3(atXyz), lift(facingXy, 0)];
    return {
      fixing: onWall(
        [0.4, 1.2, 2].map((z) => raise(foot, z)),
        facing,
      ),
      build: (mesher) => draw(new Pen(mesher, foot, facing, { part: "shell", rank: -1 })),
    };
  });

function buildLiftDoors(pen: Pen, width: number): void {
  const half = width / 2;
  pen.box(around(0, width + 0.24), [0, 0.02], [0, liftDoorHeight + 0.42], graphite);
  pen.box([-half, -0.006], [0.02, 0.03], [0.01, liftDoorHeight], { layer: "veneer", colour: 0xd2d8de });
  pen.box([0.006, half], [0.02, 0.03], [0.01, liftDoorHeight], { layer: "veneer", colour: 0xc8ced5 });
  pen.box(around(-half - 0.28, 0.1), [0, 0.015], [1, 1.25], steel);
  for (const z of [1.08, 1.17]) pen.panel(around(-half - 0.28, 0.04), 0.02, around(z, 0.04), graphite);
}

export const liftDoors = ({ scene }: Layout): Fixture[] =>
  scene.lifts.flatMap((shaft) => atLandings(shaft, (pen) => buildLiftDoors(pen, shaft.width)));

/** The display over each of a lift's doors. One that has stopped repeats it on the doors, at eye level. */
export const liftIndicators = (shaft: Lift, inService: boolean): Fixture[] =>
  atLandings(shaft, (pen) => {
    const picture = glowing(inService ? "liftRunning" : "liftStopped");
    const show = (width: number, z: number, bandOffset: number) => {
      const band = 2 * pen.mesher.layout.floorAt(pen.at(0, 0, 0.1)[2]) + bandOffset;
      pen.with({ band, rank: -3 }).panel(around(0, width), 0.034, around(z, width / 2), picture);
    };
    show(0.56, liftDoorHeight + 0.21, 1);
    if (!inService) show(0.6, 1.42, 0);
  });
