// A WebXR session: where the head and the hands are, what they press, and the pictures for the eyes.
import type { PerspectiveCamera } from "three";
import { easing, type Point, turnBetween } from "../geometry.ts";
import { type Side, sides } from "../net/limbs.ts";
import type { Line } from "../play/status.ts";
import type { Eye, Output } from "../scene/eyes.ts";
import type { Moment, Viewpoint } from "../scene/moment.ts";
import { eyeHeightM } from "../scene/posture.ts";
import { eyeCamera, farM, nearM } from "./off_axis.ts";
import { Overlay } from "./overlay.ts";
import type { Presenter, Sensed } from "./presenter.ts";
import { anglesOf, fromXr, inWorld, type Placed, placedAt, put, roomAround, turnOf } from "./room.ts";
import { text } from "./texts.ts";

// By their places in the "xr-standard" mapping of the WebXR Gamepads Module.
const buttonIndex = { trigger: 0, grip: 1, stick: 3, lower: 4, upper: 5 } as const;
export type ButtonName = keyof typeof buttonIndex;
const buttonNames = Object.keys(buttonIndex) as ButtonName[];

export interface Controller {
  /** To the right and ahead. A bare hand has none. */
  stick: Point | null;
  down: ReadonlySet<ButtonName>;
  /** Since the picture before. */
  pressed: ReadonlySet<ButtonName>;
}

const resting: Controller = { stick: null, down: new Set(), pressed: new Set() };
// Notices follow the head lazily, since what is fixed to it cannot be read in comfort.
const noticesLagS = 0.4;
const noticesAt = placedAt(0, 1, -0.2);
const noticesWidthM = 0.75;
const sheetAt = placedAt(0, 1, -0.08);
const sheetWidthM = 0.8;

/** Whether this browser can show the world in a headset. It can only at an address that it trusts. */
export const hasHeadset = async (): Promise<boolean> =>
  (await navigator.xr?.isSessionSupported("immersive-vr").catch(() => false)) ?? false;

export class Headset implements Presenter {
  readonly overlay = new Overlay();
  readonly hidesPage = true;
  readonly sensed: Sensed = { head: placedAt(0, 0, eyeHeightM), headTracked: true, uprightM: 0, unplaced: false };
  readonly controllers: Record<Side, Controller> = { left: resting, right: resting };
  notices: readonly Line[] = [];
  troubles: string[] = [];
  private readonly cameras: PerspectiveCamera[] = [];
  private readonly selecting = new Set<XRHandedness>();
  private views: readonly XRView[] = [];
  private rest = this.sensed.head;
  private noticesYaw = 0;
  /** In the room, for as long as a sheet is on show. */
  private sheetFrom: Placed | null = null;

  /** To be called from a click. Throws if the browser or its user refuses. */
  static async enter(gl: WebGL2RenderingContext): Promise<Headset> {
    const features = { requiredFeatures: ["local-floor"], optionalFeatures: ["hand-tracking"] };
    const session = await navigator.xr?.requestSession("immersive-vr", features);
    if (!session) throw new Error(text.headset.none);
    try {
      await gl.makeXRCompatible();
      const layer = new XRWebGLLayer(session, gl, { antialias: false, depth: false });
      await session.updateRenderState({ baseLayer: layer, depthNear: nearM, depthFar: farM });
      return new Headset(session, layer, await session.requestReferenceSpace("local-floor"));
    } catch (error) {
      void session.end();
      throw error;
    }
  }

  private constructor(
    readonly session: XRSession,
    private readonly layer: XRWebGLLayer,
    private readonly space: XRReferenceSpace,
  ) {
    // A bare hand's pinch comes only as these.
    session.addEventListener("selectstart", ({ inputSource }) => this.selecting.add(inputSource.handedness));
    session.addEventListener("selectend", ({ inputSource }) => this.selecting.delete(inputSource.handedness));
    this.overlay.notices.mesh.scale.setScalar(noticesWidthM);
    this.overlay.sheet.mesh.scale.setScalar(sheetWidthM);
  }

