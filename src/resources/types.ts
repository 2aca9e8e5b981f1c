import type { DenseMatrix } from "../math/sparse.js";

/** Terms with their scores as the source gives them; a bare polarity is -1, 0 or 1. */
export interface Lexicon {
  readonly terms: readonly string[];
  readonly scores: Float32Array;
}

/** Words with their Brown cluster's bit path and their count in the corpus that was clustered. */
export interface Clusters {
  readonly words: readonly string[];
  readonly paths: readonly string[];
  readonly counts: Float64Array;
}

export interface WordVectors {
  readonly words: readonly string[];
  readonly vectors: DenseMatrix;
}

export interface LabelledText {
  readonly text: string;
  readonly label: string;
  readonly id?: string;
}

/** What a model's card says of a source. */
export interface Credit {
  readonly file: string;
  readonly authors: string;
  readonly licence: string;
  readonly use: "model" | "text" | "evaluate" | "research";
}

/** Outside data, parsed. Each is read once, so a second call gives the same object. */
export interface Resources {
  /** The text of a file of the manifest, such as "pos/oct27.conll", unpacked. */
  text(file: string): Promise<string>;
  /** A lexicon by its file's name without the extension ("afinn-165", "vader"). */
  lexicon(name: string): Promise<Lexicon>;
  /** A user's own lexicon, by its path. */
  lexiconFile(path: string): Promise<Lexicon>;
  clusters(): Promise<Clusters>;
  vectors(): Promise<WordVectors>;
  /** A labelled corpus by its file's path without the extension ("semeval/2016train", "corpora/cebab"). */
  corpus(name: string): Promise<readonly LabelledText[]>;
  /**
   * Plain data that is slow to make, kept in the user's cache under `key`. Read its resources inside `make`: it is then
   * made again when one of them changes, and a hit credits them. Every other input, and the code's version, go in `key`.
   */
  cached<Value>(key: string, make: () => Promise<Value>): Promise<Value>;
  /** The sources that have been used so far. */
  credits(): readonly Credit[];
}
