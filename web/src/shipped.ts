import type { Scene } from "./gen/scene_pb.ts";
import { language } from "./language.ts";
import { german } from "./shipped.de.ts";

/** Words of a shipped scenario or catalogue in the page's language. Any others stay as their author wrote them. */
export const shipped = (words: string): string => (language === "de" && german.get(words)) || words;

export function translate(scene: Scene): Scene {
  scene.name = shipped(scene.name);
  scene.briefing = shipped(scene.briefing);
  scene.labels = scene.labels.map(shipped);
  for (const unit of scene.extinguishers) unit.name = shipped(unit.name);
  for (const item of scene.items) item.type = shipped(item.type);
  return scene;
}
