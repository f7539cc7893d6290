// The furniture of bedrooms, washrooms, kitchens, stores and workshops.
import { type Finish, graphite, oak, paint, steel, white } from "./finishes.ts";
import { cupboardDoors, inset, legs, type Maker, size } from "./joinery.ts";
import { around, divide, type Range, rod } from "./shapes.ts";
import { scatter } from "./vector.ts";

const linen: Finish = { layer: "plaster", colour: 0xf6f5f1 };
const mirror: Finish = { layer: "clouds", colour: 0xbfd0d8 };
const stainless = paint(0xb4bcc3);
const cardboard: Finish = { layer: "plaster", colour: 0xc09a66 };

/** Its head is at the back. */
export const bed: Maker = (pen, x, y, height) => {
  const mattressM = Math.min(0.55, 0.7 * height);
  pen.box(x, [y[0], y[0] + 0.05], [0, height], oak);
  pen.box(inset(x, 0.03), inset(y, 0.05), [0.08, 0.55 * mattressM], oak);
  pen.box(inset(x, 0.04), inset(y, 0.06), [0.55 * mattressM, mattressM], linen);
  pen.box(inset(x, 0.01), [y[0] + 0.3 * size(y), y[1] - 0.02], [0.5 * mattressM, mattressM + 0.05], {
    ...linen,
    colour: 0x6f8aa6,
  });
  const pillows = divide(inset(x, 0.08), 0.75);
  for (const middle of pillows.middles)
    pen.box(
      around(middle, 0.85 * pillows.size),
      [y[0] + 0.1, y[0] + 0.24 * size(y)],
      [mattressM, mattressM + 0.11],
      linen,
    );
};

/** With their taps, and a mirror on the wall behind. */
export const basins: Maker = (pen, x, y, height) => {
  pen.box(x, y, [height - 0.16, height], paint(0x6d7a82));
  pen.box(x, [y[0], y[0] + 0.12], [0, height - 0.16], white);
  pen.panel(inset(x, 0.1), y[0] + 0.012, [height + 0.3, height + 1.05], mirror);
  for (const middle of divide(x, 0.75).middles) {
    const bowl = (radius: number, top: number, finish: Finish) =>
      rod(
        pen.mesher,
        pen.at(middle, 0.04, height),
        pen.at(middle, 0.04, height + top),
        radius * Math.min(size(y), 0.55),
        12,
        finish,
        pen.setting,
      );
    bowl(0.38, 0.05, paint(0xfafafa));
    bowl(0.31, 0.052, paint(0xc9d0d4));
    pen.box(around(middle, 0.03), [y[0] + 0.04, y[0] + 0.07], [height, height + 0.19], steel);
    pen.box(around(middle, 0.03), [y[0] + 0.04, y[0] + 0.19], [height + 0.16, height + 0.19], steel);
  }
};

export const cubicles: Maker = (pen, x, y, height) => {
  const stalls = divide(x, 0.95);
  for (let i = 0; i <= stalls.middles.length; i++) {
    const at = around(Math.min(Math.max(x[0] + i * stalls.size, x[0] + 0.06), x[1] - 0.06), 0.12);
    pen.box(inset(at, 0.045), y, [0.15, height], white);
    pen.box(at, [y[1] - 0.03, y[1]], [0.15, height], white);
    pen.box(inset(at, 0.045), [y[1] - 0.03, y[1]], [0, 0.15], steel);
  }
  for (const middle of stalls.middles) {
    pen.box(around(middle, stalls.size - 0.16), [y[1] - 0.035, y[1] - 0.01], [0.15, height - 0.06], paint(0x4f86a8));
    pen.panel(around(middle + 0.3 * stalls.size, 0.06), y[1] - 0.005, around(1, 0.06), steel);
  }
};

/** Steel racking, with boxes. */
export const rack: Maker = (pen, x, y, height) => {
  const [bays, levels] = [divide(x, 1.2), divide([0.1, height], 0.6)];
  for (let i = 0; i <= bays.middles.length; i++) {
    for (const edge of inset(y, 0.025))
      pen.box(
        around(x[0] + 0.025 + i * (bays.size - 0.05 / bays.middles.length), 0.05),
        around(edge, 0.05),
        [0, height],
        paint(0x2f5f9e),
      );
  }
  for (const [level, middle] of levels.middles.entries()) {
    const z = middle - levels.size / 2;
    pen.box(inset(x, 0.01), inset(y, 0.01), [z, z + 0.05], paint(0xd9822b));
    for (const [place, at] of divide(x, 0.55).middles.entries()) {
      const bulk = scatter(place, level);
      const tall: Range = [z + 0.05, z + (0.35 + 0.5 * bulk) * levels.size];
      if (bulk > 0.2)
        pen.box(around(at, 0.25 + 0.2 * bulk), inset(y, 0.08), tall, bulk > 0.85 ? paint(0x6a7782) : cardboard);
    }
  }
};

/** A row of lathes. */
export const machine: Maker = (pen, x, y, height) => {
  const enamel = paint(0x5f8578);
  const row = divide(x, 2);
  for (const middle of row.middles) {
    const [left, right] = around(middle, 0.9 * row.size);
    const [head, axis] = [left + 0.25 * row.size, 0.8 * height];
    pen.box([left, head], y, [0, height], enamel);
    pen.box([right - 0.2 * row.size, right], inset(y, 0.08), [0, 0.55 * height], enamel);
    pen.box([head, right], y, [0.5 * height, 0.55 * height], graphite);
    pen.box([head, right], inset(y, 0.3 * size(y)), [0.55 * height, 0.66 * height], steel);
    pen.box([right - 0.14 * row.size, right - 0.03], inset(y, 0.28 * size(y)), [0.66 * height, 0.88 * height], enamel);
    rod(pen.mesher, pen.at(head, 0, axis), pen.at(head + 0.12, 0, axis), 0.09 * height, 10, steel, pen.setting);
    rod(pen.mesher, pen.at(head, 0, axis), pen.at(right - 0.1, 0, axis), 0.025, 6, steel, pen.setting);
    pen.panel(inset([left, head], 0.06), y[1] + 0.004, [0.7 * height, 0.93 * height], graphite);
    pen.panel(around((left + head) / 2, 0.06), y[1] + 0.012, around(0.8 * height, 0.06), paint(0xd42a20));
  }
};

/** Stainless steel, over cupboards. */
export const worktop: Maker = (pen, x, y, height) => {
  legs(pen, inset(x, 0.06), inset(y, 0.06), 0.15, 0.04);
  pen.box(inset(x, 0.02), inset(y, 0.03), [0.15, height - 0.04], paint(0x6f777d));
  cupboardDoors(pen, inset(x, 0.02), y[1] - 0.03, [0.15, height - 0.04], stainless);
  pen.box(x, y, [height - 0.04, height], stainless);
};
