/** The weight that an extractor believes a column to have for a class before a learner has seen any row. */
export interface StartingWeight {
  readonly column: number;
  readonly label: number;
  readonly weight: number;
}
