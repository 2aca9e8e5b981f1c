// Whether a text has any of the signs by which src/text/spans/letters.ts knows that a short one may have a frame. Its
// patterns would take a tenth of a post's time to say no.
import { space, star } from "./characters";

/** A longer text is not searched, and counts as having some. */
const longest: usize = 300;
const comma: u32 = 0x2c;
const capitalA: u32 = 0x41;
/** A line feed, "<", "]" and ">", each at the place of its lowest four bits. "*" would have the line feed's. */
const marks = memory.data<u8>([1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x0a, 0, 0x3c, 0x5d, 0x3e, 0], 16);
/** Likewise "!", "." and "?". */
const stops = memory.data<u8>([1, 0x21, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x2e, 0x3f], 16);

/** Sixteen code units. Whatever is past a byte becomes 0 or 255. */
// @inline
function bytesAt(address: usize): v128 {
  return i8x16.narrow_i16x8_u(v128.load(address), v128.load(address, 16));
}

// @inline
function areIn(table: usize, bytes: v128): v128 {
  return i8x16.eq(i8x16.swizzle(v128.load(table), v128.and(bytes, i8x16.splat(15))), bytes);
}

// @inline
function are(code: u32, bytes: v128): v128 {
  return i8x16.eq(bytes, i8x16.splat(<i8>code));
}

/** A line break, a mark, or both a sentence's end and a comma before a capital. It may also see some past `end`. */
export function hasSigns(start: usize, end: usize): bool {
  if (end - start > longest << 1) return true;
  let anyMark = i8x16.splat(0),
    anyStop = anyMark,
    anyName = anyMark;
  for (let address = start; address < end; address += 32) {
    const bytes = bytesAt(address),
      precedeSpace = are(space, bytesAt(address + 2));
    const areCapitals = i8x16.lt_u(i8x16.sub(bytesAt(address + 4), i8x16.splat(<i8>capitalA)), i8x16.splat(26));
    anyMark = v128.or(anyMark, v128.or(areIn(marks, bytes), are(star, bytes)));
    anyStop = v128.or(anyStop, v128.and(areIn(stops, bytes), precedeSpace));
    anyName = v128.or(anyName, v128.and(v128.and(are(comma, bytes), precedeSpace), areCapitals));
  }
  return (i32(v128.any_true(anyMark)) | (i32(v128.any_true(anyStop)) & i32(v128.any_true(anyName)))) != 0;
}
