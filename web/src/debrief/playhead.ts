import { useMemo, useState } from "preact/hooks";
import { Frame_State } from "../gen/live_pb.ts";
import { clamp } from "../geometry.ts";
import { Relay } from "../instruct/relay.ts";
import type { LiveDrill } from "../net/drill.ts";
import { ticksPerSecond } from "../net/timeline.ts";

interface Steering {
  time_s?: number;
  playing?: boolean;
  speed?: number;
}

// Each request costs every trainee a whole frame, so they go no oftener than frames do.
const gapMs = 100;

export interface Playhead {
  tick: number;
  playing: boolean;
  speed: number;
  /** Only the instructor has these. They keep their identity. */
  controls: { steer(change: Steering): Promise<void>; seek(tick: number): Promise<void> } | null;
}

/** Where the replay stands. What the instructor has asked for shows at once, until the server has caught up. */
export function usePlayhead(drill: LiveDrill, endTick: number): Playhead {
  const [asked, setAsked] = useState<Steering>({});
  const controls = useMemo(() => {
    const relay = new Relay<Steering>((change) => drill.api.call("POST", "debrief", change), gapMs);
    const steer = async (change: Steering) => {
      setAsked((before) => ({ ...before, ...change }));
      await relay.ask(change);
      setAsked({});
    };
    return { steer, seek: (tick: number) => steer({ time_s: clamp(tick, 0, endTick) / ticksPerSecond }) };
  }, [drill, endTick]);
  const { tick, pastTick, state, speed } = drill.frame;
  return {
    tick: asked.time_s === undefined ? tick + pastTick : asked.time_s * ticksPerSecond,
    playing: asked.playing ?? state === Frame_State.RUNNING,
    // The wire's float is not quite the number that was asked for.
    speed: asked.speed ?? Number(speed.toPrecision(4)),
    controls: drill.leadsDebrief ? controls : null,
  };
}
