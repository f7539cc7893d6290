import { type Room, Slab_Kind } from "../../gen/scene_pb.ts";
import type { Fixing } from "./fabric.ts";
import { brick, dressedStone, type Finish, graphite, oak, type Picture, roofing, steel } from "./finishes.ts";
import { type Fixture, onWall, underCeiling } from "./fixings.ts";
import type { Layout } from "./layout.ts";
import type { Mesher } from "./mesher.ts";
import { footprintOf } from "./obstacles.ts";
import { edgesOf, type Piece } from "./piece.ts";
import { contains, eachEdge, ringsOf, type Span, without } from "./polygon.ts";
import { around, divide, Pen, prism } from "./shapes.ts";
import { ceilingBand, isOpenAir } from "./slabs.ts";
import { along, between, cross, dot, length, lift, minus, pointsOf, raise, unit, up, type V3, v3 } from "./vector.ts";

const parapetHeight = 0.55;
/** What hangs on a room's two best walls, by its use. */
const hangings = new Map<string, Picture[]>([
  ...["general", "lecture", "lab", "office"].map((use): [string, Picture[]] => [use, ["whiteboard", "notices"]]),
  ...["bedroom", "lobby", "library"].map((use): [string, Picture[]] => [use, ["landscape", "landscape"]]),
  ["canteen", ["notices", "landscape"]],
  ["classroom", ["whiteboard", "drawings"]],
  ["workshop", ["tools", "notices"]],
]);
const widthsM = new Map<Picture, number>([
  ["whiteboard", 3.4],
  ["landscape", 1],
]);
const housingHeight = 1.9;

/** Raises a parapet with a stone coping on each stretch of an outer wall's top that has no room above it. */
export function buildParapet(mesher: Mesher, piece: Piece): void {
  const { layout } = mesher;
  const { kind, nearRoom, farRoom } = piece.slab;
  const room: Room | undefined = layout.scene.rooms[nearRoom];
  if (kind !== Slab_Kind.WALL || !room || room.outdoor || !isOpenAir(layout, farRoom)) return;
  const top = piece.highZ;
  if (top < room.elevation + room.height - 0.01 || top < layout.scene.groundZ + 1) return;
  for (const { uv, broken } of edgesOf(piece.chunk)) {
    const [to, toZ, from, fromZ] = uv;
    if (broken || Math.min(toZ, fromZ) < top - 0.01 || to <= from) continue;
    const covered = divide([from, to], 2).middles.some((u) =>
      [-0.4, 0.6].some((out) => layout.roomAt(...along(piece.at(u, top + 1, 0), piece.normal, out))),
    );
    if (covered) continue;
    const [inner, outer] = [0, 1].map((depth) => piece.at((from + to) / 2, top, depth));
    const thickness = length(minus(outer, inner));
    const band = ceilingBand(layout, room);
    const pen = new Pen(mesher, between(inner, outer, 0.5), piece.normal, { part: "exterior", band });
    pen.box(around(0, to - from), around(0, thickness), [0, parapetHeight], brick);
    pen.box(around(0, to - from + 0.1), around(0, thickness + 0.1), [parapetHeight, parapetHeight + 0.1], dressedStone);
  }
}

/** A lift's shaft that is a hole in its topmost room would be open to the sky: this puts a motor room over it. */
export function liftHousings(layout: Layout): Fixture[] {
  const shafts = new Map<readonly number[], { room: Room; fixing: Fixing | undefined }>();
  for (const { landings } of layout.scene.lifts) {
    const landing = landings.at(-1);
    if (!landing) continue;
    const [inFront, behind] = [0.3, -0.5].map((by) =>
      along(raise(v3(landing.atXyz), 1), lift(landing.facingXy, 0), by),
    );
    const room = layout.roomAt(...inFront);
    if (!room || layout.roomAt(...raise(inFront, room.height))) continue;
    const hole = room.shape?.holes.find(({ xy }) => contains([xy], behind[0], behind[1]));
    if (hole) shafts.set(hole.xy, { room, fixing: underCeiling(layout, inFront) });
  }
  return [...shafts].map(([xy, { room, fixing }]) => {
    const roof = room.elevation + room.height + 0.1;
    const setting = { part: "exterior", band: ceilingBand(layout, room) } as const;
    return {
      fixing,
      build: (mesher) => prism(mesher, pointsOf(xy, roof).reverse(), housingHeight, brick, roofing, setting),
    };
  });
}

