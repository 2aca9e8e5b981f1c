// A form is known by a 64-bit hash of its code units, its key, so that looking it up makes no string.
import { codeAt, foldCase, formAddress, isDigit } from "./characters";

/** Whether the last form that was written had a run cut. */
export let isElongated = false;

/** Spells out the text from `start` to `end` in lower case, with runs cut to two but for digits. Returns the length. */
export function writeForm(start: i32, end: i32): i32 {
  let length = 0,
    previous: u32 = 0,
    beforePrevious: u32 = 0;
  for (let i = start; i < end; i++) {
    const code = foldCase(codeAt(i));
    store<u16>((<usize>length) << 1, code, formAddress);
    length += i32(((code ^ previous) | (code ^ beforePrevious)) != 0) | i32(isDigit(code));
    beforePrevious = previous;
    previous = code;
  }
  isElongated = length < end - start;
  return length;
}

/** A mask of the first `count` of eight code units. */
// @inline
export function firstLanes(count: i32): v128 {
  return i16x8.gt_s(i16x8.splat(<i16>count), i16x8(0, 1, 2, 3, 4, 5, 6, 7));
}

/** Odd constants with well-mixed bits. A model file's table of words depends on them, so they cannot change. */
const goldenRatio: u64 = 0x9e3779b97f4a7c15;
const highMixer: u64 = 0xd6e8feb86659fd93;
const finalMixer: u64 = 0xbf58476d1ce4e5b9;

/** A number below `2 ** count`, from the bits of a key that are mixed best. */
// @inline
export function topBits(key: u64, count: u32): u32 {
  return <u32>(key >> (64 - count));
}

/** Takes eight more code units into a key. The high bits of the result are the well-mixed ones. */
// @inline
export function mixBlock(key: u64, block: v128): u64 {
  const half = (rotl<u64>(key, 32) ^ <u64>i64x2.extract_lane(block, 0)) * goldenRatio;
  return (half ^ (half >> 32) ^ (<u64>i64x2.extract_lane(block, 1) * highMixer)) * finalMixer;
}

export function keyOf(address: usize, length: i32): u64 {
  let key: u64 = 0;
  for (let i = 0; i < length; i += 8)
    key = mixBlock(key, v128.and(v128.load(address + (i << 1)), firstLanes(min(length - i, 8))));
  return key;
}

const slotBits: u32 = 12;
const slotCount: u32 = 1 << slotBits;
/** A small table for cues and, under inverted keys, faces. Each slot is a key, and a value that is never 0. */
const slots = memory.data(slotCount * 16, 16);

function slotOf(key: u64): usize {
  let slot = topBits(key, slotBits);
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
