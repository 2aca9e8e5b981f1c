import type { Random } from "../../math/random.js";
import { sum } from "../../math/vector.js";
import type { Histogram } from "./histogram.js";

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

/** The best split so far. The weighted Gini impurity of its two sides is the node's weight less its purity. */
interface Best {
  purity: number;
  bin: number;
  readonly minLeaf: number;
  /** Room for the class weights on the side of a split that is away from zero. */
  readonly outer: number[];
}

/** The split with the least Gini impurity. Columns are tried in random order, so chance decides between equals. */
export function bestSplit(histogram: Histogram, { share, minLeaf, allowed, random }: Search): Split | undefined {
  const { present, presentCount: count } = histogram;
  const { firsts } = histogram.bins;
  const best: Best = { purity: -0.5, bin: -1, minLeaf, outer: [] };
  const perfect = sum(histogram.totals);
  const stride = fullCycleStride(count, random);
  const scan = histogram.classCount === 3 ? scanThreeClasses : scanAnyClasses;
  let place = random.below(count);
  for (let tried = 0; tried < count && best.purity < perfect && (tried < share * count || best.bin < 0); tried++) {
    place = place < stride ? place - stride + count : place - stride;
    const column = present[place];
    if (allowed?.[column] === 0) continue;
    const positives = firsts[2 * column + 1];
    if (firsts[2 * column] < positives) scan(histogram, firsts[2 * column], positives, best);
    scan(histogram, positives, firsts[2 * column + 2], best);
  }
  return best.bin < 0 ? undefined : splitAfter(histogram, best.bin);
}

/** A random step that reaches every one of `count` places before it comes back. It is cheaper than a shuffle. */
function fullCycleStride(count: number, random: Random): number {
  for (;;) {
    const stride = 1 + random.below(count);
    let divisor = stride;
    for (let rest = count % stride; rest > 0; ) [divisor, rest] = [rest, divisor % rest];
    if (divisor === 1) return stride;
  }
}

/** Walks one sign's bins towards zero, and tries a split after each. */
function scanAnyClasses(histogram: Histogram, first: number, end: number, best: Best): void {
  const { cells, totals, classCount } = histogram;
  const { outer, minLeaf } = best;
  for (let c = 0; c < classCount; c++) outer[c] = 0;
  let rows = 0;
  for (let bin = histogram.next(first, end); bin < end; bin = histogram.next(bin + 1, end)) {
    const at = bin * (classCount + 1);
    rows += cells[at];
    if (rows > histogram.rowCount - minLeaf) return;
    let outerWeight = 0;
    let outerSquares = 0;
    let innerWeight = 0;
    let innerSquares = 0;
    for (let c = 0; c < classCount; c++) {
      const away = outer[c] + cells[at + c + 1];
      const near = totals[c] - away;
      outer[c] = away;
      outerWeight += away;
      outerSquares += away * away;
      innerWeight += near;
      innerSquares += near * near;
    }
    if (rows >= minLeaf) consider(best, bin, outerWeight, outerSquares, innerWeight, innerSquares);
  }
}

/** The same with the weights in registers, which takes a fifth off the time of a whole tree. */
function scanThreeClasses(histogram: Histogram, first: number, end: number, best: Best): void {
  const { cells, totals, filled } = histogram;
  const { minLeaf } = best;
  const mostRows = histogram.rowCount - minLeaf;
  let rows = 0;
  let a = 0;
  let b = 0;
  let c = 0;
  for (let from = first; from < end; from = (from | 31) + 1) {
    for (let bits = (filled[from >> 5] >>> from) | 0; bits !== 0; bits &= (bits - 1) | 0) {
      const bin = from + 31 - Math.clz32(bits & (-bits | 0));
      if (bin >= end) return;
      const at = bin << 2;
      rows += cells[at];
      if (rows > mostRows) return;
      a += cells[at | 1];
      b += cells[at | 2];
      c += cells[at | 3];
      const x = totals[0] - a;
      const y = totals[1] - b;
      const z = totals[2] - c;
      if (rows >= minLeaf) consider(best, bin, a + b + c, a * a + b * b + c * c, x + y + z, x * x + y * y + z * z);
    }
  }
}

/** Each side comes as its weight and the sum of its squared class weights; the purity is the sum of their ratios. */
function consider(
  best: Best,
  bin: number,
  outer: number,
  outerSquares: number,
  inner: number,
  innerSquares: number,
): void {
  const numerator = outerSquares * inner + innerSquares * outer;
  if (numerator > best.purity * outer * inner && outer > 0 && inner > 0) {
    best.purity = numerator / (outer * inner);
    best.bin = bin;
  }
}

/** Half way from a bin to the node's next value towards zero. */
function splitAfter(histogram: Histogram, bin: number): Split {
  const { firsts, columnOf, outermost, innermost } = histogram.bins;
  const column = columnOf[bin];
  const end = firsts[2 * column + (innermost[bin] < 0 ? 1 : 2)];
  const next = histogram.next(bin + 1, end);
  const sides = [innermost[bin], next < end ? outermost[next] : 0];
  const middle = Math.fround(sum(sides) / 2);
  return { column, threshold: middle < Math.max(...sides) ? middle : Math.min(...sides) };
}
