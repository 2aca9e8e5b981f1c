// Most tokens are letters of ASCII, or one sign before a space. These are read eight code units at a time, in a loop
// that calls nothing. scan.ts reads all others, and would give these the same records.
import { caseBit, codeAt, hash, isWordCode, keycap, letterA, slash, space, star, textAddress } from "./characters";
import { mayOpenFace } from "./faces";
import { firstLanes, keyOfSign, mixBlock } from "./forms";
import { Kind, nextRecord, recordBytes, startRecords, writeRecord } from "./records";

const hyphen: u32 = 0x2d;

/** Whether the letters before `end` may go on as a longer word, a link or an emoji. */
// @inline
function mayGoOn(end: i32): bool {
  const next = codeAt(end),
    after = codeAt(end + 1);
  const mayJoin = i32(isWordCode(after)) | i32(after == star) | i32(after == slash);
  return (i32(isWordCode(next)) | i32(next == keycap) | (i32(next < 128) & i32(next != hyphen) & mayJoin)) != 0;
}

// The compiler would make a constant anew for each word, in more steps than a load takes.
const caseLanes = memory.data<u16>([0x20, 0x20, 0x20, 0x20, 0x20, 0x20, 0x20, 0x20], 16);
/** Adding this puts "a" at the lowest value that a lane has, and "z" at the next constant. */
const lowestLanes = memory.data<u16>([0x7f9f, 0x7f9f, 0x7f9f, 0x7f9f, 0x7f9f, 0x7f9f, 0x7f9f, 0x7f9f], 16);
const lastLetterLanes = memory.data<u16>([0x8019, 0x8019, 0x8019, 0x8019, 0x8019, 0x8019, 0x8019, 0x8019], 16);

/** Returns the position of the first token that it cannot read, which may be the text's end. */
export function readPlainTokens(from: i32): i32 {
  const caseBits = v128.load(caseLanes),
    toLowest = v128.load(lowestLanes),
    lastLetter = v128.load(lastLetterLanes);
  let record = nextRecord;
  let start = from;
  while (true) {
    const code = codeAt(start),
      next = codeAt(start + 1);
    let end = start;
    let kind = Kind.word;
    if ((code | caseBit) - letterA >= 26) {
      if (next == space && code - space - 1 < 0x5f && !isWordCode(code)) {
        writeRecord(record, Kind.punctuation, start, start + 1, 0, keyOfSign(code));
        record += recordBytes;
        start += 2;
        continue;
      }
      if (code != hash || (next | caseBit) - letterA >= 26) break;
      kind = Kind.hashtag;
      end++;
    }
    if (mayOpenFace(code, next)) break;
    let key: u64 = 0,
      triples = 0,
      letters = 0;
    do {
      const address = (<usize>end) << 1;
      const lower = v128.or(v128.load(address, textAddress), caseBits);
      letters = ctz(i8x16.bitmask(i16x8.gt_s(i16x8.add(lower, toLowest), lastLetter)) | 0x10000) >> 1;
      if (letters == 0) break;
      const block = v128.and(lower, firstLanes(letters));
      const twice = i16x8.eq(block, v128.or(v128.load(address, textAddress + 2), caseBits));
      triples |= i8x16.bitmask(
        v128.and(twice, i16x8.eq(block, v128.or(v128.load(address, textAddress + 4), caseBits))),
      );
      key = mixBlock(key, block);
      end += letters;
    } while (letters == 8);
    if (triples != 0) break;
    // A record counts only once `record` has moved on.
    writeRecord(record, kind, start, end, 0, key);
    if (codeAt(end) == space) {
      record += recordBytes;
      start = end + 1;
      continue;
    }
    if (mayGoOn(end)) break;
    start = end;
    record += recordBytes;
  }
  startRecords(record);
  return start;
}
