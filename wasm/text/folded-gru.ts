// A GRU whose first layer was folded into its embeddings, and of which eight units feed back. A word's row is then all
// that it adds to the gates and the candidates, in 8 bits each, and is read as the model file has it.
import { endPassage, gateOf, products, Row, rows, startPassage, step, sumBits, sumOf } from "./gru-step";
import { placeBytes } from "./sequence";

/** The bits after the point in a row, as in src/neural/layers/folded.ts. */
const rowBits = 5;
const sink = memory.data(16, 16);

/** Eight sums, given the four pairs of states. */
// @inline
function sumAt(weights: usize, row: usize, marks: usize, a: v128, b: v128, c: v128, d: v128): v128 {
  const low = products(weights, a, b, c, d);
  const high = products(weights + 64, a, b, c, d);
  return sumOf(low, high, i16x8.add_sat_s(i16x8.shl(v128.load8x8_s(row), sumBits - rowBits), v128.load(marks)));
}

/** Pools a passage. A place holds two addresses in bytes: its row's and its marks'. */
export function recurFolded(pooled: usize, first: usize, count: usize, units: usize, matrix: usize, share: f32): void {
  startPassage(units, count);
  for (let place = first; place < first + count * placeBytes; place += placeBytes) {
    let row = load<usize>(place),
      marks = load<usize>(place, 4),
      weights = matrix << 2;
    const a = v128.load32_splat(rows),
      b = v128.load32_splat(rows + 4),
      c = v128.load32_splat(rows + 8),
      d = v128.load32_splat(rows + 12);
    let unit: usize = 0;
    do {
      const gate = gateOf(sumAt(weights, row, marks, a, b, c, d));
      // This has the gates worked out before the candidates' weights are loaded, which else would not fit in the registers.
      v128.store(sink, gate);
      step(unit, Row.state, Row.state, gate, sumAt(weights + 128, row + units, marks + 16, a, b, c, d));
      row += 8;
      marks += 32;
      weights += 256;
      unit += 16;
    } while (unit != units << 1);
  }
  endPassage(pooled, units, count, Row.state, share);
}
