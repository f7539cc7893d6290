// Smooth motion from reports that come five times a second.
import { turnBetween } from "../geometry.ts";
import { ticksPerSecond } from "../net/timeline.ts";
import type { Mover } from "../net/traffic.ts";

const lagS = 0.2;
const farthestGlideM = 8;
const longestGuessS = 0.6;

/** Where it will be after going straight on for some ticks, or was. */
export function reckoned(mover: Mover, ticks: number): Mover {
  const metres = mover.speed * Math.max(Math.min(ticks / ticksPerSecond, longestGuessS), -longestGuessS);
  return { ...mover, x: mover.x + Math.cos(mover.heading) * metres, y: mover.y + Math.sin(mover.heading) * metres };
}

/** Where to show something that was shown at `shown`, a few ticks and seconds ago, and should now be at `goal`. */
export function glided(shown: Mover | undefined, goal: Mover, ticks: number, seconds: number): Mover {
  if (shown?.kind !== goal.kind) return goal;
  const carried = reckoned({ ...goal, x: shown.x, y: shown.y }, ticks);
  if (Math.hypot(carried.x - goal.x, carried.y - goal.y) > farthestGlideM) return goal;
  const rest = Math.exp(-seconds / lagS);
  return {
    ...goal,
    x: goal.x + (carried.x - goal.x) * rest,
    y: goal.y + (carried.y - goal.y) * rest,
    heading: goal.heading + turnBetween(goal.heading, shown.heading) * rest,
  };
}
