import type { Source } from "./bytes/source.js";
import type { PostCollector } from "./collector.js";
import type { DateOrder } from "./columns/time.js";
import type { Layout } from "./post.js";

export interface ReadOptions {
  /** A format's name. Without it, the file's content decides. */
  readonly from?: string;
  readonly encoding?: string;
  /** A column's name, its number from 1, or a dotted path into JSON. */
  readonly textColumn?: string;
  readonly labelColumn?: string;
  readonly idColumn?: string;
  readonly timeColumn?: string;
  /** False for a table whose first row is a post. Its columns are then chosen by number. */
  readonly header?: boolean;
  readonly sheet?: string;
  readonly dateOrder?: DateOrder;
  /** Leaves a broken record out and counts it, where the default is an error. */
  readonly skipBroken?: boolean;
  /** Makes a missing label column an error. "predicted" takes the label that `classify` wrote before a gold one. */
  readonly labels?: "gold" | "predicted";
  /** False where times are of no use, so that an ambiguous date stops nothing. */
  readonly times?: boolean;
  /** Further fields that will be asked of each post, so that no format hides them. */
  readonly fields?: readonly string[];
  /** False leaves out and counts the posts that were not public, such as Mastodon's followers-only ones. */
  readonly includePrivate?: boolean;
}

/** Some whole records of a file, as plain data that can go to another thread. */
export interface Part {
  /** The line or row at which each record starts. */
  readonly places: Float64Array;
  /** Set where all records of the file have the same columns. */
  readonly layout?: Layout;
}

/** A format is read in two steps: `parts` runs through the file in order, and `read` can run on any thread. */
export interface Format<Own extends Part = Part> {
  readonly name: string;
  recognises(source: Source, options: ReadOptions): boolean;
  parts(source: Source, options: ReadOptions): AsyncIterable<Own>;
  /** Gives a function that adds the next record's posts to the collector. It is called once for each of `places`. */
  read(part: Own, collector: PostCollector, options: ReadOptions): () => void;
}
