import type { DenseMatrix } from "./sparse.js";

// What an extractor can tell a learner beside the rows.

/** What is known beforehand of the symbols of a sequence, one row a symbol. Symbol 0 stands for any unknown one. */
export interface SymbolTable {
  readonly features: DenseMatrix;
  /** Symbols of one group, such as a word cluster, share what is learned of any of them. */
  readonly groups: Int32Array;
}

/** The weight that a column is believed to have for a class before any row is seen. */
export interface StartingWeight {
  readonly column: number;
  readonly label: number;
  readonly weight: number;
}
