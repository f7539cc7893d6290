import { Button } from "../../instruct/parts.tsx";
import type { Editing } from "../editing.ts";
import { texts } from "../texts.ts";

const mostListed = 50;

export function Problems({ editing }: { editing: Editing }) {
  const { checked, source } = editing;
  const { problems = [], building } = checked ?? {};
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const verdict = problems.length > 0 ? texts.counts(errors, problems.length - errors) : texts.noProblems;
  return (
    <section class="problems" aria-label={texts.problems} aria-busy={checked?.source !== source}>
      <header aria-live="polite">
        <strong class={errors > 0 ? "bad" : problems.length > 0 ? "" : "good"}>
          {checked ? verdict : texts.checking}
        </strong>
        <span class="quiet">
          {building && texts.summary(building.scene.rooms.length, building.scene.exits.length, building.people)}
        </span>
      </header>
      <ul>
        {problems.slice(0, mostListed).map(({ line, cause, fix, path, severity }) => (
          <li key={`${line} ${cause}`} class={severity}>
            <Button act={() => editing.select(path)}>
              {texts.sentence(cause)} <span class="quiet">{fix.replaceAll("`", "")}</span>
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
