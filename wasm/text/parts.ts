// The words that a hashtag may be split into, as a filter that is far smaller than the table of words. It has two bits
// for each value of a key's top bits: whether a part may begin so, and whether it may be one.
import { keyOf, topBits } from "./forms";

const enum Part {
  begins = 1,
  whole = 2,
}
/** Those bits in what `prefixBits` gives. */
export const beginsBits: u32 = 0x55555555;
export const wholeBits: u32 = 0xaaaaaaaa;

/** A hashtag is split only into words this frequent and short. */
const partRanks = 30000;
export const longestPart = 14;

const keyBits: u32 = 19;
const filter = memory.data((1 << keyBits) / 4, 64);

/** Almost any two or three letters are some rare abbreviation. */
// @inline
export function isPart(word: i32, length: i32): bool {
  const ranks = select<u32>(200, select<u32>(5000, partRanks, length == 3), length <= 2);
  return (i32(<u32>word < ranks) & i32(length <= longestPart)) != 0;
}

// @inline
function bitsOf(key: u64): u32 {
  const place = topBits(key, keyBits);
  return (load<u32>((place >> 4) << 2, filter) >> (place << 1)) & (Part.begins | Part.whole);
}

// @inline
function setBits(key: u64, bits: u32): void {
  const place = topBits(key, keyBits);
  store<u32>((place >> 4) << 2, load<u32>((place >> 4) << 2, filter) | (bits << (place << 1)), filter);
}

// @inline
export function mayBePart(key: u64): bool {
  return (bitsOf(key) & Part.whole) != 0;
}

export function addPart(address: usize, length: i32): void {
  for (let prefix = 1; prefix <= length; prefix++) {
    setBits(keyOf(address, prefix), prefix == length ? Part.begins | Part.whole : Part.begins);
  }
}

/**
 * Two bits for each prefix of `length` code units, the shortest lowest, up to the first that begins no part. `given` are
 * set whatever the filter says.
 */
export function prefixBits(address: usize, length: i32, given: u32): u32 {
  // Nearly every text goes so far, and without a branch between them the loads overlap.
  let bits = given | bitsOf(keyOf(address, 1)) | (bitsOf(keyOf(address, 2)) << 2) | (bitsOf(keyOf(address, 3)) << 4);
  bits |= (bitsOf(keyOf(address, 4)) << 6) | (bitsOf(keyOf(address, 5)) << 8);
  const most = min(length, longestPart);
  for (let size = 5; size < most && ctz(~bits & beginsBits) >= (<u32>size) << 1; size++)
    bits |= bitsOf(keyOf(address, size + 1)) << (size << 1);
  return bits & ((1 << min<u32>(ctz(~bits & beginsBits), most << 1)) - 1);
}
