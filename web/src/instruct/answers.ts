// What the HTTP API answers, as docs/api.md describes it.
import type { Command } from "../net/drill.ts";

export interface LobbyDoor {
  address: string;
  link: string;
  qr: string[];
  /** For a phone that is to serve as the nozzle. */
  nozzle_link: string;
  nozzle_qr: string[];
  secure: boolean;
  interface: string;
}

export interface Lobby {
  lan: boolean;
  open: boolean;
  code: string;
  doors: LobbyDoor[];
  fingerprint: string | null;
  visitors: number;
  port: number;
}

export interface ScenarioEntry {
  id: string;
  name: string;
  briefing: string;
  origin: "given" | "own" | "shipped";
  attempts: number;
  training: boolean;
  current: boolean;
  error?: string;
}

export interface PastDrill {
  name: string;
  title: string;
  started: string;
  attempt: number;
  parent: string;
  duration_s: number;
  attendees: string[];
  complete: boolean;
  current: boolean;
  can_branch: boolean;
}

export type DrillEntry = PastDrill | { name: string; error: string };

export const recordFields = ["conducted_by", "notified_by", "staff", "conditions", "problems", "weather"] as const;

export interface Action {
  what: string;
  owner: string;
  due: string;
}

export type DrillRecord = Record<(typeof recordFields)[number], string> & { actions: Action[] };

export interface DrillDetails extends PastDrill {
  record: DrillRecord;
}

export interface CommandKey {
  name: string;
  kind: string;
  required: boolean;
  description: string;
  lists: number;
  low?: number;
  high?: number;
  unit?: string;
  choices?: string[];
}

export interface CommandKind {
  name: string;
  description: string;
  keys: CommandKey[];
}

export type Condition = {
  enters?: string;
  count?: string;
  in?: string;
  at_least?: number;
  at_most?: number;
  time_to_stop_line?: number;
};

export type Timing = { time?: number; after?: number; when?: Condition | Condition[] };

export interface Planned {
  id?: number;
  event: Command & Timing;
  fired_s: number | null;
}

export const drillPath = (name: string): string => `drills/${encodeURIComponent(name)}`;

export interface UnitSetup {
  id: string;
  type: string;
  offered: boolean;
  discharge: number | null;
  throw: number | null;
}

export interface Setup {
  item: string | null;
  burning_for: number | null;
  wind: [number, number];
  /** Null unless the scenario is an exercise. */
  answer: string | null;
  difficulty: string;
  labels: string;
  aiming_aid: boolean;
  smoke: boolean;
  extinguishers: UnitSetup[];
  changed: boolean;
  choices: {
    items: { id: string; name: string }[];
    types: { id: string; name: string; discharge: number; throw: number }[];
  };
}
