// The same two hashes as src/text/word-hash.ts, held together in 64 bits: the first low, and the second high.

export const firstSeed: u32 = 0x811c9dc5;
export const secondSeed: u32 = 5381;

@inline export function nextFirst(hash: u32, code: u32): u32 {
  return (hash ^ code) * 0x01000193;
}

@inline export function nextSecond(hash: u32, code: u32): u32 {
  return hash * 0x2c9277b5 + code;
}

@inline export function keyOf(first: u32, second: u32): u64 {
  return <u64>first | (<u64>second << 32);
}

const slotCount: u32 = 4096;
/** Each slot is a key, and a value that is never 0. Cues and faces share it, under different keys. */
const slots = memory.data(slotCount * 16, 16);

function slotOf(key: u64): usize {
  let slot = (<u32>key * 0x9e3779b1) >> 20;
  while (load<u64>(slot << 4, slots + 8) != 0 && load<u64>(slot << 4, slots) != key) slot = (slot + 1) % slotCount;
  return slots + (slot << 4);
}

export function remember(key: u64, value: u64): void {
  store<u64>(slotOf(key), key);
  store<u64>(slotOf(key), value, 8);
}

export function recall(key: u64): u64 {
  return load<u64>(slotOf(key), 8);
}
