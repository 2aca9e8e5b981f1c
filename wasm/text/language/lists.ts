// The lists of src/language/common-words.ts, as one table from a word's key to its bits.
import { formAddress } from "../characters";
import { itemEnd, keyOf, topBits } from "../forms";

/** The bits above these are one for each language. */
export const enum Listed {
  english = 1,
  plainlyEnglish = 2,
  world = 4,
  shared = 8,
  particle = 16,
  ending = 32,
  /** The last three letters of one. */
  tailOfEnding = 64,
}
export const firstLanguageBit = 8;

const slotBits: u32 = 13;
/** A slot has 32 bits of a key, and the word's bits. */
const slots = memory.data(8 << slotBits, 8);

// @inline
function slotOf(key: u64): usize {
  let slot = topBits(key, slotBits);
  while (load<u32>(slot << 3, slots) != <u32>(key >> 11) && load<u32>(slot << 3, slots + 4) != 0)
    slot = (slot + 1) & ((1 << slotBits) - 1);
  return slots + (slot << 3);
}

// @inline
export function listsOfKey(key: u64): u32 {
  return load<u32>(slotOf(key), 4);
}

export function listsOf(address: usize, length: i32): u32 {
  return listsOfKey(keyOf(address, length));
}

/** Sets a bit for each word of what was spelt out. Spaces part them. */
export function addList(length: i32, bit: u32): void {
  for (let start = 0, end = 0; start < length; start = end + 1) {
    end = itemEnd(start, length);
    const key = keyOf(formAddress + (start << 1), end - start);
    const slot = slotOf(key);
    store<u32>(slot, <u32>(key >> 11));
    store<u32>(slot, load<u32>(slot, 4) | (1 << bit), 4);
  }
}
