import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { useRefresh, useWhileNew } from "../app/widgets.tsx";
import { type Event, Frame_State } from "../gen/live_pb.ts";
import { EnterHeadset, useInWorld } from "../immerse/parts.tsx";
import { Button } from "../instruct/parts.tsx";
import type { LiveDrill } from "../net/drill.ts";
import { ticksPerSecond } from "../net/timeline.ts";
import { Drawing } from "../plan/drawing.ts";
import { floorAt } from "../plan/floors.ts";
import { type Painter, PlanCanvas } from "../plan/PlanCanvas.tsx";
import { Announcement } from "../play/announce.tsx";
import { FlatView } from "../play/FlatView.tsx";
import { StatusBar } from "../play/StatusBar.tsx";
import type { StatusLine } from "../play/status.ts";
import type { PageProps } from "../play/TraineePage.tsx";
import { Captions } from "../sound/Captions.tsx";
import { Credit } from "../streets/Credit.tsx";
import { drawStreets } from "../streets/on_plan.ts";
import { texts } from "../texts.ts";
import { Dashboard, SwitchButton } from "./Dashboard.tsx";
import { Driver } from "./driver.ts";
import { text } from "./texts.ts";
import { WheelSetup } from "./WheelSetup.tsx";
import "./drive.css";

const newsShownMs = 3000;
const mapAcrossM = 260;
const mapEveryTicks = 8;

interface Props {
  drill: LiveDrill;
  driver: Driver;
}

export function DriverPage({ drill, screen, entry, menu }: PageProps) {
  const refresh = useRefresh();
  const [driver, setDriver] = useState<Driver | null>(null);
  const [sheet, setSheet] = useState<"menu" | "wheel" | null>(null);
  useLayoutEffect(() => {
    const { streets } = drill.scene;
    const car = drill.traffic.carOf(drill.frame.you?.person);
    const drive = car && streets?.drives[car.drive];
    if (!streets || !car || !drive?.vehicle) return undefined;
    const made = new Driver(drill, screen, { streets, drive, vehicle: drive.vehicle, car }, refresh);
    setDriver(made);
    return () => made.dispose();
  }, [drill, screen, refresh, drill.bodyKey]);
  const status = driver && statusOf({ drill, driver }, () => entry.again());
  const speed = driver && { tone: "", words: `${Math.round(3.6 * Math.abs(driver.car.speed))} ${text.kmh}` };
  const inWorld = useInWorld(screen, [status ?? [], speed ?? []].flat());
  if (!driver) return null;

  const close = () => setSheet(null);
  const { x, y, heading } = driver.car;
  return (
    <main
      class="trainee driver"
      data-in-world={inWorld}
      data-place={JSON.stringify({ x, y, heading, speed: driver.car.speed })}
    >
      {screen.flat && (
        <FlatView drill={drill} acrossM={90} self={() => ({ ...driver.shown, z: drill.scene.groundZ })} />
      )}
      <Dashboard driver={driver} />
      <Captions sounds={driver.sounds} />
      <div class="hud" inert={sheet !== null}>
        <header>
          <Button act={"leave" in menu ? menu.leave : () => setSheet("menu")}>{texts.home}</Button>
          <span class="clock" role="timer" aria-label={texts.result.time}>
            {texts.clock(drill.frame.tick / ticksPerSecond)}
          </span>
        </header>
        {status && <StatusBar {...status} />}
        <div class="corner">
          {!drill.scene.streets?.trials && <StreetMap drill={drill} driver={driver} />}
          <SwitchButton driver={driver} name="view" on={driver.view === "behind"} />
          <SwitchButton driver={driver} name="mute" on={driver.sounds.muted} />
          <EnterHeadset drill={drill} screen={screen} />
          <SwitchButton driver={driver} name="help" on={driver.helping} />
          <Credit scene={drill.scene} />
        </div>
        {driver.helping && <Help drill={drill} setUpWheel={() => setSheet("wheel")} />}
        <News driver={driver} />
      </div>
      {sheet === "menu" && "render" in menu && <div class="veil">{menu.render(close)}</div>}
      {sheet === "wheel" && <WheelSetup close={close} />}
      <Announcement drill={drill} />
    </main>
  );
}

function statusOf({ drill, driver: { car, drive } }: Props, again: () => void): StatusLine | null {
  const { frame, welcome, scene, events } = drill;
  const own = (wanted: string) => events.filter(({ kind, subject }) => kind === wanted && subject === `${car.person}`);
  const trials = scene.streets?.trials ?? 0;
  const [arrival] = own("arrived");
  const line = (words: string, tone = "", name = "", press = again) => ({
    words,
    tone,
    offer: name && welcome.instructor ? { name, press } : undefined,
  });
  const start = () => drill.command({ do: "start" });
  if (frame.state === Frame_State.READY) return line(texts.trainee.waiting, "", texts.trainee.start, start);
  if (frame.state === Frame_State.PAUSED) return line(texts.trainee.paused, "", texts.trainee.resume, start);
  if (trials > 0 && own("trial").length >= trials) return line(text.trialsDone, "safe");
  if (frame.state === Frame_State.FINISHED) return line(texts.trainee.finished, "", texts.result.again);
  if (arrival) return line(text.arrived(arrival.detail), "safe");
  if (car.trial > 0) return line(text.trial(car.trial, trials));
  if (events.some(({ kind }) => kind === "traffic_lost")) return line(text.lost);
  return drive.routeXy.length > 0 ? line(text.follow) : null;
}

function wordsFor({ kind, detail }: Event, experiment: boolean): string {
  // A participant who is told off would drive the next trial otherwise.
  if (kind === "ran_red") return experiment ? "" : text.ranRed;
  return kind === "collision" ? text.collision(detail) : detail;
}

function News({ driver }: { driver: Driver }) {
  const news = useWhileNew(driver.news, newsShownMs);
  const words = news && wordsFor(news, driver.car.trial > 0);
  return (
    <div class="prompts" role="alert">
      {words && <p class="prompt news">{words}</p>}
    </div>
  );
}

/** Ahead is up. */
function StreetMap({ drill, driver }: Props) {
  const { scene, traffic } = drill;
  const painter = useCallback<Painter>(
    (pen, width, height) => {
      const { x, y, heading } = driver.car;
      const sheet = { centre: { x, y }, pixelsPerMetre: width / mapAcrossM, width, height };
      pen.save();
      pen.translate(width / 2, 0.75 * height);
      pen.rotate(heading - Math.PI / 2);
      pen.translate(-width / 2, -height / 2);
      if (scene.streets) drawStreets(pen, sheet, scene.streets, traffic, traffic.tick, driver.drive.routeXy);
      new Drawing(pen, sheet, scene, floorAt(scene, scene.groundZ)).building();
      pen.restore();
    },
    [scene, driver, Math.floor(traffic.tick / mapEveryTicks)],
  );
  return (
    <figure class="minimap card">
      <PlanCanvas painter={painter} label={text.map} />
    </figure>
  );
}

function Help({ drill: { scene }, setUpWheel }: { drill: LiveDrill; setUpWheel(): void }) {
  return (
    <section class="briefing card" aria-label={text.switches.help[1]}>
      {scene.rooms.length === 0 && <p>{scene.briefing}</p>}
      <dl>
        {text.keys.map(([keys, what]) => (
          <div key={what}>
            <dt>
              {keys.split(" ").map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{what}</dd>
          </div>
        ))}
      </dl>
      <p class="controls quiet">{text.pad}</p>
      <Button kind="demonstrate" act={setUpWheel}>
        {text.wheel.open}
      </Button>
    </section>
  );
}
