import { fstatSync, statSync } from "node:fs";
import { type Command, InvalidArgumentError, Option } from "commander";
import { SenttwiError, UsageError } from "../errors.js";
import { type Drawn, drawnOf } from "../io/columns/drawn.js";
import { zoneNamed } from "../io/columns/zones.js";
import type { ReadOptions } from "../io/format.js";
import { formats } from "../io/formats/index.js";
import { addNotice, describeNotices, type Notices } from "../io/notices.js";
import { type Post, placeOf } from "../io/post.js";
import { readBatches } from "../io/read.js";
import { findMentions, type Target } from "../text/spans/mentions.js";
import { requireTargetColumn, type TargetOptions, targetIn } from "./options/targets.js";
import { note } from "./terminal/terminal.js";

export interface InputOptions extends ReadOptions, TargetOptions {
  /** Takes the messages about what is read, in place of standard error. */
  readonly tell?: (line: string) => void;
}

export interface InputExample {
  readonly id: string;
  readonly text: string;
  readonly label: string;
  readonly target?: Target;
  readonly drawn?: Drawn;
}

export function addInputOptions(command: Command): Command {
  const names = formats.map(({ name }) => name);
  const options = [
    new Option("--from <format>", "the format, if the content leaves doubt").choices(names),
    new Option("--encoding <name>", "such as latin1 (default: utf-8)"),
    new Option("--text-column <name>", "the text's column: a name, a number, or a dotted path into JSON"),
    new Option("--label-column <name>", "the label's column"),
    new Option("--id-column <name>", "the id's column"),
    new Option("--time-column <name>", "the time's column"),
    new Option("--date-order <order>", "how to read a date such as 03/04/2025").choices(["dmy", "mdy"]),
    new Option("--input-zone <name>", "the zone of times that name none, or one such as CST or IST").argParser(
      zoneName,
    ),
    new Option("--no-header", "the table's first row is a post"),
    new Option("--sheet <name>", "the sheet of an xlsx file"),
    new Option("--skip-broken", "leave broken records out and count them, instead of stopping"),
  ];
  for (const option of options) command.addOption(option.helpGroup("Input:"));
  return command;
}

/** A command whose output is made to be shared adds this option. `readPosts` then leaves private posts out without it. */
export const includePrivateOption = (): Option =>
  new Option("--include-private", "take an export's direct messages and other private posts too")
    .default(false, "they are left out")
    .helpGroup("Input:");

function zoneName(name: string): string {
  if (zoneNamed(name)) return name;
  throw new InvalidArgumentError("Give a name such as Asia/Kolkata, or an offset such as +05:30.");
}

/** The paths to read: standard input if there are none. */
export function inputPaths(files: readonly string[]): readonly string[] {
  if (files.length === 0 && process.stdin.isTTY) {
    throw new UsageError("There are no posts to read.\nName a file, pipe posts in, or give - to type them.");
  }
  if (files.indexOf("-") !== files.lastIndexOf("-")) throw new UsageError("Standard input (-) can be read only once.");
  return files.length > 0 ? files : ["-"];
}

/** The posts of the files, in batches. At the end, a message counts whatever was left out. */
export async function* readPosts(files: readonly string[], options: InputOptions): AsyncIterable<Post[]> {
  const notices: Notices = new Map();
  const { tell = note } = options;
  yield* readBatches(inputPaths(files), options, notices, tell);
  describeNotices(notices).forEach(tell);
}

/** The labelled posts of the files. `onPost` sees every post, with a label or without. */
export async function readExamples(
  files: readonly string[],
  options: InputOptions,
  onPost?: (post: Post) => void,
): Promise<InputExample[]> {
  const examples: InputExample[] = [];
  for await (const batch of exampleBatches(files, options, onPost))
    for (const { example } of batch) examples.push(example);
  return examples;
}

/** The same a batch at a time, each with the post that it was made from. */
export async function* exampleBatches(
  files: readonly string[],
  options: InputOptions,
  onPost?: (post: Post) => void,
): AsyncIterable<{ example: InputExample; post: Post }[]> {
  let count = 0;
  const unlabelled: Notices = new Map();
  const { targetColumn, target: given } = options;
  const fields = [...(options.fields ?? []), ...(targetColumn === undefined ? [] : [targetColumn])];
  const targetOf = (post: Post): Target | undefined => {
    const target = targetColumn === undefined ? given?.flat() : targetIn(post, targetColumn);
    if (target !== undefined && findMentions(post.text, target).length > 0) return target;
    const isAsked = given !== undefined || targetColumn !== undefined;
    if (isAsked) addNotice(unlabelled, "Posts that name no target, read as a whole", placeOf(post.layout, post.place));
    return undefined;
  };
  for await (const posts of readPosts(files, { ...options, fields, labels: "gold", times: false })) {
    if (count === 0) requireTargetColumn(posts, targetColumn);
    const batch = [];
    for (const post of posts) {
      const { id, text, label, layout, place } = post;
      onPost?.(post);
      if (label === undefined) addNotice(unlabelled, "Rows with no label, left out", placeOf(layout, place));
      else batch.push({ example: { id, text, label, target: targetOf(post), drawn: drawnOf(post) }, post });
    }
    count += batch.length;
    yield batch;
  }
  describeNotices(unlabelled).forEach(options.tell ?? note);
  if (count > 0) return;
  throw new SenttwiError(
    `${files.join(", ") || "standard input"}: there are no labelled posts.\n` +
      "Give each post a text and a label, or choose another --label-column.",
  );
}

/** Refuses an output that is one of the inputs, by whatever path. No `out` is standard output, as after ">>". */
export function refuseOverwritingInput(out: string | undefined, inputs: readonly (string | undefined)[]): void {
  const target = identify(out === undefined || out === "-" ? 1 : out);
  if (target === undefined) return;
  const input = ["-", ...inputs].find((path) => path !== undefined && identify(path === "-" ? 0 : path) === target);
  if (input === undefined) return;
  throw new UsageError(
    `${out === undefined ? "The output" : `--out ${out}`} would overwrite ${input === "-" ? "standard input" : `the input ${input}`}.\n` +
      "Write to another file.",
  );
}

/** What all paths and descriptors of one regular file share. */
function identify(file: string | number): string | undefined {
  try {
    const stats = typeof file === "number" ? fstatSync(file, { bigint: true }) : statSync(file, { bigint: true });
    return stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
  } catch {
    return undefined;
  }
}
