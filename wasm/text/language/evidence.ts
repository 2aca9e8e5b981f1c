// What one word adds to the case for another language. The values were chosen on the pool's posts.
import {
  codeAt,
  foldCase,
  formAddress,
  isDigit,
  isOneOf,
  letterA,
  lowerCase,
  Property,
  propertiesOf,
  Trace,
} from "../characters";
import { formAt, isElongated } from "../forms";
import { isKnown } from "./english";
import { firstLanguageBit, Listed, listsOf } from "./lists";
import { hasTrace } from "./pieces";

/** In twentieths. */
export const enum Evidence {
  /** In that language's list: no English word; an English word too; one of the commonest in English. */
  foreign = 40,
  shared = 15,
  sharedCommon = 5,
  /** In no list: slang or a typo as likely as not, unless it is spelt as no English word is. */
  unknown = 12,
  longUnknown = 16,
  foreignSpelling = 28,
  typo = -5,
  english = -12,
  commonEnglish = -40,
  /** A word in another script, or two characters of a script without spaces. */
  otherScript = foreign,
}

const shortestEnding = 3;
const longestEnding = 7;
/** No listed word is longer. */
const longestListed = 32;
const folded = memory.data(4 * longestListed + 16, 16);

// What `weigh` found.
/** The word's bits of `Listed`, and one for each language whose list has it. */
export let lists: u32 = 0;
/** What it adds for those languages, and for all others. */
export let listed = 0;
export let unlisted = 0;
/** Whether it is in the Latin script with a capital, as a name is. */
export let isCapitalised = false;

// @inline
export function isCapital(code: u32): bool {
  return lowerCase(code) != code;
}

function setWeights(ifListed: Evidence, ifUnlisted: Evidence): void {
  listed = ifListed;
  unlisted = ifUnlisted;
}

/** Weighs the piece of the normal text from `start` up to `end`, whose form has been spelt out. */
export function weigh(start: i32, end: i32, length: i32): void {
  let properties: u32 = 0,
    seen: u32 = 0,
    hasDigit = 0,
    hasOnlyLetters = 1;
  for (let i = 0; i < length; i++) {
    const code = formAt(i);
    seen |= code;
    hasDigit |= i32(isDigit(code));
    hasOnlyLetters &= i32(code - letterA < 26);
    properties |= propertiesOf(codeAt(start + i));
  }
  lists = 0;
  isCapitalised = false;
  if (properties & Property.otherScript) return setWeights(0, otherScriptEvidence(start, end, properties));
  if (hasDigit) return setWeights(0, 0);

  const hasAccent = seen > 0x7f || hasTrace(start, end, Trace.accent);
  lists = seen > 0x7f || isElongated ? listsOfTyped(start, end) : listsOf(formAddress, length);
  const isListed = lists >> firstLanguageBit != 0;
  // "NASA" and "TSLA" are names too, but "MUY MALO" is shouted.
  isCapitalised = isCapital(codeAt(start)) && !(isListed && (end == start + 1 || isCapital(codeAt(start + 1))));
  if (!hasAccent && lists & Listed.world) return setWeights(0, 0);
  if (!hasAccent && lists & Listed.english) return setWeights(Evidence.sharedCommon, Evidence.commonEnglish);
  if (end == start + 1 && !(hasAccent && isListed)) return setWeights(Evidence.sharedCommon, 0);
  if (isListed && !hasAccent && lists & Listed.shared) return setWeights(Evidence.shared, Evidence.english);
  // The model reads "café" as "cafe".
  if (!isListed && isKnown(length, hasOnlyLetters && !hasAccent, isElongated))
    return setWeights(0, hasAccent ? Evidence.unknown : Evidence.english);
  if (hasAccent || hasForeignSpelling(length)) return setWeights(Evidence.foreign, Evidence.foreignSpelling);
  const isShort = end - start < (isOneOf(formAt(length - 1), "aio") ? 5 : 7);
  setWeights(Evidence.foreign, isShort ? Evidence.unknown : Evidence.longUnknown);
}

function otherScriptEvidence(start: i32, end: i32, properties: u32): i32 {
  let letters = 0,
    last: u32 = 0,
    isVaried = false,
    shared = properties;
  for (let position = start; position < end; position++) {
    const own = propertiesOf(codeAt(position));
    shared &= own;
    if (!(own & Property.otherScript)) continue;
    isVaried = isVaried || (letters > 0 && lowerCase(codeAt(position)) != last);
    last = lowerCase(codeAt(position));
    letters++;
  }
  // Faces borrow single letters: "ツ", "ಠ_ಠ".
  if (properties & Property.inFaces || !(isVaried || shared & Property.han)) return 0;
  return Evidence.otherScript * (properties & Property.unspaced ? (letters + 1) >> 1 : 1);
}

/** The lists keep runs, as in "kkk", and spell "ß", "ı" and "ł" as "ss", "i" and "l". */
function listsOfTyped(start: i32, end: i32): u32 {
  let size = 0;
  for (let position = start; position < min(end, start + longestListed); position++) {
    const code = foldCase(codeAt(position));
    store<u32>(size << 1, code == 0xdf ? 0x730073 : code == 0x131 ? 0x69 : code == 0x142 ? 0x6c : code, folded);
    size += code == 0xdf ? 2 : 1;
  }
  return listsOf(folded, size);
}

/** Letters and endings that English words, even mistyped, seldom have. */
function hasForeignSpelling(length: i32): bool {
  for (let i = 1; i < length; i++) {
    const code = formAt(i),
      before = formAt(i - 1);
    if ((code == 0x7a && isOneOf(before, "crs")) || (code == 0x6a && before == 0x69)) return true;
    if (before == 0x68 && i >= 3 && formAt(i - 3) == 0x73 && formAt(i - 2) == 0x63 && isOneOf(code, "lmnrw"))
      return true;
  }
  for (let size = shortestEnding; size <= min(length, longestEnding); size++) {
    const bits = listsOf(formAddress + ((length - size) << 1), size);
    if (bits & Listed.ending) return true;
    if (size == shortestEnding && !(bits & Listed.tailOfEnding)) break;
  }
  return false;
}
