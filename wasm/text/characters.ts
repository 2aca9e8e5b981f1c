export const space: u32 = 0x20;
export const lineFeed: u32 = 0x0a;
export const hash: u32 = 0x23;
export const ampersand: u32 = 0x26;
export const apostrophe: u32 = 0x27;
export const star: u32 = 0x2a;
export const dot: u32 = 0x2e;
export const zero: u32 = 0x30;
export const nine: u32 = 0x39;
export const exclamation: u32 = 0x21;
export const closingParenthesis: u32 = 0x29;
export const closingBracket: u32 = 0x5d;
export const backtick: u32 = 0x60;
export const letterA: u32 = 0x61;
export const letterS: u32 = 0x73;
/** The one bit in which a small letter of ASCII differs from its capital. */
export const caseBit: u32 = 0x20;
export const slash: u32 = 0x2f;
export const colon: u32 = 0x3a;
export const question: u32 = 0x3f;
export const at: u32 = 0x40;
export const underscore: u32 = 0x5f;
export const joiner: u32 = 0x200d;
export const keycap: u32 = 0x20e3;

export const enum Property {
  pictograph = 1,
  /** Of another script than the Latin one. */
  otherScript = 2,
  han = 4,
}

// spellings.ts enters a character in these two tables when it is first met.
/** For each code unit: its lower case if it is a letter or a digit, and else 0. */
export const lowerCaseTable = memory.data(0x20000, 16);
/** For each code point below 0x20000: its bits of `Property`. */
export const propertyTable = memory.data(0x20000, 16);
/** Where the normal text lies, past all static data. Sixteen spaces follow it, so looking ahead needs no check. */
export const textAddress: usize = 0x400000;
if (__heap_base > textAddress) unreachable();
/** Where the form of one token is spelt out. The system gives memory only to the pages that are written. */
export const formAddress: usize = textAddress + 0x800000;
/** For each position of the normal text, a byte: the `Trace` of what the original had there. */
export const traceAddress: usize = formAddress + 0x800000;
export const freeAddress: usize = traceAddress + 0x400000;

export const enum Trace {
  accent = 1,
  lineBreak = 2,
}

// @inline
export function codeAt(position: i32): u32 {
  return load<u16>((<usize>position) << 1, textAddress);
}

// @inline
export function traceAt(position: i32): u32 {
  return load<u8>(position, traceAddress);
}

// @inline
export function lowerCase(code: u32): u32 {
  return load<u16>(code << 1, lowerCaseTable);
}

// @inline
export function isWordCode(code: u32): bool {
  return lowerCase(code) != 0;
}

// @inline
export function isDigit(code: u32): bool {
  return code - zero < 10;
}

// @inline
export function isLetter(code: u32): bool {
  return lowerCase(code) > nine;
}

// @inline
export function foldCase(code: u32): u32 {
  return lowerCase(code) || code;
}

// @inline
export function isHighSurrogate(code: u32): bool {
  return (code & 0xfc00) == 0xd800;
}

// @inline
export function isLowSurrogate(code: u32): bool {
  return (code & 0xfc00) == 0xdc00;
}

// @inline
export function fromSurrogates(high: u32, low: u32): u32 {
  return 0x10000 + ((high - 0xd800) << 10) + (low - 0xdc00);
}

/** Normal text has no lone surrogates. */
// @inline
export function codePointAt(position: i32): u32 {
  const code = codeAt(position);
  return isHighSurrogate(code) ? fromSurrogates(code, codeAt(position + 1)) : code;
}

// @inline
export function propertiesOf(codePoint: u32): u32 {
  return load<u8>(codePoint, propertyTable);
}

// @inline
export function isPictograph(codePoint: u32): bool {
  return codePoint < 0x20000 && (propertiesOf(codePoint) & Property.pictograph) != 0;
}

export function isOneOf(code: u32, signs: string): bool {
  for (let i = signs.length - 1; i >= 0; i--) if (code == load<u16>(changetype<usize>(signs) + (i << 1))) return true;
  return false;
}

export function spells(start: i32, word: string): bool {
  for (let i = 0; i < word.length; i++) if (foldCase(codeAt(start + i)) != <u32>word.charCodeAt(i)) return false;
  return true;
}
