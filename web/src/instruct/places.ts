// The things of a building that an instructor can pick from a list.
import { Device_Kind, type Scene } from "../gen/scene_pb.ts";
import { nameOf } from "../plan/floors.ts";
import { text as streets } from "../streets/texts.ts";
import { text } from "./texts.ts";

export interface OptionGroup {
  /** Empty for options that stand by themselves. */
  name: string;
  options: readonly { id: string; name: string }[];
}

const byFloor = (scene: Scene, things: { id: string; name: string; floor: number }[]): OptionGroup[] =>
  scene.floors.map((floor, index) => ({ name: nameOf(floor), options: things.filter((one) => one.floor === index) }));

export const plain = (options: OptionGroup["options"]): OptionGroup[] => [{ name: "", options }];

export const roomsAndFloors = (scene: Scene): OptionGroup[] => [
  { name: text.floors, options: scene.floors },
  ...byFloor(scene, scene.rooms),
];

export const startingPlaces = (scene: Scene): OptionGroup[] => [
  { name: text.seats.starts, options: scene.starts },
  { name: streets.drives, options: scene.streets?.drives ?? [] },
  ...roomsAndFloors(scene),
];

export const movesObstacle = (command: string): boolean => command === "place" || command === "remove";

export const movesDoor = (command: string): boolean => ["open", "close", "lock"].includes(command);

export const itemsToPick = (scene: Scene): OptionGroup[] =>
  byFloor(
    scene,
    scene.items.map(({ id, type, floor }) => ({ id, floor, name: text.fire.itemName(type, id) })),
  );

export const roadsToPick = (scene: Scene): OptionGroup[] =>
  plain(
    (scene.streets?.roads ?? [])
      .filter(({ drivable }) => drivable)
      .map(({ id, name }) => ({ id, name: name && `${name} (${id})` }))
      .sort((a, b) => Number(!a.name) - Number(!b.name) || nameOf(a).localeCompare(nameOf(b))),
  );

/** What a command's key may name, or null if the scene does not list that. */
export function placesFor(scene: Scene, command: string, key: string): OptionGroup[] | null {
  if (key === "target" && ["ignite", "spray", "isolate", "relight"].includes(command)) return itemsToPick(scene);
  if (key === "target" && command === "fail")
    return byFloor(
      scene,
      scene.extinguishers.map(({ id, name, floor }) => ({ id, floor, name: text.fire.itemName(name, id) })),
    );
  if (key === "target" && command === "fan") {
    const fans = scene.devices.filter(({ kind }) => kind === Device_Kind.FAN);
    return byFloor(
      scene,
      fans.map(({ id, floor }) => ({ id, floor, name: "" })),
    );
  }
  if (key === "target" && movesDoor(command)) {
    const openings = [...scene.openings].sort((a, b) => Number(a.window) - Number(b.window));
    return byFloor(
      scene,
      openings.map(({ id, floor, window, exit }) => ({ id, floor, name: text.plans.opening(id, window, exit) })),
    );
  }
  if (command === "dispatch" && (key === "from" || key === "to")) return roadsToPick(scene);
  if (command === "signal" && key === "junction")
    return plain([...streets.everyJunction, ...(scene.streets?.signals ?? []).map(({ id }) => ({ id, name: "" }))]);
  if (key === "zone") return plain(scene.zones.slice(1));
  if (key === "floor") return plain(scene.floors);
  if (key === "room" || key === "goal") return byFloor(scene, scene.rooms);
  if (key === "sweeps") return roomsAndFloors(scene);
  if (["exit", "entrance", "knows"].includes(key)) return plain(scene.exits.map(({ id }) => ({ id, name: "" })));
  return null;
}
