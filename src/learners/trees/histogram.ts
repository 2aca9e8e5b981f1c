import type { Random } from "../../math/random.js";
import type { Bins } from "./bins.js";

/** A row goes right if its value in `column` is above `threshold`. */
export interface Split {
  readonly column: number;
  readonly threshold: number;
}

export interface Search {
  /** The share of columns to try. More are tried until one can be split. */
  readonly share: number;
  readonly minLeaf: number;
  /** Marks the columns that may be used; without it, all may. */
  readonly allowed: Uint8Array | undefined;
  readonly random: Random;
}

/** The weight of each class in each bin, over the rows of one node. Its work grows with those rows' non-zeros. */
export class Histogram {
  readonly #bins: Bins;
  readonly #classCount: number;
  readonly #cells: Float64Array;
  readonly #rowsInBin: Int32Array;
  readonly #binsInColumn: Int32Array;
  /** The columns with a non-zero, and each one's place in that list. */
  readonly #present: Int32Array;
  readonly #places: Int32Array;
  #presentCount = 0;
  readonly #totals: Float64Array;
  #rowCount = 0;
  /** During a search: the class weights on the side of the split that is away from zero, and the best split so far. */
  readonly #outer: Float64Array;
  readonly #best = { purity: -0.5, bin: -1 };

  constructor(bins: Bins, classCount: number) {
    this.#bins = bins;
    this.#classCount = classCount;
    this.#cells = new Float64Array(bins.lows.length * classCount);
    this.#rowsInBin = new Int32Array(bins.lows.length);
    this.#binsInColumn = new Int32Array(bins.rows.columnCount);
    this.#present = new Int32Array(bins.rows.columnCount);
    this.#places = new Int32Array(bins.rows.columnCount);
    this.#totals = new Float64Array(classCount);
    this.#outer = new Float64Array(classCount);
  }

  add(row: number, label: number, weight: number): void {
    const { binOffsets, rowBins, columnOf } = this.#bins;
    const cells = this.#cells;
    const rowsInBin = this.#rowsInBin;
    const classCount = this.#classCount;
    for (let entry = binOffsets[row], end = binOffsets[row + 1]; entry < end; entry++) {
      const bin = rowBins[entry];
      cells[bin * classCount + label] += weight;
      if (rowsInBin[bin]++ === 0 && this.#binsInColumn[columnOf[bin]]++ === 0) {
        this.#place(columnOf[bin], this.#presentCount++);
      }
    }
    this.#totals[label] += weight;
    this.#rowCount++;
  }

  remove(row: number, label: number, weight: number): void {
    const { binOffsets, rowBins, columnOf } = this.#bins;
    const cells = this.#cells;
    const rowsInBin = this.#rowsInBin;
    const classCount = this.#classCount;
    for (let entry = binOffsets[row], end = binOffsets[row + 1]; entry < end; entry++) {
      const bin = rowBins[entry];
      cells[bin * classCount + label] -= weight;
      if (--rowsInBin[bin] > 0) continue;
      // What rounding leaves behind would make one tree depend on the trees before it.
      for (let c = 0; c < classCount; c++) cells[bin * classCount + c] = 0;
      if (--this.#binsInColumn[columnOf[bin]] === 0) {
        this.#place(this.#present[--this.#presentCount], this.#places[columnOf[bin]]);
      }
    }
    this.#totals[label] -= weight;
    this.#rowCount--;
  }

  clear(): void {
    const { firsts } = this.#bins;
    const rowsInBin = this.#rowsInBin;
    const classCount = this.#classCount;
    for (let place = 0; place < this.#presentCount; place++) {
      const column = this.#present[place];
      for (let bin = firsts[2 * column], left = this.#binsInColumn[column]; left > 0; bin++) {
        if (rowsInBin[bin] === 0) continue;
        rowsInBin[bin] = 0;
        for (let c = 0; c < classCount; c++) this.#cells[bin * classCount + c] = 0;
        left--;
      }
      this.#binsInColumn[column] = 0;
    }
    this.#totals.fill(0);
    this.#presentCount = 0;
    this.#rowCount = 0;
  }

  /** The split with the least Gini impurity. Columns are tried in random order, so chance decides between equals. */
  bestSplit({ share, minLeaf, allowed, random }: Search): Split | undefined {
    const { firsts } = this.#bins;
    const best = this.#best;
    best.purity = -0.5;
    best.bin = -1;
    const count = this.#presentCount;
    for (let tried = 0; tried < count && (tried < share * count || best.bin < 0); tried++) {
      const drawn = tried + random.below(count - tried);
      const column = this.#present[drawn];
      this.#place(this.#present[tried], drawn);
      this.#place(column, tried);
      if (allowed?.[column] === 0) continue;
      const positives = firsts[2 * column + 1];
      this.#scan(firsts[2 * column + 2] - 1, positives - 1, -1, minLeaf);
      if (firsts[2 * column] < positives) this.#scan(firsts[2 * column], positives, 1, minLeaf);
    }
    return best.bin < 0 ? undefined : this.#splitAt(best.bin);
  }

  #place(column: number, place: number): void {
    this.#present[place] = column;
    this.#places[column] = place;
  }

  /** Walks one sign's bins towards zero, and tries a split after each. */
  #scan(from: number, to: number, step: number, minLeaf: number): void {
    const cells = this.#cells;
    const rowsInBin = this.#rowsInBin;
    const classCount = this.#classCount;
    const totals = this.#totals;
    const outer = this.#outer;
    const best = this.#best;
    const mostRows = this.#rowCount - minLeaf;
    for (let c = 0; c < classCount; c++) outer[c] = 0;
    for (let bin = from, rows = 0; bin !== to; bin += step) {
      if (rowsInBin[bin] === 0) continue;
      rows += rowsInBin[bin];
      if (rows > mostRows) return;
      let outerWeight = 0;
      let outerSquares = 0;
      let innerWeight = 0;
      let innerSquares = 0;
      for (let c = 0; c < classCount; c++) {
        const away = outer[c] + cells[bin * classCount + c];
        const near = totals[c] - away;
        outer[c] = away;
        outerWeight += away;
        outerSquares += away * away;
        innerWeight += near;
        innerSquares += near * near;
      }
      // The weighted impurity of both sides is the node's weight less this.
      const purity = outerSquares / outerWeight + innerSquares / innerWeight;
      if (purity > best.purity && rows >= minLeaf && outerWeight > 0 && innerWeight > 0) {
        best.purity = purity;
        best.bin = bin;
      }
    }
  }

  /** Half way from a bin to the node's next value towards zero. */
  #splitAt(bin: number): Split {
    const { firsts, columnOf, lows, highs } = this.#bins;
    const column = columnOf[bin];
    const positives = firsts[2 * column + 1];
    const [step, to] = bin < positives ? [1, positives] : [-1, positives - 1];
    let next = bin + step;
    while (next !== to && this.#rowsInBin[next] === 0) next += step;
    const [below, above] =
      bin < positives ? [highs[bin], next === to ? 0 : lows[next]] : [next === to ? 0 : highs[next], lows[bin]];
    const middle = Math.fround((below + above) / 2);
    return { column, threshold: middle < above ? middle : below };
  }
}
