/** Scores of negative, neutral and positive, which sum to 1. */
export type Scores = readonly number[];

/** The sentiment toward what a text names from `start` up to `end`. */
export interface Target {
  readonly start: number;
  readonly end: number;
  readonly scores: Scores;
}

/** A text with scores for all of it, for targets in it, or for both. */
export interface Example {
  readonly text: string;
  readonly scores?: Scores;
  readonly targets?: readonly Target[];
  /** From 1, strongly negative, to 5, where the label says more than `scores` does. */
  readonly point?: number;
  /** 1 or 0 for anger, disgust, fear, joy, sadness and surprise. */
  readonly emotions?: readonly number[];
  /** Likewise for complaint, request, urgent, abusive, sarcastic and promotional. */
  readonly signals?: readonly number[];
  readonly language?: string;
}

export const certainly = (label: number): Scores => [0, 1, 2].map((other) => Number(other === label));

export const list = (words: string): string[] =>
  words
    .trim()
    .split(/\s+/)
    .map((word) => word.replaceAll("_", " "));
