// Words and buttons inside the world, for those who cannot see the page.
import { CanvasTexture, Mesh, MeshBasicMaterial, PlaneGeometry, Raycaster, SRGBColorSpace } from "three";
import type { Painter } from "../plan/PlanCanvas.tsx";
import type { Line, Offer } from "../play/status.ts";
import { aheadOf, type Placed } from "./room.ts";

export interface Card {
  /** Without one, its lines stand by themselves. */
  title?: string;
  lines: readonly Line[];
  /** It is painted again when its key changes. */
  picture?: { key: string; paint: Painter };
  offers?: readonly Offer[];
}

const width = 1024;
const margin = 24;
const pictureHeight = 640;
const buttonHeight = 68;
const ink = "#17222b";
const tones: Record<string, string | undefined> = { alarm: "#c8102e", safe: "#087a42", practice: "#0b5cad" };

type Box = [x: number, y: number, width: number, height: number];

function wrap(pen: CanvasRenderingContext2D, words: string, most: number): string[] {
  const rows: string[] = [];
  for (const word of words.split(/\s+/)) {
    const longer = `${rows.at(-1)} ${word}`;
    if (rows.length > 0 && pen.measureText(longer).width <= most) rows[rows.length - 1] = longer;
    else rows.push(word);
  }
  return rows;
}

/** A card on a flat sheet. A titled one is centred on the sheet's origin, and bare lines hang from there. */
export class Panel {
  readonly mesh: Mesh<PlaneGeometry, MeshBasicMaterial>;
  /** What is on show. */
  card: Card | null = null;
  private readonly canvas = document.createElement("canvas");
  private readonly texture: CanvasTexture;
  private readonly caster = new Raycaster();
  private key = "";
  private buttons: Box[] = [];
  private pointed = -1;

  constructor(private readonly height: number) {
    Object.assign(this.canvas, { width, height });
    this.texture = Object.assign(new CanvasTexture(this.canvas), { colorSpace: SRGBColorSpace });
    const material = new MeshBasicMaterial({ map: this.texture, transparent: true, depthTest: false });
    this.mesh = new Mesh(new PlaneGeometry(1, height / width), material);
    this.mesh.visible = false;
  }

  /** The button that was last pointed at. */
  get offer(): Offer | undefined {
    return this.card?.offers?.[this.pointed];
  }

  show(card: Card | null): void {
    this.card = card;
    this.mesh.visible = card !== null && (card.title !== undefined || card.lines.length > 0);
    const key = JSON.stringify([card, this.pointed]);
    const pen = this.canvas.getContext("2d", { willReadFrequently: true });
    if (!card || !pen || key === this.key) return;
    this.key = key;
    pen.reset();
    Object.assign(pen, { textBaseline: "middle", textAlign: card.title ? "left" : "center" });
    const used = card.title ? this.paintSheet(pen, card) / 2 : this.paintLines(pen, card.lines);
    this.mesh.geometry.center().translate(0, (used - this.height / 2) / width, 0);
    this.texture.needsUpdate = true;
  }

  /** Returns how far the sheet is along a hand's ray, if that meets it. */
  point(hand: Placed | undefined): number | undefined {
    if (hand) this.caster.set(hand.at, aheadOf(hand));
    const hit = hand && this.mesh.visible ? this.caster.intersectObject(this.mesh).at(0) : undefined;
    const [x, y] = hit?.uv ? [hit.uv.x * width, (1 - hit.uv.y) * this.height] : [-1, -1];
    this.pointed = this.buttons.findIndex(([left, top, w, h]) => x >= left && x < left + w && y >= top && y < top + h);
    return hit?.distance;
  }

  dispose(): void {
    for (const part of [this.texture, this.mesh.geometry, this.mesh.material]) part.dispose();
  }

  private paintLines(pen: CanvasRenderingContext2D, lines: readonly Line[]): number {
    pen.font = "600 34px system-ui, sans-serif";
    let y = 0;
    for (const { words, tone } of lines) {
      const rows = wrap(pen, words, width - 2 * margin);
      const across = Math.max(...rows.map((row) => pen.measureText(row).width)) + 2 * margin;
      fill(pen, [(width - across) / 2, y, across, 44 * rows.length + 12], tones[tone] ?? ink);
      pen.fillStyle = "white";
      for (const [index, row] of rows.entries()) pen.fillText(row, width / 2, y + 29 + 44 * index, width - margin);
      y += 44 * rows.length + 20;
    }
    return 0;
  }

  /** Returns its height. */
  private paintSheet(pen: CanvasRenderingContext2D, { title = "", lines, picture, offers = [] }: Card): number {
    const inner = width - 2 * margin;
    let y = margin;
    const write = (words: string, size: number, colour: string, weight: number) => {
      Object.assign(pen, { font: `${weight} ${size}px system-ui, sans-serif`, fillStyle: colour });
      for (const row of wrap(pen, words, inner)) {
        pen.fillText(row, margin, y + 0.6 * size, inner);
        y += 1.25 * size;
      }
      y += 10;
    };
    write(title, 46, ink, 700);
    const wordy = lines.reduce((sum, { words }) => sum + words.length, 0) > 700;
    for (const { words, tone } of lines) write(words, wordy ? 26 : 32, tones[tone] ?? ink, 400);
    if (picture) {
      pen.save();
      pen.translate(margin, y);
      pen.scale(1.6, 1.6);
      picture.paint(pen, inner / 1.6, pictureHeight / 1.6);
      pen.restore();
      y += pictureHeight + 10;
    }
    Object.assign(pen, { font: "600 30px system-ui, sans-serif", textAlign: "center" });
    this.buttons = offers.map(({ name }, index) => {
      const across = (inner - 12) / 2;
      const top = y + (index >> 1) * (buttonHeight + 12);
      const box: Box = [margin + (index % 2) * (across + 12), top, across, buttonHeight];
      fill(pen, box, index === this.pointed ? "#0b5cad" : "#dde4ea");
      pen.fillStyle = index === this.pointed ? "white" : ink;
      pen.fillText(name, box[0] + across / 2, top + buttonHeight / 2, across - margin);
      return box;
    });
    y += Math.ceil(offers.length / 2) * (buttonHeight + 12) + 12;
    pen.globalCompositeOperation = "destination-over";
    fill(pen, [0, 0, width, y], "white");
    return y;
  }
}

function fill(pen: CanvasRenderingContext2D, box: Box, colour: string): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(...box, 14);
  pen.fill();
}
