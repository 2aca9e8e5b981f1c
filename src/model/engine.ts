import type { EncodeOptions } from "../encoders/encoder.js";
import type { FurtherAnswers } from "./prediction.js";

/** What an engine found in a text. It may use the same object and scores for the next one. */
export interface Reading {
  readonly scores: Float64Array;
  /** Polarity from -1 to 1, where a head says more of it than `scores` do. */
  readonly score?: number | undefined;
  readonly tokens: number;
  readonly words: number;
  readonly knownWords: number;
  /** Set for a vote that found no majority. */
  readonly rejected?: boolean;
  /** Set by a model's rules, for a text in a language that it does not read. */
  unreadable?: boolean;
  /** False if the engine has seen that the text has no sign of a letter or of markup. */
  readonly hasSigns?: boolean;
  readonly embedding?: Float32Array;
  readonly further?: FurtherAnswers;
  /** Whether the text is in a language that the encoder does not read. */
  readonly isForeign: () => boolean;
}

/** An engine's two steps. */
export interface GroupReader {
  /** Reads as many of the texts, from `first` on, as go together, and returns where they end. */
  read(texts: readonly string[], first: number, options: EncodeOptions): number;
  /** The reading of a text in the last group, by its index among all. */
  readingAt(index: number): Reading;
}

export interface Engine {
  /** Reads texts in one pass, and hands each one's reading and index to `take`, which must not call the engine. */
  (texts: readonly string[], options: EncodeOptions, take: (reading: Reading, index: number) => void): void;
  /** Set on an engine so quick that a text is best read as it stands, before it is asked whether a rule applies. */
  readonly groups?: GroupReader | undefined;
}
