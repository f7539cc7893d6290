import { useState } from "preact/hooks";
import { Section } from "../app/widgets.tsx";
import { Invitation } from "../instruct/Invitation.tsx";
import { Button, Check, Field } from "../instruct/parts.tsx";
import { type Display, ranges, searchOf, stereoNames, usualDisplay } from "./display.ts";
import { displaysOf, type LayoutName, layoutNames } from "./layouts.ts";
import { text as all } from "./texts.ts";

const text = all.screens;

const usualSizes = { width: 2.4, height: 1.35, distance: 2, middle: 1.5, upright: 1.62, eyes: 63, dip: 15 };
type Sizes = typeof usualSizes;

const sizesOf: Record<LayoutName, Sizes> = {
  wall: usualSizes,
  projectors: usualSizes,
  // Three 32-inch monitors, each of which fills 60 degrees.
  driving: { ...usualSizes, width: 0.71, height: 0.4, distance: 0.615, middle: 1.2, upright: 1.2, dip: 0 },
  cave: { ...usualSizes, width: 3, height: 2.25, distance: 1.5, middle: 1.125, dip: 0 },
};

const rangeOf: Record<keyof Sizes, readonly [number, number]> = {
  width: ranges.screen,
  height: ranges.screen,
  distance: [0.1, 20],
  middle: [0, 20],
  upright: ranges.height,
  eyes: ranges.eyes,
  dip: ranges.dip,
};

function Pick<Name extends string>(props: {
  name: string;
  options: readonly Name[];
  names: Record<NoInfer<Name>, string>;
  chosen: Name;
  choose(option: NoInfer<Name>): void;
}) {
  const { name, options, names, chosen, choose } = props;
  return (
    <Field name={name}>
      {(id) => (
        <select id={id} value={chosen} onChange={({ currentTarget }) => choose(options[currentTarget.selectedIndex])}>
          {options.map((option) => (
            <option key={option} value={option}>
              {names[option]}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** Turns a tape measure's figures into the address of each screen's page. `link` is the trainees'. */
export function Screens({ link }: { link: string }) {
  const [layout, setLayout] = useState<LayoutName>("wall");
  const [sizes, setSizes] = useState(usualSizes);
  const [stereo, setStereo] = useState<Display["stereo"]>("none");
  const [shared, setShared] = useState(false);
  const twoPictures = layout === "projectors" || stereo !== "none";
  const displays = displaysOf(layout, {
    ...usualDisplay,
    screen: [sizes.width, sizes.height],
    at: [0, sizes.distance, sizes.middle],
    height: sizes.upright,
    eyes: sizes.eyes,
    dip: sizes.dip,
    stereo,
    viewers: twoPictures && shared ? 2 : 1,
  });
  const choose = (name: LayoutName) => {
    setLayout(name);
    setSizes(sizesOf[name]);
  };
  const size = (key: keyof Sizes) => (
    <Field key={key} name={text.sizes[key]}>
      {(id) => (
        <input
          id={id}
          type="number"
          step="any"
          required
          min={rangeOf[key][0]}
          max={rangeOf[key][1]}
          value={sizes[key]}
          onChange={({ currentTarget: field }) =>
            field.reportValidity() && setSizes({ ...sizes, [key]: field.valueAsNumber })
          }
        />
      )}
    </Field>
  );
  return (
    <Section title={text.title}>
      <div class="fields">
        <Pick name={text.layout} options={layoutNames} names={text.layouts} chosen={layout} choose={choose} />
        {layout !== "projectors" && (
          <Pick
            name={text.stereo}
            options={stereoNames.slice(0, 4)}
            names={text.stereos}
            chosen={stereo}
            choose={setStereo}
          />
        )}
        {(["width", "height", "distance", "middle", "upright", "dip"] as const).map(size)}
        {twoPictures && !shared && size("eyes")}
      </div>
      {twoPictures && <Check name={text.viewers} on={shared} set={setShared} />}
      <p class="quiet">{text.hint}</p>
      <ul class="entries">
        {displays.map(([name, display]) => {
          const address = Object.assign(new URL(link), { search: searchOf(display) });
          const here = `${address.search}${address.hash}`;
          return (
            <li key={name} aria-label={text.windows[name]}>
              <strong>{text.windows[name]}</strong>
              <div>{display.follow && <Invitation link={address.href} />}</div>
              <Button
                kind={display.follow ? "" : "primary"}
                act={() => (display.follow ? open(here, "_blank", "popup,noopener") : location.assign(address.search))}
              >
                {display.follow ? text.open : text.useThis}
              </Button>
            </li>
          );
        })}
      </ul>
      {location.search.includes("screen=") && (
        <Button act={() => location.assign(location.pathname)}>{text.ordinary}</Button>
      )}
    </Section>
  );
}
