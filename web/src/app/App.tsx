import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { DebriefPage } from "../debrief/DebriefPage.tsx";
import { DriverPage } from "../drive/DriverPage.tsx";
import { Frame_Source, Role } from "../gen/live_pb.ts";
import { FollowerPage } from "../immerse/FollowerPage.tsx";
import { NozzlePage } from "../immerse/NozzlePage.tsx";
import { InstructorApp } from "../instruct/InstructorApp.tsx";
import { ObserverPage } from "../instruct/ObserverPage.tsx";
import { type PageName, rememberedPage, rememberPage } from "../instruct/page.ts";
import { Backdrop } from "../join/Backdrop.tsx";
import { EnrolForm } from "../join/EnrolForm.tsx";
import { Gate } from "../join/Gate.tsx";
import { Lobby } from "../join/Lobby.tsx";
import type { Connection } from "../net/connection.ts";
import type { LiveDrill } from "../net/drill.ts";
import { tabMemory } from "../net/memory.ts";
import { Announcement } from "../play/announce.tsx";
import { Entry } from "../play/entry.ts";
import { TraineePage } from "../play/TraineePage.tsx";
import { text as sites } from "../sites/texts.ts";
import { StationPage } from "../station/StationPage.tsx";
import { texts } from "../texts.ts";
import type { Screen } from "./screen.ts";
import { Notice, Refusal, useRefresh } from "./widgets.tsx";

interface Props {
  connection: Connection;
  screen: Screen;
}

export function App({ connection, screen, isNozzle }: Props & { isNozzle: boolean }) {
  const { drill } = connection;
  const [entry] = useState(() => new Entry(drill, tabMemory));
  const refresh = useRefresh();
  useLayoutEffect(() => drill.subscribe(refresh), [drill, refresh]);
  useLayoutEffect(() => drill.subscribe(() => entry.update()), [drill, entry]);
  const name = drill.scene?.name;
  useEffect(() => {
    if (name) document.title = texts.title(name);
  }, [name]);

  if (drill.link === "refused" || connection.tryingCode || connection.needsCode)
    return <Gate connection={connection} />;
  const hostLost = drill.sites?.hostLost ?? false;
  if (!drill.isLive() && hostLost) return <Notice title={texts.notices.connecting.title} body={sites.hostLost} />;
  if (!drill.isLive()) return <Notice {...texts.notices[drill.link === "lost" ? "unreachable" : "connecting"]} />;
  return (
    <>
      {isNozzle ? (
        <NozzlePage drill={drill} />
      ) : (
        <Page connection={connection} drill={drill} screen={screen} entry={entry} />
      )}
      <Refusal refusal={drill.refusal} />
      {(drill.link === "lost" || hostLost) && (
        <div class="reconnecting">
          <p role="alert">{hostLost ? sites.hostLost : texts.reconnecting}</p>
        </div>
      )}
    </>
  );
}

/** The server says who someone is and where they are, and that decides their page. */
function Page({ connection, drill, screen, entry }: Props & { drill: LiveDrill; entry: Entry }) {
  const [changingRole, setChangingRole] = useState(false);
  const { frame, welcome, seat, scene } = drill;
  const shared = { drill, screen };
  const refresh = useRefresh();
  const page = rememberedPage();
  const go = (to: PageName) => {
    rememberPage(to);
    refresh();
  };
  if (screen.projection?.display.follow) return <FollowerPage screen={screen} projection={screen.projection} />;
  if (welcome.instructor && page === "station") {
    const leave = () => {
      connection.quit();
      go("start");
    };
    return <StationPage {...shared} leave={leave} />;
  }
  if (frame.source === Frame_Source.DEBRIEF) return <DebriefPage {...shared} />;
  const OwnPage = drill.traffic.carOf(frame.you?.person) ? DriverPage : TraineePage;
  if (welcome.instructor) {
    if (!frame.you && !entry.pending)
      return <InstructorApp {...shared} page={page} go={go} walk={(start) => entry.enter(start)} />;
    return <OwnPage {...shared} entry={entry} menu={{ leave: () => connection.quit() }} />;
  }
  const inAudience = seat && !frame.you && drill.fire.training.demonstrator !== null;
  const observes = seat?.role === Role.OBSERVER || inAudience;
  if (observes && !changingRole) return <ObserverPage {...shared} leave={() => setChangingRole(true)} />;
  if (!seat || changingRole) {
    return (
      <Backdrop scene={scene} screen={screen}>
        <EnrolForm connection={connection} drill={drill} done={seat ? () => setChangingRole(false) : undefined} />
      </Backdrop>
    );
  }
  const lobby = (close?: () => void) => (
    <Lobby connection={connection} drill={drill} entry={entry} seat={seat} close={close} />
  );
  if (frame.you) return <OwnPage {...shared} entry={entry} menu={{ render: lobby }} />;
  return (
    <Backdrop scene={scene} screen={screen}>
      {lobby()}
      <Announcement drill={drill} />
    </Backdrop>
  );
}
