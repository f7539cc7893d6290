import { useEffect, useState } from "preact/hooks";
import { LanguageChoice } from "../app/LanguageChoice.tsx";
import { circle, overviewOf } from "../app/overview.ts";
import type { Screen } from "../app/screen.ts";
import { Brand, useBodyPage } from "../app/widgets.tsx";
import { RoomSetup } from "../immerse/RoomSetup.tsx";
import type { LiveDrill } from "../net/drill.ts";
import { floorAt, nameOf } from "../plan/floors.ts";
import { AtGuest } from "../sites/SiteList.tsx";
import { Credit } from "../streets/Credit.tsx";
import { text as streets } from "../streets/texts.ts";
import { texts } from "../texts.ts";
import { FirstDrill } from "./FirstDrill.tsx";
import { PastDrills } from "./PastDrills.tsx";
import { type PageName, rememberEdited } from "./page.ts";
import { Button, Field } from "./parts.tsx";
import { RecordingProblem } from "./RecordingProblem.tsx";
import { Scenarios } from "./Scenarios.tsx";
import { SetUpButton } from "./SetUp.tsx";
import { text as all } from "./texts.ts";
import "./start.css";

interface Props {
  drill: LiveDrill;
  screen: Screen;
  walk(start: string): void;
  go(page: PageName): void;
}

const text = all.startPage;

export function StartPage({ drill, screen, walk, go }: Props) {
  const { scene, frame, roster } = drill;
  const [chosen, setStart] = useState("");
  const start = scene.starts.some(({ id }) => id === chosen) ? chosen : "";
  const exercise = scene.training?.exercise ?? false;
  const hasBuilding = scene.rooms.length > 0 || !scene.streets;
  const drives = scene.streets?.drives ?? [];
  useBodyPage("start");

  useEffect(() => {
    const { camera, centre, radius } = overviewOf(scene);
    // An exercise is shown without its roof, so that the fire can be seen.
    const cutFloor = exercise ? floorAt(scene, scene.groundZ) : null;
    return screen.direct(() => {
      circle(camera, centre, 2.2 * radius * Math.max(1, 1.6 / camera.aspect), -2.1, exercise ? 0.7 : 0.3);
      return { camera, cutFloor, hiddenPerson: null, markedPerson: null };
    });
  }, [scene, screen, exercise]);

  const edit = (id: string) => {
    rememberEdited(id);
    go("edit");
  };
  const big = (name: string, hint: string, act: () => void, kind = "big") => (
    <Button kind={kind} act={act}>
      <strong>{name}</strong>
      {hint}
    </Button>
  );
  return (
    <main class={exercise ? "start-page exercise" : "start-page"}>
      <header>
        <Brand />
        <h1>{scene.name || texts.unnamedDrill}</h1>
        <p class="quiet">
          {hasBuilding
            ? text.facts(scene.floors.length, scene.exits.length, frame.headcount?.total ?? 0)
            : streets.facts(scene.streets?.signals.length ?? 0, scene.streets?.trials ?? 0)}
        </p>
        <RecordingProblem drill={drill} />
        {exercise && !drill.isAtGuest && <SetUpButton drill={drill} />}
        {hasBuilding && big(text.walk, exercise ? text.fightHint : text.walkHint, () => walk(start), "big primary")}
        {scene.starts.length > 1 && !roster.randomStarts && (
          <Field name={text.start}>
            {(id) => (
              <select
                id={id}
                value={start || scene.starts[0].id}
                onChange={(event) => setStart(event.currentTarget.value)}
              >
                {scene.starts.map((place) => (
                  <option key={place.id} value={place.id}>
                    {nameOf(place)}
                  </option>
                ))}
              </select>
            )}
          </Field>
        )}
        {drives.length > 0 && (
          <div class="buttons drives">
            {drives.map(({ id, name }) => (
              <Button key={id} kind={hasBuilding ? "" : "primary"} act={() => walk(id)}>
                {streets.drive(name)}
              </Button>
            ))}
          </div>
        )}
        {exercise && !drill.isAtGuest && big(text.station, text.stationHint, () => go("station"))}
        {big(text.invite, text.inviteHint, () => go("lobby"))}
        {big(text.instruct, exercise ? text.superviseHint : text.instructHint, () => go("run"))}
        <div class="buttons">
          <RoomSetup drill={drill} />
          <LanguageChoice />
        </div>
        <small class="quiet">{text.small}</small>
        <Credit scene={scene} />
      </header>
      {!drill.isAtGuest && <FirstDrill drill={drill} walk={walk} />}
      <div class="library">
        {drill.isAtGuest && drill.sites ? (
          <AtGuest sites={drill.sites} />
        ) : (
          <>
            <Scenarios drill={drill} edit={edit} />
            <PastDrills drill={drill} resumed={() => go("run")} />
          </>
        )}
      </div>
    </main>
  );
}
