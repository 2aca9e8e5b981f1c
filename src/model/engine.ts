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
  readonly unreadable?: boolean;
  readonly embedding?: Float32Array;
  readonly further?: FurtherAnswers;
  /** Whether the text is in a language that the encoder does not read. */
  readonly isForeign: () => boolean;
}

/** Reads texts in one pass, and hands each one's reading and index to `take`, which must not call the engine. */
export type Engine = (
  texts: readonly string[],
  options: EncodeOptions,
  take: (reading: Reading, index: number) => void,
) => void;
