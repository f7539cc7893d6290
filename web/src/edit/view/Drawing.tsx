// A floor of the scenario, drawn in metres from an anchor with y upward.
import { useMemo } from "preact/hooks";
import { distance, type Point } from "../../geometry.ts";
import { pointsOf, splitByFloor } from "../../plan/floors.ts";
import { layoutOf } from "../../plan/layout.ts";
import type { Checked } from "../checking.ts";
import { onWallM, seatOnWall } from "../model/openings.ts";
import { directionOf, leftward, minus, plus, type Ring } from "../model/shapes.ts";
import { boxIn, elevationsOf, type Floor, pointsIn, type Room, ringsIn, type Thing } from "../model/things.ts";
import { listOf, numberOf } from "../text/value.ts";

export const lineOf = (points: readonly Point[], anchor: Point): string =>
  points
    .map((point, i) => `${i > 0 ? "L" : "M"}${(point.x - anchor.x).toFixed(3)} ${(point.y - anchor.y).toFixed(3)}`)
    .join("");

export const ringsOf = (rings: readonly Ring[], anchor: Point): string =>
  rings.map((ring) => (ring.length > 0 ? `${lineOf(ring, anchor)}Z` : "")).join("");

export const isRoom = (thing: Thing): thing is Room => thing.kind === "rooms";

const mostCopies = 2000;
const treadM = 0.3;

export function copiesOf({ data, points }: Thing): Ring[] {
  const [columns, rows] = [0, 1].map((axis) => numberOf(listOf(data.repeat)[axis], 1));
  const step = pointsIn(data.spacing)[0] ?? { x: 0, y: 0 };
  return Array.from({ length: Math.min(Math.max(columns * rows, 1), mostCopies) }, (_, i) =>
    points.map((point) => plus(point, { x: step.x * (i % columns), y: step.y * Math.floor(i / columns) })),
  );
}

function Stair({ thing: { data, points }, anchor }: { thing: Thing; anchor: Point }) {
  const [zs, width] = [elevationsOf(data), numberOf(data.width, 1)];
  const treads = points.slice(1).flatMap((to, i) => {
    const [along, length] = [directionOf([points[i], to]), distance(points[i], to)];
    const count = zs[i] === zs[i + 1] ? 0 : Math.min(Math.ceil(length / treadM), 200);
    return Array.from({ length: count && count + 1 }, (_, step) => {
      const middle = plus(points[i], along, (length * step) / count);
      return lineOf(
        [-0.5, 0.5].map((side) => plus(middle, leftward(along), side * width)),
        anchor,
      );
    });
  });
  const upward = zs[0] <= zs[zs.length - 1] ? points : [...points].reverse();
  const ahead = upward.length > 1 ? directionOf([upward[upward.length - 2], upward[upward.length - 1]]) : anchor;
  const top = upward[upward.length - 1];
  const barbs = [-0.2, 0.2].map((side) => plus(plus(top, ahead, -0.35), leftward(ahead), side));
  return (
    <>
      <path class="flight" d={lineOf(points, anchor)} stroke-width={width} />
      <path class="thin treads" d={treads.join("")} />
      <path class="thin rising" d={lineOf(upward, anchor) + lineOf([barbs[0], top, barbs[1]], anchor)} />
    </>
  );
}

function Opening({ thing, rooms, isExit, anchor }: { thing: Thing; rooms: Room[]; isExit: boolean; anchor: Point }) {
  const [at] = thing.points;
  const along = seatOnWall(rooms, at, 0, 2 * onWallM)?.along ?? { x: 1, y: 0 };
  const ends = [-0.5, 0.5].map((side) => plus(at, along, side * numberOf(thing.data.width, 1)));
  return <path class={`opening ${isExit ? "exit" : thing.kind}`} d={lineOf(ends, anchor)} />;
}

interface Props {
  things: Thing[];
  floor: Floor;
  below: Room[];
  building: Checked["building"];
  /** Whether to show the route graph, and the longest way out of this room. */
  routes: boolean;
  roomId: string;
  anchor: Point;
}

function Built({ building, floor, routes, roomId, anchor }: Omit<Props, "things" | "below">) {
  const index = building?.scene.floors.findIndex(({ id }) => id === floor.id) ?? -1;
  if (!building || index < 0) return null;
  const { scene, links, travel, people_xyz } = building;
  const from = minus(anchor, { x: scene.originX, y: scene.originY });
  const lines = (list: Point[][]) => list.map((points) => lineOf(points, from)).join("");
  const longest = routes ? travel.find(({ room }) => room === roomId) : undefined;
  const people = pointsOf(people_xyz, 3).filter((_, i) => Math.abs(people_xyz[3 * i + 2] - floor.elevation) < 1);
  const graph = routes ? links.filter(([on]) => on === index).map((link) => pointsOf(link.slice(1), 2)) : [];
  return (
    <>
      <path class="walls" d={ringsOf(layoutOf(scene, index).walls, from)} />
      <path class="crowd" d={lines(people.map((point) => [point, point]))} />
      <path class="thin graph" d={lines(graph)} />
      <path class="thin nodes" d={lines(graph.flat().map((point) => [point, point]))} />
      {longest && <path class="thin longest" d={lines(splitByFloor(scene, longest.xyz).get(index) ?? [])} />}
    </>
  );
}

export function Drawing(props: Props) {
  const { things, floor, below, building, routes, roomId, anchor } = props;
  return useMemo(() => {
    const rooms = things.filter(isRoom);
    const ofKind = (...kinds: string[]) => things.filter(({ kind }) => kinds.includes(kind));
    const [cutOff, exits] = [new Set(building?.unreachable_rooms), new Set(building?.scene.exits.map(({ id }) => id))];
    const keyOf = ({ path }: Thing) => path.join();
    return (
      <>
        <path
          class="thin below"
          d={ringsOf(
            below.flatMap(({ shape }) => shape),
            anchor,
          )}
        />
        {rooms.map((room) => (
          <path
            key={keyOf(room)}
            class={cutOff.has(room.id) ? "thin room cut-off" : "thin room"}
            d={ringsOf(room.shape, anchor)}
          />
        ))}
        <path
          class="thin voids"
          d={ringsOf(
            rooms.flatMap(({ data }) => ringsIn(data.voids)),
            anchor,
          )}
        />
        <path
          class="thin areas"
          d={ringsOf(
            ofKind("people").map(({ data }) => boxIn(data.area)),
            anchor,
          )}
        />
        <path class="thin furniture" d={ringsOf(ofKind("obstacles").flatMap(copiesOf), anchor)} />
        {ofKind("stairs").map((thing) => (
          <Stair key={keyOf(thing)} thing={thing} anchor={anchor} />
        ))}
        <Built {...{ building, floor, routes, roomId, anchor }} />
        {ofKind("doors", "windows", "lifts").map((thing) => (
          <Opening key={keyOf(thing)} {...{ thing, rooms, anchor }} isExit={exits.has(thing.id)} />
        ))}
      </>
    );
  }, [things, floor, below, building, routes, roomId, anchor]);
}
