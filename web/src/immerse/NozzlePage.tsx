import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "../geometry.ts";
import { useBeat } from "../instruct/asking.ts";
import type { Drill } from "../net/drill.ts";
import { Phone, type PhoneControl } from "./phone.ts";
import { text as all } from "./texts.ts";
import "./immerse.css";

const text = all.phone;
const looksEveryMs = 500;
const controls: PhoneControl[] = ["use", "pin", "left", "forward", "right", "back", "lever"];

export function NozzlePage({ drill }: { drill: Drill }) {
  const [phone, setPhone] = useState<Phone | null>(null);
  const finger = useRef<Point | null>(null);
  useBeat(looksEveryMs);
  useLayoutEffect(() => {
    const made = new Phone(drill);
    setPhone(made);
    return () => made.dispose();
  }, [drill]);
  if (!phone) return null;

  const slide = ({ clientX: x, clientY: y, buttons }: PointerEvent) => {
    if (finger.current && buttons !== 0) phone.drag(x - finger.current.x, y - finger.current.y);
    finger.current = { x, y };
  };
  const grip = (event: PointerEvent) => {
    finger.current = { x: event.clientX, y: event.clientY };
  };
  return (
    <main class="nozzle-page" onPointerDown={grip} onPointerMove={slide}>
      <header>
        <h1>{text.title}</h1>
        <p role="status">{phone.senses ? text.hint : isSecureContext ? text.noSensor : text.needsHttps}</p>
      </header>
      <button type="button" class="recentre" onClick={() => phone.recentre()}>
        {text.recentre}
      </button>
      {controls.map((control) => (
        <button
          key={control}
          type="button"
          style={{ gridArea: control }}
          class={control}
          onPointerDown={() => phone.hold(control, true)}
          onPointerUp={() => phone.hold(control, false)}
          onPointerOut={() => phone.hold(control, false)}
          onKeyDown={({ key }) => key === " " && phone.hold(control, true)}
          onKeyUp={() => phone.hold(control, false)}
          onContextMenu={(event) => event.preventDefault()}
        >
          {text.controls[control]}
        </button>
      ))}
    </main>
  );
}
