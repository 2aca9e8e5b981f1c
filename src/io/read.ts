import { quote, SenttwiError, UsageError } from "../errors.js";
import type { Input } from "./bytes/bytes.js";
import { countLines, type MarkedText } from "./bytes/cut.js";
import { openSource, type Start, sourceFault } from "./bytes/source.js";
import { describeChoice } from "./choice.js";
import { PostCollector } from "./collector.js";
import { fixedLayout } from "./columns/table.js";
import type { Format, Part, ReadOptions } from "./format.js";
import { holdsNotes, holdsTweets, inputsAt } from "./formats/archives.js";
import { formats } from "./formats/index.js";
import { refuseUnreadable } from "./formats/unreadable.js";
import { addNotices, type Notices } from "./notices.js";
import { BrokenRecord, type Layout, type Post } from "./post.js";
import { joinNotes } from "./sources/x-notes.js";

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

const formatOf = (start: Start, options: ReadOptions): Format =>
  options.from ? formatNamed(options.from) : (formats.find((format) => format.recognises(start, options)) as Format);

/** Whether a pipe can be read from its first lines alone. Whoever needs labels reads to the end anyway. */
function isSettled(start: Start, options: ReadOptions): boolean {
  if (options.labels !== undefined || start.head.includes(0)) return false;
  try {
    return formatOf(start, options).isSettled?.(start, options) === true;
  } catch (error) {
    // More lines may mend it, and else it is met again.
    if (error instanceof SenttwiError) return false;
    throw error;
  }
}

/** Is told what each file is read as, unless that is the same as for the file before. */
export type ChoiceListener = (line: string) => void;

/** Cuts files into blocks, in order. "-" is standard input. */
export async function* blocksOf(
  paths: readonly string[],
  options: ReadOptions,
  notices: Notices,
  rowsBefore = 0,
  onChoice?: ChoiceListener,
): AsyncIterable<Block> {
  const opened: { close(): void }[] = [];
  try {
    // A misspelt last file is found before the work on the first.
    const inputs = await inputsAt(paths, (zip) => opened.push(zip));
    const postsOf = (some: Input[]): AsyncIterable<Post[]> =>
      batchesOf(blocksOfInputs(some, { skipBroken: true }, new Map(), 0), new Map());
    const joinedNotes = inputs.some(holdsNotes)
      ? await joinNotes(postsOf(inputs.filter(holdsNotes)), postsOf(inputs.filter(holdsTweets)))
      : undefined;
    yield* blocksOfInputs(inputs, { ...options, joinedNotes }, notices, rowsBefore, onChoice);
  } finally {
    for (const each of opened) each.close();
  }
}

async function* blocksOfInputs(
  inputs: readonly Input[],
  options: ReadOptions,
  notices: Notices,
  rowsBefore: number,
  onChoice?: ChoiceListener,
): AsyncIterable<Block> {
  let firstRow = rowsBefore + 1;
  let lastChoice: string | undefined;
  for (const input of inputs) {
    const source = await openSource(input, options.encoding, notices, (start) => isSettled(start, options));
    try {
      const { file, fault, sample } = source;
      if (fault) throw sourceFault(fault, source, `${file}, line ${countLines(sample) + 1}`);
      refuseUnreadable(source);
      const format = formatOf(source, options);
      let choice: string | undefined;
      for await (const part of format.parts(source, options)) {
        const layout = part.layout ?? part.found?.layout;
        choice ??= layout && describeChoice(part.found?.format ?? format.name, layout);
        if (choice !== undefined && choice !== lastChoice) onChoice?.(`Reading ${file} as ${(lastChoice = choice)}`);
        yield { part, file, format: format.name, options, firstRow };
        firstRow += part.places.length;
      }
    } finally {
      source.close();
    }
  }
}

/** Texts that come from no file, as a block. `origin` is what messages call them. */
export function textBlock(origin: string, texts: readonly string[]): Block {
  const layout: Layout = { ...fixedLayout({ file: origin }, ["text"], {}), unit: "row" };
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
    collector.start(places[index], firstRow + index);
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
export function readBatches(
  paths: readonly string[],
  options: ReadOptions,
  notices: Notices,
  onChoice?: ChoiceListener,
): AsyncIterable<Post[]> {
  return batchesOf(blocksOf(paths, options, notices, 0, onChoice), notices);
}

async function* batchesOf(blocks: AsyncIterable<Block>, notices: Notices): AsyncIterable<Post[]> {
  for await (const block of blocks) {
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
