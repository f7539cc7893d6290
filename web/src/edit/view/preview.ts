// Directs the 3D view at the building that is being edited.
import { useEffect, useRef } from "preact/hooks";
import type { Screen } from "../../app/screen.ts";
import type { Scene } from "../../gen/scene_pb.ts";
import { distance } from "../../geometry.ts";
import { useLatest } from "../../instruct/latest.ts";
import { Orbit } from "../../instruct/orbit.ts";
import { Activity, nobody } from "../../net/people.ts";
import { buildingBounds } from "../../plan/floors.ts";
import type { Figures } from "../../scene/stage.ts";
import type { Editing } from "../editing.ts";

function standing(xyz: number[]): Figures {
  const figures = { ...nobody(xyz.length / 3), speed: new Float32Array(xyz.length / 3) };
  for (let i = 0; i < figures.count; i++) [figures.x[i], figures.y[i], figures.z[i]] = xyz.slice(3 * i, 3 * i + 3);
  figures.activity.fill(Activity.waiting);
  figures.label.fill(1);
  return figures;
}

/** The camera stays where the user has put it, until the building has outgrown its view. */
function isFramedAlike(a: Scene, b: Scene): boolean {
  const [one, other] = [a, b].map(buildingBounds);
  const shiftM = distance(one.low, other.low) + distance(one.high, other.high);
  return (
    a.floors.length === b.floors.length &&
    a.originX === b.originX &&
    a.originY === b.originY &&
    shiftM < distance(one.low, one.high) / 5
  );
}

export function usePreview(screen: Screen, editing: Editing): void {
  const building = editing.checked?.building;
  const latest = useLatest(editing);
  const framed = useRef<{ scene: Scene; orbit: Orbit } | null>(null);
  useEffect(() => () => framed.current?.orbit.dispose(), []);
  useEffect(() => {
    if (!building || (building.scene.rooms.length === 0 && !building.scene.streets)) return undefined;
    const { scene } = building;
    if (!framed.current || !isFramedAlike(framed.current.scene, scene)) {
      framed.current?.orbit.dispose();
      framed.current = { scene, orbit: new Orbit(scene, screen.canvas) };
    }
    const { orbit } = framed.current;
    const still = { scene, figures: standing(building.people_xyz) };
    return screen.direct((figures, seconds) => {
      const floor = scene.floors.findIndex(({ id }) => id === latest.current.floor?.id);
      return orbit.look({ floor: floor < 0 ? null : floor, person: null }, figures, seconds);
    }, still);
  }, [screen, building, latest]);
}
