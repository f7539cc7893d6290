import type { Scene } from "../gen/scene_pb.ts";
import { text } from "./texts.ts";
import "./streets.css";

/** OpenStreetMap's licence asks for this wherever its data shows. */
export const Credit = ({ scene }: { scene: Scene }) =>
  scene.streets?.copyright ? <small class="map-credit">{text.credit(scene.streets.copyright)}</small> : null;
