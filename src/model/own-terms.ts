// The extractor `words` with its weights, run by wasm/text/terms.ts on what the encoder's own scan has left.
import { segmented } from "../features/terms/spelling.js";
import { termFinder } from "../features/terms/terms.js";
import { type Words, words } from "../features/terms/words.js";
import type { LinearModel } from "../learners/linear.js";
import { Field, Kind } from "../text/scanner.js";
import type { Cue } from "../text/scope.js";
import type { TextModule } from "../text/text-module.js";
import { plainForm, type Token } from "../text/tokenize.js";

/** Whether the terms are single tokens and pairs of them, as they stand, weighted as the default has them. */
export function arePlainTerms({ options, vocabulary }: Words): boolean {
  const { ngrams, binary, negation, dropStopWords, dropUrls, dropPunctuation, stem } = options;
  const isCleaned = negation || dropStopWords || dropUrls || dropPunctuation || stem;
  return ngrams[0] === 1 && ngrams[1] <= 2 && binary && vocabulary.idf !== undefined && !isCleaned;
}

/** As the kernel has them, under a token's number in pairs. */
const Flag = { known: 1, several: 2, bits: 2 } as const;

/**
 * Gives a function that adds what a scanned text's terms say to `logits`, and returns how many of its words only the
 * terms know. It returns -1 for a text with a token of several words. `weights` starts with a row for each term.
 */
export function ownTerms(
  module: TextModule,
  fitted: Words,
  cues: readonly Cue[],
  { weights, bias: { length: labelCount } }: LinearModel,
): (index: number, logits: Float64Array) => number {
  const { terms, idf = [], scale = 1 } = fitted.vocabulary;
  const [width, pairBits] = [4 * Math.ceil(labelCount / 4), Math.ceil(Math.log2(2 * terms.length + 2))];
  const [rows, sums] = [module.allocate(terms.length * (2 + width)), module.allocate(width)];
  module.exports.useTerms(module.allocate(4 << 16), module.allocate(4 << pairBits), pairBits, sums, width);
  const rowOf = (column: number): number => (column < 0 ? 0 : rows + column * (2 + width));
  const numbers = new Map<string, number>();
  const numberOf = (word: string): number => numbers.get(word) ?? numbers.set(word, numbers.size + 1).size;
  terms.forEach((term, column) => {
    module.floats[rowOf(column) + 1] = idf[column] ** 2;
    for (let label = 0; label < labelCount; label++) {
      module.floats[rowOf(column) + 2 + label] = scale * idf[column] * weights[column * labelCount + label];
    }
    const [first, second] = term.split(" ");
    if (second !== undefined) module.exports.addPair(numberOf(first), numberOf(second), rowOf(column));
  });

  const [find, knows] = [termFinder(terms), words.knows?.(fitted)];
  const cueForms = new Map(cues.map(({ form }) => [form.replace("'", ""), form]));
  const text = module.exports.textAddress.value;
  module.describeToken = (record, target) => {
    const { integers } = module;
    const [kind, start] = [integers[record + Field.kind], integers[record + Field.start]];
    const typed = module.textAt(text + 2 * start, integers[record + Field.end] - start);
    const isWord = kind <= Kind.hashtag;
    const plain = kind === Kind.url ? "<url>" : plainForm(typed, integers, record);
    const form = (isWord && cueForms.get(plain)) || plain;
    integers[target] = rowOf(find(form));
    integers[target + 1] =
      ((numbers.get(form) ?? 0) << Flag.bits) |
      (isWord && knows?.({ form, kind: "word", marks: 0 } as Token) ? Flag.known : 0) |
      (isWord && segmented(form).length > 1 ? Flag.several : 0);
  };

  return (index, logits) => {
    const known = module.exports.sumTerms(index);
    for (let label = 0; label < labelCount; label++) logits[label] += module.floats[sums + label];
    return known;
  };
}
