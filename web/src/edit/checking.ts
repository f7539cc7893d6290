// What the server makes of the text that is being edited.
import { fromBinary } from "@bufbuild/protobuf";
import { base64Decode } from "@bufbuild/protobuf/wire";
import { type Scene, SceneSchema } from "../gen/scene_pb.ts";
import type { Built, Finding, Preview } from "./answers.ts";
import type { Source } from "./text/source.ts";
import type { Path } from "./text/value.ts";

export interface Problem extends Finding {
  line: number;
  path: Path;
  severity: "error" | "warning";
}

export interface Checked {
  source: Source;
  problems: Problem[];
  /** The last that could be built. */
  building: (Omit<Built, "scene"> & { scene: Scene; encoded: string }) | null;
}

export function checked(source: Source, { errors, warnings, building }: Preview, before: Checked | null): Checked {
  const problems = (severity: Problem["severity"], list: Preview["errors"]) =>
    list.map((found) => ({ ...found, severity, path: found.line > 0 ? source.pathAt(found.line) : [] }));
  const last = before?.building ?? null;
  // The same object spares the 3D view from building it again.
  const sceneOf = (encoded: string) =>
    last?.encoded === encoded ? last.scene : fromBinary(SceneSchema, base64Decode(encoded));
  return {
    source,
    problems: [...problems("error", errors), ...problems("warning", warnings)],
    building: building ? { ...building, scene: sceneOf(building.scene), encoded: building.scene } : last,
  };
}
