// A GRU of any size, on projections of 16 bits. Their columns lie in blocks of 32: the update gates of 16 units, and then
// their candidates.
import { read } from "../kernels/lanes";
import { endPassage, gateOf, mostUnits, products, Row, rows, startPassage, step, sumOf } from "./gru-step";
import { placeBytes } from "./sequence";

const marked = memory.data(4 * mostUnits, 64);

/** The byte address of a token's projection plus that of its marks. Each of them holds the bias. */
function withMarks(token: usize, marks: usize, bias: usize, units: usize): usize {
  for (let i: usize = 0; i < units; i += 4) {
    v128.store(i << 2, i16x8.add_sat_s(read(token + i), i16x8.sub_sat_s(read(marks + i), read(bias + i))), marked);
  }
  return marked;
}

/** Pools a passage. A place holds the addresses of two projections. */
export function recur(
  pooled: usize,
  first: usize,
  count: usize,
  units: usize,
  matrix: usize,
  feedback: usize,
  bias: usize,
  share: f32,
): void {
  startPassage(units, count);
  let from: usize = Row.state;
  for (let place = first; place < first + count * placeBytes; place += placeBytes) {
    const to = from ^ Row.next;
    const marks = load<usize>(place, 4);
    const token = marks == bias ? load<usize>(place) << 2 : withMarks(load<usize>(place), marks, bias, units);
    let weights = matrix << 2;
    // Eight units at a time: with more, the compiler spills a sum to memory, and every product waits for it.
    for (let unit: usize = 0; unit < units << 1; unit += 16) {
      const block = unit >> 5;
      const half = unit & 16;
      let gatesLow = i32x4.splat(0);
      let gatesHigh = gatesLow;
      let candidatesLow = gatesLow;
      let candidatesHigh = gatesLow;
      let at = from;
      do {
        const first = v128.load32_splat(at, rows);
        const second = v128.load32_splat(at, rows + 4);
        const third = v128.load32_splat(at, rows + 8);
        const fourth = v128.load32_splat(at, rows + 12);
        gatesLow = i32x4.add(gatesLow, products(weights, first, second, third, fourth));
        gatesHigh = i32x4.add(gatesHigh, products(weights + 64, first, second, third, fourth));
        candidatesLow = i32x4.add(candidatesLow, products(weights + 128, first, second, third, fourth));
        candidatesHigh = i32x4.add(candidatesHigh, products(weights + 192, first, second, third, fourth));
        weights += 256;
        at += 16;
      } while (at != from + (feedback << 1));
      const own = token + (block << 6) + half;
      step(
        unit,
        from,
        to,
        gateOf(sumOf(gatesLow, gatesHigh, v128.load(own))),
        sumOf(candidatesLow, candidatesHigh, v128.load(own, 32)),
      );
    }
    from = to;
  }
  endPassage(pooled, units, count, from, share);
}
