import type { Source, Start } from "./bytes/source.js";
import type { PostCollector, PostOptions } from "./collector.js";
import type { Layout } from "./post.js";

export interface ReadOptions extends PostOptions {
  /** A format's name. Without it, the file's content decides. */
  readonly from?: string;
  readonly encoding?: string;
  /** A column's name, its number from 1, or a dotted path into JSON. */
  readonly textColumn?: string;
  readonly labelColumn?: string;
  readonly idColumn?: string;
  readonly timeColumn?: string;
  readonly targetColumn?: string;
  /** False for a table whose first row is a post. Its columns are then chosen by number. */
  readonly header?: boolean;
  readonly sheet?: string;
  /** Leaves a broken record out and counts it, where the default is an error. */
  readonly skipBroken?: boolean;
  /** Further fields that will be asked of each post, so that no format hides them. */
  readonly fields?: readonly string[];
  /** Set by the reader, where the inputs are those of an X archive. */
  readonly joinedNotes?: JoinedNotes;
}

/** The whole texts of an X archive's long tweets by their ids, and the ids of the notes that they came from. */
export interface JoinedNotes {
  readonly texts: ReadonlyMap<string, string>;
  readonly noteIds: ReadonlySet<string>;
}

/** Some whole records of a file, as plain data that can go to another thread. */
export interface Part {
  /** The line or row at which each record starts. */
  readonly places: Float64Array;
  /** Set where all records of the file have the same columns. */
  readonly layout?: Layout;
  /** Set where the records, and not the file, show what they are: their kind, and the columns of the first ones. */
  readonly found?: { readonly format: string; readonly layout: Layout };
}

/** A format is read in two steps: `parts` runs through the file in order, and `read` can run on any thread. */
export interface Format<Own extends Part = Part> {
  readonly name: string;
  recognises(start: Start, options: ReadOptions): boolean;
  /** Whether the first lines of a pipe say all that more lines would. Without it, 64 kB or the end are waited for. */
  isSettled?(start: Start, options: ReadOptions): boolean;
  parts(source: Source, options: ReadOptions): AsyncIterable<Own>;
  /** Gives a function that adds the next record's posts to the collector. It is called once for each of `places`. */
  read(part: Own, collector: PostCollector, options: ReadOptions): () => void;
}
