// The controls by which the user corrects an import's guesses.
import { Field } from "../../instruct/parts.tsx";
import type { Imported, ImportFlags } from "../answers.ts";
import { texts } from "../texts.ts";
import { Select } from "../view/Fields.tsx";

const text = texts.importing;

interface ChoiceProps {
  name: string;
  chosen: string | undefined;
  options: (readonly [string, string])[];
  choose(value: string): void;
}

function Choice({ name, chosen = "", options, choose }: ChoiceProps) {
  return <Field name={name}>{(id) => <Select {...{ id, chosen, options, choose }} />}</Field>;
}

interface Props {
  flags: ImportFlags;
  /** What a mesh may be made of. Empty where there is no mesh. */
  materials: string[];
  set(flags: ImportFlags): void;
}

export function Guesses({ flags, materials, set }: Props) {
  return (
    <>
      <Choice
        name={text.unit}
        chosen={flags.unit}
        options={Object.entries(text.units)}
        choose={(unit) => set({ unit })}
      />
      {materials.length > 0 && (
        <>
          <Choice name={text.up} chosen={flags.up} options={Object.entries(text.axes)} choose={(up) => set({ up })} />
          <Choice
            name={text.material}
            chosen={flags.material?.[0]}
            options={[["", text.onlySeen], ...materials.map((one) => [one, texts.sentence(one)] as const)]}
            choose={(one) => set({ material: one ? [one] : [] })}
          />
        </>
      )}
    </>
  );
}

interface LayersProps {
  result: Imported;
  chosen: ReadonlyMap<string, string>;
  set(chosen: ReadonlyMap<string, string>): void;
}

export function Layers({ result: { layers = [], roles = [], text: scenario }, chosen, set }: LayersProps) {
  return layers.length === 0 ? null : (
    <details open={!scenario}>
      <summary>{text.layers}</summary>
      {layers.map(({ name, role, entities }) => (
        <Choice
          key={name}
          name={`${name} (${entities})`}
          chosen={chosen.get(name) ?? role}
          options={roles.map((one) => [one, texts.sentence(one)])}
          choose={(one) => set(new Map(chosen).set(name, one))}
        />
      ))}
    </details>
  );
}
