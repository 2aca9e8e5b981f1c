// The extractor `words` with its weights, on the records that the encoder's own scan has left. It makes a string only
// for a token that it has not met lately, and so is ten times as fast.
import type { Vocabulary } from "../encoders/recurrent/vocabulary/vocabulary.js";
import { segmented } from "../features/terms/spelling.js";
import { termFinder } from "../features/terms/terms.js";
import { type Words, words } from "../features/terms/words.js";
import { Field, Kind, PostField, recordSize } from "../text/scanner.js";
import type { Cue } from "../text/scope.js";
import { plainForm, type Token } from "../text/tokenize.js";

/** Whether the terms are single tokens and pairs of them, as they stand, weighted as the default has them. */
export function arePlainTerms({ options, vocabulary }: Words): boolean {
  const { ngrams, binary, negation, dropStopWords, dropUrls, dropPunctuation, stem } = options;
  const isCleaned = negation || dropStopWords || dropUrls || dropPunctuation || stem;
  return ngrams[0] === 1 && ngrams[1] <= 2 && binary && vocabulary.idf !== undefined && !isCleaned;
}

/** The tokens met lately each have a line: the key, the column, the number among the words of pairs, and `Flag`s. */
const Line = { low: 0, high: 1, column: 2, word: 3, flags: 4 } as const;
const Flag = { filled: 1, known: 2, several: 4 } as const;
const [lineSize, lineBits] = [5, 15];

/**
 * Gives a function that adds what a scanned text's terms say to `logits`, and returns how many of its words only the
 * terms know. It returns -1 for a text with a token of several words. `weights` has a row for each term.
 */
export function ownTerms(
  fitted: Words,
  cues: readonly Cue[],
  weights: Float32Array,
): (vocabulary: Vocabulary, index: number, logits: Float64Array) => number {
  const { terms, idf = [], scale = 1 } = fitted.vocabulary;
  const [find, knows] = [termFinder(terms), words.knows?.(fitted)];
  const cueForms = new Map(cues.map(({ form }) => [form.replace("'", ""), form]));
  const [numbers, pairs] = [new Map<string, number>(), new Map<number, number>()];
  const numberOf = (word: string): number => numbers.get(word) ?? numbers.set(word, numbers.size).size - 1;
  const pairOf = (first: number, second: number): number => first * 2 * terms.length + second;
  terms.forEach((term, column) => {
    const [first, second] = term.split(" ");
    if (second !== undefined) pairs.set(pairOf(numberOf(first), numberOf(second)), column);
  });

  const lines = new Int32Array(lineSize << lineBits);
  function fill(line: number, { module }: Vocabulary, record: number): void {
    const { integers } = module;
    const [kind, start] = [integers[record + Field.kind], integers[record + Field.start]];
    const typed = module.textAt(module.exports.textAddress.value + 2 * start, integers[record + Field.end] - start);
    const isWord = kind <= Kind.hashtag;
    const plain = kind === Kind.url ? "<url>" : plainForm(typed, integers, record);
    const form = (isWord && cueForms.get(plain)) || plain;
    lines[line + Line.column] = find(form);
    lines[line + Line.word] = numbers.get(form) ?? -1;
    lines[line + Line.flags] =
      Flag.filled |
      (isWord && knows?.({ form, kind: "word", marks: 0 } as Token) ? Flag.known : 0) |
      (isWord && segmented(form).length > 1 ? Flag.several : 0);
  }

  /** For each term, the last text that had it, so that it counts once. */
  const lastTexts = new Float64Array(terms.length);
  const sums = new Float64Array(weights.length / terms.length || 0);
  let [text, squares] = [0, 0];
  function add(column: number): void {
    if (column < 0 || lastTexts[column] === text) return;
    lastTexts[column] = text;
    const value = idf[column];
    squares += value * value;
    for (let label = 0, at = column * sums.length; label < sums.length; label++) sums[label] += value * weights[at++];
  }

  return (vocabulary, index, logits) => {
    const { integers, exports } = vocabulary.module;
    const post = vocabulary.scanner.postAt(index);
    const first = integers[post + PostField.records] >> 2;
    const end = first + recordSize * integers[post + PostField.tokens];
    text++;
    squares = 0;
    for (let label = 0; label < sums.length; label++) sums[label] = 0;
    let [before, known] = [-1, 0];
    for (let record = first; record < end; record += recordSize) {
      const kind = integers[record + Field.kind];
      if (kind === Kind.mention) exports.keyHandle(4 * record);
      const low = integers[record + Field.key] ^ kind;
      const high = integers[record + Field.key + 1];
      const line = (high >>> (32 - lineBits)) * lineSize;
      if (lines[line + Line.low] !== low || lines[line + Line.high] !== high || lines[line + Line.flags] === 0) {
        lines[line + Line.low] = low;
        lines[line + Line.high] = high;
        fill(line, vocabulary, record);
      }
      const word = lines[line + Line.word];
      const flags = lines[line + Line.flags];
      if (flags & Flag.several) return -1;
      if (flags & Flag.known && integers[record + Field.isFamiliar] === 0) known++;
      add(lines[line + Line.column]);
      if (before >= 0 && word >= 0) add(pairs.get(pairOf(before, word)) ?? -1);
      before = word;
    }
    const factor = squares > 0 ? scale / Math.sqrt(squares) : 0;
    for (let label = 0; label < sums.length; label++) logits[label] += factor * sums[label];
    return known;
  };
}
