import type { LiveDrill } from "../net/drill.ts";
import { mayEndAttempt } from "./ending.ts";
import { Button } from "./parts.tsx";
import { text } from "./texts.ts";

/** Opens the first drill and walks into it. It is not offered to a class. */
export function FirstDrill({ drill, walk }: { drill: LiveDrill; walk(start: string): void }) {
  if (drill.roster.seats.length > 0) return null;
  const begin = async () => {
    if (!mayEndAttempt(drill, text.endQuestion)) return;
    if (await drill.api.call("POST", "scenarios/shipped-first-drill.yaml/open")) walk("");
  };
  return (
    <aside class="first-drill card" aria-label={text.startPage.first}>
      <p>
        <strong>{text.startPage.first}</strong> {text.startPage.firstHint}
      </p>
      <Button kind="primary" act={begin}>
        {text.startPage.firstAction}
      </Button>
    </aside>
  );
}
