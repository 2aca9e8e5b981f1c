import { quote, SenttwiError, UsageError } from "../errors.js";
import { isRegularFile } from "./bytes/bytes.js";
import { countLines, type MarkedText } from "./bytes/cut.js";
import { openSource, sourceFault } from "./bytes/source.js";
import { BrokenRecord, PostCollector } from "./collector.js";
import type { Format, Part, ReadOptions } from "./format.js";
import { formats } from "./formats/index.js";
import { refuseUnreadable } from "./formats/unreadable.js";
import { addNotices, type Notices } from "./notices.js";
import type { Layout, Post } from "./post.js";

/** A part of a file with all that another thread needs to read it. */
export interface Block {
  readonly part: Part;
  readonly file: string;
  readonly format: string;
  readonly options: ReadOptions;
  /** The number of its first record in the run. */
  readonly firstRow: number;
}

function formatNamed(name: string): Format {
  const format = formats.find((candidate) => candidate.name === name);
  if (format) return format;
  throw new UsageError(
    `The format ${quote(name)} is unknown. Choose one of: ${formats.map((f) => f.name).join(", ")}.`,
  );
}

/** Splits files into blocks, in order. "-" is standard input. */
export async function* blocksOf(
  paths: readonly string[],
  options: ReadOptions,
  notices: Notices,
  rowsBefore = 0,
): AsyncIterable<Block> {
  // A misspelt last file is found before the work on the first.
  for (const path of paths) if (path !== "-") await isRegularFile(path);
  let firstRow = rowsBefore + 1;
  for (const path of paths) {
    const source = await openSource(path, options.encoding, notices);
    try {
      if (source.fault)
        throw sourceFault(source.fault, source, `${source.file}, line ${countLines(source.sample) + 1}`);
      refuseUnreadable(source);
      const format = options.from
        ? formatNamed(options.from)
        : (formats.find((candidate) => candidate.recognises(source, options)) as Format);
      for await (const part of format.parts(source, options)) {
        yield { part, file: source.file, format: format.name, options, firstRow };
        firstRow += part.places.length;
      }
    } finally {
      source.close();
    }
  }
}

/** Texts that come from no file, as a block. `origin` is what messages call them. */
export function textBlock(origin: string, texts: readonly string[]): Block {
  const layout: Layout = { file: origin, unit: "row", columns: ["text"], text: 0, id: -1, time: -1, label: -1 };
  const places = Float64Array.from(texts, (_, index) => index + 1);
  let end = 0;
  const marks = Int32Array.from(texts.flatMap((text) => [end, (end += text.length)]));
  const part: MarkedText = { places, layout, marks, text: texts.join("") };
  return { part, file: origin, format: "lines", options: {}, firstRow: 1 };
}

/** The posts of a block, up to its first broken record if it has one. */
export function readBlock({ file, format, options, firstRow, part }: Block): {
  readonly posts: Post[];
  readonly notices: Notices;
  readonly fault?: string;
} {
  const { places, layout } = part;
  const collector = new PostCollector({ file, unit: layout?.unit ?? "line" }, options);
  const { posts, notices } = collector;
  const readRecord = formatNamed(format).read(part, collector, options);
  for (let index = 0; index < places.length; index++) {
    collector.place = places[index];
    collector.row = firstRow + index;
    try {
      readRecord();
    } catch (error) {
      if (!(error instanceof SenttwiError)) throw error;
      if (!(error instanceof BrokenRecord)) return { posts, notices, fault: error.message };
      if (!options.skipBroken) {
        return {
          posts,
          notices,
          fault: `${collector.where}: ${error.message} To leave such records out, add --skip-broken.`,
        };
      }
      collector.count("Broken records, left out");
    }
  }
  return { posts, notices };
}

/** The posts of files, in batches, as they arrive. What is left out is counted in `notices`. */
export async function* readBatches(
  paths: readonly string[],
  options: ReadOptions,
  notices: Notices,
): AsyncIterable<Post[]> {
  for await (const block of blocksOf(paths, options, notices)) {
    const { posts, notices: more, fault } = readBlock(block);
    addNotices(notices, more);
    if (posts.length > 0) yield posts;
    if (fault) throw new SenttwiError(fault);
  }
}

/** All posts of one file. */
export async function readAllPosts(
  path: string,
  options: ReadOptions = {},
  notices: Notices = new Map(),
): Promise<Post[]> {
  const batches: Post[][] = [];
  for await (const posts of readBatches([path], options, notices)) batches.push(posts);
  return batches.flat();
}
