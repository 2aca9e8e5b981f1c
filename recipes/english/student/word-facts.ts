import { stem } from "porter2";
import type { WordFeatures } from "../../../src/encoders/recurrent/vocabulary/word-features.js";
import { lexiconNames, meanVector } from "../../../src/encoders/recurrent/vocabulary/word-knowledge.js";
import type { Resources } from "../../../src/resources/types.js";
import { tokenize } from "../../../src/text/tokenize.js";
import { emojiPolarities } from "../../texts/emoji.js";
import type { Example } from "../../texts/example.js";
import type { WordUse } from "./word-counts.js";

export const vectorSize = 300;
/** Adam moves all 300 weights of a vector at once, so vectors that are large or share a direction make training noisy. */
const vectorScale = 0.16;

/** All that is known of words before the student learns. */
export interface WordFacts {
  readonly uses: ReadonlyMap<string, WordUse>;
  /** The same in the labelled texts and the pool's small files, which are more like what users bring. */
  readonly everydayUses: ReadonlyMap<string, WordUse>;
  /** The words that are far more frequent in the posts of another language than in English ones. */
  readonly foreign: ReadonlySet<string>;
  readonly vectors: ReadonlyMap<string, Float32Array>;
  /** For each lexicon, scores from -1 to 1. */
  readonly lexicons: readonly ReadonlyMap<string, number>[];
  /** The teacher's scores for a word that stands alone. */
  readonly taught: ReadonlyMap<string, readonly number[]>;
}

export async function wordFacts(
  resources: Resources,
  counts: Pick<WordFacts, "uses" | "everydayUses" | "foreign">,
  words: readonly Example[],
): Promise<WordFacts> {
  const vectors = new Map<string, Float32Array>();
  const { words: forms, vectors: matrix } = await resources.vectors();
  forms.forEach((form, row) => {
    // The vectors were trained on text with contractions split, so those that are whole have poor ones.
    if (!form.includes("'")) vectors.set(form, matrix.values.subarray(row * vectorSize, (row + 1) * vectorSize));
  });
  const lexicons = [];
  for (const name of lexiconNames) {
    const { terms, scores } = await resources.lexicon(name);
    const largest = scores.reduce((most, score) => Math.max(most, Math.abs(score)), 0);
    lexicons.push(
      new Map(
        terms.flatMap((term, index) => {
          const tokens = tokenize(term);
          return tokens.length === 1 ? [[tokens[0].form, scores[index] / largest] as const] : [];
        }),
      ),
    );
  }
  return { ...counts, vectors, lexicons, taught: new Map(words.map(({ text, scores = [] }) => [text, scores])) };
}

export const lexiconPolarity = ({ lexicons }: WordFacts, form: string): number =>
  lexicons.reduce((total, lexicon) => total + (lexicon.get(form) ?? 0), 0) / lexicons.length;

const withOneLetterLess = (form: string): string[] =>
  Array.from(form, (_, at) => form.slice(0, at) + form.slice(at + 1));

/** Gives the most frequent of `words` with a vector that a form misspells or shares a stem with; or else the form. */
export function relatives(words: readonly string[], { vectors }: WordFacts): (form: string) => string {
  const keysOf = (form: string): string[] => [
    `stem ${stem(form.replace(/in$/, "ing").replaceAll("'", ""))}`,
    ...(form.length > 5 ? [form, ...withOneLetterLess(form)] : []),
  ];
  const ranks = new Map<string, number>();
  words.forEach((form, rank) => {
    if (vectors.has(form)) for (const key of keysOf(form)) if (!ranks.has(key)) ranks.set(key, rank);
  });
  // A word with a vector is no slip.
  const ownKeys = (form: string): string[] => keysOf(form).slice(0, vectors.has(form) ? 1 : undefined);
  return (form) => words[Math.min(...ownKeys(form).flatMap((key) => ranks.get(key) ?? []))] ?? form;
}

/** A row for each word: its vector, its polarity in each lexicon and to the teacher, its kind, and its frequency. */
export function studentFeatures(words: readonly string[], facts: WordFacts): WordFeatures {
  const { uses, vectors, lexicons, taught } = facts;
  const relativeOf = relatives(words, facts);
  const centre = meanVector(words.slice(0, 5000).flatMap((form) => vectors.get(form) ?? []));
  const kinds = ["emoji", "emoticon", "punctuation", "number"];
  const columnCount = vectorSize + 2 * lexicons.length + kinds.length + 6;
  const values = new Float32Array(words.length * columnCount);
  words.forEach((form, row) => {
    const relative = vectors.has(form) ? form : relativeOf(form);
    // "isn't" is "is" and "not".
    const parts = form.endsWith("n't")
      ? ["not", "not", form.slice(0, -3)]
      : form.includes("'")
        ? [form.split("'")[0]]
        : [relative];
    const vector = meanVector(parts.flatMap((part) => vectors.get(part) ?? []));
    values.set(
      vector.map((value, i) => vectorScale * (value - centre[i])),
      row * columnCount,
    );
    const emoji = emojiPolarities.get(form) ?? 0;
    const [negative, , positive] = taught.get(form) ?? taught.get(relative) ?? [0, 1, 0];
    const polarities = [...lexicons.map((lexicon) => lexicon.get(form) ?? lexicon.get(relative) ?? 0), emoji];
    values.set(
      [
        ...[...polarities.flatMap((score) => [Math.max(score, 0), Math.max(-score, 0)]), negative, positive].map(
          (value) => 1.2 * value,
        ),
        ...[...kinds.map((kind) => uses.get(form)?.kind === kind), !vectors.has(form)].map(
          (flag) => 0.4 * Number(flag),
        ),
        Math.log1p(uses.get(form)?.posts ?? 0) / 15,
      ],
      row * columnCount + vectorSize,
    );
  });
  return { features: { rowCount: words.length, columnCount, values }, groups: new Int32Array(words.length) };
}
