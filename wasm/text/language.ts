// What each word of a post says for another language than English, by its letters. Evidence is in logits.
import {
  ampersand,
  codeAt,
  colon,
  dot,
  exclamation,
  foldCase,
  isLetter,
  lowerCase,
  Property,
  propertiesOf,
  question,
  space,
  spells,
  Trace,
  traceAt,
} from "./characters";
import { Post, postBytes, posts } from "./posts";
import { Field, Kind, recordBytes } from "./records";

/** Imported, for the recipe: a word has `count` of `wordSlots`, and this share of its evidence counts. */
declare function hearWord(count: usize, share: f64): void;

// src/language/other-language.ts has these three too.
const slotBits: u32 = 15;
const weightsInLogit: f64 = 40;
const mostOfWord: f64 = 5;

// Names are of no language, so a word that may be one counts less.
const openingShare = 0.7;
const shoutedShare = 0.6;
const nameShare = 0.3;
const inNameShare = 0.1;

const longest = 24;
const dollar: u32 = 0x24;
/** Stands for each end of a word among its letters. */
const edge: u32 = 1;
/** Set in the byte of a letter that is not plain ASCII. */
const accentBit: u32 = 0x80;

export const wordSlots = memory.data(2 * (3 * longest + 8), 16);
let weights: usize = 0;
let isHeard = false;

/** For another language; for English, in the words just read; and for English, in the most English run of words. */
let total: f64 = 0;
let run: f64 = 0;
export let englishPassage: f64 = 0;

export function useLanguageWeights(address: usize, hearsWords: bool): void {
  weights = address;
  isHeard = hearsWords;
}

// @inline
function add(evidence: f64): void {
  total += evidence;
  run = run > evidence ? run - evidence : 0;
  if (run > englishPassage) englishPassage = run;
}

// @inline
function weightOf(key: u32, slotAt: usize): i32 {
  const slot = (key * 0x9e3779b1) >> (32 - slotBits);
  store<u16>(slotAt, slot);
  return load<i8>(weights + slot);
}

/** A word has two weights of its own, and one for each run of two, three and four letters in it. */
function addLatinWord(start: i32, end: i32, share: f64): void {
  let slot = wordSlots,
    sum = 0;
  let last = edge,
    whole: u32 = 0;
  for (let at = start; at <= min(end, start + longest); at++) {
    const lower = foldCase(codeAt(at));
    const isAccented = i32(lower >= accentBit) | (traceAt(at) & Trace.accent);
    const code = select<u32>(edge, (lower & 0xff) | (isAccented * accentBit), at == end);
    // A letter that is stretched counts twice at most.
    if (code * 0x101 == (last & 0xffff)) continue;
    last = (last << 8) | code;
    whole = (whole ^ code) * 0x01000193;
    sum += weightOf(last & 0xffff, slot) + weightOf(last & 0xffffff, slot + 2) + weightOf(last, slot + 4);
    slot += 6;
  }
  sum += weightOf(whole, slot) + weightOf(~whole, slot + 2);
  if (isHeard) hearWord(((slot - wordSlots) >> 1) + 2, share);
  const logit = <f64>sum / weightsInLogit;
  add((share * logit) / Math.sqrt(1 + (logit * logit) / (mostOfWord * mostOfWord)));
}

/** Faces borrow single letters, as "ツ" and "ಠ益ಠ" do, so a word needs two that differ and belong together. */
function wordsInOtherScript(start: i32, end: i32): f64 {
  if (end == start + 1) return propertiesOf(codeAt(start)) & Property.han ? 1 : 0;
  let pairs: f64 = 0;
  for (let at = start + 1; at < end; at++) {
    const one = codeAt(at - 1),
      other = codeAt(at);
    if (one != other && (one >> 8 == other >> 8 || min(one, other) >= 0x3040)) pairs++;
  }
  // The scripts from Thai on have few spaces.
  return min(pairs, codeAt(start) >= 0xe00 ? (pairs + 1) / 2 : 1);
}

// @inline
function isCapital(code: u32): bool {
  return (i32(isLetter(code)) & i32(lowerCase(code) != code)) != 0;
}

// @inline
function scriptAt(position: i32): u32 {
  return propertiesOf(codeAt(position)) & Property.otherScript;
}

/** As in "Rio de Janeiro" and "Anneke van der Zwaag": a capital follows, after up to two short words. */
function nameGoesOn(end: i32): bool {
  for (let at = end, particles = 0; particles <= 2 && codeAt(at) == space; particles++) {
    const first = ++at;
    if (isCapital(codeAt(first))) return true;
    while (at < first + 3 && isLetter(codeAt(at))) at++;
    if (at < first + 2) break;
  }
  return false;
}

/** Whether a word is a ticker, a broken entity, or the "http" that anonymous posts have in place of a link. */
// @inline
function isOfNoLanguage(start: i32): bool {
  const before = codeAt(max(start - 1, 0));
  return before == dollar || before == ampersand || (codeAt(start + 1) == codeAt(start + 2) && spells(start, "http"));
}

/** A post's evidence for another language. It also sets `englishPassage`. */
export function foreignEvidence(post: usize): f64 {
  const records = load<usize>(post * postBytes, posts + Post.records);
  const last = records + load<usize>(post * postBytes, posts + Post.tokens) * recordBytes;
  total = run = englishPassage = 0;
  let opens = true,
    isInName = false;
  for (let record = records; record < last; record += recordBytes) {
    const kind = load<i32>(record, Field.kind),
      tokenEnd = load<i32>(record, Field.end);
    let start = load<i32>(record);
    if (traceAt(max(start - 1, 0)) & Trace.lineBreak) opens = true;
    if (kind != Kind.word) {
      const sign = codeAt(start);
      if (sign == dot || sign == exclamation || sign == question || sign == colon) opens = true;
      continue;
    }
    if (isOfNoLanguage(start)) continue;
    // Some scripts have no space before a Latin word.
    for (let end = start; start < tokenEnd; start = end) {
      const script = scriptAt(start);
      let capitals = 0;
      for (; end < tokenEnd && scriptAt(end) == script; end++) capitals += i32(isCapital(codeAt(end)));
      if (script) {
        add(1.5 * mostOfWord * wordsInOtherScript(start, end));
        continue;
      }
      const goesOn: bool = (capitals > 0 || isInName) && nameGoesOn(end);
      let share: f64 = capitals == 0 ? 1 : opens && !goesOn ? openingShare : nameShare;
      if (isInName) share = inNameShare;
      if (end > start + 1 && isCapital(codeAt(start + 1))) share = shoutedShare;
      addLatinWord(start, end, share);
      opens = false;
      isInName = goesOn;
    }
  }
  return total;
}
