// What `report` reads: the posts, a labelled sample, topics and targets.
import { basename } from "node:path";
import { SenttwiError } from "../../errors.js";
import { canBeReadAgain, holdPipes } from "../../io/bytes/bytes.js";
import { fieldOf } from "../../io/columns/columns.js";
import { drawnOf } from "../../io/columns/drawn.js";
import { type Post, placeOf } from "../../io/post.js";
import { readAllPosts, readBatches } from "../../io/read.js";
import type { Subjects } from "../../report/counting/judge.js";
import type { PostBatches } from "../../report/counting/read-through.js";
import { type ColumnOptions, reportPosts, toReportPosts } from "../../report/counting/report-posts.js";
import type { SampleFile } from "../../report/estimates/labelled.js";
import { type Definition, definitionsIn, headingOf, merge, parseTopics } from "../../report/topics.js";
import { type InputOptions, inputPaths, readExamples, readPosts } from "../input.js";
import type { TargetOptions } from "../options/targets.js";
import { note } from "../terminal/terminal.js";

export interface ReportInputOptions extends InputOptions, ColumnOptions, TargetOptions {
  readonly labelled?: string;
  readonly randomSample?: boolean;
  readonly topic?: readonly string[];
  readonly topics?: string;
}

/** Names the input without its folders, since a report is passed on. */
export function sourceName(files: readonly string[]): string {
  const names = (files.length > 0 ? files : ["-"]).map((file) => (file === "-" ? "standard input" : basename(file)));
  return names.length > 3 ? `${names[0]} and ${names.length - 1} more files` : names.join(", ");
}

const fieldsOf = ({ groupBy, targetColumn }: ColumnOptions): string[] =>
  [groupBy, targetColumn].filter((name) => name !== undefined);

/** Without `onGuess`, the posts have the labels that any other command would find. */
export function postsOf(
  files: readonly string[],
  options: ReportInputOptions,
  onGuess?: (column: string) => void,
): PostBatches {
  return reportPosts(readPosts(files, { ...options, fields: fieldsOf(options) }), { ...options, onGuess });
}

/** The posts once more, without messages. Pipes are held if the posts are `needed`, and else give no preview. */
export async function previewOf(
  files: readonly string[],
  against: string | undefined,
  options: ReportInputOptions,
  needed: boolean,
): Promise<[PostBatches, PostBatches] | undefined> {
  const sides = [inputPaths(files), against === undefined ? [] : [against]];
  if (needed) await holdPipes(sides.flat());
  for (const path of sides.flat()) if (!(await canBeReadAgain(path))) return undefined;
  const reading = { ...options, labelColumn: undefined, fields: fieldsOf(options) };
  const [posts, others] = sides.map((paths) => reportPosts(readBatches(paths, reading, new Map()), options));
  return [posts, others];
}

/** Of a file that says how its posts were drawn, only the random ones count: the others were chosen for being hard. */
export async function readSample(file: string, options: ReportInputOptions): Promise<SampleFile> {
  const labelled: Post[] = [];
  const own = { ...options, target: undefined, from: undefined, idColumn: undefined, timeColumn: undefined };
  // None of these posts is quoted.
  await readExamples(
    [file],
    { ...own, includePrivate: undefined },
    (post) => post.label !== undefined && labelled.push(post),
  );
  const isMarked = labelled.some((post) => drawnOf(post) !== undefined);
  const posts = isMarked ? labelled.filter((post) => drawnOf(post) === "random") : labelled;
  if (posts.length === 0) {
    throw new SenttwiError(`${file} has no labelled posts that were drawn at random.\nDraw some with senttwi sample.`);
  }
  if (posts.length < labelled.length) {
    note(`Labelled posts that were not drawn at random, left out: ${labelled.length - posts.length}`);
  }
  const isRandom = isMarked || (options.randomSample ?? false);
  return { source: sourceName([file]), posts: toReportPosts(posts, options), isRandom };
}

async function topicFile(path: string, { encoding }: InputOptions): Promise<Definition[]> {
  const read = async (options: InputOptions, textOf: (post: Post) => string): Promise<Definition[]> =>
    (await readAllPosts(path, { ...options, encoding, times: false })).map((post) => ({
      text: textOf(post),
      place: placeOf(post.layout, post.place),
    }));
  const lines = await read({ from: "lines" }, ({ text }) => text);
  const heading = lines.map(headingOf).find(Boolean);
  // Under a plain heading, a row may have any number of words. With other columns, only a table's reader can tell.
  const definitions =
    heading && !heading.isPlain
      ? await read({ textColumn: heading.words }, (post) => `${fieldOf(post, heading.name)},${post.text}`)
      : definitionsIn(lines);
  if (definitions.length > 0) return definitions;
  throw new SenttwiError(`${path} has no topics.\nWrite one a line, as bags=bag,luggage,suitcase.`);
}

export async function readSubjects(options: ReportInputOptions): Promise<Subjects> {
  const { topic = [], topics: file, target = [], groupBy } = options;
  const topics = parseTopics([
    ...(file === undefined ? [] : await topicFile(file, options)),
    ...topic.map((text) => ({ text, place: "--topic" })),
  ]);
  const targets = merge(
    target.map((words) => ({ name: words[0], words })),
    "targets",
  );
  // Where a column makes the groups, a target is compared across them, as a topic is.
  return groupBy === undefined
    ? { topics, targets }
    : { topics: merge([...targets, ...topics], "topics"), targets: [] };
}
