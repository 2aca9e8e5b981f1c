/** What a model with further heads, such as the deep one, says of a text besides its label. */
export interface FurtherAnswers {
  /** Each from 0 to 1, by itself. */
  readonly emotions?: Readonly<Record<string, number>>;
  readonly signals?: Readonly<Record<string, number>>;
  /** An ISO 639-1 code. */
  readonly language?: string;
}

export interface Prediction<Label extends string = string> extends FurtherAnswers {
  /** The label with the largest of `scores`. */
  readonly label: Label;
  /** Polarity from -1 to 1, when the labels have an order. */
  readonly score?: number;
  /** A score for each label. They sum to 1. */
  readonly scores: Readonly<Record<Label, number>>;
  /** The share of the text's words that the model knows; 1 for a text without words. */
  readonly coverage: number;
  /** Set when the model gives no answer: it cannot read the text, or majority voting found no majority. */
  readonly rejected?: true;
  /** Set, beside `rejected`, for a text in a language that the model does not read. The label then means nothing. */
  readonly unreadable?: true;
  /** With a fallback: the model that answered. */
  readonly model?: string;
}

export interface EmbeddedPrediction<Label extends string = string> extends Prediction<Label> {
  /** What the text is about, as a vector of length 1. */
  readonly embedding: Float32Array;
}

export interface SentencePrediction<Label extends string = string> extends Prediction<Label> {
  /** The sentence as the text has it, from `start` up to `end` in UTF-16 code units. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

export interface TokenContribution {
  /** The token as the text has it, from `start` up to `end` in UTF-16 code units. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** The token's share of the label's score, over that of an empty text. Below zero, it speaks against the label. */
  readonly contribution: number;
  /** Its share of `score` in the same way, when the labels have an order. */
  readonly polarity?: number;
}

export interface Explanation<Label extends string = string> extends Prediction<Label> {
  readonly tokens: readonly TokenContribution[];
}
