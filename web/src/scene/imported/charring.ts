import { Box3, Matrix4, Vector3 } from "three";
import { extentOf } from "../../fire/item_shapes.ts";
import type { Item } from "../../gen/scene_pb.ts";

/** How far an item has burned. The shares are from 0 to 1. */
export interface Burn {
  charred: number;
  burnt: number;
  alight: boolean;
}

const finestCellM = 0.15;
const mostCellsAlong = 48;

/**
 * A coarse grid over the items that a mesh stands for, which tells each point of the mesh how far it has burned. The
 * server knows only the items, and a triangle may span many.
 */
export class Charring {
  /** Four bytes for each cell: how deep it lies in the char, how much fuel is gone, the glow, and the soot. */
  readonly cells: Uint8Array;
  readonly counts: Vector3;
  /** From the world to the grid, which spans 0 to 1. */
  readonly inward: Matrix4;
  private readonly boxes: Box3[];
  private readonly low: Vector3;
  private readonly cell: Vector3;

  /** The items are all turned alike. */
  constructor(items: readonly Item[]) {
    const unturn = new Matrix4().makeRotationZ(-items[0].turn);
    this.boxes = items.map((item) => {
      const [low, high] = extentOf(item);
      const at = new Vector3().fromArray(item.atXyz).applyMatrix4(unturn);
      return new Box3(new Vector3(...low), new Vector3(...high)).translate(at);
    });
    const all = this.boxes.reduce((sum, box) => sum.union(box), new Box3()).expandByScalar(finestCellM);
    const size = all.getSize(new Vector3());
    this.counts = size.clone().divideScalar(finestCellM).ceil().clampScalar(1, mostCellsAlong);
    this.low = all.min;
    this.cell = size.clone().divide(this.counts);
    this.cells = new Uint8Array(4 * this.counts.x * this.counts.y * this.counts.z);
    this.inward = new Matrix4()
      .makeScale(1 / size.x, 1 / size.y, 1 / size.z)
      .multiply(new Matrix4().makeTranslation(all.min.clone().negate()))
      .multiply(unturn);
  }

  /** One for each item. */
  paint(burns: readonly Burn[]): void {
    this.cells.fill(0);
    for (const [index, burn] of burns.entries())
      if (burn.alight || burn.charred > 0) this.paintBox(this.boxes[index], burn);
  }

  private paintBox(box: Box3, { charred, burnt, alight }: Burn): void {
    const { cells, counts, low, cell } = this;
    const last = counts.clone().subScalar(1);
    // Half a cell more on each side, so that blending between cells does not pale the item's own faces.
    const placeOf = (corner: Vector3, more: number) =>
      corner.clone().sub(low).divide(cell).addScalar(more).floor().clamp(new Vector3(), last);
    const [from, to] = [placeOf(box.min, -0.5), placeOf(box.max, 0.5)];
    // As for other items, the char grows from the middle.
    const heart = box.getCenter(new Vector3());
    const radius = 0.55 * box.min.distanceTo(box.max);
    const at = new Vector3();
    for (let z = from.z; z <= to.z; z++) {
      for (let y = from.y; y <= to.y; y++) {
        for (let x = from.x; x <= to.x; x++) {
          at.set(x, y, z).addScalar(0.5).multiply(cell).add(low);
          const depth = 1.4 * Math.sqrt(charred) - 0.9 * Math.min(at.distanceTo(heart) / radius, 1);
          const first = 4 * ((z * counts.y + y) * counts.x + x);
          const raise = (channel: number, share: number) => {
            cells[first + channel] = Math.max(cells[first + channel], 255 * Math.min(share, 1));
          };
          raise(0, 0.5 + depth);
          raise(1, burnt);
          raise(2, Number(alight));
          raise(3, charred);
        }
      }
    }
  }
}
