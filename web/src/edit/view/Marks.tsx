// What keeps its size on the screen: names, badges and distances.
import { type Sheet, toPixels } from "../../plan/sheet.ts";
import type { Checked } from "../checking.ts";
import { heartOf } from "../model/shapes.ts";
import type { Kind, Thing } from "../model/things.ts";
import { startsWith, textOf } from "../text/value.ts";
import { texts } from "../texts.ts";
import { isRoom } from "./Drawing.tsx";

export const badgeRadiusPx = 9;

/** A colour, and a figure within 6 pixels of the origin. */
const badges: Partial<Record<Kind, [colour: string, figure: string]>> = {
  people: ["#0b5cad", ""],
  starts: ["#6b3fa0", "M-2.5-4 4 0-2.5 4Z"],
  items: ["#9a6a1f", "M-4-3h8v6h-8zM-4 0h8"],
  scenery: ["#9a6a1f", "M0-5l4.5 2.5v5L0 5l-4.5-2.5v-5zM-4.5-2.5 0 0l4.5-2.5M0 0v5"],
  fires: ["#e2570f", "M0-5C1-2 4-1 3 3 2 5-2 5-3 3-4 0-1-1 0-5Z"],
  extinguishers: ["#c8102e", "M-1.5-2h3v7h-3zM0-2v-3h3M0-5h-3v4"],
  call_points: ["#c8102e", "M-4-4h8v8h-8zM-.5 0h1"],
  isolators: ["#586572", "M0-5v5M-3-3a4.3 4.3 0 1 0 6 0"],
  fans: ["#586572", "M-4-4 4 4V-4L-4 4Z"],
  detectors: ["#586572", "M-5-3h10l-2 4h-6zM-2 4h4"],
  sprinklers: ["#1387a8", "M0-5v4M-4 4l2-3M0 5V1M4 4 2 1"],
  signs: ["#087a42", "M-5 0h9M1-4l4 4-4 4"],
  assembly_points: ["#087a42", "M-5-5l3 3M5-5 2-2M-5 5l3-3M5 5 2 2"],
  walls: ["#7a6a5a", "M-5-3h10v6h-10zM-5 0h10M0-3v3"],
  lifts: ["#586572", "M-3-1l3-4 3 4zM-3 1l3 4 3-4z"],
};

export const hasBadge = ({ kind }: Thing): boolean => kind in badges;

/** A group's badge stands clear of its room's name. */
export const badgeOffsetPx = ({ kind, data }: Thing): number =>
  kind === "people" && !data.at && !data.entrance ? -24 : 0;

const letterPx = 6.2;

interface Props {
  things: Thing[];
  sheet: Sheet;
  checked: Checked | null;
  routes: boolean;
}

export function Marks({ things, sheet, checked, routes }: Props) {
  const building = checked?.building;
  const metres = new Map(building?.travel.map((way) => [way.room, way.metres]));
  const errors = checked?.problems.filter(({ severity }) => severity === "error") ?? [];
  const placed = (point: { x: number; y: number }, upPx = 0) => {
    const { x, y } = toPixels(sheet, point);
    const shows = x > -50 && y > -50 && x < sheet.width + 50 && y < sheet.height + 50;
    return shows ? `translate(${x.toFixed(1)} ${(y + upPx).toFixed(1)})` : undefined;
  };
  const label = (room: Thing) => {
    const heart = heartOf(room.shape ?? []);
    const [name, transform] = [textOf(room.data.name) || room.id, placed(heart)];
    const far = routes ? metres.get(room.id) : undefined;
    const note = building?.unreachable_rooms.includes(room.id) ? texts.noWayOut : far ? texts.toExit(far) : "";
    const fits = (words: string) => words.length * letterPx < heart.width * sheet.pixelsPerMetre;
    return (
      transform && (
        <text key={room.path.join()} transform={transform}>
          {fits(name) && <tspan>{name}</tspan>}
          {note && fits(note) && (
            <tspan x={0} y={15} class={far ? "far" : "cut-off"}>
              {note}
            </tspan>
          )}
        </text>
      )
    );
  };
  const badge = (thing: Thing) => {
    const [colour, figure] = badges[thing.kind] ?? ["", ""];
    const transform = placed(thing.points[0], badgeOffsetPx(thing));
    return (
      transform && (
        <g key={thing.path.join()} class="badge-mark" transform={transform}>
          <title>{thing.id || texts.sentence(thing.kind)}</title>
          <circle r={badgeRadiusPx} fill={colour} />
          {figure ? <path d={figure} /> : <text y={3.5}>{textOf(thing.data.count) || thing.points.length}</text>}
        </g>
      )
    );
  };
  const faulty = things.filter((thing) => errors.some(({ path }) => startsWith(path, thing.path)));
  return (
    <>
      {things.filter(isRoom).map(label)}
      {things.filter(hasBadge).map(badge)}
      {faulty.map((thing) => {
        const transform = placed(thing.shape ? heartOf(thing.shape) : thing.points[0], badgeOffsetPx(thing));
        return transform && <circle key={thing.path.join()} class="fault" r={15} transform={transform} />;
      })}
    </>
  );
}
