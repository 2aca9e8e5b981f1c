import type { Batch } from "./batch.js";
import type { Source } from "./source.js";
import type { DateOrder } from "./time.js";

export interface ReadOptions {
  /** A format's name. Without it, the file's content decides. */
  readonly from?: string;
  readonly encoding?: string;
  /** A column's name, its number from 1, or a dotted path into JSON. */
  readonly textColumn?: string;
  readonly labelColumn?: string;
  readonly idColumn?: string;
  readonly timeColumn?: string;
  /** False for a table whose first row is a post. Its columns are then "1", "2" and so on. */
  readonly header?: boolean;
  readonly sheet?: string;
  readonly dateOrder?: DateOrder;
  /** Leaves a broken record out and counts it, where the default is an error. */
  readonly skipBroken?: boolean;
  /** Makes a missing label column an error. "predicted" takes the label that `classify` wrote before a gold one. */
  readonly labels?: "gold" | "predicted";
  /** False where times are of no use, so that an ambiguous date stops nothing. */
  readonly times?: boolean;
}

/** Some whole records of a file, as plain data that can go to another thread. */
export interface Part<Data> {
  /** The line or row at which each record starts. */
  readonly places: Int32Array | Float64Array;
  readonly data: Data;
}

/** A format is read in two steps: `split` runs through the file in order, and `read` can run on any thread. */
export interface Format<Data = unknown> {
  readonly name: string;
  /** Whether its records may differ in their columns. */
  readonly isRagged?: boolean;
  recognises(source: Source, options: ReadOptions): boolean;
  split(source: Source, options: ReadOptions): AsyncIterable<Part<Data>>;
  /** Gives a function that adds the next record's posts to the batch. It is called once for each of `places`. */
  read(data: Data, batch: Batch, options: ReadOptions): () => void;
}
