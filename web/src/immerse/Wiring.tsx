import { useState } from "preact/hooks";
import { Section } from "../app/widgets.tsx";
import { connectedPads, type Travel, travelIn, valuesOf } from "../drive/gamepad.ts";
import { useBeat } from "../instruct/asking.ts";
import { Button, Trouble } from "../instruct/parts.tsx";
import { deviceMemory } from "../net/memory.ts";
import { keepWiring } from "../play/gamepad.ts";
import { text as all } from "./texts.ts";

const text = all.wiring;
const looksEveryMs = 500;

/** Learns which of a gamepad's buttons a real extinguisher's pin and lever are, and which way each switches. */
export function Wiring() {
  // At rest, with the pin out, and with the lever squeezed as well.
  const [readings, setReadings] = useState<number[][]>([]);
  const [trouble, setTrouble] = useState("");
  useBeat(looksEveryMs);
  const padNow = () => connectedPads().find(({ mapping }) => mapping !== "standard") ?? connectedPads().at(0);
  const next = () => {
    const pad = padNow();
    if (!pad) return;
    const taken = [...(readings.length === 3 ? [] : readings), valuesOf(pad)];
    const [pin, lever]: (Travel | undefined)[] = taken.slice(1).map((values, i) => travelIn([values, taken[i]]));
    const unmoved = taken.length > 1 && !(taken.length === 2 ? pin : lever);
    setTrouble(unmoved ? text.unmoved : "");
    if (!unmoved) setReadings(taken);
    if (pin && lever) keepWiring(deviceMemory, pad, { pin, lever });
  };
  return (
    <Section title={text.title}>
      <p role="status">{padNow() ? text.steps[readings.length] : text.none}</p>
      <Trouble why={trouble} />
      {padNow() && <Button act={next}>{readings.length === 3 ? text.again : text.next}</Button>}
    </Section>
  );
}
