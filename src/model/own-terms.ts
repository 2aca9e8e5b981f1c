// The extractor `words` with its weights, run by wasm/text/terms.ts on what the encoder's own scan has left.
import type { Vocabulary } from "../encoders/recurrent/vocabulary/vocabulary.js";
import { isFingerprint } from "../features/terms/rare-terms.js";
import { mayBeAccented, withoutAccents } from "../features/terms/spelling.js";
import { termFinder } from "../features/terms/terms.js";
import { type Words, words } from "../features/terms/words.js";
import type { LinearModel } from "../learners/linear.js";
import { Document } from "../text/document.js";
import type { Cue } from "../text/scope.js";
import { clausesAround } from "../text/spans/clauses.js";
import type { Span } from "../text/spans/span.js";
import type { TextModule } from "../text/text-module.js";
import { isWord, type Token, tokeniserFor } from "../text/tokenize.js";

/** Whether the terms are single tokens and pairs of them, as they stand, weighted as the default has them. */
export function arePlainTerms({ options, vocabulary }: Words): boolean {
  const { ngrams, binary, negation, dropStopWords, dropUrls, dropPunctuation, stem } = options;
  const isCleaned = negation || dropStopWords || dropUrls || dropPunctuation || stem;
  return ngrams[0] === 1 && ngrams[1] <= 2 && binary && vocabulary.idf !== undefined && !isCleaned;
}

/** A link's term. */
const link = "<url>";

/** Hands the terms to the module, and returns the address of the sums that it makes of them. */
function storeTerms(
  module: TextModule,
  { terms, idf, scale = 1 }: Words["vocabulary"],
  cues: readonly Cue[],
  knows: (word: Token) => boolean,
  { weights, bias: { length: labelCount } }: LinearModel,
): number {
  const { exports } = module;
  const respelt = new Map(cues.map(({ form }) => [form.replace("'", ""), form]));
  const units = terms.filter((term) => !isFingerprint(term)).flatMap((term) => term.split(" "));
  const forms = new Set([link, ...units, ...units.map(withoutAccents), ...respelt.keys()]);
  const inPairs = new Set(terms.filter((term) => term.includes(" ")).flatMap((term) => term.split(" ")));
  const numbers = new Map(Array.from(inPairs, (form, index) => [form, index + 1]));
  const [width, bits] = [4 * Math.ceil(labelCount / 4), Math.ceil(Math.log2(2 * (terms.length + forms.size)))];
  const [rows, sums] = [module.allocate(terms.length * (2 + width)), module.allocate(width)];
  exports.useTerms(module.allocate(4 << bits), bits, sums, width);
  const rowOf = (column: number): number => (column < 0 ? 0 : rows + column * (2 + width));
  terms.forEach((term, column) => {
    const rarity = idf?.[column] ?? 1;
    module.floats[rowOf(column) + 1] = rarity ** 2;
    for (let label = 0; label < labelCount; label++) {
      module.floats[rowOf(column) + 2 + label] = scale * rarity * weights[column * labelCount + label];
    }
    const [first, second] = term.split(" ").map((unit) => numbers.get(unit));
    if (first && second) exports.addPair(first, second, rowOf(column));
    if (isFingerprint(term)) exports.addFingerprint(Number.parseInt(term.slice(1), 16));
  });
  const find = termFinder(terms);
  for (const typed of forms) {
    const form = respelt.get(typed) ?? typed;
    const [number, isKnown] = [numbers.get(form) ?? 0, knows({ form, kind: "word", marks: 0 } as Token)];
    exports.addUnit(module.spell(typed), typed === link, rowOf(find(form)), number, isKnown, form !== typed);
  }
  return sums;
}

/**
 * Gives a function that adds what the terms of a text in the last group say to `logits`, and returns how many of its words
 * only the terms know. The model's weights start with a row for each term.
 */
export function ownTerms(
  vocabulary: Vocabulary,
  fitted: Words,
  cues: readonly Cue[],
  model: LinearModel,
): (logits: Float64Array, index: number, text: string, mentions?: readonly Span[]) => number {
  const { module } = vocabulary;
  const [extract, knows = () => false, tokenise] = [words.extractor(fitted), words.knows?.(fitted), tokeniserFor(cues)];
  const sums = storeTerms(module, fitted.vocabulary, cues, knows, model);
  return (logits, index, text, mentions) => {
    // The scan drops accents, which the terms keep. The network has done with the room of its sequences.
    const known = mayBeAccented(text) ? -1 : module.exports.sumTerms(index, vocabulary.sequence);
    if (known >= 0 && !mentions) {
      for (let label = 0; label < logits.length; label++) logits[label] += module.floats[sums + label];
      return known;
    }
    // Toward a target, the terms are those of the clauses around it.
    const document = new Document(mentions ? clausesAround(text, mentions) : text, undefined, tokenise);
    extract(document, (column, value) => {
      for (let label = 0; label < logits.length; label++)
        logits[label] += value * model.weights[column * logits.length + label];
    });
    if (known >= 0) return known;
    const tokens = mentions ? tokenise(text) : document.tokens;
    return tokens.filter((token) => isWord(token) && !vocabulary.knows(token) && knows(token)).length;
  };
}
