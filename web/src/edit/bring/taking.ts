// Taking a part of an imported scenario into the one that is being edited.
import { namer } from "../model/names.ts";
import { Refusal, removeRoom, renumber } from "../model/rooms.ts";
import { areaOf, heartOf } from "../model/shapes.ts";
import { type Floor, mappingsAt, pairOf, roomsOn } from "../model/things.ts";
import { append, copyOf, type Mapping, type Path } from "../text/value.ts";
import { texts } from "../texts.ts";

export function takeFloor(data: Mapping, floor: Floor, found: Mapping): Path {
  for (const room of roomsOn(data, floor)) removeRoom(data, floor, room);
  const { rooms, doors, windows, obstacles } = copyOf(found);
  const parts = { rooms, doors, windows, obstacles };
  renumber(data, parts, (id) => id.replace(/-\d+$/, ""));
  Object.assign(floor.data, parts);
  return floor.path;
}

/** Each stands in the floor's largest room, 2 m from the one before. */
export function takeMeshes(data: Mapping, floor: Floor, found: Mapping, list: "scenery" | "items"): Path | undefined {
  const [room] = roomsOn(data, floor).sort((a, b) => areaOf(b.shape) - areaOf(a.shape));
  if (!room) throw new Refusal(texts.refusals.outside);
  const [name, heart] = [namer(data), heartOf(room.shape)];
  const paths = mappingsAt(found, ["meshes"]).map(({ data: mesh, id: stem }, index) => {
    const [type, at] = [name(`${stem}-mesh`), pairOf({ x: heart.x + 2 * index, y: heart.y })];
    append(data, ["meshes"], { ...copyOf(mesh), id: type, name: stem });
    const where = list === "items" ? { type, room: room.id } : { mesh: type, floor: floor.id };
    return append(data, [list], { id: name(stem), ...where, at });
  });
  return paths.at(-1);
}
