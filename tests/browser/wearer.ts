// Wears iwer's emulated Meta Quest 3. Its axes are WebXR's: x to the right, y up and z backward.
import assert from "node:assert/strict";
import type { Spot } from "../../web/src/fire/cells.ts";
import { turnBetween } from "../../web/src/geometry.ts";
import type { Side } from "../../web/src/net/limbs.ts";
import { click, letDraw, until, type Visit } from "./harness.ts";
import { poseOf } from "./pilot.ts";

type Emulator = typeof import("iwer");
declare const IWER: Emulator;
declare const device: InstanceType<Emulator["XRDevice"]>;
declare const pulses: Record<string, number[]>;

export type Xyz = [number, number, number];

const resting: Record<Side, Xyz> = { left: [-0.25, 0.9, -0.1], right: [0.25, 0.9, -0.1] };
export const uprightM = 1.6;

export class Wearer {
  private constructor(readonly visit: Visit) {}

  /** Loads the page again, in a browser that has a headset. */
  static async equip(visit: Visit): Promise<Wearer> {
    const { page } = visit;
    await page.addInitScript({ path: "web/node_modules/iwer/build/iwer.min.js" });
    await page.addInitScript(() => {
      const made = new IWER.XRDevice(IWER.metaQuest3, { stereoEnabled: true });
      made.installRuntime({ forceInstall: true });
      const felt: typeof pulses = { left: [], right: [] };
      for (const [side, controller] of Object.entries(made.controllers)) {
        const pulse = async (strength: number) => felt[side].push(strength) > 0;
        Object.assign(controller.inputSource.gamepad?.hapticActuators[0] ?? {}, { pulse });
      }
      Object.assign(window, { device: made, pulses: felt });
    });
    await page.reload();
    return new Wearer(visit);
  }

  async enter(): Promise<void> {
    await click(this.visit.page, "Enter VR");
    await this.rest();
  }

  get limbs() {
    const { heard } = this.visit;
    return heard.limbs.get(heard.frame?.you?.person ?? -1);
  }

  async head(at: Xyz): Promise<void> {
    await this.visit.page.evaluate((xyz) => void device.position.set(...xyz), at);
    await letDraw(this.visit.page);
  }

  /** It points so far to the left and upward. */
  async hand(side: Side, at: Xyz, yaw = 0, pitch = 0): Promise<void> {
    await this.visit.page.evaluate(
      (given) => {
        const [cy, sy, cp, sp] = [given.yaw, given.pitch].flatMap((angle) => [
          Math.cos(angle / 2),
          Math.sin(angle / 2),
        ]);
        device.controllers[given.side]?.position.set(...given.at);
        device.controllers[given.side]?.quaternion.set(cy * sp, sy * cp, -sy * sp, cy * cp);
      },
      { side, at, yaw, pitch },
    );
    await letDraw(this.visit.page);
  }

  async rest(): Promise<void> {
    for (const side of ["left", "right"] as const) await this.hand(side, resting[side]);
  }

  /** Where a place in the world is in their room, while their head is upright at its origin and faces ahead. */
  async inRoom({ x, y, z }: Spot): Promise<Xyz> {
    const pose = await poseOf(this.visit.page);
    const [dx, dy, cos, sin] = [x - pose.x, y - pose.y, Math.cos(pose.heading), Math.sin(pose.heading)];
    return [dx * sin - dy * cos, z - pose.z, -dx * cos - dy * sin];
  }

  async point(side: Side, from: Xyz, to: Xyz): Promise<void> {
    const [dx, dy, dz] = to.map((value, axis) => value - from[axis]);
    await this.hand(side, from, Math.atan2(-dx, -dz), Math.atan2(dy, Math.hypot(dx, dz)));
  }

  /** Holds a hand out to so many metres before a place. */
  async reach(side: Side, spot: Spot, shortM: number): Promise<void> {
    const [x, y, z] = await this.inRoom(spot);
    const share = 1 - shortM / Math.hypot(x, z);
    await this.point(side, [share * x, y, share * z], [x, y, z]);
  }

  async hold(side: Side, button: string, down: boolean): Promise<void> {
    await this.visit.page.evaluate(
      (given) => device.controllers[given.side]?.updateButtonValue(given.button, Number(given.down)),
      { side, button, down },
    );
    await letDraw(this.visit.page);
  }

  async press(side: Side, button: string): Promise<void> {
    for (const down of [true, false]) await this.hold(side, button, down);
  }

  async stick(side: Side, right: number, ahead: number): Promise<void> {
    await this.visit.page.evaluate(
      (given) => device.controllers[given.side]?.updateAxes("thumbstick", given.right, -given.ahead),
      { side, right, ahead },
    );
    await letDraw(this.visit.page);
  }

  /** Teleports toward a place, which is at most 5 m away, and waits for the body. */
  async leap(to: Spot): Promise<void> {
    const [x, , z] = await this.inRoom(to);
    await this.hand("right", resting.right, Math.atan2(-x, -z), 0.3 * (Math.hypot(x, z) - 0.1) - 1.1);
    await this.stick("right", 0, 1);
    await this.stick("right", 0, 0);
    await until("the body has caught up", async () => {
      const pose = await poseOf(this.visit.page);
      return Math.hypot(pose.x - to.x, pose.y - to.y) < 0.15;
    });
    await letDraw(this.visit.page);
  }

  /** One flick of the stick to the right. */
  async snap(): Promise<void> {
    const before = await poseOf(this.visit.page);
    await this.stick("right", 1, 0);
    await letDraw(this.visit.page);
    await this.stick("right", 0, 0);
    const turn = turnBetween(before.heading, (await poseOf(this.visit.page)).heading);
    assert.ok(Math.abs(turn + Math.PI / 6) < 1e-3, `it turned by ${turn}`);
  }

  /** The strengths of the pulses that a hand has felt since the last call. */
  felt(side: Side): Promise<number[]> {
    return this.visit.page.evaluate((hand) => pulses[hand].splice(0), side);
  }
}
