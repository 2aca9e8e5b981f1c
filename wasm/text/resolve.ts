// From a token's form to the words that it stands for.
import { apostrophe, formAddress, joiner, letterS, nine } from "./characters";
import { firstLanes, formAt, keyOf } from "./forms";
import { Kind } from "./records";
import {
  entryAt,
  isPart,
  longestPart,
  Part,
  partBitsOf,
  Reserved,
  readsPieces,
  reservedSlot,
  slotOf,
  Trait,
  wordAt,
} from "./vocabulary";

/** A longer form is neither split nor shortened. */
const longestForm = 48;
/** A shorter unknown word is more often a name or an abbreviation than a slip. */
const shortestPieced = 6;
const mostPieces = 3;
/** So many doubled letters of an elongated word are each tried both ways. */
const mostDoubles = 4;

/** The slots of the words that `resolve` found, the last word first. */
export const found = memory.data(longestForm * 4, 4);
const variant = memory.data(longestForm * 2 + 16, 16);
/** For each prefix of a hashtag: the cost of its best split, and the slot and start of that split's last word. */
const splits = memory.data((longestForm + 1) * 16, 16);

// @inline
function prefixSlot(length: i32): usize {
  return slotOf(keyOf(formAddress, length));
}

/** Writes `found`, and returns the number of words. */
export function resolve(length: i32, kind: Kind, isElongated: bool): i32 {
  if (kind == Kind.url || kind == Kind.mention)
    return just(reservedSlot(kind == Kind.url ? Reserved.url : Reserved.mention));
  const isWord = kind <= Kind.hashtag;
  const slot = isWord && isElongated ? shortened(length, prefixSlot(length)) : prefixSlot(length);
  // The clusters hold many run-together words, of which little is known. Their parts say more.
  if (kind == Kind.hashtag && !(entryAt(slot) & Trait.familiar)) return split(length) || just(slot);
  if (entryAt(slot) != 0) return just(slot);
  if (kind == Kind.number) return just(reservedSlot(Reserved.number));
  const isPossessive = length > 2 && formAt(length - 2) == apostrophe && formAt(length - 1) == letterS;
  if (isPossessive && isWord) return just(prefixSlot(length - 2));
  if (isWord) {
    const short = isElongated ? slot : shortened(length, slot);
    return entryAt(short) != 0 || !readsPieces ? just(short) : pieces(length);
  }
  // ":))" falls back on ":)", an emoji sequence on its first picture, and "!?!?" on "!?".
  return just(prefixSlot(kind == Kind.emoticon ? length - 1 : length < 2 || formAt(1) == joiner ? 1 : 2));
}

function just(slot: usize): i32 {
  store<usize>(found, entryAt(slot) != 0 ? slot : reservedSlot(Reserved.unknown));
  return 1;
}

/**
 * An unknown word counts through an opinion word that it misspells, or that is one of the words that it runs together.
 * Other pieces are ignored, so that they cannot lend a polarity to a name.
 */
function pieces(length: i32): i32 {
  if (length < shortestPieced || length > longestForm) return just(reservedSlot(Reserved.unknown));
  const meant = misspelt(length);
  if (meant != 0) return just(meant);
  const count = length < 2 * shortestPieced - 2 ? 0 : split(length);
  for (let part = 0; part < count && count <= mostPieces; part++) {
    if (entryAt(load<usize>(part << 2, found)) & Trait.opinion) return count;
  }
  return just(reservedSlot(Reserved.unknown));
}

