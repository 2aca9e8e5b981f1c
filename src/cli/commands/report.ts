import { setFlagsFromString } from "node:v8";
import { Command, Option } from "commander";
import { UsageError } from "../../errors.js";
import { Model } from "../../model/model.js";
import { formatPosts } from "../../pages/format.js";
import { summarise } from "../../report/summarise.js";
import { answers, countRemarks, offers, warnings } from "../../report/tables/sentences.js";
import { dateRange } from "../../report/time/date-range.js";
import { wallClock } from "../../report/time/wall-clock.js";
import type { Progress } from "../../work.js";
import { addInputOptions, includePrivateOption } from "../input.js";
import {
  addFallbackOptions,
  type ModelOptions,
  modelFiles,
  modelOption,
  modelTitle,
  openModel,
} from "../options/model.js";
import { collect, examples, filesArgument, seedOption, wholeNumber } from "../options/options.js";
import { targetColumnOption, targetOption } from "../options/targets.js";
import { postsOf, type ReportInputOptions, readSample, readSubjects, sourceName } from "../report/inputs.js";
import { nearWordsOf } from "../report/near-words.js";
import { planOutputs, writeOutput } from "../report/outputs.js";
import { withProgress } from "../terminal/progress.js";
import { note } from "../terminal/terminal.js";

interface Options extends ReportInputOptions, ModelOptions {
  readonly out?: readonly string[];
  readonly json?: boolean;
  readonly title?: string;
  readonly timeZone: string;
  readonly since?: string;
  readonly until?: string;
  readonly against?: string;
  readonly dedupe?: boolean;
  readonly ignoreLabels?: boolean;
  readonly posts: number;
  readonly seed: number;
}

/** A long pass leaves much garbage that has outlived a batch, and V8 would let the heap grow fourfold before it sweeps. */
function sweepingWhenLong(progress: Progress): Progress {
  let isLong = false;
  return (stage, done, total) => {
    if (!isLong && done > 30_000) setFlagsFromString("--heap-growing-percent=50");
    isLong ||= done > 30_000;
    progress(stage, done, total);
  };
}

async function report(files: string[], options: Options): Promise<void> {
  const { labelled, against, topics } = options;
  for (const [name, path] of Object.entries({ labelled, against, topics })) {
    if (path === "-") throw new UsageError(`--${name} takes a file, not standard input.`);
  }
  const outputs = await planOutputs(options, [...files, labelled, against, topics, ...modelFiles(options)]);
  const clock = wallClock(options.timeZone);
  const range = dateRange(options, clock);
  const subjects = await readSubjects(options);
  const model = await openModel(options);
  const sample = labelled === undefined ? undefined : await readSample(labelled, options);
  // With a sample of its own, --label-column is about that file.
  const labelColumn = sample ? undefined : options.labelColumn;
  const guesses = new Set<string>();
  const isLabelSought = !sample && labelColumn === undefined && !options.ignoreLabels;
  const onGuess = isLabelSought ? (column: string) => void guesses.add(column) : undefined;
  const data = await withProgress(async (progress) =>
    summarise(postsOf(files, { ...options, labelColumn }, onGuess), model, {
      ...options,
      ...subjects,
      clock,
      range,
      source: sourceName(files),
      modelName: modelTitle(options),
      posts: outputs.some(({ kind }) => kind === "page") ? options.posts : 0,
      labelled: sample,
      needsLabels: labelColumn !== undefined,
      guesses,
      against:
        against === undefined
          ? undefined
          : { source: sourceName([against]), batches: postsOf([against], { ...options, labelColumn: undefined }) },
      nearWords: subjects.topics.length > 0 ? await nearWordsOf(model) : undefined,
      explainer: model instanceof Model ? model : undefined,
      progress: sweepingWhenLong(progress),
    }),
  );
  for (const output of outputs) await writeOutput(output, data);
  [...countRemarks(data), ...warnings(data), ...answers(data), ...offers(data)].forEach(note);
  const written = outputs.map(({ path }) => (path === "-" ? "the report" : path));
  note(`Wrote ${new Intl.ListFormat("en-GB").format(written)}, on ${formatPosts(data.count)}.`);
}

export const command: Command = addInputOptions(
  new Command("report")
    .description("write a page or a workbook: how people feel, about what, and whether it is changing")
    .addArgument(filesArgument())
    .option("--out <file>", "an .html page (default: report.html), .xlsx, .json, or -; may be repeated", collect)
    .option("--json", "print the report's numbers as one JSON object")
    .option("--group-by <column>", "compare the values of this column, or dotted path into JSON")
    .option("--topic <name=word,...>", "a topic and the words that name it; may be repeated", collect)
    .option("--topics <file>", "a file of topics, one a line")
    .addOption(targetOption("compare the sentiment toward this brand or thing"))
    .addOption(targetColumnOption())
    .option("--since <date>", "only posts from this day or time on, compared with those before")
    .option("--until <date>", "only posts up to and including this day or time")
    .option("--against <file>", "say what changed since the posts of this file")
    .option("--dedupe", "keep one of each post's retweets, copies and near copies")
    .addOption(includePrivateOption())
    .option("--labelled <file>", "a labelled sample, by which to correct the shares for the model's errors")
    .option("--random-sample", "the labelled posts were drawn at random from these, which narrows the intervals")
    .addOption(
      new Option("--ignore-labels", "pass over the posts' column called label or gold").conflicts([
        "labelled",
        "labelColumn",
        "randomSample",
      ]),
    )
    .option("--title <text>", "the page's heading")
    .option("--time-zone <name>", "whose days and hours to count in, such as Europe/Vienna", "UTC")
    .option("--posts <n>", "the most posts to list; 0 leaves their texts out of the page", wholeNumber(0), 20_000)
    .addOption(modelOption())
    .addOption(seedOption()),
)
  .addHelpText(
    "after",
    examples(
      "senttwi report posts.csv --group-by brand --time-zone America/Chicago",
      "senttwi report posts.csv --group-by brand --topic bags=bag,luggage --out summary.xlsx",
      "senttwi report posts.csv --target @united --target @JetBlue",
      "senttwi report this-week.csv --against last-week.csv --dedupe",
      "senttwi report posts.csv --labelled sample.csv --random-sample",
    ),
  )
  .action(report);

addFallbackOptions(command);
