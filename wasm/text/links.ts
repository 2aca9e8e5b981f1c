import {
  at,
  codeAt,
  colon,
  dot,
  isDigit,
  isLetter,
  isOneOf,
  isWordCode,
  slash,
  space,
  spells,
  textAddress,
} from "./characters";

/** Bounds the look ahead from each word, which keeps the scan linear. */
const longestHost = 80;

function endsWith(start: i32, end: i32, word: string): bool {
  return end - word.length >= start && spells(end - word.length, word);
}

/** Where a scheme starts in the word from `start` to `end`, as in "excellenthttps://"; -1 if there is none. */
export function schemeStart(start: i32, end: i32): i32 {
  if (codeAt(end) != colon || codeAt(end + 1) != slash) return -1;
  if (endsWith(start, end, "https")) return end - 5;
  if (endsWith(start, end, "http")) return end - 4;
  return endsWith(start, end, "ftp") ? end - 3 : -1;
}

/** Whether the word from `start` to `end` opens a link with no scheme, or an email address. */
export function opensBareLink(start: i32, end: i32): bool {
  if ((codeAt(end) != dot && codeAt(end) != at) || !isWordCode(codeAt(end + 1))) return false;
  if (end - start == 3 && spells(start, "www.")) return true;
  let lastDot = -1,
    isAddress = false,
    position = end;
  for (; position - start < longestHost; position++) {
    const code = codeAt(position);
    if (code >= 128 || !(isWordCode(code) || (isOneOf(code, ".-_+@") && isWordCode(codeAt(position + 1))))) break;
    if (code == dot) lastDot = position;
    if (code == at) {
      isAddress = true;
      lastDot = -1;
    }
  }
  const domainLength = position - lastDot - 1;
  if (lastDot < 0 || domainLength < 2 || isDigit(codeAt(lastDot + 1))) return false;
  if (isAddress || (codeAt(position) == slash && domainLength <= 3 && isLetter(codeAt(position - 1)))) return true;
  return (
    endsWith(start, position, ".com") ||
    endsWith(start, position, ".org") ||
    endsWith(start, position, ".net") ||
    endsWith(start, position, ".edu") ||
    endsWith(start, position, ".gov") ||
    endsWith(start, position, ".io") ||
    endsWith(start, position, ".co.uk")
  );
}

/** The lanes outside "#" to "~", and those with "<" or ">", which differ in one bit. */
// @inline
function mayEndLink(lanes: v128): v128 {
  const isOutside = i16x8.gt_u(i16x8.sub(lanes, i16x8.splat(0x23)), i16x8.splat(0x7e - 0x23));
  return v128.or(isOutside, i16x8.eq(v128.or(lanes, i16x8.splat(2)), i16x8.splat(0x3e)));
}

/** Where a link ends, given a position inside it. Punctuation at its end belongs to the sentence. */
export function linkEnd(inside: i32): i32 {
  let end = inside;
  while (!v128.any_true(mayEndLink(v128.load(end << 1, textAddress)))) end += 8;
  for (let code = codeAt(end); ; code = codeAt(++end)) {
    if (!isWordCode(code) && (code == space || code >= 128 || isOneOf(code, '"<>'))) break;
  }
  while (end > inside && !isWordCode(codeAt(end - 1)) && isOneOf(codeAt(end - 1), ".,;:!?)]}'*")) end--;
  return end;
}
