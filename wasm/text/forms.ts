// A form is known by a 64-bit hash of its code units, its key, so that looking it up makes no string.
import { caseBit, codeAt, foldCase, formAddress, isDigit, letterA, space, textAddress } from "./characters";

/** Whether the last form that was written had a run cut. */
export let isElongated = false;

// @inline
export function formAt(position: i32): u32 {
  return load<u16>((<usize>position) << 1, formAddress);
}

/** In a list that was spelt out with spaces between its items: where the one at `start` ends. */
export function itemEnd(start: i32, length: i32): i32 {
  let end = start;
  while (end < length && formAt(end) != space) end++;
  return end;
}

/** Spells out the text from `start` to `end` in lower case, with runs cut to two but for digits. Returns the length. */
export function writeForm(start: i32, end: i32): i32 {
  isElongated = false;
  if (writePlainForm(start, end)) return end - start;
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

/** Does the same eight code units at a time, and returns false, unless they are ASCII without a run. */
// @inline
function writePlainForm(start: i32, end: i32): bool {
  const caseBits = i16x8.splat(<i16>caseBit);
  for (let i = start; i < end; i += 8) {
    const address = textAddress + ((<usize>i) << 1);
    const lanes = v128.load(address);
    const folded = v128.or(lanes, caseBits);
    const twice = i16x8.eq(folded, v128.or(v128.load(address, 2), caseBits));
    const thrice = v128.and(twice, i16x8.eq(folded, v128.or(v128.load(address, 4), caseBits)));
    if (v128.any_true(v128.and(v128.or(thrice, i16x8.shr_u(lanes, 7)), firstLanes(min(end - i, 8))))) return false;
    const isLetter = i16x8.lt_u(i16x8.sub(folded, i16x8.splat(<i16>letterA)), i16x8.splat(26));
    v128.store((<usize>(i - start)) << 1, v128.or(lanes, v128.and(isLetter, caseBits)), formAddress);
  }
  return true;
}

/** Ones and then zeros, enough for `firstLanes` to take a count from -8 to 32. */
const laneMasks = memory.data(2 * 48, 32);
memory.fill(laneMasks, 0xff, 2 * 32);

/** A mask of the first `count` of eight code units. */
// @inline
export function firstLanes(count: i32): v128 {
  return v128.load((32 - count) << 1, laneMasks);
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

// @inline
export function mix(key: u64, low: u64, high: u64): u64 {
  const half = (rotl<u64>(key, 32) ^ low) * goldenRatio;
  return (half ^ (half >> 32) ^ (high * highMixer)) * finalMixer;
}

/** Takes eight more code units into a key. The high bits of the result are the well-mixed ones. */
// @inline
export function mixBlock(key: u64, block: v128): u64 {
  return mix(key, i64x2.extract_lane(block, 0), i64x2.extract_lane(block, 1));
}

// @inline
export function keyOfSign(code: u32): u64 {
  return mix(0, code, 0);
}

/** Takes up to eight code units at an address into a key. */
// @inline
function mixUnits(key: u64, address: usize, count: i32): u64 {
  const masks = <usize>((32 - min(count, 8)) << 1);
  return mix(
    key,
    load<u64>(address) & load<u64>(masks, laneMasks),
    load<u64>(address, 8) & load<u64>(masks, laneMasks + 8),
  );
}

// @inline
export function keyOf(address: usize, length: i32): u64 {
  const key = mixUnits(0, address, length);
  return length > 8 ? longKey(key, address, length) : key;
}

function longKey(ofFirstUnits: u64, address: usize, length: i32): u64 {
  let key = ofFirstUnits;
  for (let i = 8; i < length; i += 8) key = mixUnits(key, address + (i << 1), length - i);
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
