import type { Span } from "../text/spans/span.js";
import type { Token } from "../text/tokenize.js";

/** What one pass makes of a text. Heads read only this. It stays as it is when other texts are encoded. */
export interface Encoded {
  /** The text as `width` numbers. */
  readonly vector: Float32Array;
  /** The same toward a target, if mentions were given and the encoder can take them. */
  readonly toward?: Float32Array;
  /** What the text is about: `embeddingWidth` numbers, of length 1 or all 0. Only `embeds` promises it. */
  readonly embedding?: Float32Array;
  /** How many of its pieces fall into each of `spellingWidth` classes. A head of languages reads this. */
  readonly spelling?: Float32Array;
  /** 0 for a text with nothing to read. */
  readonly tokens: number;
  /** A prediction's `coverage` is the share of the words that are known. */
  readonly words: number;
  readonly knownWords: number;
  /** Set if the text is in a language that the encoder does not read. */
  readonly isForeign?: boolean;
}

export const spellingWidth = 256;

export interface EncodeOptions {
  /** For each text, where it names its target, if it has one. The spans are in order and apart. */
  readonly mentions?: readonly (readonly Span[] | undefined)[];
  /** Whether `embedding` is wanted. */
  readonly embeds?: boolean;
}

/** Turns texts into vectors. A text's result never depends on the texts beside it. */
export interface Encoder {
  readonly width: number;
  readonly embeddingWidth: number;
  /** One pass over any number of texts, each of any length up to the limit for a post. */
  encode(texts: readonly string[], options?: EncodeOptions): Encoded[];
  /** Set by an encoder with a list of words. Any other knows every word. */
  knows?(word: Token): boolean;
}

/** The same, for a transformer that another runtime runs. */
export interface AsyncEncoder extends Omit<Encoder, "encode"> {
  encode(texts: readonly string[], options?: EncodeOptions): Promise<Encoded[]>;
}

/** An encoder's tables and weights as plain data, beside the name that finds its code. */
export interface EncoderData {
  readonly type: string;
}
