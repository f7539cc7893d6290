// A room's textures.
import { useState } from "preact/hooks";
import { Choice } from "../../app/widgets.tsx";
import { Button, Field } from "../../instruct/parts.tsx";
import { type Pattern, patternMetres } from "../../scene/mesh/finishes.ts";
import { swatchOf } from "../../scene/paint/textures.ts";
import { chooseFiles, stemOf, textureFrom } from "../bring/files.ts";
import type { Editing } from "../editing.ts";
import { namer } from "../model/names.ts";
import { mappingsAt, roomsOn } from "../model/things.ts";
import { append, copyOf, isMapping, type Mapping, numberOf, type Path, setAt, textOf, valueAt } from "../text/value.ts";
import { texts } from "../texts.ts";
import { numberFrom, Typed } from "./Fields.tsx";

const text = texts.look;
const surfaces = ["floor", "walls", "ceiling"] as const;

// Most patterns are grey, and take their colour from the finish.
const usualColours: Record<string, string | undefined> = {
  plaster: "#f4f1ea",
  carpet: "#8f9bab",
  vinyl: "#aec6c4",
  stone: "#e2dbcd",
  tiles: "#dfe8ea",
  planks: "#d4ac7c",
  veneer: "#dcb583",
  slats: "#e6c9a0",
  concrete: "#b5b3ad",
  paving: "#b9b7b0",
};

export function Look({ editing, path }: { editing: Editing; path: Path }) {
  const [surface, setSurface] = useState<(typeof surfaces)[number]>("floor");
  const place = [...path, "look", surface];
  const given = valueAt(editing.data, place);
  const finish = isMapping(given) ? given : undefined;
  const set = (keys: Mapping | undefined) =>
    editing.change((data): undefined => {
      setAt(data, place, keys && { ...finish, ...keys });
    });
  const upload = async () => {
    const [file] = await chooseFiles("image/*", false);
    const image = await textureFrom(file).catch(() => editing.tell(texts.importing.notAPicture(file.name)));
    if (!image) return;
    editing.change((data): undefined => {
      const id = namer(data)(stemOf(file.name));
      append(data, ["textures"], { id, size: 1, image });
      setAt(data, place, { texture: id });
    });
  };
  const spread = () =>
    editing.change((data, floor): undefined => {
      for (const room of roomsOn(data, floor)) setAt(room.data, ["look", surface], finish && copyOf(finish));
    });
  const own = mappingsAt(editing.data, ["textures"]).map(({ id, data }) => ({ id, image: textOf(data.image) }));
  const palette = editing.format.content.textures.filter((name) => name in patternMetres);
  const swatch = (id: string, image: string, colour?: string) => (
    <Button
      key={id}
      title={id}
      label={id}
      pressed={textOf(finish?.texture) === id}
      act={() => set({ texture: id, colour })}
    >
      <span style={{ background: colour }}>{image.startsWith("data:") ? <img src={image} alt="" /> : id}</span>
    </Button>
  );
  return (
    <section class="look" aria-label={text.title}>
      <h2>{text.title}</h2>
      <Choice
        label={text.title}
        options={surfaces}
        chosen={surface}
        name={(one) => text.surfaces[one]}
        choose={setSurface}
      />
      <div class="palette">
        {palette.map((name) => swatch(name, swatchOf(name as Pattern), usualColours[name]))}
        {own.map(({ id, image }) => swatch(id, image))}
      </div>
      <div class="buttons">
        <Button act={upload}>{text.upload}</Button>
        {finish && <Button act={() => set(undefined)}>{text.byUse}</Button>}
        {finish && <Button act={spread}>{text.everyRoom}</Button>}
      </div>
      {finish && (
        <div class="row">
          <Field name={text.colour}>
            {(id) => (
              <input
                id={id}
                type="color"
                value={textOf(finish.colour) || "#ffffff"}
                onChange={(event) => set({ colour: event.currentTarget.value })}
              />
            )}
          </Field>
          <Field name={text.turn}>
            {(id) => (
              <Typed
                id={id}
                numeric
                text={`${numberOf(finish.turn, 0)}`}
                take={(typed) => set({ turn: numberFrom(typed) })}
              />
            )}
          </Field>
          <Field name={text.scale}>
            {(id) => (
              <Typed
                id={id}
                numeric
                text={`${numberOf(finish.scale, 1)}`}
                take={(typed) => set({ scale: numberFrom(typed) })}
              />
            )}
          </Field>
          <Button pressed={finish.flip === true} act={() => set({ flip: finish.flip === true ? undefined : true })}>
            {text.flip}
          </Button>
        </div>
      )}
    </section>
  );
}
