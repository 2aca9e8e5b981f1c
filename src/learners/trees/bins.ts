import type { SparseMatrix } from "../../math/sparse.js";
import { transpose } from "../../math/transpose.js";

/**
 * A matrix's non-zero values, sorted into bins, so that no node of a tree has to sort. The bins of all columns are
 * numbered together, and those of one sign run towards zero. Zero has no bin: no work is ever spent on it.
 */
export interface Bins {
  readonly rows: SparseMatrix;
  readonly columns: SparseMatrix;
  /** Row r has the bins from `binOffsets[r]` up to `binOffsets[r + 1]` of `rowBins`. */
  readonly binOffsets: Int32Array;
  readonly rowBins: Int32Array;
  /** Column c has negative bins from `firsts[2c]`, and positive ones from `firsts[2c + 1]` up to `firsts[2c + 2]`. */
  readonly firsts: Int32Array;
  readonly columnOf: Int32Array;
  /** Of each bin's values, the farthest from zero and the nearest. */
  readonly outermost: Float32Array;
  readonly innermost: Float32Array;
}

/** A histogram has a cell for each bin and class. With very many of both, bins are widened to stay near this. */
const mostCells = 2 ** 25;

/** Gives every value of a column its own bin, or, where one sign has more than `most`, makes bins of equal size. */
export function binValues(rows: SparseMatrix, most: number, classCount: number): Bins {
  const columns = transpose(rows);
  const sorted = columns.values.slice();
  for (let column = 0; column < rows.columnCount; column++) {
    sorted.subarray(columns.offsets[column], columns.offsets[column + 1]).sort();
  }
  let edges = binEdges(sorted, columns.offsets, most);
  for (let fewer = most >> 1; fewer > 0 && edges.columnOf.length * classCount > mostCells; fewer >>= 1) {
    edges = binEdges(sorted, columns.offsets, fewer);
  }
  const { firsts, innermost } = edges;
  const binOffsets = new Int32Array(rows.rowCount + 1);
  const rowBins = new Int32Array(rows.indices.length);
  let count = 0;
  for (let row = 0; row < rows.rowCount; row++) {
    for (let entry = rows.offsets[row]; entry < rows.offsets[row + 1]; entry++) {
      const value = rows.values[entry];
      if (value === 0) continue;
      const side = 2 * rows.indices[entry] + Number(value > 0);
      let low = firsts[side];
      let high = firsts[side + 1] - 1;
      while (low < high) {
        const middle = (low + high) >> 1;
        if (Math.abs(innermost[middle]) > Math.abs(value)) low = middle + 1;
        else high = middle;
      }
      rowBins[count++] = low;
    }
    binOffsets[row + 1] = count;
  }
  return { rows, columns, binOffsets, rowBins, ...edges };
}

type Edges = Pick<Bins, "firsts" | "columnOf" | "outermost" | "innermost">;

function binEdges(sorted: Float32Array, offsets: Int32Array, most: number): Edges {
  const firsts = new Int32Array(2 * offsets.length - 1);
  const columnOf: number[] = [];
  const outermost: number[] = [];
  const innermost: number[] = [];
  function addBins(column: number, values: Float32Array): void {
    let distinct = 0;
    for (let i = 0; i < values.length; i++) if (i === 0 || values[i] !== values[i - 1]) distinct++;
    const size = distinct <= most ? 1 : Math.ceil(values.length / most);
    for (let first = 0; first < values.length; ) {
      let last = Math.min(first + size, values.length) - 1;
      while (last + 1 < values.length && values[last + 1] === values[last]) last++;
      columnOf.push(column);
      outermost.push(values[first]);
      innermost.push(values[last]);
      first = last + 1;
    }
  }
  for (let column = 0; column + 1 < offsets.length; column++) {
    const end = offsets[column + 1];
    let zero = offsets[column];
    while (zero < end && sorted[zero] < 0) zero++;
    addBins(column, sorted.subarray(offsets[column], zero));
    firsts[2 * column + 1] = columnOf.length;
    while (zero < end && sorted[zero] === 0) zero++;
    addBins(column, sorted.subarray(zero, end).toReversed());
    firsts[2 * column + 2] = columnOf.length;
  }
  return {
    firsts,
    columnOf: new Int32Array(columnOf),
    outermost: new Float32Array(outermost),
    innermost: new Float32Array(innermost),
  };
}
