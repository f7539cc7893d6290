// What the editor's calls of docs/api.md answer.
import type { CommandKey } from "../instruct/answers.ts";

export interface Key extends CommandKey {
  /** These three are of a mapping. */
  noun?: string;
  named?: boolean;
  keys?: Key[];
}

export type ContentList = "materials" | "fuels" | "item_types" | "extinguisher_types" | "damage" | "textures";

export interface Format {
  keys: Key[];
  commands: { name: string; description: string; keys: Key[] }[];
  condition: Key[];
  content: Record<ContentList, string[]>;
}

export interface Stored {
  file: string;
  origin: "new" | "own" | "given" | "shipped";
  revision: string;
  text: string;
  draft: string | null;
}

export interface Finding {
  cause: string;
  fix: string;
}

export interface Built {
  scene: string;
  unreachable_rooms: string[];
  travel: { room: string; metres: number; xyz: number[] }[];
  /** A floor's index, and two points. */
  links: number[][];
  people: number;
  people_xyz: number[];
}

export interface Preview {
  errors: (Finding & { line: number })[];
  warnings: (Finding & { line: number })[];
  building?: Built;
}

export interface ImportFlags {
  unit?: string;
  layer?: string[];
  crop?: string[];
  align?: string[];
  up?: string;
  material?: string[];
}

export interface Imported {
  found: string[];
  guessed: string[];
  left_out: string[];
  errors: (Finding & { source: string })[];
  warnings: (Finding & { source: string })[];
  layers?: { name: string; role: string; entities: number }[];
  roles?: string[];
  sheets?: { file: string; lines: number[][] }[];
  separate_plans?: number[][];
  text?: string;
  picture?: string;
}
