import type { Screen } from "../app/screen.ts";
import type { LiveDrill } from "../net/drill.ts";
import { InstructorPage } from "./InstructorPage.tsx";
import { LazyEditor } from "./LazyEditor.tsx";
import { LobbyPage } from "./LobbyPage.tsx";
import type { PageName } from "./page.ts";
import { TaskProgress } from "./parts.tsx";
import { StartPage } from "./StartPage.tsx";

interface Props {
  drill: LiveDrill;
  screen: Screen;
  page: PageName;
  go(page: PageName): void;
  walk(start: string): void;
}

export function InstructorApp({ drill, screen, page, go, walk }: Props) {
  return (
    <>
      {page === "start" && <StartPage drill={drill} screen={screen} walk={walk} go={go} />}
      {page === "lobby" && <LobbyPage drill={drill} walk={walk} go={go} />}
      {page === "run" && <InstructorPage drill={drill} screen={screen} go={go} />}
      {page === "edit" && <LazyEditor drill={drill} screen={screen} go={go} />}
      <TaskProgress drill={drill} />
    </>
  );
}
