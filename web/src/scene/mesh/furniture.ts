import { basins, bed, cubicles, machine, rack, worktop } from "./equipment.ts";
import { type Finish, graphite, oak, paint, steel, white } from "./finishes.ts";
import { cupboardDoors, inset, legs, type Maker, size } from "./joinery.ts";
import { buildFoliage, buildTree } from "./plants.ts";
import { around, divide, type Pen, type Range } from "./shapes.ts";

const fabric = (colour: number): Finish => ({ layer: "plaster", colour });
const chairCloth = fabric(0x65705f);
const theatreCloth = fabric(0x7d3d40);
const sofaCloth = fabric(0x3f7c80);
const screen: Finish = { layer: "clouds", colour: 0x4d7fb5, lit: true };
const books: Finish = { layer: "books", colour: 0xffffff };

/** Chairs pushed in along the front edge of a top, so that they take none of the space where people walk. */
function chairs(pen: Pen, x: Range, edge: number, pitch: number, tableM = 0.74): void {
  // They are as much lower as the table is.
  const up = (metres: number) => metres * Math.min(tableM / 0.74, 1);
  for (const middle of divide(x, pitch).middles) {
    const [across, deep]: Range[] = [around(middle, 0.42), [edge - 0.42, edge]];
    pen.box(across, deep, [up(0.43), up(0.47)], chairCloth);
    pen.box(across, [edge - 0.035, edge], [up(0.56), up(0.86)], chairCloth);
    for (const side of inset(across, 0.03)) {
      pen.box(around(side, 0.022), around(edge - 0.018, 0.022), [0, up(0.56)], graphite);
      pen.box(around(side, 0.022), around(edge - 0.39, 0.022), [0, up(0.43)], graphite);
    }
  }
}

const table: Maker = (pen, x, y, height) => {
  if (size(y) > size(x)) return table(pen.moved(0, 0, 0, 1), y, x, height);
  // A narrow one has chairs on one side, and a low or tiny one none.
  const turns = height < 0.55 || size(y) < 0.55 ? [] : size(y) < 0.85 ? [2] : [0, 2];
  const clear = size(y) > 1 ? 0.16 : 0.07;
  const top: Range = [y[0] + (turns.length > 0 ? clear : 0), y[1] - (turns.length > 1 ? clear : 0)];
  pen.box(x, top, [height - 0.035, height], oak);
  legs(pen, inset(x, 0.05), inset(top, 0.05), height - 0.035, 0.045);
  for (const turn of turns) chairs(pen.moved(0, 0, 0, turn), inset(x, 0.08), y[1], height < 0.7 ? 0.55 : 0.8, height);
};

const desk: Maker = (pen, x, y, height) => {
  const top: Range = size(y) > 0.7 ? [y[0], y[1] - 0.2] : y;
  pen.box(x, top, [height - 0.03, height], white);
  legs(pen, inset(x, 0.04), inset(top, 0.04), height - 0.03, 0.045);
  if (top !== y) chairs(pen, x, y[1], 1.4);
  for (const middle of divide(x, 1.4).middles) {
    const place = pen.moved(middle, y[0] + 0.16, height);
    place.box(around(0, 0.06), [-0.05, -0.02], [0, 0.2], graphite);
    place.box(around(0, 0.54), [-0.02, 0.005], [0.12, 0.45], graphite);
    place.panel(around(0, 0.51), 0.008, [0.14, 0.435], screen);
    place.box(around(0, 0.42), [0.2, 0.33], [0, 0.015], graphite);
  }
};

const bench: Maker = (pen, x, y, height) => {
  if (size(y) > size(x)) return bench(pen.moved(0, 0, 0, 1), y, x, height);
  const body = inset(y, 0.06);
  pen.box(inset(x, 0.08), inset(y, 0.12), [0, 0.1], graphite);
  pen.box(inset(x, 0.03), body, [0.1, height - 0.04], paint(0xb8bfc4));
  pen.box(x, y, [height - 0.04, height], paint(0x4a5259));
  for (const turn of [0, 2])
    cupboardDoors(pen.moved(0, 0, 0, turn), inset(x, 0.03), body[1], [0.1, height - 0.04], white);
  if (height < 0.7) return;
  const top = pen.moved(0, 0, height);
  const shelf = inset(x, 0.4);
  for (const end of shelf) top.box(around(end, 0.03), around(0, 0.2), [0, 0.36], steel);
  top.box(inset(x, 0.36), around(0, 0.24), [0.36, 0.38], white);
  const glassware = [0x8a5424, 0xd9e8ec, 0x3f78b0, 0xe9e9e4];
  divide(shelf, 0.45).middles.forEach((middle, i) => {
    top.box(around(middle, 0.07), around(0, 0.07), [0.38, 0.48 + 0.03 * (i % 3)], paint(glassware[i % 4]));
  });
};

