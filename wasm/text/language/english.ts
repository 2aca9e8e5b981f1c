// Whether the form that was spelt out is an English word, or nearly one.
import { formAddress, isOneOf } from "../characters";
import { formAt, keyOf } from "../forms";
import { Kind } from "../records";
import { found, resolve } from "../resolve";
import { entryAt, slotOf, Trait } from "../vocabulary";

const shortestSlip = 4;
const longestSlip = 20;
const vowels = "aeiou";
const variant = memory.data(2 * longestSlip + 64, 16);

function hasWord(address: usize, length: i32): bool {
  return entryAt(slotOf(keyOf(address, length))) != 0;
}

/** Only a word with an accent, an apostrophe or a stretched letter may be known by another spelling than its own. */
export function isKnown(length: i32, isPlain: bool, isElongated: bool): bool {
  if (isPlain && !isElongated) return hasWord(formAddress, length);
  let entry: u32 = Trait.familiar;
  for (let part = resolve(length, Kind.word, isElongated) - 1; part >= 0; part--)
    entry &= entryAt(load<usize>(part << 2, found));
  return entry != 0;
}

/** Whether there is a word with `count` letters, of which `letters` has two, in place of those from `from` up to `to`. */
function hasVariant(length: i32, from: i32, to: i32, letters: u32, count: i32): bool {
  const rest = variant + ((from + count) << 1);
  for (let i = 0; i < from << 1; i += 16) v128.store(i, v128.load(i, formAddress), variant);
  store<u32>(from << 1, letters, variant);
  for (let i = 0; i < (length - to) << 1; i += 16) v128.store(rest + i, v128.load((to << 1) + i, formAddress));
  return hasWord(variant, length + count - to + from);
}

/** Whether it is one slip away from an English word: a letter too many, too few or swapped, or a wrong vowel. */
export function isTypo(length: i32): bool {
  if (length < shortestSlip || length > longestSlip || isOneOf(formAt(length - 1), "aiou")) return false;
  if (hasVariant(length, length, length, 0x67, 1)) return true;
  for (let at = 0; at < length; at++) {
    const letter = formAt(at);
    if (hasVariant(length, at, at + 1, 0, 0) || hasVariant(length, at, at, letter, 1)) return true;
    if (at + 1 < length && hasVariant(length, at, at + 2, formAt(at + 1) | (letter << 16), 2)) return true;
    for (let i = 0; i < vowels.length; i++) {
      if (hasVariant(length, at + 1, at + 1, vowels.charCodeAt(i), 1)) return true;
      if (isOneOf(letter, vowels) && hasVariant(length, at, at + 1, vowels.charCodeAt(i), 1)) return true;
    }
  }
  return false;
}