/** A stretch of a room's wall with no opening in it. */
interface Blank {
  foot: V3;
  intoRoom: V3;
  width: number;
}

function blankWalls({ scene }: Layout, room: Room): Blank[] {
  const atEyeLevel = scene.openings.filter(
    ({ bottomZ, topZ }) => bottomZ < room.elevation + 2.2 && topZ > room.elevation + 1,
  );
  const blanks: Blank[] = [];
  eachEdge(ringsOf(room.shape).slice(0, 1), (ax, ay, bx, by) => {
    const start: V3 = [ax, ay, room.elevation];
    const side: V3 = [bx - ax, by - ay, 0];
    const [ahead, intoRoom] = [unit(side), unit(cross(up, side))];
    const gaps = atEyeLevel.flatMap(({ spanXy, wallThickness }): Span[] => {
      const jambs = pointsOf(spanXy, room.elevation).map((jamb) => minus(jamb, start));
      if (jambs.some((jamb) => Math.abs(dot(jamb, intoRoom)) > wallThickness / 2 + 0.1)) return [];
      const [a, b] = jambs.map((jamb) => dot(jamb, ahead));
      return [[Math.min(a, b), Math.max(a, b)]];
    });
    for (const [from, to] of without([[0, length(side)]], gaps))
      blanks.push({ foot: along(start, ahead, (from + to) / 2), intoRoom, width: to - from });
  });
  return blanks;
}

/** Whether something is where a board in the middle of a wall would hang, or up to `outM` before it. */
function isBefore({ foot, intoRoom }: Blank, width: number, thing: V3, outM: number): boolean {
  const [x, y, z] = minus(thing, foot);
  const [out, aside] = [x * intoRoom[0] + y * intoRoom[1], x * intoRoom[1] - y * intoRoom[0]];
  return out > -0.05 && out < outM && Math.abs(aside) < width / 2 + 0.4 && z > -0.05 && z < 2.2;
}

function board({ foot, intoRoom }: Blank, width: number, picture: Picture): Fixture {
  const across = cross(intoRoom, up);
  const points = divide(around(0, width + 0.2), 0.35).middles.flatMap((x) =>
    [1, 1.38, 1.77, 2.15].map((z) => raise(along(foot, across, x), z)),
  );
  const build = (mesher: Mesher) => {
    const setting = { part: "contents", band: mesher.layout.bandAt(foot[2] + 0.1) | 1, rank: -1 } as const;
    const pen = new Pen(mesher, foot, intoRoom, setting);
    const [low, high] = picture === "landscape" ? [1.3, 2] : [1, 2.15];
    const front = pen.with({ rank: -3 });
    pen.box(around(0, width + 0.06), [0, 0.02], [low - 0.03, high + 0.03], picture === "whiteboard" ? steel : oak);
    front.panel(around(0, width), 0.021, [low, high], { layer: picture, colour: 0xffffff });
    if (picture !== "whiteboard") return;
    pen.box(around(width / 2 + 0.28, 0.3), [0, 0.02], around(2, 0.3), graphite);
    front.panel(around(width / 2 + 0.28, 0.27), 0.021, around(2, 0.27), { layer: "clock", colour: 0xffffff });
  };
  return { build, fixing: { ...onWall(points, intoRoom), reachM: 0.05 } };
}

