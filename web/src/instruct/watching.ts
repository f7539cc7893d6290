import { useCallback, useState } from "preact/hooks";
import type { Screen } from "../app/screen.ts";
import type { Point } from "../geometry.ts";
import type { LiveDrill } from "../net/drill.ts";
import { Activity } from "../net/people.ts";
import { floorAt } from "../plan/floors.ts";
import type { Focus } from "./orbit.ts";

export const viewNames = ["orbit", "plan"] as const;
export type ViewName = (typeof viewNames)[number];

/** What someone without a body has chosen to look at, and the ways to change it. */
export interface Watching {
  view: ViewName;
  /** Whom they follow, even while that person is not there. */
  followed: number | null;
  /** The followed person only while they are there. */
  focus: Focus;
  /** The floor on show, or null for the whole building. */
  floor: number | null;
  eyes: boolean;
  showView(view: ViewName): void;
  showFloor(floor: number | null): void;
  follow(person: number, eyes?: boolean): void;
  showStreet(where: () => Point | undefined): void;
}

export function useWatching(
  { scene, people, traffic }: LiveDrill,
  { flat }: Screen,
  first: number | null = null,
): Watching {
  const groundFloor = floorAt(scene, scene.groundZ);
  const [wanted, setWanted] = useState<Focus & { view: ViewName; eyes: boolean }>({
    view: "orbit",
    floor: groundFloor,
    person: first,
    eyes: false,
  });
  const { view, person: followed, eyes } = flat ? { ...wanted, view: "plan" as const, eyes: false } : wanted;
  const there = followed !== null && followed < people.count && people.activity[followed] !== Activity.gone;
  // A new scenario may have fewer floors.
  const ownFloor = wanted.floor !== null && wanted.floor >= scene.floors.length ? groundFloor : wanted.floor;
  const floor = there ? floorAt(scene, people.z[followed]) : ownFloor;
  const theirCar = useCallback(() => traffic.carOf(followed), [traffic, followed]);
  return {
    view,
    followed,
    focus: { floor: ownFloor, person: there ? followed : null, street: theirCar() ? theirCar : wanted.street },
    floor: view === "plan" ? (floor ?? groundFloor) : floor,
    eyes,
    showView: (view) => setWanted((now) => ({ ...now, view, eyes: false })),
    showFloor: (floor) => setWanted((now) => ({ ...now, floor, person: null, street: undefined, eyes: false })),
    showStreet: (street) => setWanted((now) => ({ ...now, floor: groundFloor, person: null, street, eyes: false })),
    follow: (person, eyes = false) =>
      setWanted((now) => ({ ...now, person, street: undefined, eyes, view: eyes ? "orbit" : now.view })),
  };
}
