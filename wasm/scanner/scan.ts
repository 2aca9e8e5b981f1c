import {
  apostrophe, at, codeAt, codePointAt, dot, foldCase, hash, isDigit, isLetter, isOneOf, isPictograph, isWordCode,
  joiner, keycap, lowerCase, question, space, spells, star, underscore,
} from "./characters";
import { faceEnd, mayOpenFace } from "./faces";
import { firstSeed, keyOf, nextFirst, nextSecond, secondSeed } from "./hashes";
import { linkEnd, opensBareLink, schemeStart } from "./links";
import { addToken, Kind, Mark, nextRecord, recordBytes, startRecords } from "./records";
import { addCueToken, contrast, cueOf, endClause, endSentence, wordScope } from "./scope";

export function scan(length: i32, records: usize): i32 {
  startRecords(records);
  endSentence(false);
  let position = 0;
  while (position < length) {
    const code = codeAt(position);
    if (code == space || code == joiner) {
      position++;
      continue;
    }
    const next = codeAt(position + 1);
    const end = mayOpenFace(code, next) ? faceEnd(position) : position;
    if (end > position) position = addSymbol(Kind.emoticon, position, end);
    else if (next == keycap) position = addSymbol(Kind.emoji, position, position + 2);
    else if (isWordCode(code)) position = readWord(Kind.word, position, position, length);
    else position = readSign(position, length);
    position += i32(codeAt(position) == space);
  }
  return <i32>((nextRecord - records) / recordBytes);
}

/** Reads a word, a number or a hashtag from `body` on, hashing it as it goes, with a run of a letter cut to two. */
function readWord(kind: Kind, start: i32, body: i32, limit: i32): i32 {
  let first = firstSeed, second = secondSeed;
  let previous: u32 = 0, beforePrevious: u32 = 0, seen: u32 = 0;
  let marks = 0, end = body;
  for (; end < limit; end++) {
    let code = lowerCase(codeAt(end));
    seen |= code;
    if (code == 0) {
      code = codeAt(end);
      if (code == space || !joinsWord(end)) break;
    }
    if (((code ^ previous) | (code ^ beforePrevious)) == 0 && !isDigit(code)) {
      marks = Mark.elongated;
      continue;
    }
    first = nextFirst(first, code);
    second = nextSecond(second, code);
    beforePrevious = previous;
    previous = code;
  }
  if (codeAt(end) != space && end < limit) {
    const scheme = schemeStart(body, end);
    if (scheme > body) readWord(kind, start, body, scheme);
    if (scheme >= 0) return addToken(Kind.url, scheme > body ? scheme : start, linkEnd(end), 0);
    if (kind == Kind.word && opensBareLink(start, end)) return addToken(Kind.url, start, linkEnd(end), 0);
  }
  const key = keyOf(first, second);
  // The codes of digits alone, merged bit by bit, stay below 0x40.
  if (seen < 0x40) {
    if (body > start) addSymbol(Kind.punctuation, start, body);
    return addToken(Kind.number, body, end, wordScope(), key);
  }
  const cue = cueOf(key);
  return cue >= 0 ? addCueToken(kind, start, end, marks, cue) : addToken(kind, start, end, marks | wordScope(), key);
}

/** Whether the sign at `position` lies inside a word or number: "don't", "snake_case", "f**k", "3.39". */
function joinsWord(position: i32): bool {
  const code = codeAt(position), next = codeAt(position + 1);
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
  const exclaims = isExclamation(code);
  if (codePointAt(start) > 0xffff) end++;
  else if (exclaims) while (isExclamation(codeAt(end))) end++;
  else while (codeAt(end) == code && !opensTag(end)) end++;
  addSymbol(Kind.punctuation, start, end);
  if (exclaims || (code == dot && end == start + 1)) endSentence(codeAt(end - 1) == question);
  return end;
}

@inline function isExclamation(code: u32): bool {
  return code == 0x21 || code == question;
}

@inline function opensTag(position: i32): bool {
  return (codeAt(position) == hash || codeAt(position) == at) && isWordCode(codeAt(position + 1));
}

function readMention(start: i32): i32 {
  let end = start + 1;
  while (isWordCode(codeAt(end)) || codeAt(end) == underscore) end++;
  const scheme = schemeStart(start + 2, end);
  if (scheme >= 0) end = scheme;
  // Bluesky's handles are host names, and Mastodon's end with one.
  else if (opensBareLink(start + 1, end) || spells(end, ".bsky.")) end = handleEnd(end);
  return addToken(Kind.mention, start, end, contrast);
}

function handleEnd(inside: i32): i32 {
  let end = inside;
  while (isWordCode(codeAt(end)) || (isOneOf(codeAt(end), ".-_@") && isWordCode(codeAt(end + 1)))) end++;
  return end;
}

function addSymbol(kind: Kind, start: i32, end: i32): i32 {
  let first = firstSeed, second = secondSeed, marks = contrast;
  for (let i = start; i < end; i++) {
    const code = foldCase(codeAt(i));
    if (i >= start + 2 && code == foldCase(codeAt(i - 1)) && code == foldCase(codeAt(i - 2))) {
      marks |= Mark.elongated;
    } else {
      first = nextFirst(first, code);
      second = nextSecond(second, code);
    }
  }
  if (kind != Kind.punctuation || isOneOf(codeAt(start), '|()";:?!,.')) endClause();
  return addToken(kind, start, end, marks, keyOf(first, second));
}

@inline function isFlagLetter(codePoint: u32): bool {
  return codePoint - 0x1f1e6 < 26;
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