  /** To be called first in each of the session's frames. */
  read(frame: XRFrame): void {
    const { sensed, session, space } = this;
    const pose = frame.getViewerPose(space);
    this.views = pose?.views ?? [];
    this.troubles = pose && !pose.emulatedPosition ? [] : [text.lost.head];
    if (pose) sensed.head = fromXr(pose.transform);
    if (pose && sensed.uprightM === 0) this.takeHeight();
    for (const side of sides) {
      const isIt = ({ handedness }: XRInputSource) => (handedness === "none" ? "right" : handedness) === side;
      const source = [...session.inputSources].find(isIt);
      const ray = source && frame.getPose(source.targetRaySpace, space);
      const grip = source?.gripSpace && frame.getPose(source.gripSpace, space);
      sensed[side] = ray ? { ...fromXr(ray.transform), at: fromXr((grip ?? ray).transform).at } : undefined;
      this.controllers[side] = source ? this.controllerOf(source, this.controllers[side]) : resting;
    }
  }

  /** Takes the head as it is now for upright, whether its owner stands or sits. */
  takeHeight(): void {
    this.rest = this.sensed.head;
    this.sensed.uprightM = Math.max(this.rest.at.z, 0.5);
  }

  pulse(side: Side, strength: number, milliseconds: number): void {
    const source = [...this.session.inputSources].find(({ handedness }) => handedness === side);
    source?.gamepad?.hapticActuators?.[0]?.pulse(strength, milliseconds)?.catch(() => undefined);
  }

  output(view: Viewpoint, _moment: Moment | null, seconds: number): Output {
    const { overlay, layer } = this;
    const room = view.room ?? roomAround(view.camera, this.rest.at);
    const { head } = this.sensed;
    const yaw = anglesOf(head).heading - Math.PI / 2;
    this.noticesYaw += turnBetween(this.noticesYaw, yaw) * easing(seconds, noticesLagS);
    overlay.notices.show(overlay.sheet.card ? null : { lines: this.notices });
    put(overlay.notices.mesh, inWorld(room, inWorld({ at: head.at, turn: turnOf(this.noticesYaw) }, noticesAt)));
    this.sheetFrom = overlay.sheet.card && (this.sheetFrom ?? { at: head.at, turn: turnOf(yaw) });
    if (this.sheetFrom) put(overlay.sheet.mesh, inWorld(room, inWorld(this.sheetFrom, sheetAt)));

    const { framebuffer, framebufferWidth: width, framebufferHeight: height } = layer;
    const eyes = this.views.flatMap((one, index): Eye[] => {
      const port = layer.getViewport(one);
      if (!port || port.width === 0) return [];
      this.cameras[index] ??= eyeCamera();
      const camera = this.cameras[index];
      put(camera, inWorld(room, fromXr(one.transform)));
      camera.projectionMatrix.fromArray(one.projectionMatrix);
      camera.projectionMatrixInverse.copy(camera.projectionMatrix).invert();
      return [{ camera, box: [port.x / width, port.y / height, port.width / width, port.height / height] }];
    });
    return { eyes, overlay: overlay.graph, layer: { framebuffer, width, height } };
  }

  private controllerOf({ gamepad, hand, handedness }: XRInputSource, before: Controller): Controller {
    const pad = hand ? undefined : gamepad;
    const down = new Set(buttonNames.filter((name) => pad?.buttons[buttonIndex[name]]?.pressed));
    if (this.selecting.has(handedness)) down.add("trigger");
    // Where there is no stick, a touchpad serves.
    const [x, y] = (pad?.axes ?? []).slice(-2).map((value) => value ?? 0);
    const pressed = new Set([...down].filter((name) => !before.down.has(name)));
    return { stick: y === undefined ? null : { x, y: -y }, down, pressed };
  }
}
