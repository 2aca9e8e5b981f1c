// From the scanner's records to a token sequence: for each place, a token id and its marks, 32 bits each.
import { idOf } from "./aliases";
import { topBits, writeForm } from "./forms";
import { Post, postBytes, posts } from "./posts";
import { Field, Kind, Mark, nextRecord, recordBytes } from "./records";
import { found, resolve } from "./resolve";
import { keep } from "./touch";
import { entryAt, idOfEntry, Reserved, reservedSlot, slotBits, slotOf, slots, Trait } from "./vocabulary";

export const placeBytes: usize = 8;
const markMask = 15;

/** Which of a record's marks the network reads: the four from this bit up. */
let firstMark = 0;

export function useMarks(firstMarkBit: i32): void {
  firstMark = firstMarkBit;
}

/** Writes the sequences of `count` posts end to end, and returns their end. */
export function encode(count: usize, sequence: usize): usize {
  touchEntries(load<usize>(posts, Post.records), nextRecord);
  let place = sequence;
  for (let post = posts; post < posts + count * postBytes; post += postBytes) place = encodePost(post, place);
  return place;
}

function touchEntries(records: usize, end: usize): void {
  const table = slots,
    shift = 32 - slotBits;
  let touched: u32 = 0;
  for (let record = records; record < end; record += recordBytes) {
    const top = load<u32>(record, Field.key + 4);
    touched += load<u32>(table + ((top >> shift) << 3)) + load<u32>((top >> (32 - lineBits)) << 5, lines);
  }
  keep(touched);
}

// @inline
function writePlace(place: usize, entry: u32, lastEntry: u32, marks: i32): void {
  // "black" names a group before "woman", and a colour before "screen".
  if ((lastEntry << 1) & entry & Trait.person) store<i32>(place - placeBytes, idOf(Reserved.group, true));
  store<usize>(place, idOfEntry(entry));
  store<i32>(place, (marks >> firstMark) & markMask, 4);
}

function encodePost(post: usize, sequence: usize): usize {
  const records = load<usize>(post, Post.records);
  const end = records + load<usize>(post, Post.tokens) * recordBytes;
  let place = sequence;
  // The words, and above them the familiar ones: of both kinds, and of hashtags alone.
  let words: u64 = 0,
    hashtags: u64 = 0;
  let lastEntry: u32 = 0;
  for (let record = records; record < end; record += recordBytes) {
    const kind = load<i32>(record, Field.kind);
    let marks = load<i32>(record, Field.marks);
    let entry = entryAt(slotOf(load<u64>(record, Field.key)));
    // A handle or a link has no key, and so no entry.
    if (entry & Trait.familiar && !(marks & Mark.elongated)) {
      writePlace(place, entry, lastEntry, marks);
      lastEntry = entry;
      place += placeBytes;
    } else {
      const parts = partsOf(record, entry);
      entry = Trait.familiar;
      for (let part = load<i32>(parts); part > 0; part--, place += placeBytes) {
        const partEntry = load<u32>(parts + (part << 2));
        writePlace(place, partEntry, lastEntry, marks);
        lastEntry = partEntry;
        entry &= partEntry;
        if (partEntry & Trait.negates) marks |= Mark.negated;
      }
    }
    const count: u64 = 1 | ((<u64>(entry & Trait.familiar)) << 8);
    words += select<u64>(count, 0, kind <= Kind.hashtag);
    hashtags += select<u64>(count, 0, kind == Kind.hashtag);
    store<i32>(record, entry & Trait.familiar, Field.isFamiliar);
  }
  store<u64>(post, words, Post.words);
  store<u64>(post, words - hashtags, Post.plainWords);
  store<usize>(post, (place - sequence) / placeBytes, Post.places);
  return place;
}

const lineBits: u32 = 11;
const mostKept = 5;
/** Hashtags, names and numbers come back often. Each line holds a token's key, and its parts. */
const lines = memory.data(32 << lineBits, 32);
const unkept = memory.data(256, 4);

/** The address of a token's parts: their number, and then their entries, the last first. `entry` is its own form's. */
function partsOf(record: usize, entry: u32): usize {
  const kind = load<i32>(record, Field.kind);
  const isElongated = (load<i32>(record, Field.marks) & Mark.elongated) != 0;
  if (kind == Kind.url) return only(entryAt(reservedSlot(Reserved.url)));
  if (kind == Kind.mention) return only(entryAt(reservedSlot(Reserved.mention)));
  if (entry != 0 && kind != Kind.hashtag && !(kind == Kind.word && isElongated)) return only(entry);
  const key = load<u64>(record, Field.key) + 2 * kind + i32(isElongated);
  const line = lines + ((<usize>topBits(key, lineBits)) << 5);
  if (load<u64>(line) == key) return line + 8;

  const length = writeForm(load<i32>(record) + i32(kind == Kind.hashtag), load<i32>(record, Field.end));
  const count = resolve(length, kind, isElongated);
  const parts = count <= mostKept ? line + 8 : unkept;
  if (count <= mostKept) store<u64>(line, key);
  store<i32>(parts, count);
  for (let part = 0; part < count; part++) store<u32>(parts + (part << 2), entryAt(load<usize>(part << 2, found)), 4);
  return parts;
}

// @inline
function only(entry: u32): usize {
  store<i32>(unkept, 1);
  store<u32>(unkept, entry, 4);
  return unkept;
}
