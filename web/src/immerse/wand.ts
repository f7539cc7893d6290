// The buttons and the stick of a tracked nozzle, or of the phone that stands in for one.
import { clamp } from "../geometry.ts";
import type { Drill } from "../net/drill.ts";
import type { Intent } from "../play/intent.ts";
import type { Trainee } from "../play/trainee.ts";

/** As in `Tracking.buttons` of proto/live.proto. */
export const WandButton = { lever: 1, pin: 2, use: 4 } as const;

const deadShare = 0.2;
// Slower than the keys, since a whole wall that swings round makes people giddy.
const turnShare = 0.4;

const live = (share = 0) => (Math.abs(share) < deadShare ? 0 : share);

export class Wand {
  private buttons: number;

  constructor(private readonly drill: Drill) {
    this.buttons = drill.tracking?.buttons ?? 0;
  }

  steer(keys: Intent, trainee: Trainee): Intent {
    const { buttons = 0, step, turn } = this.drill.tracking ?? {};
    const pressed = buttons & ~this.buttons;
    this.buttons = buttons;
    if (pressed & WandButton.pin) trainee.act("ready");
    if (pressed & WandButton.use) trainee.act(trainee.held && !trainee.prompt ? "drop" : "use");
    return {
      ...keys,
      forward: clamp(keys.forward + live(step), -1, 1),
      turn: clamp(keys.turn + turnShare * live(turn), -1, 1),
      squeeze: keys.squeeze || (trainee.controls.armed && (buttons & WandButton.lever) !== 0),
    };
  }
}
