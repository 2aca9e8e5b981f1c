// Which tokens a negation, a "but" or a question mark reaches.
import { formAddress } from "./characters";
import { keyOf, recall, remember, topBits } from "./forms";
import { addToken, Kind, Mark, markSince, nextRecord } from "./records";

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

let negatedWords = 0;
export let contrast = 0;
let sentenceStart: usize = 0;
let contrastStart: usize = 0;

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
export function cueOf(key: u64): i32 {
  return load<u8>(topBits(key, cueBits), likelyCues) ? <i32>recall(key) - 1 : -1;
}

/** The marks of the next word, which uses up some of a negation's reach. */
// @inline
export function wordScope(): i32 {
  const negated = i32(negatedWords > 0);
  negatedWords -= negated;
  return contrast | negated;
}

export function addCueToken(kind: Kind, start: i32, end: i32, marks: i32, cue: i32): i32 {
  const role = load<i32>(cue << 4, cues + 8);
  negatedWords = role == Role.negation ? negationReach : 0;
  if (role == Role.contrast) {
    markSince(contrastStart, Mark.conceded);
    contrastStart = nextRecord;
    contrast = Mark.contrasted;
  }
  return addToken(kind, start, end, marks | contrast, load<u64>(cue << 4, cues), cue);
}

export function endClause(): void {
  negatedWords = 0;
}

export function endSentence(isQuestion: bool): void {
  if (isQuestion) markSince(sentenceStart, Mark.questioned);
  sentenceStart = contrastStart = nextRecord;
  contrast = negatedWords = 0;
}
