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
}

export const recordBytes: usize = 32;
/** Where the next record goes. */
export let nextRecord: usize = 0;

export function startRecords(address: usize): void {
  nextRecord = address;
}

/** Returns `end`. */
// @inline
export function addToken(kind: Kind, start: i32, end: i32, marks: i32, key: u64 = 0, cue: i32 = -1): i32 {
  const record = nextRecord;
  store<i32>(record, start);
  store<i32>(record, end, Field.end);
  store<i32>(record, kind, Field.kind);
  store<i32>(record, marks, Field.marks);
  store<u64>(record, key, Field.key);
  store<i32>(record, cue, Field.cue);
  nextRecord = record + recordBytes;
  return end;
}

export function markSince(firstRecord: usize, mark: Mark): void {
  for (let record = firstRecord; record < nextRecord; record += recordBytes)
    store<i32>(record, load<i32>(record, Field.marks) | mark, Field.marks);
}
