import { quote, SenttwiError, UsageError } from "../errors.js";
import { Batch, BrokenRecord } from "./batch.js";
import { isRegularFile } from "./bytes.js";
import type { Format, Part, ReadOptions } from "./format.js";
import { formats } from "./formats/index.js";
import type { Post } from "./post.js";
import { openSource } from "./source.js";
import { addAll, type Tally } from "./tally.js";

/** A part of a file with all that another thread needs to read it. */
export interface Block extends Part<unknown> {
  readonly file: string;
  readonly format: string;
  readonly options: ReadOptions;
  /** The number of its first record in the run. */
  readonly firstRow: number;
}

export function formatNamed(name: string): Format {
  const format = formats.find((candidate) => candidate.name === name);
  if (format) return format;
  throw new UsageError(
    `The format ${quote(name)} is unknown. Choose one of: ${formats.map((f) => f.name).join(", ")}.`,
  );
}

/** Splits files into blocks, in order. "-" is standard input. */
export async function* splitFiles(paths: readonly string[], options: ReadOptions, tally: Tally): AsyncIterable<Block> {
  // A misspelt last file is found before the work on the first.
  for (const path of paths) if (path !== "-") await isRegularFile(path);
  let firstRow = 1;
  for (const path of paths) {
    const source = await openSource(path, options.encoding, tally);
    try {
      const format = options.from
        ? formatNamed(options.from)
        : (formats.find((candidate) => candidate.recognises(source, options)) as Format);
      for await (const part of format.split(source, options)) {
        yield { ...part, file: source.file, format: format.name, options, firstRow };
        firstRow += part.places.length;
      }
    } finally {
      source.close();
    }
  }
}

/** The posts of a block, up to its first broken record if it has one. */
export function readBlock({ file, format, options, firstRow, places, data }: Block): {
  readonly posts: Post[];
  readonly tally: Tally;
  readonly fault?: string;
} {
  const batch = new Batch({ file, unit: "line" }, options);
  const { posts, tally } = batch;
  const readRecord = formatNamed(format).read(data, batch, options);
  for (let index = 0; index < places.length; index++) {
    batch.place = places[index];
    batch.row = firstRow + index;
    try {
      readRecord();
    } catch (error) {
      if (!(error instanceof SenttwiError)) throw error;
      if (!(error instanceof BrokenRecord)) return { posts, tally, fault: error.message };
      if (!options.skipBroken) {
        return {
          posts,
          tally,
          fault: `${batch.where}: ${error.message} To leave such records out, add --skip-broken.`,
        };
      }
      batch.count("Broken records, left out");
    }
  }
  return { posts, tally };
}

/** The posts of files, in batches, as they arrive. What is left out is counted in `tally`. */
export async function* readBatches(
  paths: readonly string[],
  options: ReadOptions,
  tally: Tally,
): AsyncIterable<Post[]> {
  for await (const block of splitFiles(paths, options, tally)) {
    const batch = readBlock(block);
    addAll(tally, batch.tally);
    if (batch.posts.length > 0) yield batch.posts;
    if (batch.fault) throw new SenttwiError(batch.fault);
  }
}

/** All posts of one file. */
export async function readAllPosts(path: string, options: ReadOptions = {}, tally: Tally = new Map()): Promise<Post[]> {
  const batches: Post[][] = [];
  for await (const posts of readBatches([path], options, tally)) batches.push(posts);
  return batches.flat();
}
