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
  lineFeed,
  space,
  Trace,
  textAddress,
  traceAddress,
} from "./characters";
import { lengthOf, losesAccent, spellingFrom, spellingOf } from "./spellings";

/** Imported from src/text/entities.ts: the character of the entity at a position, with the entity's length above it. */
declare function readEntity(position: i32): u32;

const codePointBits: u32 = 21;

/** No trace lies here or further on. */
let tracesEnd = 0;

/** "&" and "`", each at the place of its lowest four bits. */
const specialSigns = memory.data<u8>([0x60, 0, 0, 0, 0, 0, 0x26, 0, 0, 0, 0, 0, 0, 0, 0, 0], 16);

function endsInPictograph(length: i32): bool {
  const last = length > 0 ? codeAt(length - 1) : 0;
  return isPictograph(isLowSurrogate(last) ? fromSurrogates(codeAt(length - 2), last) : last);
}

/** Notes that `count` places of the normal text, from `to` on, came from `from` and each `step` further on. */
// @inline
function noteOrigins(origins: usize, to: i32, from: i32, count: i32, step: i32): void {
  for (let i = 0; origins != 0 && i <= count; i++) store<i32>(origins + ((to + i) << 2), from + i * step);
}

function trace(position: i32, what: Trace): void {
  store<u8>(position, what, traceAddress);
  tracesEnd = position + 1;
}

/** Copies the characters that need no look, sixteen at a time, and returns their number. */
// @inline
function copyPlain(source: usize, target: usize): i32 {
  const signs = v128.load(specialSigns);
  let offset: usize = 0;
  let special = 0;
  do {
    const first = v128.load(source + offset),
      second = v128.load(source + offset, 16);
    v128.store(target + offset, first, textAddress);
    v128.store(target + offset, second, textAddress + 16);
    // Whatever is past a byte becomes 0 or 255. Adding 1 leaves only the printable characters above the space.
    const bytes = i8x16.narrow_i16x8_u(first, second);
    const isSign = i8x16.eq(i8x16.swizzle(signs, v128.and(bytes, i8x16.splat(15))), bytes);
    const isOutside = i8x16.lt_s(i8x16.add(bytes, i8x16.splat(1)), i8x16.splat(<i8>space + 1));
    special = i8x16.bitmask(v128.or(isSign, isOutside));
    offset += 32;
  } while (special == 0);
  return <i32>(offset >> 1) - 16 + ctz(special);
}

export function clearTraces(): void {
  if (tracesEnd > 0) memory.fill(traceAddress, 0, tracesEnd);
  tracesEnd = 0;
}

/**
 * Writes the normal text of the code units from `start` up to `end`, from `target` on, and returns where it ends. Unless
 * `origins` is 0, it gets each code unit's place in the original text.
 */
export function normalise(original: usize, start: i32, end: i32, target: i32, origins: usize): i32 {
  // This ends the last run of plain characters.
  store<u16>(original + (end << 1), 0);
  let from = start;
  let to = target;
  while (true) {
    const plain = copyPlain(original + (from << 1), to << 1);
    noteOrigins(origins, to, from, plain, 1);
    from += plain;
    to += plain;
    if (from == end) break;

    let code: u32 = load<u16>(original + (from << 1));
    const next: u32 = load<u16>(original + (from << 1), 2);
    let units = 1;
    if (code == ampersand) {
      const entity = next == space ? (1 << codePointBits) | code : readEntity(from);
      code = entity & ((1 << codePointBits) - 1);
      units = entity >> codePointBits;
    } else if (code < backtick) {
      if (code == lineFeed) trace(to, Trace.lineBreak);
    } else if (isHighSurrogate(code) && isLowSurrogate(next)) {
      code = fromSurrogates(code, next);
      units = 2;
    }
    // A joiner is invisible, and counts only inside an emoji.
    const spelling = code == joiner && endsInPictograph(to) ? spellingFrom(joiner, 1) : spellingOf(code);
    store<u64>(to << 1, spelling, textAddress);
    noteOrigins(origins, to, from, lengthOf(spelling), 0);
    from += units;
    to += lengthOf(spelling);
    if (losesAccent(spelling) && to > target) trace(to - 1, Trace.accent);
  }
  v128.store(to << 1, i16x8.splat(<i16>space), textAddress);
  v128.store(to << 1, i16x8.splat(<i16>space), textAddress + 16);
  return to;
}
