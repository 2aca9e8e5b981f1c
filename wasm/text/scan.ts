import {
  apostrophe,
  at,
  codeAt,
  codePointAt,
  exclamation,
  formAddress,
  hash,
  isDigit,
  isLetter,
  isOneOf,
  isPictograph,
  isWordCode,
  joiner,
  keycap,
  lowerCase,
  question,
  space,
  spells,
  star,
  underscore,
} from "./characters";
import { faceEnd, mayOpenFace } from "./faces";
import { isElongated, keyOf, writeForm } from "./forms";
import { linkEnd, opensBareLink, schemeStart } from "./links";
import { readPlainTokens } from "./plain-tokens";
import { addToken, Kind, Mark } from "./records";

/** The codes of digits, merged bit by bit, have no other bits than these. */
const bitsOfDigits: u32 = 0x3f;
/** A flag is two of these 26 letters. */
const firstFlagLetter: u32 = 0x1f1e6;

/** Adds a record for each token of the normal text from `start` up to `length`. */
export function scan(start: i32, length: i32): void {
  for (let position = readPlainTokens(start); position < length; position = readPlainTokens(position)) {
    position = readToken(position, length);
    position += i32(codeAt(position) == space);
  }
}

function readToken(start: i32, length: i32): i32 {
  const code = codeAt(start),
    next = codeAt(start + 1);
  if (code == space || code == joiner) return start + 1;
  const end = mayOpenFace(code, next) ? faceEnd(start) : start;
  if (end > start) return addSymbol(Kind.emoticon, start, end);
  if (next == keycap) return addSymbol(Kind.emoji, start, start + 2);
  return isWordCode(code) ? readWord(Kind.word, start, start, length) : readSign(start, length);
}

/** Reads a word, a number or a hashtag from `body` on. */
function readWord(kind: Kind, start: i32, body: i32, limit: i32): i32 {
  let seen: u32 = 0,
    end = body;
  for (; end < limit; end++) {
    const code = lowerCase(codeAt(end));
    seen |= code;
    if (code == 0 && (codeAt(end) == space || !joinsWord(end))) break;
  }
  if (codeAt(end) != space && end < limit) {
    const scheme = schemeStart(body, end);
    if (scheme > body) readWord(kind, start, body, scheme);
    if (scheme >= 0) return addToken(Kind.url, scheme > body ? scheme : start, linkEnd(end));
    if (kind == Kind.word && opensBareLink(start, end)) return addToken(Kind.url, start, linkEnd(end));
  }
  const isNumber = seen <= bitsOfDigits;
  if (isNumber && body > start) addSymbol(Kind.punctuation, start, body);
  const key = keyOf(formAddress, writeForm(body, end));
  if (isNumber) return addToken(Kind.number, body, end, 0, key);
  return addToken(kind, start, end, isElongated ? Mark.elongated : 0, key);
}

/** Whether the sign at `position` lies inside a word or number: "don't", "snake_case", "f**k", "3.39". */
function joinsWord(position: i32): bool {
  const code = codeAt(position),
    next = codeAt(position + 1);
  if (code == apostrophe) return isLetter(next);
  if (code == underscore) return isWordCode(next);
  if (code == star) return isLetter(next) || (next == star && isLetter(codeAt(position + 2)));
  return isDigit(next) && isDigit(codeAt(position - 1)) && isOneOf(code, ".,:/");
}

/** Reads what starts with neither a letter nor a digit. */
function readSign(start: i32, length: i32): i32 {
  const code = codeAt(start);
  let end = start + 1;
  if (code == hash && opensTag(start)) return readWord(Kind.hashtag, start, end, length);
  if (code == at && (opensTag(start) || codeAt(end) == underscore)) return readMention(start);
  const pictureEnd = code < 128 ? start : emojiEnd(start);
  if (pictureEnd > start) return addSymbol(Kind.emoji, start, pictureEnd);
  if (codePointAt(start) > 0xffff) end++;
  else if (isExclamation(code)) while (isExclamation(codeAt(end))) end++;
  else while (codeAt(end) == code && !opensTag(end)) end++;
  return addSymbol(Kind.punctuation, start, end);
}

// @inline
function isExclamation(code: u32): bool {
  return code == exclamation || code == question;
}

// @inline
function opensTag(position: i32): bool {
  return (codeAt(position) == hash || codeAt(position) == at) && isWordCode(codeAt(position + 1));
}

function readMention(start: i32): i32 {
  let end = start + 1;
  while (isWordCode(codeAt(end)) || codeAt(end) == underscore) end++;
  const scheme = schemeStart(start + 2, end);
  if (scheme >= 0) end = scheme;
  // Bluesky's handles are host names, and Mastodon's end with one.
  else if (opensBareLink(start + 1, end) || spells(end, ".bsky.")) end = handleEnd(end);
  return addToken(Kind.mention, start, end);
}

function handleEnd(inside: i32): i32 {
  let end = inside;
  while (isWordCode(codeAt(end)) || (isOneOf(codeAt(end), ".-_@") && isWordCode(codeAt(end + 1)))) end++;
  return end;
}

function addSymbol(kind: Kind, start: i32, end: i32): i32 {
  const key = keyOf(formAddress, writeForm(start, end));
  return addToken(kind, start, end, isElongated ? Mark.elongated : 0, key);
}

// @inline
function isFlagLetter(codePoint: u32): bool {
  return codePoint - firstFlagLetter < 26;
}

/** Where the emoji at `start` ends: a flag, or pictographs held together by joiners. `start` if there is none. */
function emojiEnd(start: i32): i32 {
  if (isFlagLetter(codePointAt(start))) return start + (isFlagLetter(codePointAt(start + 2)) ? 4 : 2);
  let end = start;
  for (let next = start; isPictograph(codePointAt(next)); next = end + 1) {
    end = next + (codePointAt(next) > 0xffff ? 2 : 1);
    if (codeAt(end) != joiner) break;
  }
  return end;
}
