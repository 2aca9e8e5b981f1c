import type { z } from "zod";
import type { StartingWeight } from "../math/starting-weight.js";
import type { Resources } from "../resources/types.js";
import type { Document } from "../text/document.js";
import type { Token } from "../text/tokenize.js";

/** Takes one non-zero entry of a row. A column comes at most once a row. */
export type Emit = (column: number, value: number) => void;

export type Extract = (document: Document, emit: Emit) => void;

/** `Fitted` is plain data (JSON and typed arrays) and holds all that `extractor` needs: a model needs no resources. */
export interface Extractor<Options = unknown, Fitted = unknown> {
  readonly options: z.ZodObject & z.ZodType<Options>;
  fit(documents: readonly Document[], options: Options, resources: Resources): Fitted | Promise<Fitted>;
  /** The name of each column. */
  columns(fitted: Fitted): readonly string[];
  extractor(fitted: Fitted): Extract;
  /** Set by an extractor with a vocabulary: whether a word is in it. A prediction's `coverage` counts these. */
  knows?(fitted: Fitted): (word: Token) => boolean;
  /** For a model that updates another: `fitted` with what is worth keeping of that one's. Columns are matched by name. */
  takeOver?(fitted: Fitted, previous: Fitted, influenceOf: (column: number) => number): Fitted;
  /** Set by an extractor with columns that already say something of these labels. */
  start?(fitted: Fitted, labelNames: readonly string[]): StartingWeight[];
}

/** Infers an extractor's types from its options and its `fit`. */
export function defineExtractor<Options, Fitted>(extractor: Extractor<Options, Fitted>): Extractor<Options, Fitted> {
  return extractor;
}

export function emitNonZeros(row: ArrayLike<number>, emit: Emit): void {
  for (let column = 0; column < row.length; column++) if (row[column] !== 0) emit(column, row[column]);
}
