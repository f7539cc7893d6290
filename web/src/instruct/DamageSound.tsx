import { useEffect, useState } from "preact/hooks";
import type { LiveDrill } from "../net/drill.ts";
import { tabMemory } from "../net/memory.ts";
import { isDamaged } from "../net/scene_change.ts";
import { Booms } from "../sound/booms.ts";
import { useLatest } from "./latest.ts";
import { Check } from "./parts.tsx";
import { text } from "./texts.ts";

// The instructor hears each impact as from this far off, wherever the view is.
const heardFromM = 8;

/** Plays damage on the instructor's screen, which may be the whole class's. It offers to stop once there is any. */
export function DamageSound({ drill }: { drill: LiveDrill }) {
  const [muted, setMuted] = useState(tabMemory.get("muted") === "true");
  const latest = useLatest(muted);
  useEffect(() => {
    const audio = new AudioContext();
    const booms = new Booms(audio, drill.impacts.fresh);
    const resume = () => audio.resume().catch(() => undefined);
    addEventListener("pointerup", resume);
    const unsubscribe = drill.subscribe(() => {
      const { fresh } = drill.impacts;
      const [x, y, z] = fresh.at(0)?.atXyz ?? [0, 0, 0];
      booms.hear(fresh, drill.scene, latest.current ? null : { x: x - heardFromM, y, z, heading: 0 });
    });
    return () => {
      unsubscribe();
      removeEventListener("pointerup", resume);
      void audio.close();
    };
  }, [drill, latest]);
  if (!isDamaged(drill.scene)) return null;
  const set = (on: boolean) => {
    tabMemory.set("muted", String(!on));
    setMuted(!on);
  };
  return <Check name={text.damage.sound} on={!muted} set={set} />;
}
