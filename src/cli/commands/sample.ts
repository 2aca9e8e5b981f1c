import { Command, Option } from "commander";
import { SenttwiError, UsageError } from "../../errors.js";
import { refuseUnwritable, writeWhole } from "../../io/bytes/write-whole.js";
import { drawOrder, headSize } from "../../labelling/draw.js";
import { type Entry, spellEntries, tableFormat } from "../../labelling/label-table.js";
import type { PlainPost } from "../../labelling/protocol.js";
import { limits } from "../../limits.js";
import { formatPosts } from "../../pages/format.js";
import {
  addInputOptions,
  type InputOptions,
  includePrivateOption,
  readExamples,
  readPosts,
  refuseOverwritingInput,
} from "../input.js";
import { refuseLosingWork } from "../keep-labels.js";
import { ownBaseOption } from "../options/base.js";
import { modelOption } from "../options/model.js";
import { collect, examples, filesArgument, seedOption, wholeNumber } from "../options/options.js";
import { withProgress } from "../terminal/progress.js";
import { note, printable } from "../terminal/terminal.js";

interface Options extends InputOptions {
  readonly size: number;
  readonly for: "measuring" | "training";
  readonly labelled?: readonly string[];
  readonly model?: string;
  readonly base?: string;
  readonly out?: string;
  readonly seed: number;
}

async function chooseForTraining(
  order: readonly PlainPost[],
  { size, labelled, model, base, seed }: Options,
): Promise<PlainPost[]> {
  const { chooseAtOnce } = await import("../../labelling/choose-at-once.js");
  const known = labelled ? await readExamples(labelled, {}) : [];
  return withProgress((progress) => chooseAtOnce(order, size, known, { model, base, seed }, progress));
}

async function sample(files: readonly string[], options: Options): Promise<void> {
  const { size, out = "-", labelled = [], model, seed } = options;
  const isForTraining = options.for === "training";
  if (!isForTraining && ((model ?? options.base) !== undefined || labelled.length > 0)) {
    throw new UsageError("A random sample depends on no model and no labels.\nAdd --for training, or leave those out.");
  }
  if (isForTraining && size > limits.chosenPosts) {
    throw new UsageError(
      `--size ${size} is past the limit of ${limits.chosenPosts} for training.\nSo many can as well be random: leave out --for.`,
    );
  }
  const format = tableFormat(out, ["csv", "tsv", "jsonl", "xlsx"]);
  refuseOverwritingInput(out, [...files, ...labelled, model]);
  if (out !== "-") await Promise.all([refuseUnwritable(out), refuseLosingWork(out)]);

  const order = await drawOrder(
    readPosts(files, { ...options, times: false }),
    seed,
    isForTraining ? headSize + size : size,
  );
  if (order.length === 0) throw new SenttwiError(`${files.join(", ") || "standard input"}: there are no posts.`);
  const posts = isForTraining ? await chooseForTraining(order, options) : order;
  const entries = posts.map(
    (post): Entry => ({ ...post, label: "", mark: "", drawn: isForTraining ? "chosen" : "random" }),
  );
  const content = spellEntries(entries, format);
  if (out !== "-") await writeWhole(out, content);
  else process.stdout.write(process.stdout.isTTY ? printable(content as string) : (content as string));
  const count = posts.length < size ? `all ${formatPosts(posts.length)} that there are` : formatPosts(size);
  note(`${isForTraining ? "Chose" : "Drew"} ${count}. Fill in the column "label", from the top.`);
}

export const command: Command = addInputOptions(
  new Command("sample")
    .description("draw posts to label in a spreadsheet")
    .addArgument(filesArgument())
    .requiredOption("--size <n>", "how many posts", wholeNumber(1))
    .addOption(
      new Option(
        "--for <purpose>",
        "random posts, to measure with, or those that a model of the labels so far is least sure of",
      )
        .choices(["measuring", "training"])
        .default("measuring"),
    )
    .option(
      "--labelled <file>",
      "for training: the labels so far, to choose the next posts by; may be repeated",
      collect,
    )
    .addOption(modelOption("for training: the model to start from (default: the bundled model)"))
    .addOption(ownBaseOption("for training: what reads the posts"))
    .option("--out <file>", "a .csv, .tsv, .jsonl or .xlsx file (default: CSV on standard output)")
    .addOption(seedOption())
    .addOption(includePrivateOption()),
)
  .addHelpText(
    "after",
    examples(
      "senttwi sample posts.csv --size 400 --out sample.xlsx",
      "senttwi sample posts.csv --size 150 --for training --out first.csv",
      "senttwi sample posts.csv --size 150 --for training --labelled first.csv --out second.csv",
    ),
  )
  .action(sample);
