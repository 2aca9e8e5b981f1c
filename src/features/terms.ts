import { z } from "zod";
import type { Document } from "../text/document.js";
import type { Extract } from "./extractor.js";

// What every bag of terms shares, whether its units are words, tags or clusters: Stricker 2017, table 4.7.

const size = z.int().min(1).max(5);

export const termOptions = {
  /** The smallest and largest n-gram. */
  ngrams: z
    .tuple([size, size])
    .refine(([low, high]) => low <= high, "the first size must not be above the second")
    .default([1, 1]),
  weighting: z.enum(["tf", "tf-idf"]).default("tf"),
  /** Presence in place of counts. */
  binary: z.boolean().default(false),
  /** The fewest posts that a term must be in. */
  minDf: z.int().min(1).default(1),
  /** The largest share of posts that a term may be in. */
  maxDf: z.number().positive().max(1).default(1),
  /** Keeps only this many of the most frequent terms. */
  maxFeatures: z.int().min(1).nullable().default(null),
};

export type TermOptions = z.output<z.ZodObject<typeof termOptions>>;

export interface TermVocabulary {
  readonly terms: readonly string[];
  /** With tf-idf: each term's smoothed inverse document frequency, as scikit-learn defines it. */
  readonly idf?: Float32Array;
}

/** A document's words, tags or other units, in order. */
export type Units = (document: Document) => readonly string[];

function forEachTerm(
  units: readonly string[],
  [low, high]: TermOptions["ngrams"],
  visit: (term: string) => void,
): void {
  for (let start = 0; start < units.length; start++) {
    let term = units[start];
    for (let length = 1; length <= high && start + length <= units.length; length++) {
      if (length > 1) term += ` ${units[start + length - 1]}`;
      if (length >= low) visit(term);
    }
  }
}

export function fitTerms(documents: readonly Document[], unitsOf: Units, options: TermOptions): TermVocabulary {
  const seen = new Map<string, { documents: number; count: number; last: number }>();
  documents.forEach((document, index) => {
    forEachTerm(unitsOf(document), options.ngrams, (term) => {
      const tally = seen.get(term);
      if (tally === undefined) {
        seen.set(term, { documents: 1, count: 1, last: index });
      } else if (tally.last !== index) {
        tally.documents++;
        tally.count++;
        tally.last = index;
      } else if (!options.binary) {
        tally.count++;
      }
    });
  });
  const kept = [...seen]
    .filter(([, tally]) => tally.documents >= options.minDf && tally.documents <= options.maxDf * documents.length)
    .toSorted(([, a], [, b]) => b.count - a.count)
    .slice(0, options.maxFeatures ?? undefined);
  const terms = kept.map(([term]) => term);
  if (options.weighting === "tf") return { terms };
  return {
    terms,
    idf: Float32Array.from(kept, ([, tally]) => Math.log((1 + documents.length) / (1 + tally.documents)) + 1),
  };
}

export function termExtractor({ terms, idf }: TermVocabulary, unitsOf: Units, options: TermOptions): Extract {
  const columns = new Map(terms.map((term, column) => [term, column]));
  const counts = new Float32Array(terms.length);
  return (document, emit) => {
    const present: number[] = [];
    forEachTerm(unitsOf(document), options.ngrams, (term) => {
      const column = columns.get(term);
      if (column === undefined) return;
      if (counts[column] === 0) present.push(column);
      counts[column] = options.binary ? 1 : counts[column] + 1;
    });
    if (idf) for (const column of present) counts[column] *= idf[column];
    const length = idf ? Math.sqrt(present.reduce((total, column) => total + counts[column] ** 2, 0)) : 1;
    for (const column of present) {
      emit(column, counts[column] / length);
      counts[column] = 0;
    }
  };
}

/** The units that a vocabulary's terms are made of, without their marks of negation. */
export function unitsIn({ terms }: TermVocabulary): Set<string> {
  return new Set(terms.flatMap((term) => term.replaceAll("¬", "").split(" ")));
}
