// What a trainee's page and a driver's share of headsets and tracking.
import { useEffect, useState } from "preact/hooks";
import type { Screen } from "../app/screen.ts";
import { reasonOf, useBeat } from "../instruct/asking.ts";
import type { Drill } from "../net/drill.ts";
import type { Line } from "../play/status.ts";
import { hasHeadset } from "./headset.ts";
import { text } from "./texts.ts";
import "./immerse.css";

const looksEveryMs = 250;

/** It is there only where the browser has a headset. */
export function EnterHeadset({ drill, screen }: { drill: Drill; screen: Screen }) {
  const [possible, setPossible] = useState(false);
  useEffect(() => void hasHeadset().then(setPossible), []);
  if (!possible || screen.flat) return null;
  const toggle = () =>
    (screen.headset?.session.end() ?? screen.enterHeadset()).catch((error: unknown) =>
      drill.refuse(text.headset.refused(reasonOf(error))),
    );
  return (
    <button type="button" class="primary" onClick={toggle}>
      {screen.headset ? text.headset.leave : text.headset.enter}
    </button>
  );
}

function Troubles({ screen }: { screen: Screen }) {
  useBeat(looksEveryMs);
  return (
    <div class="tracking-troubles" role="alert">
      {screen.presenter?.troubles.map((words) => (
        <p key={words}>{words}</p>
      ))}
    </div>
  );
}

export const TrackingTroubles = ({ screen }: { screen: Screen }) =>
  screen.projection?.hidesPage === false ? <Troubles screen={screen} /> : null;

/** Has some lines stand in the world, for whoever cannot read the page. Returns whether anyone cannot. */
export function useInWorld({ presenter }: Screen, lines: readonly Line[]): boolean {
  useEffect(() => {
    if (!presenter) return undefined;
    presenter.notices = [...presenter.troubles.map((words) => ({ tone: "alarm", words })), ...lines];
    return () => {
      presenter.notices = [];
    };
  }, [presenter, lines]);
  return presenter?.hidesPage ?? false;
}
