// Which of the instructor's pages is on show. It outlasts a reload, a walk and a debrief.
import { tabMemory } from "../net/memory.ts";

const pages = ["start", "lobby", "run", "station", "edit"] as const;
const key = "instructorPage";

export type PageName = (typeof pages)[number];

export const rememberedPage = (): PageName => pages.find((page) => page === tabMemory.get(key)) ?? "start";

export const rememberPage = (page: PageName): void => tabMemory.set(key, page);

/** The id of the scenario that the editor opens. */
export const rememberedEdited = (): string => tabMemory.get("edited") || "new";

export const rememberEdited = (id: string): void => tabMemory.set("edited", id);
