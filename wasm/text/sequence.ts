// From the scanner's records to a token sequence: for each place, a word's index and its marks, 32 bits each.
import { writeForm } from "./forms";
import { Field, Kind, Mark, recordBytes } from "./records";
import { found, resolve } from "./resolve";
import { entryAt, homeOf, Reserved, reservedSlot, slotOf, Trait, wordOf } from "./vocabulary";

export const placeBytes: usize = 8;
const markMask = 15;

/** The numbers of words and of familiar words in the last text. */
export const wordCounts = memory.data(8, 8);

/** Which of a record's marks the network reads: the four from this bit up. */
let firstMark = 0;
let lastEntry: u32 = 0;

export function useMarks(firstMarkBit: i32): void {
  firstMark = firstMarkBit;
}

// @inline
function append(place: usize, entry: u32, marks: i32): usize {
  // "black" names a group before "woman", and a colour before "screen".
  if ((lastEntry << 1) & entry & Trait.person) store<i32>(place - placeBytes, Reserved.group);
  lastEntry = entry;
  store<i32>(place, wordOf(entry));
  store<i32>(place, (marks >> firstMark) & markMask, 4);
  return place + placeBytes;
}

/** Returns the sequence's length. */
export function encode(records: usize, count: usize, sequence: usize): usize {
  const end = records + count * recordBytes;
  // A first pass without branches lets the processor fetch all the slots at once.
  let touched: u32 = 0;
  for (let record = records; record < end; record += recordBytes)
    touched |= entryAt(homeOf(load<u64>(record, Field.key)));
  store<u32>(sequence, touched);

  let place = sequence;
  let words = 0;
  let familiarWords = 0;
  lastEntry = 0;
  for (let record = records; record < end; record += recordBytes) {
    const kind = load<i32>(record, Field.kind);
    let marks = load<i32>(record, Field.marks);
    const isWord = i32(kind <= Kind.hashtag);
    const isElongated = (marks & Mark.elongated) != 0;
    const isLink = <u32>(kind - Kind.mention) < 2;
    let entry = entryAt(
      isLink ? reservedSlot(kind == Kind.url ? Reserved.url : Reserved.mention) : slotOf(load<u64>(record, Field.key)),
    );
    const needed: u32 = kind == Kind.hashtag ? Trait.familiar : -1;
    if (i32((entry & needed) != 0) & ~(isWord & i32(isElongated))) {
      place = append(place, entry, marks);
    } else {
      entry = Trait.familiar;
      const length = writeForm(load<i32>(record) + i32(kind == Kind.hashtag), load<i32>(record, Field.end));
      for (let part = resolve(length, kind, isElongated) - 1; part >= 0; part--) {
        const partEntry = entryAt(load<usize>(part << 2, found));
        place = append(place, partEntry, marks);
        entry &= partEntry;
        if (partEntry & Trait.negates) marks |= Mark.negated;
      }
    }
    words += isWord;
    familiarWords += isWord & i32((entry & Trait.familiar) != 0);
  }
  store<i32>(wordCounts, words);
  store<i32>(wordCounts, familiarWords, 4);
  return (place - sequence) / placeBytes;
}
