// The tf-idf of a user's own terms times their weights, on the records that the network has read. A term is a token or
// two. src/model/own-terms.ts lays out the tables, whose addresses count 32-bit numbers.
import { read, write } from "../kernels/lanes";
import { formAddress } from "./characters";
import { keyOf, mix, topBits, writeForm } from "./forms";
import { Post, postBytes, posts } from "./posts";
import { Field, Kind, recordBytes } from "./records";

/** Imported: writes the last two numbers of a token's line. Only that side can spell its form as training did. */
declare function describeToken(record: usize, target: usize): void;

/** Each token met lately has a line: its key, its own term's row or 0, and its number in pairs above some flags. */
let lines: usize = 0;
const lineBits: u32 = 16;
const enum Flag {
  known = 1,
  several = 2,
}
const flagBits = 2;

/** A slot has two tokens' numbers, and then their term's row or 0. */
let pairs: usize = 0;
let pairBits: u32 = 0;
/** A term's row has the last text that had it, its idf squared, and then `width` weights times its idf. */
let width: usize = 0;
let sums: usize = 0;
let text: u32 = 0;
let squares: f32 = 0;

export function useTerms(linesAt: usize, pairsAt: usize, bits: u32, sumsAt: usize, labelWidth: usize): void {
  lines = linesAt << 2;
  pairs = pairsAt << 2;
  pairBits = bits;
  sums = sumsAt;
  width = labelWidth;
}

// @inline
function slotOfPair(first: u32, second: u32): usize {
  const key = ((<u64>first) << 32) | second;
  let slot = topBits(mix(0, key, 0), pairBits);
  while (load<u64>(pairs + (slot << 4)) != key && load<u32>(pairs + (slot << 4), 8) != 0)
    slot = (slot + 1) & ((1 << pairBits) - 1);
  return pairs + (slot << 4);
}

export function addPair(first: u32, second: u32, row: usize): void {
  const slot = slotOfPair(first, second);
  store<u64>(slot, ((<u64>first) << 32) | second);
  store<usize>(slot, row, 8);
}

// @inline
function addTerm(row: usize): void {
  if (row == 0 || load<u32>(row << 2) == text) return;
  store<u32>(row << 2, text);
  squares += load<f32>(row << 2, 4);
  for (let i: usize = 0; i < width; i += 4) write(sums + i, f32x4.add(read(sums + i), read(row + 2 + i)));
}

function lineOf(record: usize): usize {
  const kind = load<i32>(record, Field.kind);
  // Scanning gives a handle no key.
  const ofForm =
    kind == Kind.mention
      ? keyOf(formAddress, writeForm(load<i32>(record) + 1, load<i32>(record, Field.end)))
      : load<u64>(record, Field.key);
  const line = lines + ((<usize>topBits(ofForm, lineBits)) << 4);
  if (load<u64>(line) != ofForm + kind + 1) {
    store<u64>(line, ofForm + kind + 1);
    describeToken(record >> 2, (line + 8) >> 2);
  }
  return line;
}

/**
 * Writes each label's sum over a post's terms, at length 1. Returns how many of its words only the terms know, or -1 if
 * a token is several words.
 */
export function sumTerms(post: usize): i32 {
  const records = load<usize>(post * postBytes, posts + Post.records);
  const end = records + load<usize>(post * postBytes, posts + Post.tokens) * recordBytes;
  text++;
  squares = 0;
  for (let i: usize = 0; i < width; i += 4) write(sums + i, f32x4.splat(0));
  let known = 0;
  for (let record = records, before: u32 = 0; record < end; record += recordBytes) {
    const line = lineOf(record);
    const flags = load<u32>(line, 12);
    if (flags & Flag.several) return -1;
    known += flags & Flag.known & i32(load<i32>(record, Field.isFamiliar) == 0);
    addTerm(load<usize>(line, 8));
    const word = flags >> flagBits;
    if (before != 0 && word != 0) addTerm(load<usize>(slotOfPair(before, word), 8));
    before = word;
  }
  const factor = f32x4.splat(squares > 0 ? 1 / sqrt<f32>(squares) : 0);
  for (let i: usize = 0; i < width; i += 4) write(sums + i, f32x4.mul(read(sums + i), factor));
  return known;
}
