import { render } from "preact";
import { useState } from "preact/hooks";
import { App } from "./app/App.tsx";
import { Screen } from "./app/screen.ts";
import { Notice } from "./app/widgets.tsx";
import { type Display, displayIn } from "./immerse/display.ts";
import { text as immerseText } from "./immerse/texts.ts";
import { reasonOf } from "./instruct/asking.ts";
import { language } from "./language.ts";
import { connect } from "./net/connect.ts";
import type { Connection } from "./net/connection.ts";
import { tabMemory } from "./net/memory.ts";
import { texts } from "./texts.ts";
import "./app/app.css";
import "./instruct/instruct.css";
import "./join/join.css";
import "./play/play.css";
import "./play/touch.css";

function Client({ connection, screen }: { connection: Connection; screen: Screen }) {
  const isNozzle = new URLSearchParams(location.search).has("nozzle");
  const [warned, setWarned] = useState(!screen.flat || isNozzle || tabMemory.get("flat") !== "");
  const goOn = () => {
    tabMemory.set("flat", "true");
    setWarned(true);
  };
  if (warned) return <App connection={connection} screen={screen} isNozzle={isNozzle} />;
  return (
    <Notice {...texts.notices.noGraphics}>
      <button type="button" class="primary" onClick={goOn}>
        {texts.notices.noGraphics.action}
      </button>
    </Notice>
  );
}

function page() {
  let display: Display | null;
  try {
    display = displayIn(location.search);
  } catch (error) {
    return <Notice title={immerseText.address.title} body={reasonOf(error)} />;
  }
  const canvas = document.createElement("canvas");
  canvas.id = "stage";
  const region = document.createElement("section");
  region.setAttribute("aria-label", texts.picture);
  document.body.prepend(region);
  region.append(canvas);
  const connection = connect(display ? { leads: !display.follow, follows: display.follow } : undefined);
  return <Client connection={connection} screen={new Screen(canvas, connection.drill, display)} />;
}

// A link that is pasted over this one differs only after the #, which by itself loads nothing.
addEventListener("hashchange", () => location.reload());

document.documentElement.lang = language;
const root = document.getElementById("app");
if (root) render(page(), root);
