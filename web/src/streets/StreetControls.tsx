import { useState } from "preact/hooks";
import { Section } from "../app/widgets.tsx";
import type { Streets } from "../gen/scene_pb.ts";
import { distance, pointOf } from "../geometry.ts";
import { Picker } from "../instruct/Picker.tsx";
import { Button, Check, Trouble } from "../instruct/parts.tsx";
import { plain, roadsToPick } from "../instruct/places.ts";
import type { Watching } from "../instruct/watching.ts";
import type { LiveDrill } from "../net/drill.ts";
import { Light } from "../net/traffic.ts";
import { buildingBounds } from "../plan/floors.ts";
import { inkOf } from "./aspects.ts";
import { text } from "./texts.ts";
import "./streets.css";

interface Props {
  drill: LiveDrill;
  streets: Streets;
  watching: Watching;
}

/** The instructor's hand in the streets. */
export function StreetControls(props: Props) {
  const lost = props.drill.events.some(({ kind }) => kind === "traffic_lost");
  return (
    <>
      <Trouble why={lost ? text.lost : ""} />
      <Section title={text.response}>
        <Response {...props} />
      </Section>
      <Section title={text.signals}>
        {props.streets.signals.length > 0 ? <Signals {...props} /> : <p class="quiet">{text.none}</p>}
      </Section>
    </>
  );
}

/** For each emergency vehicle, and each that a trainee drives. */
export function FollowButtons({ drill, watching }: Omit<Props, "streets">) {
  const { traffic } = drill;
  const units = [...traffic.movers.entries()].filter(([, { lights }]) => lights & Light.beacons);
  return (
    <>
      {units.map(([slot, { kind }]) => (
        <Button key={slot} act={() => watching.showStreet(() => traffic.movers.at(slot))}>
          {text.follow(text.kinds[kind])}
        </Button>
      ))}
      {traffic.cars.map(({ person, kind }) => (
        <Button key={`of ${person}`} act={() => watching.follow(person)}>
          {text.follow(drill.nameOf(person) || text.kinds[kind])}
        </Button>
      ))}
    </>
  );
}

function Response({ drill, watching }: Props) {
  const [order, setOrder] = useState({ vehicle: text.vehicles[0].id, from: "", preempt: true });
  const change = (changed: Partial<typeof order>) => setOrder({ ...order, ...changed });
  return (
    <div class="street-controls">
      <Picker
        name={text.vehicle}
        groups={plain(text.vehicles)}
        value={order.vehicle}
        set={(vehicle) => change({ vehicle })}
      />
      <Picker
        name={text.from}
        groups={roadsToPick(drill.scene)}
        none={text.farthest}
        value={order.from}
        set={(from) => change({ from })}
      />
      <Check name={text.preempt} on={order.preempt} set={(preempt) => change({ preempt })} />
      <div class="buttons">
        <Button kind="primary" act={() => drill.command({ do: "dispatch", ...order, from: order.from || undefined })}>
          {text.send}
        </Button>
        <FollowButtons drill={drill} watching={watching} />
      </div>
    </div>
  );
}

function Signals({ drill, streets: { signals }, watching }: Props) {
  const { low } = buildingBounds(drill.scene);
  const byNearness = [...signals].sort((a, b) => distance(pointOf(a.atXy), low) - distance(pointOf(b.atXy), low));
  const [wanted, setWanted] = useState({ junction: "", show: "red", atOnce: false });
  const signal = signals.find(({ id }) => id === wanted.junction) ?? byNearness[0];
  const index = signals.indexOf(signal);
  const mode = drill.traffic.modes[index] ?? "program";
  const pictures = [
    { name: "", options: text.shows },
    {
      name: text.greenFor,
      options: signal.approaches.map(({ edge, name, compass }) => ({ id: edge, name: text.approach(compass, name) })),
    },
    { name: text.states, options: signal.states.map((id) => ({ id, name: "" })) },
  ];
  const order = (show: string, atOnce: boolean) =>
    drill.command({ do: "signal", junction: signal.id, show, at_once: atOnce });
  return (
    <div class="street-controls">
      <Picker
        name={text.junction}
        groups={plain(byNearness.map((one) => ({ id: one.id, name: text.junctionName(one) })))}
        value={signal.id}
        set={(junction) => setWanted({ ...wanted, junction, show: "red" })}
      />
      <p class={mode === "failed" ? "bad" : "quiet"}>{text.modes[mode](signal.program)}</p>
      <p class="letters" title={text.letters}>
        {[...(drill.traffic.letters[index] ?? "")].map((letter, link) => (
          <span key={link} title={signal.movements[link]?.name} style={{ borderColor: inkOf(letter) }}>
            {letter}
          </span>
        ))}
      </p>
      <Picker name={text.show} groups={pictures} value={wanted.show} set={(show) => setWanted({ ...wanted, show })} />
      <Check name={text.atOnce} on={wanted.atOnce} set={(atOnce) => setWanted({ ...wanted, atOnce })} />
      <div class="buttons">
        <Button kind="primary" act={() => order(wanted.show, wanted.atOnce)}>
          {text.override}
        </Button>
        <Button disabled={mode !== "overridden" && mode !== "failed"} act={() => order("program", false)}>
          {text.release}
        </Button>
        <Button act={() => watching.showStreet(() => pointOf(signal.atXy))}>{text.look}</Button>
      </div>
    </div>
  );
}
