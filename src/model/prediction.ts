export interface Prediction {
  /** The label with the largest of `scores`. */
  readonly label: string;
  /** Polarity from -1 to 1, when the labels have an order. */
  readonly score?: number;
  /** A score for each label. They sum to 1. */
  readonly scores: Readonly<Record<string, number>>;
  /** The share of the text's words that the model knows; 1 for a text without words. */
  readonly coverage: number;
  /** Set when majority voting found no majority. */
  readonly rejected?: true;
}

export interface TokenContribution {
  /** The token as the text has it, from `start` up to `end` in UTF-16 code units. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** How far the predicted label's score falls without this token. Below zero, the token speaks against the label. */
  readonly contribution: number;
  /** How far `score` falls without this token, when the labels have an order. */
  readonly polarity?: number;
}

export interface Explanation extends Prediction {
  readonly tokens: readonly TokenContribution[];
}
