import { z } from "zod";
import type { Document } from "../../text/document.js";
import type { Extract } from "../extractor.js";
import { areEnglish } from "./english.js";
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

/** All of a document's terms, with their repeats. */
export type Terms = (document: Document) => readonly string[];

export function ngramsOf(unitsOf: Units, [low, high]: TermOptions["ngrams"]): Terms {
  if (high === 1) return unitsOf;
  return (document) => {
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
}

interface TermCount {
  documents: number;
  count: number;
  last: number;
  /** The one post that has the term, its copies aside, or -1 if several do. */
  owner: number;
}

function countTerms(documents: readonly Document[], termsOf: Terms, isBinary: boolean): Map<string, TermCount> {
  const owners = originals(documents);
  const counts = new Map<string, TermCount>();
  documents.forEach((document, index) => {
    for (const term of termsOf(document)) {
      const seen = counts.get(term);
      if (seen === undefined) {
        counts.set(term, { documents: 1, count: 1, last: index, owner: owners[index] });
      } else if (seen.last !== index) {
        seen.documents++;
        seen.count++;
        seen.last = index;
        if (seen.owner !== owners[index]) seen.owner = -1;
      } else if (!isBinary) {
        seen.count++;
      }
    }
  });
  return counts;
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
  const stored = new Map<string, TermCount>();
  countTerms(documents, termsOf, options.binary).forEach((seen, term) => {
    if (seen.documents < minDf || seen.documents > maxDf * documents.length) return;
    const name = seen.owner < 0 || keepRareTerms ? term : standIn(term);
    if (name === undefined) return;
    const same = stored.get(name);
    stored.set(
      name,
      same
        ? { ...same, documents: Math.max(same.documents, seen.documents), count: Math.max(same.count, seen.count) }
        : seen,
    );
  });
  const kept = [...stored]
    .sort((a, b) => b[1].count - a[1].count || (a[0] < b[0] ? -1 : 1))
    .slice(0, options.maxFeatures ?? undefined);
  const terms = kept.map(([term]) => term);
  if (options.weighting === "tf") return { terms, scale };
  const idf = Float32Array.from(kept, ([, seen]) => Math.log((1 + documents.length) / (1 + seen.documents)) + 1);
  return { terms, idf, scale };
}

/** Gives the function from a term to its place among `terms`, where its fingerprint may stand for it. */
function termFinder(terms: readonly string[]): (term: string) => number | undefined {
  const columns = new Map<string | undefined, number>();
  terms.forEach((term, column) => columns.set(term, column));
  if (!terms.some(isFingerprint)) return (term) => columns.get(term);
  return (term) => columns.get(term) ?? columns.get(fingerprintOf(term));
}

export function termExtractor(
  { terms, idf, scale = 1 }: TermVocabulary,
  termsOf: Terms,
  { binary }: Pick<TermOptions, "binary">,
): Extract {
  if (terms.length === 0) return () => {};
  const find = termFinder(terms);
  const counts = new Float32Array(terms.length);
  return (document, emit) => {
    const present: number[] = [];
    for (const term of termsOf(document)) {
      const column = find(term);
      if (column === undefined) continue;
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
  return (unit) => (find(unit) ?? find(`¬${unit}`)) !== undefined;
}
