import { useEffect } from "preact/hooks";
import type { Screen } from "../app/screen.ts";
import { Notice } from "../app/widgets.tsx";
import { useBeat } from "../instruct/asking.ts";
import type { Projection } from "./projection.ts";
import { text } from "./texts.ts";

const looksEveryMs = 500;

/** A screen that only shows its share of another page's view. */
export function FollowerPage({ screen, projection }: { screen: Screen; projection: Projection }) {
  useBeat(looksEveryMs);
  useEffect(() => screen.direct((figures) => projection.follow(figures)), [screen, projection]);
  return projection.vantage ? null : <Notice {...text.follower} />;
}
