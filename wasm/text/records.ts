// A token's record, as `Field`, `Kind` and `Mark` of src/text describe it.

export const enum Kind {
  word,
  hashtag,
  number,
  mention,
  url,
  emoticon,
  emoji,
  punctuation,
}
export const enum Mark {
  negated = 1,
  conceded = 2,
  contrasted = 4,
  questioned = 8,
  elongated = 16,
}

/** The byte at which each number lies in a record. */
export const enum Field {
  start = 0,
  end = 4,
  kind = 8,
  marks = 12,
  key = 16,
  cue = 24,
  isFamiliar = 28,
}

export const recordBytes: usize = 32;
/** Where the next record goes. */
export let nextRecord: usize = 0;

export function startRecords(address: usize): void {
  nextRecord = address;
}

// @inline
export function writeRecord(record: usize, kind: Kind, start: i32, end: i32, marks: i32, key: u64): void {
  store<i32>(record, start);
  store<i32>(record, end, Field.end);
  store<i32>(record, kind, Field.kind);
  store<i32>(record, marks, Field.marks);
  store<u64>(record, key, Field.key);
}

/** Returns `end`. */
// @inline
export function addToken(kind: Kind, start: i32, end: i32, marks: i32 = 0, key: u64 = 0): i32 {
  writeRecord(nextRecord, kind, start, end, marks, key);
  nextRecord += recordBytes;
  return end;
}

// @inline
export function addMarks(record: usize, marks: i32): void {
  store<i32>(record, load<i32>(record, Field.marks) | marks, Field.marks);
}
