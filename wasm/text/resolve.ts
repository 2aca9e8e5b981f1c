// From a token's form to the words that it stands for.
import { apostrophe, formAddress, joiner, letterS, nine } from "./characters";
import { firstLanes, formAt, keyOf, mixBlock } from "./forms";
import { beginsBits, isPart, longestPart, mayBePart, prefixBits, wholeBits } from "./parts";
import { Kind } from "./records";
import { entryAt, needParts, Reserved, readsPieces, reservedSlot, slotOf, Trait, wordAt } from "./vocabulary";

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
/** Takes the splits that are no better, which saves a branch. */
const worse = memory.data(16, 16);
/** The stretches of a hashtag that may be words: a byte each for the start, the end, and whether it is a number. */
const stretches = memory.data(longestForm * longestPart * 4, 4);
/** The keys of what a misspelt form may have been meant as. */
const meanings = memory.data(6 * 8, 8);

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
  needParts();
  // The slip is where the form stops being the beginning of any word, or just before.
  const sound = min(<i32>popcnt(prefixBits(formAddress, length, 1) & beginsBits), length - 1);
  let end = meanings;
  for (let place = max(2, sound - 1); place <= sound; place++) {
    end = addMeaning(end, slipped(place, longestPart, 0, length - 1), true);
    end = addMeaning(end, slipped(place, 0, longestPart, length + 1), true);
    end = addMeaning(end, slipped(place, 1, 1, length), place + 1 < length);
  }
  for (let meaning = meanings; meaning < end; meaning += 8) {
    const slot = slotOf(load<u64>(meaning));
    if (entryAt(slot) & Trait.opinion) return slot;
  }
  return 0;
}

// @inline
function addMeaning(end: usize, key: u64, isPossible: bool): usize {
  store<u64>(end, key);
  return end + ((i32(isPossible) & i32(mayBePart(key))) << 3);
}

/** The key of the form when, from `place` on, `earlier` letters are each the next one, and then `later` the one before. */
function slipped(place: i32, earlier: i32, later: i32, length: i32): u64 {
  const key = mixBlock(0, slippedBlock(0, place, place + earlier, place + earlier + later, length));
  return select<u64>(
    mixBlock(key, slippedBlock(8, place, place + earlier, place + earlier + later, length)),
    key,
    length > 8,
  );
}

// @inline
function slippedBlock(first: i32, kept: i32, earlier: i32, later: i32, length: i32): v128 {
  const address = formAddress + (first << 1),
    own = v128.load(address);
  let block = v128.bitselect(v128.load(address - 2), own, firstLanes(later - first));
  block = v128.bitselect(v128.load(address + 2), block, firstLanes(earlier - first));
  return v128.and(v128.bitselect(own, block, firstLanes(kept - first)), firstLanes(length - first));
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

/** Lists the stretches that may be words and follow such stretches. Returns the list's end, or 0 if none ends the form. */
function listStretches(length: i32): usize {
  needParts();
  let last = stretches;
  let reached: u64 = 1;
  for (let start = 0; start < length; start = <i32>ctz(reached & ((<u64>-2) << start))) {
    let digits = 0;
    while (digits < longestPart && formAt(start + digits) <= nine) digits++;
    const bits = prefixBits(formAddress + (start << 1), length - start, (1 << (digits << 1)) - 1);
    for (let wholes = bits & wholeBits; wholes != 0; wholes &= wholes - 1, last += 4) {
      const size = <i32>(ctz(wholes) + 1) >> 1;
      store<i32>(last, start | ((start + size) << 8) | (i32(size <= digits) << 16));
      reached |= (<u64>1) << (start + size);
    }
  }
  return reached >> length ? last : 0;
}

/** Finds the likeliest words that spell the form, or returns 0. By Zipf's law, their ranks have the least product. */
function split(length: i32): i32 {
  const last: usize = length > longestForm ? 0 : listStretches(length);
  if (last == 0) return 0;
  store<f64>(splits, 1);
  for (let end = 1; end <= length; end++) store<f64>(end << 4, Infinity, splits);
  for (let stretch = stretches; stretch < last; stretch += 4) {
    const start = <i32>load<u8>(stretch),
      end = <i32>load<u8>(stretch, 1);
    const slot = load<u8>(stretch, 2)
      ? reservedSlot(Reserved.number)
      : slotOf(keyOf(formAddress + (start << 1), end - start));
    const cost = load<f64>(start << 4, splits) * <f64>(10 * wordAt(slot) + 1000);
    const isBetter = i32(isPart(wordAt(slot), end - start)) & i32(cost < load<f64>(end << 4, splits));
    const place = select<usize>(splits + (end << 4), worse, isBetter);
    store<f64>(place, cost);
    store<usize>(place, slot, 8);
    store<i32>(place, start, 12);
  }
  if (load<f64>(length << 4, splits) == Infinity) return 0;
  let count = 0;
  for (let end = length; end > 0; end = load<i32>(end << 4, splits + 12))
    store<usize>(count++ << 2, load<usize>(end << 4, splits + 8), found);
  return count;
}
