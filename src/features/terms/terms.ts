import { z } from "zod";
import { range } from "../../math/vector.js";
import type { Document } from "../../text/document.js";
import { oncePer } from "../../text/remembered.js";
import type { Extract } from "../extractor.js";
import { areEnglish } from "./english.js";
import { numberedIn, numberTerms, type TermNumbers, type Terms } from "./numbered-terms.js";
import { fingerprintOf, isFingerprint, originals } from "./rare-terms.js";

// What every bag of terms shares, whether its units are words, tags or clusters: Stricker 2017, table 4.7.

const size = z.int().min(1).max(5);

/** The smallest and largest n-gram. */
export const ngramRange = z
  .tuple([size, size])
  .refine(([low, high]) => low <= high, "the first size must not be above the second");

export const termOptions = {
  ngrams: ngramRange.default([1, 1]),
  weighting: z.enum(["tf", "tf-idf"]).default("tf"),
  /** Presence in place of counts. */
  binary: z.boolean().default(false),
  /** The fewest posts that a term must be in. */
  minDf: z.int().min(1).default(1),
  /** The largest share of posts that a term may be in. */
  maxDf: z.number().positive().max(1).default(1),
  /** Keeps only this many of the most frequent terms. */
  maxFeatures: z.int().min(1).nullable().default(null),
  /** Spells out even the terms that only one post has. Posts can then be read back from the model. */
  keepRareTerms: z.boolean().default(false),
  /** A factor on the values, and the one in its place where the training posts are not English. 0 leaves no column. */
  scale: z.number().min(0).default(1),
  foreignScale: z.number().min(0).nullable().default(null),
};

export type TermOptions = z.output<z.ZodObject<typeof termOptions>>;

export interface TermVocabulary {
  /** By frequency or spelling, which tell nothing of the order of the posts. */
  readonly terms: readonly string[];
  /** With tf-idf: each term's smoothed inverse document frequency, as scikit-learn defines it. */
  readonly idf?: Float32Array;
  /** Format version 1 has none, which is 1. */
  readonly scale?: number;
  /** In a model that was continued: the most terms that one round's posts have given. */
  readonly largestRound?: number;
}

/** A document's words, tags or other units, in order. */
export type Units = (document: Document) => readonly string[];

export function ngramsOf(unitsOf: Units, [low, high]: TermOptions["ngrams"], key?: string): Terms {
  if (high === 1) return { of: unitsOf, key };
  const of: Units = (document) => {
    const units = unitsOf(document);
    const terms: string[] = [];
    for (let start = 0; start < units.length; start++) {
      let term = units[start];
      for (let length = 1; length <= high && start + length <= units.length; length++) {
        if (length > 1) term += ` ${units[start + length - 1]}`;
        if (length >= low) terms.push(term);
      }
    }
    return terms;
  };
  return { of, key };
}

/** By the number of each term. */
interface TermCounts {
  readonly names: readonly string[];
  readonly posts: Int32Array;
  readonly occurrences: Int32Array;
  /** 1 if two posts have it that are not copies of each other. */
  readonly isShared: Uint8Array;
  /** The numbers, by their terms' spelling. */
  readonly order: Int32Array;
}

/** The folds of a search share their terms, so these are sorted once. Sorting each fold's by count then moves few. */
const spellingOrders = new WeakMap<readonly string[], Int32Array>();

function spellingOrder(names: readonly string[]): Int32Array {
  const known = spellingOrders.get(names);
  if (known?.length === names.length) return known;
  const order = range(names.length).sort((a, b) => (names[a] < names[b] ? -1 : 1));
  spellingOrders.set(names, order);
  return order;
}

function countTerms(documents: readonly Document[], terms: Terms): TermCounts {
  const { names, rows } = numberTerms(documents, terms);
  const owners = originals(documents);
  const [posts, occurrences, lastRows] = [0, 0, -1].map((value) => new Int32Array(names.length).fill(value));
  const isShared = new Uint8Array(names.length);
  rows.forEach((numbers, row) => {
    for (const number of numbers) {
      occurrences[number]++;
      if (lastRows[number] === row) continue;
      if (posts[number]++ > 0 && owners[lastRows[number]] !== owners[row]) isShared[number] = 1;
      lastRows[number] = row;
    }
  });
  return { names, posts, occurrences, isShared, order: spellingOrder(names) };
}

