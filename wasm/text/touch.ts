// The tables are larger than the processor's cache, and a load that misses it takes as long as four words do in the GRU.
// WebAssembly cannot prefetch, but in a short loop without branches the misses overlap. So such loops load what the next
// step will need.

const sink = memory.data(4, 4);

/** Takes the sum of what was loaded, without which the compiler would drop the loads. */
// @inline
export function keep(touched: u32): void {
  store<u32>(sink, touched);
}

/** Loads both ends of a row for each id of a sequence, where ids are `step` bytes apart. Larger ids are passed over. */
export function touchRows(first: usize, end: usize, step: usize, rows: usize, rowBytes: usize, lastId: usize): void {
  let touched: u32 = 0;
  for (let place = first; place < end; place += step) {
    const row = rows + select<usize>(load<usize>(place), 0, load<usize>(place) <= lastId) * rowBytes;
    touched += load<u32>(row) + load<u32>(row + rowBytes - 4);
  }
  keep(touched);
}
