import { Light } from "../net/traffic.ts";
import { isIndicating } from "../streets/vehicles.ts";
import type { Held, Switch } from "./cockpit.ts";
import type { Driver } from "./driver.ts";
import { text } from "./texts.ts";

const topKmh = 140;
const degreesAt = (kmh: number) => -120 + (240 * Math.min(kmh, topKmh)) / topKmh;
const marks = Array.from({ length: topKmh / 20 + 1 }, (_, index) => 20 * index);
const symbols: Record<Held, string> = { left: "◀", right: "▶", brake: "■", throttle: "▲" };

function Speedometer({ driver }: { driver: Driver }) {
  const kmh = Math.abs(driver.shown.speed) * 3.6;
  const blinks = isIndicating(performance.now() / 1000 + driver.car.look / 10);
  return (
    <div class="speedometer">
      <svg viewBox="-70 -54 140 92" aria-hidden="true">
        <circle r="52" />
        {marks.map((mark) => {
          const angle = (degreesAt(mark) * Math.PI) / 180;
          return (
            <g key={mark}>
              <path d="M0 -50v5" transform={`rotate(${degreesAt(mark)})`} />
              <text x={36 * Math.sin(angle)} y={3 - 36 * Math.cos(angle)}>
                {mark}
              </text>
            </g>
          );
        })}
        <path class="needle" d="M0 6V-44" transform={`rotate(${degreesAt(kmh)})`} />
        <path class="telltale" data-lit={blinks && driver.isOn(Light.left)} d="M-69 -40l12 -8v16z" />
        <path class="telltale" data-lit={blinks && driver.isOn(Light.right)} d="M69 -40l-12 -8v16z" />
      </svg>
      <p>
        <output aria-label={text.speed} aria-live="off">
          {Math.round(kmh)}
        </output>{" "}
        {text.kmh}
      </p>
    </div>
  );
}

export function SwitchButton({ driver, name, on }: { driver: Driver; name: Switch; on: boolean }) {
  const [key, words] = text.switches[name];
  return (
    <button type="button" aria-pressed={on} aria-keyshortcuts={key} onClick={() => driver.flick(name)}>
      <kbd>{key}</kbd>
      {words}
    </button>
  );
}

/** For a finger. */
function HeldButtons({ driver: { cockpit }, names }: { driver: Driver; names: Held[] }) {
  return (
    <div class="held">
      {names.map((name) => (
        <button
          key={name}
          type="button"
          aria-label={text.held[name]}
          onPointerDown={(event) => cockpit.hold(name, true, event.timeStamp)}
          onPointerUp={(event) => cockpit.hold(name, false, event.timeStamp)}
          onPointerOut={(event) => cockpit.hold(name, false, event.timeStamp)}
          onContextMenu={(event) => event.preventDefault()}
        >
          {symbols[name]}
        </button>
      ))}
    </div>
  );
}

export function Dashboard({ driver }: { driver: Driver }) {
  const button = (name: "left" | "right" | "siren" | "reverse") => (
    <SwitchButton driver={driver} name={name} on={driver.isOn(Light[name])} />
  );
  return (
    <div class="dashboard" data-view={driver.view}>
      <HeldButtons driver={driver} names={["left", "right"]} />
      <div class="switches">
        {driver.drive.vehicle?.emergency && button("siren")}
        {button("left")}
      </div>
      <Speedometer driver={driver} />
      <div class="switches">
        {button("reverse")}
        {button("right")}
      </div>
      <HeldButtons driver={driver} names={["brake", "throttle"]} />
    </div>
  );
}
