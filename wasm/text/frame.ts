// Whether a text may have markup or a letter's sign-off, which src/text/spans/letters.ts then looks for. Few posts do.
import { closingBracket, space, star } from "./characters";

const lineFeed: u32 = 0x0a;
const comma: u32 = 0x2c;
const lessThan: u32 = 0x3c;
const greaterThan: u32 = 0x3e;
const capitalA: u32 = 0x41;
const letterD: u32 = 0x64;
const letterG: u32 = 0x67;
const letterR: u32 = 0x72;

/** 1 if the last text had a line break, "<", ">", "*" or "]", a comma before a capital, or the middle of "regards". */
export const frameSigns = memory.data(4, 4);

// @inline
function equals(lanes: v128, code: u32): v128 {
  return i16x8.eq(lanes, i16x8.splat(<i16>code));
}

export function findFrameSigns(original: usize, length: i32): void {
  const end = original + (length << 1);
  v128.store(end, i16x8.splat(<i16>space));
  v128.store(end, i16x8.splat(<i16>space), 16);
  let signs = i16x8.splat(0);
  for (let address = original; address < end; address += 16) {
    const lanes = v128.load(address);
    const twoOn = v128.load(address, 4);
    const isCapital = i16x8.lt_u(i16x8.sub(twoOn, i16x8.splat(<i16>capitalA)), i16x8.splat(26));
    const isRegards = v128.and(equals(twoOn, letterR), equals(v128.load(address, 6), letterD));
    signs = v128.or(signs, v128.or(equals(lanes, lessThan), equals(lanes, greaterThan)));
    signs = v128.or(signs, equals(lanes, lineFeed));
    signs = v128.or(signs, v128.or(equals(lanes, star), equals(lanes, closingBracket)));
    signs = v128.or(signs, v128.and(equals(lanes, comma), isCapital));
    signs = v128.or(signs, v128.and(equals(lanes, letterG), isRegards));
  }
  store<i32>(frameSigns, i32(v128.any_true(signs)));
}