/** The slot of an opinion word that the form becomes when a letter is dropped, doubled or swapped with the next; or 0. */
function misspelt(length: i32): usize {
  if (length > longestPart) return 0;
  // The slip is where the form stops being the beginning of any word, or just before.
  let sound = 1;
  while (sound < length - 1 && partBitsOf(keyOf(formAddress, sound + 1)) & Part.begins) sound++;
  for (let place = max(2, sound - 1); place <= sound; place++) {
    const at = variant + (place << 1),
      rest = formAddress + (place << 1);
    copyPart(variant, formAddress);
    copyPart(at, rest + 2);
    let slot = opinionSlot(length - 1);
    copyPart(at, rest - 2);
    slot = slot || opinionSlot(length + 1);
    copyPart(at, rest);
    store<u32>(at, rotl<u32>(load<u32>(rest), 16));
    slot = slot || (place + 1 < length ? opinionSlot(length) : 0);
    if (slot != 0) return slot;
  }
  return 0;
}

/** Copies sixteen code units, which is more than a part has. */
// @inline
function copyPart(target: usize, source: usize): void {
  v128.store(target, v128.load(source));
  v128.store(target, v128.load(source, 16), 16);
}

// @inline
function opinionSlot(length: i32): usize {
  const key = keyOf(variant, length);
  return partBitsOf(key) & Part.whole && entryAt(slotOf(key)) & Trait.opinion ? slotOf(key) : 0;
}

/** The slot of the most frequent word that the form becomes when some of its doubled letters are made single, or else its `own`. */
function shortened(length: i32, own: usize): usize {
  let best = own,
    bestRank = i32.MAX_VALUE,
    doubles = 0;
  if (length > longestForm) return best;
  for (let i = 0; i < length - 1; i += 8) {
    const same = i16x8.eq(v128.load(i << 1, formAddress), v128.load(i << 1, formAddress + 2));
    doubles += popcnt(i16x8.bitmask(v128.and(same, firstLanes(min(length - 1 - i, 8)))));
  }
  for (let kept = 0; doubles > 0 && kept < 1 << min(doubles, mostDoubles); kept++) {
    let size = 0,
      double = 0;
    for (let i = 0; i < length; i++) {
      if (i > 0 && formAt(i) == formAt(i - 1) && (double >= mostDoubles || ((kept >> double++) & 1) == 0)) continue;
      store<u16>(size++ << 1, formAt(i), variant);
    }
    const slot = slotOf(keyOf(variant, size)),
      word = wordAt(slot);
    // Both can be common words: "tooo" is "too", not "to", and "offf" is "off".
    const rank = kept > 0 && word < 200 ? -word : word;
    if (word >= 0 && rank < bestRank) {
      best = slot;
      bestRank = rank;
    }
  }
  return best;
}

/** Finds the likeliest words that spell the form, or returns 0. By Zipf's law, their ranks have the least product. */
function split(length: i32): i32 {
  if (length > longestForm) return 0;
  for (let end = 0; end <= length; end++) store<f64>(end << 4, end == 0 ? 1 : Infinity, splits);
  for (let start = 0; start < length; start++) {
    const before = load<f64>(start << 4, splits);
    let isNumber = true;
    for (let end = start + 1; before < Infinity && end <= min(length, start + longestPart); end++) {
      isNumber = isNumber && formAt(end - 1) <= nine;
      const key = keyOf(formAddress + (start << 1), end - start);
      const bits = isNumber ? Part.begins | Part.whole : partBitsOf(key);
      if (!(bits & Part.begins)) break;
      if (!(bits & Part.whole)) continue;
      const slot = isNumber ? reservedSlot(Reserved.number) : slotOf(key);
      const cost = before * <f64>(10 * wordAt(slot) + 1000);
      if (!isPart(wordAt(slot), end - start) || cost >= load<f64>(end << 4, splits)) continue;
      store<f64>(end << 4, cost, splits);
      store<usize>(end << 4, slot, splits + 8);
      store<i32>(end << 4, start, splits + 12);
    }
  }
  if (load<f64>(length << 4, splits) == Infinity) return 0;
  let count = 0;
  for (let end = length; end > 0; end = load<i32>(end << 4, splits + 12))
    store<usize>(count++ << 2, load<usize>(end << 4, splits + 8), found);
  return count;
}
