import { useRef, useState } from "preact/hooks";
import type { Signal } from "../../gen/scene_pb.ts";
import { clamp } from "../../geometry.ts";
import { inkOf } from "../../streets/aspects.ts";
import { type Run, rowsOf, type Stage } from "./program.ts";
import { text } from "./texts.ts";

interface Props {
  signal: Signal;
  run: Run;
  stages: readonly Stage[];
  /** The second on show, while it runs. */
  now: number | null;
  setTime(stage: number, seconds: number): void;
}

const greenS = { least: 1, most: 600 };
const keySteps: Record<string, number | undefined> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

/** Time runs to the right. The end of each stage can be dragged. */
export function TimingDiagram({ signal, run, stages, now, setTime }: Props) {
  const track = useRef<HTMLDivElement>(null);
  const [drag, setDrag] = useState<{ stage: number; fromX: number; seconds: number } | null>(null);
  const share = (seconds: number) => `${(100 * seconds) / run.seconds}%`;
  const links = signal.movements.flatMap(({ xy }, link) => (xy.length > 0 ? [link] : []));
  const step = 10 * Math.ceil(run.seconds / 100);
  const within = (seconds: number) => clamp(Math.round(seconds), greenS.least, greenS.most);

  const handle = ({ begins_s: begins, for: given }: Stage, index: number) => {
    if (begins === undefined) return null;
    const seconds = drag?.stage === index ? drag.seconds : given;
    const move = ({ clientX }: PointerEvent) => {
      const perPixel = run.seconds / (track.current?.clientWidth || 1);
      if (drag) setDrag({ ...drag, seconds: within(given + (clientX - drag.fromX) * perPixel) });
    };
    return (
      <div key={index} class="stage" style={{ left: share(begins), width: share(seconds) }}>
        <span>{`${index + 1}: ${text.seconds(seconds)}`}</span>
        <div
          role="slider"
          tabIndex={0}
          aria-label={text.greenTime(index + 1)}
          aria-valuenow={seconds}
          aria-valuemin={greenS.least}
          aria-valuemax={greenS.most}
          onKeyDown={({ key }) => keySteps[key] && setTime(index, within(given + keySteps[key]))}
          onPointerDown={({ currentTarget, pointerId, clientX }) => {
            currentTarget.setPointerCapture(pointerId);
            setDrag({ stage: index, fromX: clientX, seconds });
          }}
          onPointerMove={move}
          onLostPointerCapture={() => {
            if (seconds !== given) setTime(index, seconds);
            setDrag(null);
          }}
        />
      </div>
    );
  };
  return (
    <figure class="timing" aria-label={text.diagram}>
      <span />
      <div class="track stages" ref={track}>
        {stages.map(handle)}
      </div>
      {rowsOf(run, links).map(({ links: own, spans }) => [
        <span key={own[0]} title={own.map((link) => signal.movements[link].name).join("\n")}>
          {own.join(" ")}
        </span>,
        <div key={`track ${own[0]}`} class="track">
          {spans.map(({ from, to, letter }) => (
            <i
              key={from}
              data-letter={letter}
              style={{ left: share(from), width: share(to - from), background: inkOf(letter) }}
            />
          ))}
          {now !== null && <b style={{ left: share(now) }} />}
        </div>,
      ])}
      <span />
      <div class="track scale">
        {Array.from({ length: Math.ceil(run.seconds / step) }, (_, index) => (
          <span key={index} style={{ left: share(index * step) }}>
            {index * step}
          </span>
        ))}
      </div>
    </figure>
  );
}
