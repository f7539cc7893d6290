import { Button, Field } from "../../instruct/parts.tsx";
import type { Editing } from "../editing.ts";
import { keyAt, namesOf } from "../forms.ts";
import { stairShapes } from "../model/stairs.ts";
import { floorsPath } from "../model/things.ts";
import type { Tool, ToolName } from "../model/tools.ts";
import { texts } from "../texts.ts";
import { Select } from "./Fields.tsx";

const groups: Record<keyof typeof texts.groups, ToolName[]> = {
  rooms: ["room", "polygon", "split", "join", "pillar", "gallery"],
  walls: ["door", "exit", "window", "wall", "stair", "lift"],
  people: ["people", "start", "entrance", "assembly", "sign", "furniture"],
  fire: ["item", "fire", "extinguisher", "callPoint", "detector", "sprinkler"],
};

export function Toolbox({ chosen, choose }: { chosen: string; choose(tool: ToolName | "select"): void }) {
  const button = (name: ToolName | "select") => (
    <Button key={name} pressed={name === chosen} title={texts.tools[name][1]} act={() => choose(name)}>
      {texts.tools[name][0]}
    </Button>
  );
  return (
    <nav class="toolbox" aria-label={texts.toolbox}>
      {button("select")}
      {Object.entries(groups).map(([group, names]) => (
        <section key={group}>
          <h2>{texts.groups[group as keyof typeof groups]}</h2>
          {names.map(button)}
        </section>
      ))}
    </nav>
  );
}

interface OptionProps {
  editing: Editing;
  of: NonNullable<Tool["options"]>["of"];
  chosen: string;
  choose(option: string): void;
}

/** What the tool in hand is to place. */
export function ToolOption({ editing: { format, data }, of, chosen, choose }: OptionProps) {
  const control = (id: string) => {
    if (of === "count")
      return (
        <input
          id={id}
          type="number"
          min={1}
          step={1}
          value={chosen}
          onInput={(event) => choose(event.currentTarget.value)}
        />
      );
    if (of === "stairs")
      return (
        <Select {...{ id, chosen, choose }} options={stairShapes.map((shape) => [shape, texts.stairShapes[shape]])} />
      );
    const names =
      of === "obstacles" ? keyAt(format, data, [...floorsPath, 0, of, 0, "type"])?.choices : namesOf(format, data, of);
    return (
      <Select
        {...{ id, chosen, choose }}
        options={(names ?? []).map((name) => [name, texts.sentence(name.replaceAll("-", " "))])}
      />
    );
  };
  return <Field name={texts.option[of]}>{control}</Field>;
}
