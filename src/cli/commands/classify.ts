import { Command, Option } from "commander";
import { UsageError } from "../../errors.js";
import { describeNotices } from "../../io/notices.js";
import { chooseDestination } from "../classify/destination.js";
import { outputNames } from "../classify/outputs.js";
import { hasSentenceRows } from "../classify/rows.js";
import { classifyAll, type Summary } from "../classify/run.js";
import { addInputOptions, type InputOptions, inputPaths, refuseOverwritingInput } from "../input.js";
import { refuseLosingLabels } from "../keep-labels.js";
import {
  addFallbackOptions,
  type ModelOptions,
  modelFiles,
  modelOption,
  openModel,
  wordsOption,
} from "../options/model.js";
import { collect, examples, filesArgument, jobsOption, quickestJobs } from "../options/options.js";
import { targetColumnOption, targetOption } from "../options/targets.js";
import { withProgress } from "../terminal/progress.js";
import { note, percent } from "../terminal/terminal.js";

interface Options extends InputOptions, ModelOptions {
  readonly text?: readonly string[];
  readonly out?: string;
  readonly to?: string;
  readonly explain?: boolean;
  readonly sentences?: boolean;
  readonly keepFormulas?: boolean;
  readonly jobs?: number;
}

export const command: Command = addInputOptions(
  new Command("classify")
    .description("label posts")
    .addArgument(filesArgument())
    .option("--text <post>", "a post to label; may be repeated", collect)
    .addOption(modelOption())
    .addOption(wordsOption())
    .option("--out <file>", "write to a file, in the format of its extension")
    .addOption(
      new Option("--to <format>", "by default a table on a terminal, and jsonl in a pipe").choices(outputNames),
    )
    .option("--explain", "add what each word contributes")
    .option("--sentences", "label each sentence too; a table then has a row for each")
    .addOption(targetOption("add the sentiment toward this thing"))
    .addOption(targetColumnOption())
    .option("--keep-formulas", "do not guard cells that a spreadsheet would run, such as =1+1")
    .addOption(jobsOption(quickestJobs)),
)
  .addHelpText(
    "after",
    examples(
      'senttwi classify --text "not bad at all" --explain',
      "senttwi classify posts.csv --out labelled.xlsx",
      "senttwi classify reviews.csv --target screen --target battery,charger --out labelled.csv",
      "senttwi classify tweets.jsonl.gz --out labelled.jsonl",
      "senttwi classify reviews.json --text-column review.body --model mine.senttwi",
      "senttwi classify posts.csv --model deep --out labelled.csv",
      "senttwi classify posts.csv --fallback deep",
      "tail -f stream.jsonl | senttwi classify",
    ),
  )
  .action(classify);

addFallbackOptions(command);

async function classify(files: readonly string[], options: Options): Promise<void> {
  const { text: texts = [], explain = false, keepFormulas = false, jobs } = options;
  const paths = texts.length > 0 && files.length === 0 ? [] : inputPaths(files);
  const destination = chooseDestination(options);
  refuseOverwritingInput(options.out, [...paths, ...modelFiles(options)]);
  // In that format, nothing tells results from true labels.
  if (destination.to !== "semeval") await refuseLosingLabels(options.out);
  const { sentences: hasSentences, target: targets, targetColumn } = options;
  if (destination.to === "semeval" && (targets || targetColumn !== undefined)) {
    throw new UsageError("The semeval format has no place for targets.\nChoose another with --to, such as tsv.");
  }
  if (paths.length === 0 && targetColumn !== undefined) {
    throw new UsageError("--text has no columns.\nName its target with --target.");
  }
  const asked = { isExplained: explain, hasSentences, targets, targetColumn };
  const model = await openModel(options);
  const run = {
    texts,
    paths,
    options,
    model,
    jobs,
    ...asked,
    guardsFormulas: !keepFormulas,
    destination,
    onChoice: note,
  };
  try {
    // Results that scroll by are progress enough.
    const summary = await (destination.screen
      ? classifyAll(run)
      : withProgress((progress) => classifyAll(run, progress)));
    if (paths.length > 0 || targets || summary.counts.has(undefined))
      note(describe(summary, hasSentenceRows(asked, destination.to) ? "sentence" : "post"));
  } finally {
    // After a failure, a live stream would keep the process waiting.
    if (paths.includes("-")) process.stdin.destroy();
  }
}

function describe({ counts, notices }: Summary, unit: string): string {
  const total = [...counts.values()].reduce((sum, count) => sum + count, 0);
  const shares = [...counts]
    .filter(([, count]) => count > 0)
    .map(([label, count]) => `${count} ${label ?? "rejected"} (${percent(count / total)}%)`);
  const posts = `${total} ${unit}${total === 1 ? "" : "s"}${total > 0 ? `: ${shares.join(", ")}` : ""}`;
  return [posts, ...describeNotices(notices)].join("\n");
}
