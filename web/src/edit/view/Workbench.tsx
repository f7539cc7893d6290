import { useLayoutEffect, useState } from "preact/hooks";
import type { Screen } from "../../app/screen.ts";
import { useBodyPage, useRefresh } from "../../app/widgets.tsx";
import { distance, type Point } from "../../geometry.ts";
import { type PageName, rememberEdited } from "../../instruct/page.ts";
import { Button } from "../../instruct/parts.tsx";
import type { LiveDrill } from "../../net/drill.ts";
import { useBringing } from "../bring/bringing.ts";
import { ExitQuestions } from "../bring/ExitQuestions.tsx";
import { ImportDialog } from "../bring/ImportDialog.tsx";
import { UnderlayPanel } from "../bring/UnderlayPanel.tsx";
import type { Editing } from "../editing.ts";
import { addFloor, copyFloor } from "../model/rooms.ts";
import { type Edge, minus, plus } from "../model/shapes.ts";
import { floorsOf } from "../model/things.ts";
import { type Tool, type ToolName, tools } from "../model/tools.ts";
import { textOf } from "../text/value.ts";
import { texts } from "../texts.ts";
import { EditorToolbar } from "./EditorToolbar.tsx";
import { Select } from "./Fields.tsx";
import { Gestures, type Taker } from "./gestures.ts";
import { Inspector } from "./Inspector.tsx";
import { useKeys } from "./keys.ts";
import { PlanPane } from "./PlanPane.tsx";
import { Problems } from "./Problems.tsx";
import { usePreview } from "./preview.ts";
import { TextPane } from "./TextPane.tsx";
import { Toolbox, ToolOption } from "./Toolbox.tsx";

interface Props {
  editing: Editing;
  drill: LiveDrill;
  screen: Screen;
  go(page: PageName): void;
}

type InHand = ToolName | "select" | "scale" | "shift";

const grids = [1, 0.5, 0.25, 0.1, 0.05, 0];

function Floors({ editing }: { editing: Editing }) {
  return (
    <nav class="storeys card" aria-label={texts.floors}>
      {floorsOf(editing.data)
        .reverse()
        .map(({ id, path, data }) => (
          <Button key={path.join()} pressed={id === editing.floor?.id} act={() => editing.select(path)}>
            {textOf(data.name) || id}
          </Button>
        ))}
      <Button kind="plain" act={() => editing.change(addFloor)}>
        {texts.addFloor}
      </Button>
      <Button kind="plain" act={() => editing.change(copyFloor)}>
        {texts.copyFloor}
      </Button>
    </nav>
  );
}

export function Workbench({ editing, drill, screen, go }: Props) {
  const refresh = useRefresh();
  const [gestures] = useState(() => new Gestures(editing));
  const [inHand, setInHand] = useState<InHand>(editing.things.length > 0 ? "select" : "room");
  const [options, setOptions] = useState<Partial<Record<InHand, string>>>({});
  const [shown, setShown] = useState({ text: false, routes: true, large: false, questions: false });
  const [fitting, setFitting] = useState(0);
  const [measured, setMeasured] = useState<Edge | null>(null);
  const toggle = (part: keyof typeof shown, on = !shown[part]) => setShown((before) => ({ ...before, [part]: on }));
  const fitView = () => setFitting((count) => count + 1);
  const choose = (tool: InHand) => {
    gestures.cancel();
    gestures.cursor = null;
    setMeasured(null);
    setInHand(tool);
  };
  const { underlay, setUnderlay, plans, setPlans, bring } = useBringing(editing, (what) => {
    fitView();
    choose(what === "underlay" ? "scale" : "select");
  });

  editing.onChange = refresh;
  useBodyPage(shown.large ? "editor-3d" : "editor");
  useLayoutEffect(() => rememberEdited(editing.id), [editing.id]);
  usePreview(screen, editing);
  useKeys(editing, gestures, () => choose("select"));

  const tool: Tool | undefined = inHand in tools ? tools[inHand as ToolName] : undefined;
  const option = options[inHand] || (tool?.options?.usual ?? "");
  const onUnderlay = ([from, to]: Point[]) => {
    if (inHand === "scale") setMeasured(distance(from, to) > 0 ? [from, to] : null);
    else if (underlay) setUnderlay({ ...underlay, at: plus(underlay.at, minus(to, from)) });
  };
  const taker: Taker = tool
    ? {
        gesture: tool.gesture,
        take: (points, reachM) => editing.change((data, floor) => tool.use({ data, floor, points, reachM, option })),
      }
    : { gesture: "line", exact: true, take: onUnderlay };
  gestures.taker = inHand === "select" ? null : taker;
  const hint =
    inHand === "scale"
      ? texts.underlay.scaleHint
      : inHand === "shift"
        ? texts.underlay.moveHint
        : texts.tools[inHand][1];
  const setGrid = (metres: string) => {
    gestures.gridM = Number(metres);
    refresh();
  };

  return (
    <div class="editor" data-text={shown.text}>
      <EditorToolbar {...{ editing, drill, bring, go }} showsText={shown.text} toggleText={() => toggle("text")} />
      <Toolbox chosen={inHand} choose={choose} />
      <section class="hints" aria-label={texts.hints}>
        {tool?.options && (
          <ToolOption
            editing={editing}
            of={tool.options.of}
            chosen={option}
            choose={(chosen) => setOptions({ ...options, [inHand]: chosen })}
          />
        )}
        <p class="quiet">{hint}</p>
        <Select
          label={texts.grid}
          chosen={`${gestures.gridM}`}
          options={grids.map((metres) => [`${metres}`, `${texts.grid}: ${texts.gridOf(metres)}`])}
          choose={setGrid}
        />
        <Button pressed={shown.routes} act={() => toggle("routes")}>
          {texts.routes}
        </Button>
        <Button act={fitView}>{texts.fit}</Button>
        <Button pressed={shown.large} act={() => toggle("large")}>
          {texts.enlarge}
        </Button>
      </section>
      <PlanPane {...{ editing, gestures, underlay, fitting }} routes={shown.routes}>
        <Floors editing={editing} />
        {shown.questions && <ExitQuestions editing={editing} done={() => toggle("questions", false)} />}
        {underlay && (
          <UnderlayPanel
            {...{ underlay, measured, choose }}
            tool={inHand}
            set={(next) => {
              setUnderlay(next);
              choose(next ? "room" : "select");
              fitView();
            }}
            turnPage={(file, page) => bring([file], page)}
            findRooms={(drawing) => setPlans({ files: [drawing], first: { unit: "m" } })}
          />
        )}
        {editing.notice && (
          <p class="notice-line" role="alert">
            {editing.notice}
          </p>
        )}
      </PlanPane>
      {shown.text && <TextPane editing={editing} />}
      <Problems editing={editing} />
      <Inspector editing={editing} />
      {plans && (
        <ImportDialog
          editing={editing}
          {...plans}
          close={(taken) => {
            setPlans(null);
            if (!taken) return;
            toggle("questions", taken === "plan");
            choose("select");
            fitView();
          }}
        />
      )}
    </div>
  );
}