/** `standIn` gives what is stored for a term that only one post has, if anything. */
export function fitTerms(
  documents: readonly Document[],
  termsOf: Terms,
  options: TermOptions,
  standIn: (term: string) => string | undefined = fingerprintOf,
): TermVocabulary {
  const { foreignScale, minDf, maxDf, keepRareTerms } = options;
  const scale = foreignScale === null || areEnglish(documents) ? options.scale : foreignScale;
  if (scale === 0) return { terms: [], scale };
  const { names, posts, occurrences, isShared, order } = countTerms(documents, termsOf);
  const counts = options.binary ? posts : occurrences;
  const found: { term: string; posts: number; count: number }[] = [];
  const hidden = new Map<string, (typeof found)[number]>();
  order.forEach((number) => {
    const name = names[number];
    if (posts[number] < minDf || posts[number] > maxDf * documents.length) return;
    if (isShared[number] || keepRareTerms)
      return void found.push({ term: name, posts: posts[number], count: counts[number] });
    const term = standIn(name);
    if (term === undefined) return;
    const same = hidden.get(term) ?? { posts: 0, count: 0 };
    hidden.set(term, { term, posts: Math.max(same.posts, posts[number]), count: Math.max(same.count, counts[number]) });
  });
  const kept = [...found, ...hidden.values()]
    .sort((a, b) => b.count - a.count || (a.term < b.term ? -1 : 1))
    .slice(0, options.maxFeatures ?? undefined);
  const terms = kept.map(({ term }) => term);
  if (options.weighting === "tf") return { terms, scale };
  const idf = new Float32Array(kept.map((term) => Math.log((1 + documents.length) / (1 + term.posts)) + 1));
  return { terms, idf, scale };
}

/** Gives the function from a term to its place among `terms`, where its fingerprint may stand for it, or -1. */
export function termFinder(terms: readonly string[]): (term: string) => number {
  const columns = new Map<string | undefined, number>();
  terms.forEach((term, column) => columns.set(term, column));
  if (!terms.some(isFingerprint)) return (term) => columns.get(term) ?? -1;
  return (term) => columns.get(term) ?? columns.get(fingerprintOf(term)) ?? -1;
}

/** Gives the function from a document to the column of each of its terms, or -1. A numbered term is looked up once. */
const columnFinder = oncePer((terms: readonly string[]) => {
  const find = termFinder(terms);
  const columnsOf = oncePer((_table: TermNumbers): number[] => []);
  return (document: Document, termsOf: Terms): number[] => {
    const numbered = numberedIn(document, termsOf);
    if (!numbered) return termsOf.of(document).map(find);
    const [names, columns] = [numbered.table.terms, columnsOf(numbered.table)];
    while (columns.length < names.length) columns.push(find(names[columns.length]));
    return numbered.numbers.map((number) => columns[number]);
  };
});

export function termExtractor(
  { terms, idf, scale = 1 }: TermVocabulary,
  termsOf: Terms,
  { binary }: Pick<TermOptions, "binary">,
): Extract {
  if (terms.length === 0) return () => {};
  const findColumns = columnFinder(terms);
  const counts = new Float32Array(terms.length);
  return (document, emit) => {
    const present: number[] = [];
    for (const column of findColumns(document, termsOf)) {
      if (column < 0) continue;
      if (counts[column] === 0) present.push(column);
      counts[column] = binary ? 1 : counts[column] + 1;
    }
    let squares = 0;
    if (idf) {
      for (const column of present) {
        counts[column] *= idf[column];
        squares += counts[column] * counts[column];
      }
    }
    const factor = idf ? scale / Math.sqrt(squares) : scale;
    for (const column of present) {
      emit(column, counts[column] * factor);
      counts[column] = 0;
    }
  };
}

/** Gives a test of whether a unit is part of any term, negated or not. `separator` is what joins a term's units. */
export function unitTest({ terms }: TermVocabulary, separator: string | RegExp = " "): (unit: string) => boolean {
  const find = termFinder(terms.flatMap((term) => term.replaceAll("¬", "").split(separator)));
  return (unit) => find(unit) >= 0 || find(`¬${unit}`) >= 0;
}
