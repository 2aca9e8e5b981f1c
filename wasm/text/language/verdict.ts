// Each language's case is the sum of what a text's distinct words add to it, and the best case decides.
import { codeAt, isLetter, isOneOf, textAddress } from "../characters";
import { keyOf, topBits, writeForm } from "../forms";
import { Post, postBytes, posts } from "../posts";
import { Field, Kind, recordBytes } from "../records";
import { isTypo } from "./english";
import { Evidence, isCapital, isCapitalised, listed, lists, unlisted, weigh } from "./evidence";
import { firstLanguageBit, Listed, listsOf, listsOfKey } from "./lists";
import { end, nextPiece, opensSentence, pieceEnd, start, startPieces } from "./pieces";

/** Names are of no language, so a word that may be one counts less. */
const wordShare = 20;
const nameShare = 7;
/** One word that only another language has is enough, if nothing speaks for English. */
const enough = wordShare * Evidence.foreign;
/** With so much, and few known words, the rest of a text is not read. */
const plenty = 2 * enough;

const cases = memory.data(32 * 4, 16);
const mostDoubted = 8;
/** The start, end and loss of each unknown word that might be a typo. */
const doubted = memory.data(mostDoubted * 16, 16);
const seenBits: u32 = 9;
/** The keys of the words that were met, each plus the number of its text, so that nothing need be cleared. */
const seen = memory.data(8 << seenBits, 8);
let textNumber: u64 = 0;

function isRepeat(): bool {
  const key = keyOf(textAddress + (start << 1), end - start);
  const slot = seen + (topBits(key, seenBits) << 3);
  if (load<u64>(slot) == key + textNumber) return true;
  store<u64>(slot, key + textNumber);
  return false;
}

/** Whether a word in lower case comes next, and is not part of a name, as "van" is. */
function precedesOrdinary(): bool {
  let next = end;
  while (next < end + 3 && isOneOf(codeAt(next), " ,'-")) next++;
  if (!isLetter(codeAt(next)) || isCapital(codeAt(next))) return false;
  return !(listsOf(textAddress + (next << 1), pieceEnd(next) - next) & Listed.particle);
}

function isPlainlyEnglish(records: usize, count: usize): bool {
  for (let record = records; record < records + count * recordBytes; record += recordBytes) {
    const isWord = load<i32>(record, Field.kind) == Kind.word;
    if (isWord && listsOfKey(load<u64>(record, Field.key)) & Listed.plainlyEnglish) return true;
  }
  return false;
}

/** Whether a post is in another language than English. `coverage` is the share of its known words. */
export function isForeign(post: usize, coverage: f64): bool {
  const records = load<usize>(post * postBytes, posts + Post.records),
    count = load<usize>(post * postBytes, posts + Post.tokens);
  if (coverage > 0.5 && isPlainlyEnglish(records, count)) return false;
  for (let i = 0; i < 32 * 4; i += 16) v128.store(i, i32x4.splat(0), cases);
  textNumber++;
  let forAll = 0,
    lead = 0,
    doubts = 0;
  let isName = false,
    isListed = false,
    isOnlyForeign = false;
  for (startPieces(records, count); nextPiece(); ) {
    weigh(start, end, writeForm(start, end));
    const languages = lists >> firstLanguageBit;
    isName = isCapitalised
      ? !(opensSentence && (languages != 0 || precedesOrdinary()))
      : isName && (lists & Listed.particle) != 0;
    if (isRepeat()) continue;
    const share = isName ? nameShare : wordShare;
    // A name that English posts have too says nothing for English.
    const own = isName && unlisted == Evidence.english ? 0 : unlisted;
    forAll += share * own;
    for (let bits = languages; bits != 0; bits &= bits - 1) {
      const place = cases + (ctz(bits) << 2);
      store<i32>(place, load<i32>(place) + share * (listed - own));
      lead = max(lead, load<i32>(place));
    }
    isListed = isListed || (languages != 0 && listed >= Evidence.shared);
    isOnlyForeign = isOnlyForeign || (languages != 0 && listed == Evidence.foreign && !isName);
    if (forAll >= plenty && coverage < 0.5 && (isListed || doubts == 0)) return true;
    if (unlisted < Evidence.unknown || unlisted > Evidence.longUnknown || isName || doubts == mostDoubted) continue;
    v128.store(doubts++ << 4, i32x4(start, end, wordShare * (unlisted - Evidence.typo), 0), doubted);
  }
  // Posts in any language borrow an English word.
  if (isOnlyForeign) return forAll + lead >= enough + wordShare * Evidence.english;
  return isListed ? forAll + lead >= enough : outlastsTypos(forAll + lead, doubts);
}

/** Looking for typos is slow, so it goes on only while they could change the answer. */
function outlastsTypos(evidence: i32, doubts: i32): bool {
  let best = evidence,
    atStake = 0;
  for (let i = 0; i < doubts; i++) atStake += load<i32>(i << 4, doubted + 8);
  for (let i = 0; best >= enough && best - atStake < enough; i++) {
    const loss = load<i32>(i << 4, doubted + 8);
    atStake -= loss;
    if (isTypo(writeForm(load<i32>(i << 4, doubted), load<i32>(i << 4, doubted + 4)))) best -= loss;
  }
  return best >= enough;
}