/** Boards and pictures. A whiteboard is before the seats, if the room has some. */
export function boards(layout: Layout): Fixture[] {
  const { scene } = layout;
  const seating = new Map<Room | undefined, V3>();
  for (const obstacle of scene.obstacles.filter(({ type }) => type === "seats")) {
    const { centre, front } = footprintOf(obstacle);
    seating.set(layout.roomAt(...raise(centre, 0.1)), front);
  }
  const fixtures = [...scene.extinguishers, ...scene.devices].filter(({ facingXy }) => facingXy.length > 0);
  const tallItems = scene.items.filter(({ parts }) => parts.some(({ sizeXyz }) => sizeXyz[2] > 1.2));
  const tallObstacles = scene.obstacles.filter(({ height }) => height > 1.5).map((one) => footprintOf(one).centre);
  const hung: Fixture[] = [];
  const hang = (blank: Blank, width: number, picture: Picture) => {
    if (fixtures.some(({ atXyz }) => isBefore(blank, width, v3(atXyz), 0.05))) return;
    if (tallItems.some(({ atXyz }) => isBefore(blank, width, v3(atXyz), 1))) return;
    if (tallObstacles.some((centre) => isBefore(blank, width + 2, centre, 0.9))) return;
    hung.push(board(blank, width, picture));
  };
  for (const room of scene.rooms) {
    if (room.outdoor || room.height < 2.4 || !(room.use === "corridor" || hangings.has(room.use))) continue;
    const wide = blankWalls(layout, room).filter(({ width }) => width > 3.4);
    if (room.use === "corridor") {
      for (const blank of wide.filter((_, i) => i % 2 === 0)) hang(blank, 1.9, "notices");
      continue;
    }
    const looking = seating.get(room);
    const merit = (blank: Blank) =>
      (looking ? -100 * dot(looking, blank.intoRoom) : 0) + blank.width - blank.intoRoom[0];
    const walls = wide.sort((a, b) => merit(b) - merit(a)).slice(0, looking ? 1 : 2);
    for (const [index, picture] of (hangings.get(room.use) ?? []).slice(0, walls.length).entries())
      hang(walls[index], Math.min(widthsM.get(picture) ?? 1.9, walls[index].width - 1), picture);
  }
  return hung;
}

const curtainCloths = [0x8fa3b5, 0xb58f7f, 0x9aab8a].map((colour): Finish => ({ layer: "plaster", colour }));

/** A radiator under each outer window that has the room for one, and in a bedroom, curtains that are drawn back. */
export function atWindows(layout: Layout): Fixture[] {
  return layout.scene.openings.flatMap(({ window, spanXy, bottomZ, topZ, wallThickness }, index): Fixture[] => {
    const jambs = pointsOf(spanXy, bottomZ);
    const [middle, normal] = [between(jambs[0], jambs[1], 0.5), unit(cross(up, minus(jambs[1], jambs[0])))];
    const rooms = [1, -1].map((side) => layout.roomAt(...along(middle, normal, side * (wallThickness / 2 + 0.2))));
    const room = rooms[0] ?? rooms[1];
    if (!window || !room || room.outdoor || (rooms[0] && rooms[1]) || ["store", "kitchen"].includes(room.use))
      return [];
    const inward = along([0, 0, 0], normal, rooms[0] ? 1 : -1);
    const foot = lift(along(middle, inward, wallThickness / 2), room.elevation);
    const [width, sill, top] = [length(minus(jambs[1], jambs[0])), bottomZ - room.elevation, topZ - room.elevation];
    const build = (mesher: Mesher) => {
      const pen = new Pen(mesher, foot, inward, { part: "contents" });
      if (sill > 0.75) {
        const across = around(0, Math.min(width, 1.4));
        pen.box(across, [0.02, 0.08], [0.2, Math.min(sill - 0.15, 0.8)], { layer: "slats", colour: 0xf4f4f0 });
      }
      if (room.use !== "bedroom") return;
      for (const side of [-1, 1]) {
        for (let fold = 0; fold < 4; fold++) {
          const at = around(side * (width / 2 + 0.08 * fold - 0.06), 0.08);
          pen.box(
            at,
            [0.01, 0.07 + 0.03 * (fold % 2)],
            [Math.max(sill - 0.25, 0.05), top + 0.12],
            curtainCloths[index % 3],
          );
        }
      }
    };
    return sill > 0.3 ? [{ build, fixing: onWall([raise(foot, 0.25), raise(foot, sill - 0.05)], inward) }] : [];
  });
}
