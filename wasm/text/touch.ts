// WebAssembly cannot prefetch. But a processor waits for all the loads that it has in sight at once, so a loop of next to
// nothing but loads fetches many cache lines in the time of one.

const sink = memory.data(4, 4);

// @inline
function touchTwo(at: usize, offset: usize): u32 {
  return load<u32>(load<usize>(at) + offset) | load<u32>(load<usize>(at, 8) + offset);
}

/** Loads from `offset` past each address in a list of one every eight bytes. It clears 32 bytes after the list. */
// @inline
export function touch(list: usize, end: usize, offset: usize): void {
  v128.store(end, i32x4.splat(0));
  v128.store(end, i32x4.splat(0), 16);
  let touched: u32 = 0;
  for (let at = list; at < end; at += 32) touched |= touchTwo(at, offset) | touchTwo(at + 16, offset);
  store<u32>(sink, touched);
}
