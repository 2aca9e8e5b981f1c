import type { Bins } from "./bins.js";

/** The weight of each class in each bin, over the rows of one node. Its work grows with those rows' non-zeros. */
export class Histogram {
  readonly bins: Bins;
  readonly classCount: number;
  /** For each bin: its number of rows, and then each class's weight. */
  readonly cells: Float64Array;
  /** One bit a bin, set if it has rows. In a small node most have none. */
  readonly filled: Int32Array;
  readonly #filledInColumn: Int32Array;
  /** The columns with a filled bin, and each one's place in that list. */
  readonly present: Int32Array;
  readonly #places: Int32Array;
  presentCount = 0;
  readonly totals: Float64Array;
  rowCount = 0;

  constructor(bins: Bins, classCount: number) {
    this.bins = bins;
    this.classCount = classCount;
    this.cells = new Float64Array(bins.columnOf.length * (classCount + 1));
    this.filled = new Int32Array((bins.columnOf.length >> 5) + 1);
    this.#filledInColumn = new Int32Array(bins.rows.columnCount);
    this.present = new Int32Array(bins.rows.columnCount);
    this.#places = new Int32Array(bins.rows.columnCount);
    this.totals = new Float64Array(classCount);
  }

  add(row: number, label: number, weight: number): void {
    const { binOffsets, rowBins } = this.bins;
    const cells = this.cells;
    const width = this.classCount + 1;
    for (let entry = binOffsets[row], end = binOffsets[row + 1]; entry < end; entry++) {
      const at = Math.imul(rowBins[entry], width);
      cells[(at + label + 1) | 0] += weight;
      if (cells[at]++ === 0) this.#fill(rowBins[entry]);
    }
    this.totals[label] += weight;
    this.rowCount++;
  }

  remove(row: number, label: number, weight: number): void {
    const { binOffsets, rowBins } = this.bins;
    const cells = this.cells;
    const width = this.classCount + 1;
    for (let entry = binOffsets[row], end = binOffsets[row + 1]; entry < end; entry++) {
      const at = Math.imul(rowBins[entry], width);
      cells[(at + label + 1) | 0] -= weight;
      if (--cells[at] === 0) this.#empty(rowBins[entry]);
    }
    this.totals[label] -= weight;
    this.rowCount--;
  }

  clear(): void {
    const { firsts } = this.bins;
    while (this.presentCount > 0) {
      const column = this.present[this.presentCount - 1];
      const end = firsts[2 * column + 2];
      for (let bin = this.next(firsts[2 * column], end); bin < end; bin = this.next(bin + 1, end)) this.#empty(bin);
    }
    this.totals.fill(0);
    this.rowCount = 0;
  }

  /** The first filled bin from `bin` on. If there is none before `end`, the result is not below `end`. */
  next(bin: number, end: number): number {
    for (let from = bin; from < end; from = (from | 31) + 1) {
      const bits = this.filled[from >> 5] >> from;
      if (bits !== 0) return from + 31 - Math.clz32(bits & (-bits | 0));
    }
    return end;
  }

  #fill(bin: number): void {
    this.filled[bin >> 5] |= 1 << bin;
    const column = this.bins.columnOf[bin];
    if (this.#filledInColumn[column]++ > 0) return;
    this.#places[column] = this.presentCount;
    this.present[this.presentCount++] = column;
  }

  #empty(bin: number): void {
    // What rounding leaves behind would make one tree depend on the trees before it.
    const width = this.classCount + 1;
    for (let at = bin * width; at < (bin + 1) * width; at++) this.cells[at] = 0;
    this.filled[bin >> 5] &= ~(1 << bin);
    const column = this.bins.columnOf[bin];
    if (--this.#filledInColumn[column] > 0) return;
    const last = this.present[--this.presentCount];
    this.present[this.#places[column]] = last;
    this.#places[last] = this.#places[column];
  }
}
