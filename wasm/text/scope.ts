// Which tokens a negation, a "but" or a question mark reaches.
import { codeAt, dot, exclamation, formAddress, isOneOf, question } from "./characters";
import { keyOf, recall, remember, topBits } from "./forms";
import { Post, postBytes, posts } from "./posts";
import { addMarks, Field, Kind, Mark, recordBytes } from "./records";

/** Posts often lack the punctuation that would end a negation, so it also ends after this many words. */
const negationReach = 6;

const enum Role {
  negation,
  contrast,
  clause,
}

/** For each cue: the key of its usual spelling, and its role. */
const cues = memory.data(128 * 16, 16);
const cueBits: u32 = 13;
/** By some bits of a word's hash: whether it could be a cue. */
const likelyCues = memory.data(1 << cueBits);

export function addCue(length: i32, cue: u32, role: Role): void {
  store<u64>(cue << 4, keyOf(formAddress, length), cues);
  store<i32>(cue << 4, role, cues + 8);
  addCueSpelling(length, cue);
}

export function addCueSpelling(length: i32, cue: u32): void {
  const key = keyOf(formAddress, length);
  store<u8>(topBits(key, cueBits), 1, likelyCues);
  remember(key, cue + 1);
}

/** The word's index among the cues, or -1. */
// @inline
function cueOf(key: u64): i32 {
  return load<u8>(topBits(key, cueBits), likelyCues) ? <i32>recall(key) - 1 : -1;
}

function markAll(first: usize, end: usize, mark: Mark): void {
  for (let record = first; record < end; record += recordBytes) addMarks(record, mark);
}

/** Gives each record its scopes and its cue. A cue gets the key of its usual spelling. */
export function markScopes(postCount: usize): void {
  for (let post = posts; post < posts + postCount * postBytes; post += postBytes)
    markPost(load<usize>(post, Post.records), load<usize>(post, Post.tokens));
}

function markPost(records: usize, count: usize): void {
  let negatedWords = 0,
    contrast = 0;
  let sentenceStart = records,
    contrastStart = records;
  for (let record = records; record < records + count * recordBytes; record += recordBytes) {
    const kind = load<i32>(record, Field.kind);
    const cue = kind <= Kind.hashtag ? cueOf(load<u64>(record, Field.key)) : -1;
    store<i32>(record, cue, Field.cue);
    if (cue >= 0) {
      const role = load<i32>(cue << 4, cues + 8);
      store<u64>(record, load<u64>(cue << 4, cues), Field.key);
      negatedWords = role == Role.negation ? negationReach : 0;
      if (role == Role.contrast) {
        markAll(contrastStart, record, Mark.conceded);
        contrastStart = record;
        contrast = Mark.contrasted;
      }
    } else if (kind <= Kind.number && negatedWords > 0) {
      addMarks(record, Mark.negated);
      negatedWords--;
    }
    if (kind != Kind.url) addMarks(record, contrast);
    if (kind < Kind.emoticon) continue;

    const start = load<i32>(record),
      end = load<i32>(record, Field.end),
      sign = codeAt(start);
    if (kind != Kind.punctuation || isOneOf(sign, '|()";:?!,.')) negatedWords = 0;
    if (kind != Kind.punctuation || !(sign == exclamation || sign == question || (sign == dot && end == start + 1)))
      continue;
    if (codeAt(end - 1) == question) markAll(sentenceStart, record + recordBytes, Mark.questioned);
    sentenceStart = contrastStart = record + recordBytes;
    contrast = 0;
  }
}
