// From a text's code units to the normal text, in which each character has its plain spelling.
import {
  ampersand,
  backtick,
  codeAt,
  fromSurrogates,
  isHighSurrogate,
  isLowSurrogate,
  isPictograph,
  joiner,
  space,
  textAddress,
  tilde,
} from "./characters";
import { findFrameSigns } from "./frame";

/** Imported from src/text/normalise.ts: writes a character's spelling at an address, and enters it in the tables. */
declare function spell(codePoint: u32, address: usize): void;
/** Likewise: the character of the entity at a position, with the entity's length in the bits above a code point's. */
declare function readEntity(position: i32): u32;

const codePointBits: u32 = 21;
const keptCodePoints: u32 = 0x20000;
/** A spelling is three code units, and then their number plus 1. It is 0 until its character is first met. */
const spellings = memory.data((keptCodePoints + 1) * 8, 16);

// @inline
function spellingOf(codePoint: u32): u64 {
  const address = spellings + ((<usize>min(codePoint, keptCodePoints)) << 3);
  if (load<u64>(address) == 0 || codePoint >= keptCodePoints) spell(codePoint, address);
  return load<u64>(address);
}

function endsInPictograph(length: i32): bool {
  const last = length > 0 ? codeAt(length - 1) : 0;
  return isPictograph(isLowSurrogate(last) ? fromSurrogates(codeAt(length - 2), last) : last);
}

/** Notes that eight places of the normal text, from `to` on, came from `from` and each `step` further on. */
// @inline
function noteOrigins(origins: usize, to: i32, from: i32, step: i32): void {
  if (origins == 0) return;
  const first = i32x4.add(i32x4.splat(from), i32x4.mul(i32x4(0, 1, 2, 3), i32x4.splat(step)));
  v128.store(origins + (to << 2), first);
  v128.store(origins + (to << 2), i32x4.add(first, i32x4.splat(4 * step)), 16);
}

/** Returns the normal text's length. Unless `origins` is 0, it gets each code unit's place in the original text. */
export function normalise(original: usize, length: i32, origins: usize): i32 {
  findFrameSigns(original, length);
  const spaces = i16x8.splat(<i16>space);
  // A backtick after the text ends the last run of plain characters.
  store<u16>(original + (length << 1), backtick);
  let from = 0;
  let to = 0;
  while (true) {
    const lanes = v128.load(original + (from << 1));
    v128.store(to << 1, i16x8.max_u(lanes, spaces), textAddress);
    noteOrigins(origins, to, from, 1);
    const isAsciiSpecial = v128.or(
      i16x8.eq(lanes, i16x8.splat(<i16>ampersand)),
      i16x8.eq(lanes, i16x8.splat(<i16>backtick)),
    );
    const special = i16x8.bitmask(v128.or(isAsciiSpecial, i16x8.gt_u(lanes, i16x8.splat(<i16>tilde))));
    if (special == 0) {
      from += 8;
      to += 8;
      continue;
    }
    from += ctz(special);
    to += ctz(special);
    if (from == length) break;

    let code: u32 = load<u16>(original + (from << 1));
    const next: u32 = load<u16>(original + (from << 1), 2);
    let units = 1;
    if (isHighSurrogate(code) && isLowSurrogate(next)) {
      code = fromSurrogates(code, next);
      units = 2;
    } else if (code == ampersand && next != space) {
      const entity = readEntity(from);
      code = entity & ((1 << codePointBits) - 1);
      units = entity >> codePointBits;
    }
    // A joiner is invisible, and counts only inside an emoji.
    const spelling = code == joiner && endsInPictograph(to) ? ((<u64>2) << 48) | joiner : spellingOf(code);
    store<u64>(to << 1, spelling, textAddress);
    noteOrigins(origins, to, from, 0);
    from += units;
    to += <i32>(spelling >> 48) - 1;
  }
  v128.store(to << 1, spaces, textAddress);
  v128.store(to << 1, spaces, textAddress + 16);
  return to;
}
