// Each character's plain spelling, from the runs of code points that scripts/character-runs.ts lists.
import { fromSurrogates, isHighSurrogate, lowerCaseTable, propertyTable } from "./characters";
import { listedSpellings, runCount, runs } from "./runs.generated";

/** A run has its first code point under its `Bit`s, and then a value of 16 bits. */
const runBytes = 6;
const codePointBits: u32 = 20;
const enum Bit {
  properties = 7,
  isLetter = 8,
  losesAccent = 16,
  /** The spelling is one code unit, at the value's distance. */
  isShifted = 32,
  /** The value is the spelling's index. Without either bit, the character stays, and the value leads to its lower case. */
  isListed = 64,
}

const keptCodePoints: u32 = 0x20000;
/** A spelling is three code units, a byte with their number plus 1, and a byte that is 1 if an accent was dropped. */
const spellings = memory.data(keptCodePoints * 8, 16);

// @inline
export function spellingOf(codePoint: u32): u64 {
  const known = codePoint < keptCodePoints ? load<u64>(codePoint << 3, spellings) : 0;
  return known != 0 ? known : firstSpelling(codePoint);
}

// @inline
export function lengthOf(spelling: u64): i32 {
  return <i32>(<u8>(spelling >> 48)) - 1;
}

// @inline
export function losesAccent(spelling: u64): bool {
  return spelling >> 56 != 0;
}

// @inline
export function spellingFrom(units: u64, length: u64): u64 {
  return units | ((length + 1) << 48);
}

function runOf(codePoint: u32): usize {
  let low = 0;
  for (let count = runCount; count > 1; count -= count >> 1) {
    const middle = low + (count >> 1);
    low = select<i32>(middle, low, (load<u32>(middle * runBytes, runs) & ((1 << codePointBits) - 1)) <= codePoint);
  }
  return runs + low * runBytes;
}

function firstSpelling(codePoint: u32): u64 {
  const run = runOf(codePoint);
  const bits = load<u32>(run) >> codePointBits,
    value: u32 = load<u16>(run, 4);
  const pair: u32 = (0xd7c0 + (codePoint >> 10)) | ((0xdc00 + (codePoint & 0x3ff)) << 16);
  let spelling = codePoint > 0xffff ? spellingFrom(pair, 2) : spellingFrom(codePoint, 1);
  if (bits & Bit.isShifted) spelling = spellingFrom((codePoint + value) & 0xffff, 1);
  if (bits & Bit.isListed) spelling = load<u64>(value << 3, listedSpellings);
  for (let unit = 0; unit < lengthOf(spelling); unit++) {
    const code = <u32>(spelling >> (unit << 4)) & 0xffff;
    enter(isHighSurrogate(code) ? fromSurrogates(code, <u32>(spelling >> (++unit << 4)) & 0xffff) : code);
  }
  if (bits & Bit.losesAccent) spelling |= (<u64>1) << 56;
  if (codePoint < keptCodePoints) store<u64>(codePoint << 3, spelling, spellings);
  return spelling;
}

/** Enters a character of the normal text in the tables that the scanner reads. */
export function enter(codePoint: u32): void {
  const run = runOf(codePoint);
  const bits = load<u32>(run) >> codePointBits,
    toLowerCase: u32 = bits & (Bit.isShifted | Bit.isListed) ? 0 : load<u16>(run, 4);
  if (codePoint < keptCodePoints) store<u8>(codePoint, bits & Bit.properties, propertyTable);
  if (bits & Bit.isLetter) store<u16>(codePoint << 1, codePoint + toLowerCase, lowerCaseTable);
}

for (let code: u32 = 0; code < 128; code++) enter(code);
