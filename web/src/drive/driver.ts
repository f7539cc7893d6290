import type { Screen } from "../app/screen.ts";
import { type Event, type Frame, Frame_State } from "../gen/live_pb.ts";
import type { Streets, Streets_Drive, Vehicle } from "../gen/scene_pb.ts";
import { turnBetween } from "../geometry.ts";
import type { LiveDrill, Pedals } from "../net/drill.ts";
import { tabMemory } from "../net/memory.ts";
import { type Car, Light, type Mover } from "../net/traffic.ts";
import type { Viewpoint } from "../scene/stage.ts";
import { Soundscape } from "../sound/soundscape.ts";
import { isIndicating } from "../streets/vehicles.ts";
import { DriverCamera, type DriverView } from "./camera.ts";
import { Prediction } from "./car.ts";
import { Cockpit, type Switch } from "./cockpit.ts";
import { Reactions } from "./reactions.ts";
import { CabSounds } from "./sounds.ts";

const pedalsEveryMs = 50;
const padsEveryMs = 4;
const indicators = Light.left | Light.right;
// An indicator goes off by itself once the vehicle has turned this far its way, and the wheel has come back.
const cancelsAfterRad = 0.7;

/** One trainee's time at the wheel: joins the controls, the vehicle, the camera and the sounds to the server. */
export class Driver {
  pedals: Pedals = { throttle: 0, brake: 0, steering: 0, switches: 0 };
  /** As the server last told of it. */
  car: Car;
  shown: Mover;
  view: DriverView = tabMemory.get("driverView") === "behind" ? "behind" : "cab";
  helping = true;
  /** The last event that they should be told of. */
  news: Event | null = null;
  readonly cockpit: Cockpit;
  readonly sounds: Soundscape;

  private readonly prediction: Prediction;
  private readonly camera: DriverCamera;
  private readonly cab: CabSounds;
  private readonly reactions: Reactions;
  private readonly stops: (() => void)[];
  private frame: Frame;
  private indicatedAt = 0;
  private tickedMs = performance.now();

  constructor(
    private readonly drill: LiveDrill,
    screen: Screen,
    private readonly given: { streets: Streets; drive: Streets_Drive; vehicle: Vehicle; car: Car },
    private readonly changed: () => void,
  ) {
    this.car = this.shown = given.car;
    this.pedals.switches = given.car.lights & (Light.siren | Light.reverse);
    this.frame = drill.frame;
    this.sounds = new Soundscape(drill);
    this.cab = new CabSounds(this.sounds.audio);
    this.prediction = new Prediction(given.vehicle, given.car, performance.now());
    this.camera = new DriverCamera(drill.scene.groundZ, given.streets.leftHand);
    this.reactions = new Reactions((to, seconds) => {
      if (this.running) drill.send({ case: "reaction", value: { toCue: to === "cue", seconds } });
    });
    this.cockpit = new Cockpit({ flick: (name) => this.flick(name), braked: (atMs) => this.reactions.braked(atMs) });
    const timers = [
      setInterval(() => this.tick(), pedalsEveryMs),
      setInterval(() => this.cockpit.readPads(), padsEveryMs),
    ];
    this.stops = [
      () => timers.map(clearInterval),
      drill.subscribe(() => this.hearServer()),
      screen.direct((_, seconds) => this.direct(seconds)),
    ];
  }

  get drive(): Streets_Drive {
    return this.given.drive;
  }

  get running(): boolean {
    return this.drill.link === "open" && this.drill.frame.state === Frame_State.RUNNING;
  }

  isOn(light: number): boolean {
    return (this.pedals.switches & light) !== 0;
  }

  flick(name: Switch): void {
    let { switches } = this.pedals;
    if (name === "left" || name === "right") {
      switches = (switches & ~indicators) | (this.isOn(Light[name]) ? 0 : Light[name]);
      this.indicatedAt = this.shown.heading;
    }
    if (name === "siren" && this.given.vehicle.emergency) switches ^= Light.siren;
    if (name === "reverse") switches ^= Light.reverse;
    this.pedals = { ...this.pedals, switches };
    if (name === "view") this.view = this.view === "cab" ? "behind" : "cab";
    if (name === "mute") this.sounds.toggleMuted();
    if (name === "help") this.helping = !this.helping;
    tabMemory.set("driverView", this.view);
    this.changed();
  }

  dispose(): void {
    for (const stop of this.stops) stop();
    this.cockpit.dispose();
    this.sounds.dispose();
  }

  private get listener() {
    const { x, y, heading } = this.shown;
    return { x, y, z: this.drill.scene.groundZ + 1, heading };
  }

  private hearServer(): void {
    const { frame, traffic } = this.drill;
    const car = traffic.carOf(this.car.person);
    if (frame === this.frame || !car) return;
    const nowMs = performance.now();
    if (car.jumps !== this.car.jumps) this.reactions.forget();
    [this.frame, this.car] = [frame, car];
    this.sounds.hearNews(this.listener);
    this.prediction.correct(car, frame.you?.sequence ?? 0, nowMs, this.running);
    for (const event of frame.events) {
      const isOwn = event.subject === String(car.person);
      if (event.kind === "cue") {
        this.cab.cue();
        this.reactions.cued(nowMs + 1000 * (this.sounds.audio.outputLatency || 0), this.cockpit.isBraking);
      }
      if (isOwn && event.kind === "collision") this.cab.thud();
      if (isOwn && event.kind === "trial_began") this.helping = false;
      if (event.kind === "cue" || (isOwn && ["collision", "ran_red"].includes(event.kind))) this.news = event;
    }
  }

  private tick(): void {
    const nowMs = performance.now();
    const reading = this.cockpit.take(Math.min((nowMs - this.tickedMs) / 1000, 0.3));
    this.tickedMs = nowMs;
    this.shown = this.prediction.at(nowMs, this.running);
    const { speed, heading } = this.shown;
    const turned = turnBetween(this.indicatedAt, heading) * (this.isOn(Light.left) ? 1 : -1);
    const cancels = turned > cancelsAfterRad && Math.abs(reading.steering) < 0.1;
    const before = this.pedals;
    this.pedals = { ...reading, switches: before.switches & (cancels ? ~indicators : ~0) };
    if (this.running) this.prediction.note(this.drill.sendPose(this.pedals), this.pedals, nowMs);
    if (this.running && reading.throttle > 0 && before.throttle === 0) this.helping = false;

    this.cab.muted = this.sounds.muted;
    const blinking = this.isOn(indicators) && isIndicating(nowMs / 1000 + this.car.look / 10);
    this.cab.hear(this.running, speed, reading.throttle, blinking);
    this.sounds.hear(this.listener);
    this.changed();
  }

  private direct(seconds: number): Viewpoint {
    const { car } = this;
    const nowMs = performance.now();
    this.reactions.shown(car.line?.signal ?? -1, this.drill.traffic.letterAhead(car), nowMs, this.cockpit.isBraking);
    return this.camera.look(this.view, this.prediction.at(nowMs, this.running), car.person, seconds);
  }
}
