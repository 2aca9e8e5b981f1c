// The tf-idf of a user's own terms times their weights, on the records that the network has read. A term is a token or
// two. src/model/own-terms.ts lays out the tables, whose addresses count 32-bit numbers.
import { read, write } from "../kernels/lanes";
import { formAddress } from "./characters";
import { formAt, isElongated, keyOf, mix, topBits, writeForm } from "./forms";
import { Post, postBytes, posts } from "./posts";
import { Field, Kind, recordBytes } from "./records";
import { keep } from "./touch";

/**
 * One table holds words, pairs of words and fingerprints. A slot has a key, the row of its term or 0, and `Flag`s under a
 * word's number in pairs. An empty slot has no flags.
 */
let slots: usize = 0;
let slotBits: u32 = 0;
const enum Flag {
  taken = 1,
  known = 2,
  respelt = 4,
}
const flagBits = 3;
let hasFingerprints = false;

/** A term's row has the last text that had it, its idf squared, and then `width` weights times its idf. */
let width: usize = 0;
let sums: usize = 0;
let text: u32 = 0;

export function useTerms(slotsAt: usize, bits: u32, sumsAt: usize, labelWidth: usize): void {
  slots = slotsAt << 2;
  slotBits = bits;
  sums = sumsAt;
  width = labelWidth;
}

// @inline
function homeOf(key: u64): usize {
  return slots + (topBits(key, slotBits) << 4);
}

// @inline
function slotOf(key: u64): usize {
  let slot = homeOf(key);
  while (i32(load<u64>(slot) != key) & i32(load<u32>(slot, 12) != 0))
    slot = slots + ((slot + 16 - slots) & ((16 << slotBits) - 1));
  return slot;
}

function add(key: u64, row: usize, flags: u32): void {
  const slot = slotOf(key);
  store<u64>(slot, key);
  store<usize>(slot, row, 8);
  store<u32>(slot, flags | Flag.taken, 12);
}

/** No form has a noncharacter, so a key with these is no word's. A link is the pair of 0 and 0. */
// @inline
function keyOfPair(first: u32, second: u32): u64 {
  return mix(0, ((<u64>first) << 32) | second, u64.MAX_VALUE);
}

export function addUnit(
  length: i32,
  isLink: bool,
  row: usize,
  numberInPairs: u32,
  isKnown: bool,
  isRespelt: bool,
): void {
  const key = isLink ? keyOfPair(0, 0) : keyOf(formAddress, length);
  add(key, row, (numberInPairs << flagBits) | (isKnown ? Flag.known : 0) | (isRespelt ? Flag.respelt : 0));
}

export function addPair(first: u32, second: u32, row: usize): void {
  add(keyOfPair(first, second), row, 0);
}

export function addFingerprint(fingerprint: u32): void {
  add(keyOfPair(0, fingerprint + 1), 0, 0);
  hasFingerprints = true;
}

/** Sums the rows in a list, each once, and scales the sums to length 1. */
function sumRows(list: usize, end: usize): void {
  let last = list;
  let squares: f32 = 0;
  text++;
  for (let item = list; item < end; item += 4) {
    const row = load<usize>(item),
      isNew = load<u32>(row << 2) != text;
    store<u32>(row << 2, text);
    store<usize>(last, row);
    last += usize(isNew) << 2;
    squares += <f32>i32(isNew) * load<f32>(row << 2, 4);
  }
  const factor = f32x4.splat(squares > 0 ? 1 / sqrt<f32>(squares) : 0);
  for (let i: usize = 0; i < width; i += 4) {
    let sum = f32x4.splat(0);
    for (let item = list; item < last; item += 4) sum = f32x4.add(sum, read(load<usize>(item) + 2 + i));
    write(sums + i, f32x4.mul(sum, factor));
  }
}

/** Adds the row of a slot's term to a list, if it has one, and returns the list's end. */
// @inline
function listRow(end: usize, slot: usize): usize {
  store<usize>(end, load<usize>(slot, 8));
  return end + (usize(load<usize>(slot, 8) != 0) << 2);
}

// @inline
function writeFormOf(record: usize, kind: Kind): i32 {
  return writeForm(load<i32>(record) + i32(kind == Kind.hashtag || kind == Kind.mention), load<i32>(record, Field.end));
}

/** Whether a token that is not in the table may be several words, or have a fingerprint of src/features/terms/rare-terms.ts. */
function mayHideTerms(record: usize, kind: Kind): bool {
  const length = writeFormOf(record, kind);
  let check: u32 = 5381,
    largest: u32 = 0;
  for (let i = 0; i < length; i++) {
    check = check * 0x2c9277b5 + formAt(i);
    largest = max(largest, formAt(i));
  }
  if (kind <= Kind.hashtag && largest >= 0xe00) return true;
  return hasFingerprints && load<u32>(slotOf(keyOfPair(0, ((check * 0x9e3779b1) >> 14) + 1)), 12) != 0;
}

/**
 * Writes each label's sum over a post's terms, at length 1. Returns how many of its words only the terms know, or -1 if
 * the tables cannot tell its terms. It needs `room` for four numbers a token. Each step is a loop of its own, in which
 * the misses of the cache overlap.
 */
export function sumTerms(post: usize, room: usize): i32 {
  const records = load<usize>(post * postBytes, posts + Post.records);
  const count = load<usize>(post * postBytes, posts + Post.tokens),
    end = records + count * recordBytes;
  const pairs = room << 2,
    rows = pairs + (count << 3);
  let pairsEnd = pairs,
    rowsEnd = rows;
  let known = 0,
    touched: u32 = 0;
  for (let record = records; record < end; record += recordBytes)
    touched += load<u32>(homeOf(load<u64>(record, Field.key)));
  for (let record = records, before: u32 = 0; record < end; record += recordBytes) {
    const kind = load<i32>(record, Field.kind);
    let key = kind == Kind.url ? keyOfPair(0, 0) : load<u64>(record, Field.key);
    if (kind == Kind.mention) {
      // Scanning gives a handle no key. Its form keeps its runs, and is no other spelling of a cue.
      key = keyOf(formAddress, writeFormOf(record, kind));
      if (isElongated || load<u32>(slotOf(key), 12) & Flag.respelt) return -1;
    }
    const slot = slotOf(key),
      flags = load<u32>(slot, 12);
    if (flags == 0 && mayHideTerms(record, kind)) return -1;
    known += i32((flags & Flag.known) != 0) & i32(kind <= Kind.hashtag) & i32(load<i32>(record, Field.isFamiliar) == 0);
    rowsEnd = listRow(rowsEnd, slot);
    const word = flags >> flagBits;
    store<u64>(pairsEnd, keyOfPair(before, word));
    pairsEnd += usize(i32(before != 0) & i32(word != 0)) << 3;
    before = word;
  }
  for (let pair = pairs; pair < pairsEnd; pair += 8) touched += load<u32>(homeOf(load<u64>(pair)));
  keep(touched);
  for (let pair = pairs; pair < pairsEnd; pair += 8) rowsEnd = listRow(rowsEnd, slotOf(load<u64>(pair)));
  sumRows(rows, rowsEnd);
  return known;
}
