import { setFlagsFromString } from "node:v8";
import { Command, InvalidArgumentError, Option } from "commander";
import { UsageError } from "../../errors.js";
import { limits } from "../../limits.js";
import type { AsyncModel } from "../../model/async-model.js";
import { ModelPair } from "../../model/fallback.js";
import { Model } from "../../model/model.js";
import { formatPosts } from "../../pages/format.js";
import { summarise } from "../../report/summarise.js";
import { deepHint, overview } from "../../report/tables/overview.js";
import { answers, countRemarks, offers, warnings } from "../../report/tables/sentences.js";
import { dateRange } from "../../report/time/date-range.js";
import { wallClock } from "../../report/time/wall-clock.js";
import type { Progress } from "../../work.js";
import { addInputOptions, includePrivateOption } from "../input.js";
import {
  addFallbackOptions,
  isOnDeep,
  type ModelOptions,
  modelFiles,
  modelOption,
  modelTitle,
  openModel,
} from "../options/model.js";
import {
  collect,
  examples,
  filesArgument,
  jobsOption,
  quickestJobs,
  seedOption,
  wholeNumber,
} from "../options/options.js";
import { targetColumnOption, targetOption } from "../options/targets.js";
import { deepByDefault, embedderFor, fromThemesOption, readThemes } from "../options/themes.js";
import { postsOf, previewOf, type ReportInputOptions, readSample, readSubjects, sourceName } from "../report/inputs.js";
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
  readonly themes?: number | true;
  readonly fromThemes?: string;
  readonly without?: readonly string[];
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

/** Only a quick model of our own finds the deciding words of thousands of posts. */
function explainerOf(model: AsyncModel): AsyncModel | undefined {
  const first = model instanceof ModelPair ? model.first : model;
  return first instanceof Model && !isOnDeep(first) ? first : undefined;
}

async function report(files: string[], given: Options): Promise<void> {
  const hasThemes = given.themes !== undefined || given.fromThemes !== undefined;
  const options = hasThemes || given.without ? deepByDefault(given) : given;
  const { labelled, against, topics, fromThemes } = options;
  for (const [name, path] of Object.entries({ labelled, against, topics })) {
    if (path === "-") throw new UsageError(`--${name} takes a file, not standard input.`);
  }
  if (fromThemes !== undefined && typeof options.themes === "number") {
    throw new UsageError("The themes of --from-themes have their number already.\nLeave out --themes.");
  }
  const outputs = await planOutputs(options, [...files, labelled, against, topics, fromThemes, ...modelFiles(options)]);
  const clock = wallClock(options.timeZone);
  const range = dateRange(options, clock);
  const subjects = await readSubjects(options);
  const saved = fromThemes === undefined ? undefined : await readThemes(fromThemes);
  const model = await openModel(options);
  if (options.without && !hasThemes && !isOnDeep(model)) {
    throw new UsageError(
      "--without needs the deep model's signals for every post.\nGive --model deep, or add --themes.",
    );
  }
  const sample = labelled === undefined ? undefined : await readSample(labelled, options);
  // With a sample of its own, --label-column is about that file.
  const labelColumn = sample ? undefined : options.labelColumn;
  const guesses = new Set<string>();
  const isLabelSought = !sample && labelColumn === undefined && !options.ignoreLabels;
  const onGuess = isLabelSought ? (column: string) => void guesses.add(column) : undefined;
  const count = typeof options.themes === "number" ? options.themes : undefined;
  const themes = hasThemes ? { count, saved, embedder: await embedderFor(model, options) } : undefined;
  const isSlow = hasThemes || explainerOf(model) === undefined || options.fallback !== undefined;
  const preview = isSlow ? await previewOf(files, against, options, hasThemes && !saved) : undefined;
  const data = await withProgress(async (progress) =>
    summarise(postsOf(files, { ...options, labelColumn }, onGuess), model, {
      ...options,
      ...subjects,
      clock,
      range,
      source: sourceName(files),
      modelName: modelTitle(options),
      posts: outputs.some(({ kind }) => kind === "page") ? options.posts : 0,
      quotes: options.posts > 0,
      labelled: sample,
      needsLabels: labelColumn !== undefined,
      guesses,
      against:
        against === undefined
          ? undefined
          : { source: sourceName([against]), batches: postsOf([against], { ...options, labelColumn: undefined }) },
      themes,
      preview,
      nearWords: subjects.topics.length > 0 ? await nearWordsOf(model) : undefined,
      explainer: explainerOf(model),
      progress: sweepingWhenLong(progress),
    }),
  );
  for (const output of outputs) await writeOutput(output, data);
  const lines = [
    ...countRemarks(data),
    ...warnings(data),
    ...overview(data),
    ...answers(data),
    ...offers(data),
    deepHint(data),
  ];
  for (const line of lines) if (line) note(line);
  const written = outputs.map(({ path }) => (path === "-" ? "the report" : path));
  note(`Wrote ${new Intl.ListFormat("en-GB").format(written)}, on ${formatPosts(data.count)}.`);
}

const signals = ["promotional", "abusive", "sarcastic", "complaint", "request", "urgent"];

function parseSignals(value: string, earlier: readonly string[] = []): string[] {
  const names = value.split(",").map((name) => name.trim().toLowerCase());
  if (names.every((name) => signals.includes(name))) return [...earlier, ...names];
  throw new InvalidArgumentError(`Give one of: ${signals.join(", ")}.`);
}

function parseThemeCount(value: string): number {
  if (/^\d+$/.test(value)) return wholeNumber(2, limits.themes)(value);
  throw new InvalidArgumentError("Give a number of themes, or name the files before --themes.");
}

export const command: Command = addInputOptions(
  new Command("report")
    .description("write a page or a workbook: how people feel, about what, and whether it is changing")
    .addArgument(filesArgument())
    .option("--out <file>", "an .html page (default: report.html), .xlsx, .json, or -; may be repeated", collect)
    .option("--json", "print the report's numbers as one JSON object")
    .option("--group-by <column>", "compare the values of this column, or dotted path into JSON")
    .option("--themes [n]", "find what the posts are about, with the deep model; n is how many themes", parseThemeCount)
    .addOption(fromThemesOption())
    .option(
      "--without <signal>",
      "leave out posts with this signal of the deep model, such as promotional",
      parseSignals,
    )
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
    .addOption(jobsOption(quickestJobs))
    .addOption(seedOption()),
)
  .addHelpText(
    "after",
    examples(
      "senttwi report posts.csv --group-by brand --time-zone America/Chicago",
      "senttwi report posts.csv --group-by brand --topic bags=bag,luggage --out summary.xlsx",
      "senttwi report posts.csv --group-by brand --themes --without promotional",
      "senttwi report posts.csv --target @united --target @JetBlue",
      "senttwi report this-week.csv --against last-week.csv --dedupe",
      "senttwi report posts.csv --labelled sample.csv --random-sample",
    ),
  )
  .action(report);

addFallbackOptions(command);
