// Sizes are told apart by about a tenth, from one pixel to some hundreds.
const classesPerDoubling = 7;
const classes = 64;

/** Puts things roughly in order of their size on the screen, in time that grows only with their number. */
export class Ranking {
  count = 0;
  /** By index, of those that were added. */
  sizes = new Float32Array();
  private added = new Uint32Array();
  private classOf = new Uint8Array();
  private order = new Uint32Array();
  private readonly starts = new Uint32Array(classes + 1);

  /** Empties it, for indices below `most`. */
  begin(most: number): void {
    this.count = 0;
    this.starts.fill(0);
    if (this.sizes.length >= most) return;
    [this.sizes, this.classOf] = [new Float32Array(2 * most), new Uint8Array(2 * most)];
    [this.added, this.order] = [new Uint32Array(2 * most), new Uint32Array(2 * most)];
  }

  add(index: number, size: number): void {
    const own = classes - 1 - (Math.min(Math.max(classesPerDoubling * Math.log2(size), 0), classes - 1) | 0);
    this.sizes[index] = size;
    this.classOf[this.count] = own;
    this.added[this.count++] = index;
    this.starts[own + 1]++;
  }

  /** To be called once, after the last is added. */
  largestFirst(): Uint32Array {
    const { starts, order, added, classOf, count } = this;
    for (let own = 1; own <= classes; own++) starts[own] += starts[own - 1];
    for (let at = 0; at < count; at++) order[starts[classOf[at]]++] = added[at];
    return order.subarray(0, count);
  }
}