/** Tip-up seats. Rows taller than a seat stand on a plinth, so that a hall with a flat floor looks raked. */
const seats: Maker = (pen, x, y, height) => {
  const plinth = Math.max(0, height - 0.85);
  if (plinth > 0.02) pen.box(x, y, [0, plinth], { layer: "carpet", colour: 0x83817e });
  const rows = divide(y, Math.max(0.9, Math.min(size(y), 1)));
  for (const middle of rows.middles) {
    const row = pen.moved(0, middle - rows.size / 2, plinth);
    const top = height - plinth;
    const deep = Math.min(rows.size, 0.55);
    row.box(x, [0, 0.03], [0.1, top - 0.06], oak);
    const places = divide(x, 0.55);
    for (const place of places.middles) {
      row.box(around(place, places.size - 0.08), [0.03, 0.13], [0.45 * top, top], theatreCloth);
      row.box(around(place, places.size - 0.1), [0.13, deep], [0.42 * top, 0.53 * top], theatreCloth);
    }
    for (let arm = 0; arm <= places.middles.length; arm++) {
      row.box(around(x[0] + arm * places.size, 0.045), [0.03, deep - 0.12], [0, 0.7 * top], graphite);
    }
  }
};

const shelf: Maker = (pen, x, y, height) => {
  const bays = divide(x, 0.9);
  for (let i = 0; i <= bays.middles.length; i++) pen.box(around(x[0] + i * bays.size, 0.03), y, [0, height], oak);
  // The books' pattern has a row every 0.35 m of elevation, and paints the boards between them.
  pen.box(x, inset(y, 0.04), [0, height - 0.03], books);
  pen.box(x, inset(y, 0.002), [height - 0.03, height - 0.002], oak);
};

const cabinet: Maker = (pen, x, y, height) => {
  pen.box(x, y, [0, height], paint(0x8c969e));
  cupboardDoors(pen, x, y[1], [0.08, height], paint(0xc9d3d8));
};

const counter: Maker = (pen, x, y, height) => {
  pen.box(inset(x, 0.06), inset(y, 0.08), [0, 0.1], graphite);
  pen.box(inset(x, 0.02), inset(y, 0.03), [0.1, height - 0.05], { layer: "slats", colour: oak.colour });
  pen.box(x, y, [height - 0.05, height], white);
};

const sofa: Maker = (pen, x, y, height) => {
  const within = inset(x, 0.16);
  const back = y[0] + 0.25 * size(y);
  legs(pen, inset(x, 0.08), inset(y, 0.08), 0.1, 0.05);
  pen.box(within, y, [0.1, 0.36 * height], fabric(0x33666a));
  pen.box([x[0], within[0]], y, [0.1, 0.75 * height], sofaCloth);
  pen.box([within[1], x[1]], y, [0.1, 0.75 * height], sofaCloth);
  const cushions = divide(within, 0.7);
  for (const middle of cushions.middles) {
    const across = around(middle, cushions.size - 0.025);
    pen.box(across, [back, y[1]], [0.36 * height, 0.54 * height], sofaCloth);
    pen.box(across, [y[0], back], [0.36 * height, height], sofaCloth);
  }
};

const planter: Maker = (pen, x, y, height) => {
  if (size(y) > size(x)) return planter(pen.moved(0, 0, 0, 1), y, x, height);
  const rim = Math.min(0.55, 0.7 * height);
  pen.box(x, y, [0, rim], { layer: "concrete", colour: 0xd8d5cd });
  pen.box(inset(x, 0.05), inset(y, 0.05), [rim, rim + 0.01], paint(0x44362a));
  const radius = Math.min(0.55 * size(y), 0.8);
  for (const middle of divide(x, 1.5 * radius, 20).middles) {
    buildFoliage(pen.mesher, pen.at(middle, 0, rim + 0.7 * radius), radius, 1, pen.setting);
  }
};

const tree: Maker = (pen, _x, _y, height) => buildTree(pen.mesher, pen.at(0, 0, 0), height, 1, pen.setting);

export const furniture = new Map(
  Object.entries({
    table,
    desk,
    bench,
    seats,
    shelf,
    cabinet,
    counter,
    sofa,
    planter,
    tree,
    bed,
    basins,
    cubicles,
    rack,
    machine,
    worktop,
  }),
);
