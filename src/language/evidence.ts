// What each word of a text says for another language than English, by its letters.
import { lazyPattern } from "../text/lazy-pattern.js";

export const slotBits = 15;
/** Weights are stored in these parts of a logit. */
export const unit = 40;
/** No word says more than this, in logits: any post may borrow one. */
export const mostOfWord = 5;
/** Names are of no language, so a word that may be one counts less. */
const shares = { word: 1, opening: 0.7, shouted: 0.6, name: 0.3, inName: 0.1 };
/** As in "Rio de Janeiro" and "Anneke van der Zwaag". */
const restOfName = / (?:[a-z]{2,3} ){0,2}[A-ZÀ-Þ]/y;
const longest = 24;

/** Handles, hashtags, tickers, entities and links are passed over. Anonymous posts have "http" in place of a link. */
const source = String.raw`[@#$&]\w+|\b(?:http|www\.)\S*|\w+\.\w+/\S*|(\p{sc=Latin}[\p{sc=Latin}\d'’]*)|(\p{L}[^\P{L}\p{sc=Latin}]*)|([.!?:\n])`;
let parts: RegExp | undefined;
const isHan = lazyPattern(String.raw`^\p{sc=Han}$`);

/** Takes a word's slots in the table of weights, and the share of its weight that counts. */
export type LatinWord = (slots: Uint16Array, count: number, share: number) => void;

const slots = new Uint16Array(3 * longest + 8);
const slotOf = (key: number): number => Math.imul(key, 0x9e3779b1) >>> (32 - slotBits);

/** One slot for the word, and one for each run of two, three and four letters in it, with its two ends as letters. */
function fillSlots(word: string): number {
  let [count, whole, last] = [0, 0, 1];
  for (let at = 0; at <= Math.min(word.length, longest); at++) {
    const code = at === word.length ? 1 : word[at] === "’" ? 0x27 : word.charCodeAt(at) & 0xff;
    // A letter that is stretched counts twice at most.
    if (code * 0x101 === (last & 0xffff)) continue;
    last = (last << 8) | code;
    whole = Math.imul(whole ^ code, 0x01000193);
    slots[count++] = slotOf(last & 0xffff);
    if (at > 0) slots[count++] = slotOf(last & 0xffffff);
    if (at > 1) slots[count++] = slotOf(last);
  }
  slots[count] = slotOf(whole);
  slots[count + 1] = slotOf(~whole);
  return count + 2;
}

/** Faces borrow single letters, as "ツ" and "ಠ益ಠ" do, so a word needs two that differ and belong together. */
function wordsInOtherScript(run: string): number {
  let pairs = 0;
  for (let at = 1; at < run.length; at++) {
    const [one, other] = [run.charCodeAt(at - 1), run.charCodeAt(at)];
    if (one !== other && (one >> 8 === other >> 8 || Math.min(one, other) >= 0x3040)) pairs++;
  }
  // The scripts from Thai on have few spaces.
  return isHan(run) ? 1 : Math.min(pairs, run.charCodeAt(0) >= 0xe00 ? (pairs + 1) / 2 : 1);
}

const isCapital = (text: string, at: number): boolean => text.charAt(at) !== text.charAt(at).toLowerCase();

/** Visits a text's words in order. `other` takes the number of words in a run of letters of another script. */
export function visitWords(typed: string, latin: LatinWord, other: (words: number) => void): void {
  const text = typed.normalize("NFKC");
  parts ??= new RegExp(source, "gu");
  let [opens, isInName] = [true, false];
  for (let found = parts.exec(text); found; found = parts.exec(text)) {
    const [, word, run, stop] = found;
    if (stop) opens = true;
    if (run) other(wordsInOtherScript(run));
    if (!word) continue;
    const lower = word.toLowerCase();
    const hasCapital = lower !== word;
    restOfName.lastIndex = parts.lastIndex;
    const hasMore: boolean = (hasCapital || isInName) && restOfName.test(text);
    const kind = isCapital(word, 1)
      ? "shouted"
      : isInName
        ? "inName"
        : !hasCapital
          ? "word"
          : opens && !hasMore
            ? "opening"
            : "name";
    latin(slots, fillSlots(lower), shares[kind]);
    [opens, isInName] = [false, hasMore];
  }
}

/** A word's evidence, from the sum of its weights in logits. */
export const bounded = (sum: number): number => mostOfWord * Math.tanh(sum / mostOfWord);

export interface Evidence {
  /** For another language, in logits. */
  readonly total: number;
  /** For English, in the text's most English run of words. */
  readonly passage: number;
}

export function evidenceOf(text: string, weights: Int8Array): Evidence {
  let [total, run, passage] = [0, 0, 0];
  function add(evidence: number): void {
    total += evidence;
    run = Math.max(0, run - evidence);
    passage = Math.max(passage, run);
  }
  function latin(own: Uint16Array, count: number, share: number): void {
    let sum = 0;
    for (let at = 0; at < count; at++) sum += weights[own[at]];
    add(share * bounded(sum / unit));
  }
  visitWords(text, latin, (words) => add(1.5 * mostOfWord * words));
  return { total, passage };
}
