import { type Signal, type Streets, Streets_Lane_Use as Use } from "../../gen/scene_pb.ts";
import { between, distance, type Point, pointOf } from "../../geometry.ts";
import { boundsOf } from "../../plan/floors.ts";
import { inkOf } from "../../streets/aspects.ts";
import { ahead, lengthOf, lineOf, poseAlong } from "../../streets/lines.ts";
import { text } from "./texts.ts";

interface Props {
  streets: Streets;
  signal: Signal;
  letters: string;
  /** While a stage is being edited. */
  stage?: { barred: ReadonlySet<number>; toggle(link: number): void };
}

const pathOf = (points: readonly Point[]) => `M${points.map(({ x, y }) => `${x} ${-y}`).join("L")}`;

/** Of the lane that leads to a movement. */
function headingInto({ lanes }: Streets, path: readonly Point[]): number {
  const lane = lanes.find(({ xy }) => xy.length >= 4 && distance(pointOf(xy, xy.length - 2), path[0]) < 0.05);
  const line = lane ? lineOf(lane.xy) : [];
  return (line.length > 1 ? poseAlong(line, lengthOf(line)) : poseAlong(path, 0)).heading;
}

/** North is up. */
export function JunctionMap({ streets, signal, letters, stage }: Props) {
  const { low, high } = boundsOf(signal.movements.flatMap(({ xy }) => lineOf(xy)));
  const middle = between(low, high, 0.5);
  const reach = 0.85 * Math.max(high.x - low.x, high.y - low.y, 10);
  const isNear = ({ xy }: { xy: number[] }) => lineOf(xy).some((point) => distance(point, middle) < 3 * reach);
  const size = reach / 45;
  return (
    <fieldset class="junction-map" aria-label={text.map}>
      <svg viewBox={`${middle.x - reach} ${-middle.y - reach} ${2 * reach} ${2 * reach}`} role="none">
        {streets.areas.filter(isNear).map(({ xy, carriageway }, index) => (
          <path key={index} class={carriageway ? "road area" : "area"} d={pathOf(lineOf(xy))} />
        ))}
        {streets.lanes.filter(isNear).map(({ xy, width, use }, index) => (
          <path
            key={index}
            class={use === Use.ROAD ? "road lane" : "lane"}
            d={pathOf(lineOf(xy))}
            stroke-width={width - 0.15}
          />
        ))}
        {signal.movements.map(({ xy, name, crossing }, link) => {
          const line = lineOf(xy);
          if (line.length < 2) return null;
          const end = poseAlong(line, lengthOf(line));
          // The numbers of one lane queue before its stop line.
          const place = signal.movements
            .slice(0, link)
            .filter((other) => other.xy[0] === xy[0] && other.xy[1] === xy[1]).length;
          const label = crossing
            ? poseAlong(line, -2.5 * size)
            : ahead({ ...line[0], heading: headingInto(streets, line) }, -size * (2.5 + 4.5 * place));
          const tip = crossing
            ? ""
            : pathOf([ahead(end, -2.5 * size, 1.3 * size), end, ahead(end, -2.5 * size, -1.3 * size)]);
          const toggle = () => stage?.toggle(link);
          const asButton = stage && {
            role: "button" as const,
            tabindex: 0,
            "aria-pressed": letters[link] === "G",
            onClick: toggle,
            onKeyDown: ({ key }: KeyboardEvent) => (key === "Enter" || key === " ") && toggle(),
          };
          return (
            <g key={link} class="movement" data-letter={letters[link]} {...asButton}>
              <title>{name}</title>
              <path d={pathOf(line)} stroke="transparent" stroke-width={2.5 * size} />
              <path
                d={pathOf(line) + tip}
                stroke={inkOf(letters[link])}
                stroke-width={/[Gg]/.test(letters[link]) ? 1.1 * size : 0.5 * size}
                stroke-dasharray={stage?.barred.has(link) ? size : undefined}
              />
              <circle cx={label.x} cy={-label.y} r={2 * size} stroke={inkOf(letters[link])} stroke-width={size / 2} />
              <text x={label.x} y={0.8 * size - label.y} font-size={2.3 * size}>
                {link}
              </text>
            </g>
          );
        })}
      </svg>
    </fieldset>
  );
}
