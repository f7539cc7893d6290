import { useEffect, useRef, useState } from "preact/hooks";
import { useBeat } from "../instruct/asking.ts";
import { Button, Dialog, Trouble } from "../instruct/parts.tsx";
import { deviceMemory } from "../net/memory.ts";
import { connectedPads, controlNames, keepFitting, type Travel, travelIn, valuesOf } from "./gamepad.ts";
import { text as all } from "./texts.ts";

const text = all.wheel;

/** Learns which axis is which, and how far each goes. */
export function WheelSetup({ close }: { close(): void }) {
  const [found, setFound] = useState<Travel[]>([]);
  const [trouble, setTrouble] = useState("");
  const readings = useRef<number[][]>([]);
  const beat = useBeat(30);
  const pads = connectedPads();
  const pad = pads.find(({ mapping }) => mapping !== "standard") ?? pads.at(0);
  useEffect(() => {
    if (pad) readings.current = [...readings.current.slice(-2000), valuesOf(pad)];
  }, [beat]);
  const next = () => {
    const travel = travelIn(readings.current);
    readings.current = [];
    setTrouble(travel ? "" : text.unmoved);
    if (!travel || !pad) return;
    const [steering, throttle, brake] = [...found, travel];
    if (!brake) return setFound([...found, travel]);
    keepFitting(deviceMemory, pad, { steering, throttle, brake });
    close();
  };
  return (
    <Dialog title={text.open} close={close}>
      <p role="status">{pad ? text.steps[controlNames[found.length]] : text.none}</p>
      <Trouble why={trouble} />
      <Button kind="primary" disabled={!pad} act={next}>
        {text.next}
      </Button>
    </Dialog>
  );
}
