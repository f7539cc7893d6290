// Sounds in words, for those who cannot hear them.
import type { Spot } from "../fire/cells.ts";
import { bearingOf, type Ears } from "./ears.ts";
import { text } from "./texts.ts";

const closeM = 1.5;
const otherFloorM = 2.6;

export function captionOf(sound: keyof typeof text.sounds, spot: Spot, ears: Ears): string {
  const { right, ahead } = bearingOf(ears, spot);
  const rise = spot.z - ears.z;
  const level = Math.abs(ahead) > Math.abs(right) ? (ahead > 0 ? "ahead" : "behind") : right > 0 ? "right" : "left";
  const near = Math.hypot(right, ahead) < closeM ? "close" : level;
  const side = rise > otherFloorM ? "above" : rise < -otherFloorM ? "below" : near;
  return text.caption(text.sounds[sound], text.sides[side], (ears.doorsTo?.(spot) ?? 0) >= 1);
}

/** The one that is heard best, or none. */
export function loudestOf<Source extends Spot>(sources: readonly Source[], ears: Ears): Source | undefined {
  const remoteness = (spot: Spot) =>
    (1 + Math.hypot(spot.x - ears.x, spot.y - ears.y, 3 * (spot.z - ears.z))) * 4 ** (ears.doorsTo?.(spot) ?? 0);
  return sources
    .map((source) => ({ source, remote: remoteness(source) }))
    .sort((a, b) => a.remote - b.remote)
    .at(0)?.source;
}
