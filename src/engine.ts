import type { Span } from "./text/spans/span.js";

/** What an engine found in the text that it scored last. */
export interface EngineOutput {
  readonly scores: Float64Array;
  tokens: number;
  words: number;
  knownWords: number;
  rejected: boolean;
  /** False if the engine saw that the text has no markup and no sign-off. One that does not look leaves it true. */
  hasFrameSigns: boolean;
}

/**
 * Scores a text. It writes into `output`, so that it allocates nothing. With `mentions`, which are in order and apart, it
 * scores the sentiment toward the tokens that overlap them.
 */
export interface Engine {
  (text: string, output: EngineOutput, mentions?: readonly Span[]): void;
  readonly sideBySide?: SideBySide;
}

/** What an engine on the fast path can do besides. All that it holds is gone once it scores another text. */
export interface SideBySide {
  /** Scores up to `mostPosts` texts, sooner than one by one and with the same results. */
  scoreAll(texts: readonly string[]): void;
  /** Writes what it found in one of them. */
  recall(index: number, output: EngineOutput): void;
  /** Whether the text that was scored or recalled last is in another language than English. */
  isForeign(coverage: number): boolean;
}

export function emptyOutput(classCount: number): EngineOutput {
  return {
    scores: new Float64Array(classCount),
    tokens: 0,
    words: 0,
    knownWords: 0,
    rejected: false,
    hasFrameSigns: true,
  };
}
