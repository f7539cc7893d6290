import { PerspectiveCamera } from "three";
import type { Tracking_Body, Vantage } from "../gen/live_pb.ts";
import type { Drill } from "../net/drill.ts";
import { limbsOf, numbersOf } from "../net/limbs.ts";
import type { Line } from "../play/status.ts";
import type { Output } from "../scene/eyes.ts";
import type { Figures, Moment, Viewpoint } from "../scene/moment.ts";
import { type Display, isSplit } from "./display.ts";
import { eyesOf, screenOf } from "./off_axis.ts";
import { Overlay } from "./overlay.ts";
import type { Presenter, Sensed } from "./presenter.ts";
import { fromWire, inWorld, type Placed, placedAt, put, roomAround, toWire, turnOf } from "./room.ts";
import { text } from "./texts.ts";

// Where a phone is taken to be held: before the viewer, and below their eyes.
const phoneAt = [0.12, 0.4, -0.4] as const;
// A screen that refreshes faster would be sent more than the server passes on.
const leastVantageGapS = 1 / 130;
// The server takes no message over 4 kB from a trainee.
const [mostNotices, mostCharacters] = [12, 220];

const seen = (body: Tracking_Body | undefined): Placed | undefined =>
  body?.atXyz.length === 3 && body.turnXyzw.length === 4 ? fromWire(body) : undefined;

/** One screen of a projection room. The page that leads tells those that follow what each of its pictures shows. */
export class Projection implements Presenter {
  readonly overlay = new Overlay();
  notices: readonly Line[] = [];
  private readonly cameras: PerspectiveCamera[] = [];
  private readonly head = new PerspectiveCamera();
  private unsentS = 0;

  constructor(
    readonly display: Display,
    private readonly drill: Drill,
  ) {}

  get hidesPage(): boolean {
    return isSplit(this.display);
  }

  /** For a page that follows, what it is to show. */
  get vantage(): Vantage | null {
    const { vantage, frame } = this.drill;
    const isWhole = vantage?.atXyz.length === 3 && vantage.turnXyzw.length === 4;
    return this.display.follow && isWhole && vantage.world === frame?.world ? vantage : null;
  }

  get sensed(): Sensed {
    const { tracking } = this;
    const uprightM = this.display.height;
    const tracked = seen(tracking?.head);
    const head = tracked ?? placedAt(0, 0, uprightM);
    const right = seen(tracking?.nozzle);
    const unplaced = right !== undefined && tracking?.byPhone === true;
    if (unplaced) right.at.set(...phoneAt).add(head.at);
    return {
      head,
      headTracked: tracked !== undefined,
      uprightM,
      right,
      unplaced,
      dipRad: (this.display.dip * Math.PI) / 180,
    };
  }

  get troubles(): string[] {
    const { tracking } = this;
    const second = this.display.viewers === 2 ? tracking?.secondHead : undefined;
    const bodies = { head: tracking?.head, second, [tracking?.byPhone ? "phone" : "nozzle"]: tracking?.nozzle };
    return (["head", "second", "nozzle", "phone"] as const).flatMap((name) =>
      bodies[name]?.lost ? text.lost[name] : [],
    );
  }

  /** The view of the page that leads, whose own figure it puts where that page has it. */
  follow(figures: Figures): Viewpoint | null {
    const { vantage, head, drill } = this;
    if (!vantage) return null;
    const room = fromWire(vantage);
    const { player, hiddenPerson = null, cutFloor = null, limbs, ownXyzh } = vantage;
    const [x, y, z, heading] = ownXyzh;
    const car = ownXyzh.length === 4 ? drill.traffic.carOf(player) : undefined;
    if (player !== undefined && player < figures.count && ownXyzh.length === 4)
      [figures.x[player], figures.y[player], figures.z[player], figures.heading[player]] = [x, y, z, heading];
    this.notices = vantage.notices.map((line) => ({ tone: line.split(" ")[0], words: line.replace(/^\S* /, "") }));
    put(head, inWorld(room, this.sensed.head));
    return {
      ...{ camera: head, room, player, hiddenPerson, cutFloor, markedPerson: null },
      driven: car ? { ...car, x, y, heading } : undefined,
      limbs: limbsOf((column) => limbs[column] ?? 0),
    };
  }

  output(view: Viewpoint, moment: Moment, seconds: number): Output {
    const { display, overlay } = this;
    const room = view.room ?? roomAround(view.camera, placedAt(0, 0, display.height).at);
    const { head, headTracked } = this.sensed;
    const second = seen(this.tracking?.secondHead);
    this.unsentS += seconds;
    if (!display.follow && this.unsentS >= leastVantageGapS) this.lead(view, moment, room);

    // Someone who is not tracked is taken to face whichever screen they look at.
    const screen = screenOf(display);
    if (!headTracked) head.turn.copy(turnOf((-display.turn * Math.PI) / 180));
    const [width, height] = display.screen;
    overlay.notices.show(
      this.hidesPage && Math.abs(display.turn) + Math.abs(display.tilt) < 30 ? { lines: this.notices } : null,
    );
    overlay.notices.mesh.scale.setScalar(0.5 * width);
    put(overlay.notices.mesh, inWorld(room, inWorld(screen, placedAt(0, 0, 0.47 * height))));
    return { eyes: eyesOf(display, room, second ? [head, second] : [head], this.cameras), overlay: overlay.graph };
  }

  private get tracking() {
    return this.display.follow ? this.vantage?.tracking : (this.drill.tracking ?? undefined);
  }

  private lead(view: Viewpoint, { figures, peopleTick, clockS }: Moment, room: Placed): void {
    const { drill, tracking } = this;
    const { player, driven, hiddenPerson, cutFloor } = view;
    const walks = player !== undefined && player < figures.count;
    const own = walks ? [figures.x, figures.y, figures.z, figures.heading].map((column) => column[player]) : [];
    this.unsentS = 0;
    drill.send({
      case: "vantage",
      value: {
        ...{ world: drill.frame?.world, tick: peopleTick, clock: clockS, ...toWire(room), player },
        tracking: { head: tracking?.head, secondHead: tracking?.secondHead },
        hiddenPerson: hiddenPerson ?? undefined,
        cutFloor: cutFloor ?? undefined,
        limbs: numbersOf(view.limbs ?? {}),
        ownXyzh: driven ? [driven.x, driven.y, 0, driven.heading] : own,
        notices: this.hidesPage
          ? this.notices.map(({ tone, words }) => `${tone} ${words.slice(0, mostCharacters)}`).slice(0, mostNotices)
          : [],
      },
    });
  }
}
