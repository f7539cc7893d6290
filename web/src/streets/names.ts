import type { Signal } from "../gen/scene_pb.ts";

export function junctionName({ id, approaches }: Signal): string {
  const streets = [...new Set(approaches.map(({ name }) => name).filter(Boolean))];
  return streets.length > 0 ? `${streets.slice(0, 2).join(" / ")} (${id})` : id;
}
