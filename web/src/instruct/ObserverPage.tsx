import type { Screen } from "../app/screen.ts";
import { useBodyPage } from "../app/widgets.tsx";
import type { LiveDrill } from "../net/drill.ts";
import { ClassList } from "./ClassList.tsx";
import { Caption } from "./Demonstration.tsx";
import { Overview } from "./Overview.tsx";
import { Panel } from "./Panel.tsx";
import { Toolbar } from "./Toolbar.tsx";
import { text } from "./texts.ts";
import { Viewer } from "./Viewer.tsx";
import { useWatching } from "./watching.ts";

/** The instructor's views of the live drill, with none of the controls. A class watches a demonstration here too. */
export function ObserverPage({ drill, screen, leave }: { drill: LiveDrill; screen: Screen; leave(): void }) {
  const watching = useWatching(drill, screen, drill.fire.training.demonstrator);
  useBodyPage("instructor");
  const shared = { drill, watching };
  return (
    <div class="instructor">
      <Toolbar drill={drill} home={leave} />
      <Viewer {...shared} screen={screen}>
        <Caption drill={drill} />
      </Viewer>
      <Panel
        tabs={[
          { name: text.tabs.overview, body: <Overview {...shared} /> },
          { name: text.tabs.class, count: drill.roster.seats.length, body: <ClassList {...shared} /> },
        ]}
      />
    </div>
  );
}
