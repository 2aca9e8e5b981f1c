import { basename, extname } from "node:path";
import { Command } from "commander";
import { SenttwiError, UsageError } from "../../errors.js";
import { refuseUnwritable, writeWhole } from "../../io/bytes/write-whole.js";
import type { AsyncModel } from "../../model/async-model.js";
import { evaluateAsync } from "../../model/evaluate.js";
import { formatPosts } from "../../pages/format.js";
import { type ReportOptions, reportHtml, summarise } from "../../report/summarise.js";
import { withGroups } from "../../report/with-groups.js";
import { addInputOptions, type InputOptions, readExamples, readPosts, refuseOverwritingInput } from "../input.js";
import {
  addFallbackOptions,
  type ModelOptions,
  modelFiles,
  modelOption,
  modelTitle,
  openModel,
} from "../options/model.js";
import { examples, filesArgument, seedOption, wholeNumber } from "../options/options.js";
import { withProgress } from "../terminal/progress.js";
import { note, printable } from "../terminal/terminal.js";

interface Options extends InputOptions, ModelOptions {
  readonly out: string;
  readonly groupBy?: string;
  readonly title?: string;
  readonly timeZone: string;
  readonly labelled?: string;
  readonly randomSample?: boolean;
  readonly posts: number;
  readonly seed: number;
}

/** Names the input without its folders, since a report is passed on. */
function sourceName(files: readonly string[]): string {
  const names = (files.length > 0 ? files : ["-"]).map((file) => (file === "-" ? "standard input" : basename(file)));
  return names.length > 3 ? `${names[0]} and ${names.length - 1} more files` : names.join(", ");
}

async function scoreSample(file: string, model: AsyncModel, options: Options): Promise<ReportOptions["labelled"]> {
  const sample = await readExamples([file], {
    ...options,
    from: undefined,
    idColumn: undefined,
    timeColumn: undefined,
  });
  try {
    return { source: sourceName([file]), confusion: (await evaluateAsync(model, sample)).confusion.matrix };
  } catch (error) {
    throw error instanceof SenttwiError ? new SenttwiError(`${file}: ${error.message}`) : error;
  }
}

async function report(files: string[], options: Options): Promise<void> {
  const { out, groupBy, labelled } = options;
  refuseOverwritingInput(out, [...files, labelled, ...modelFiles(options)]);
  if (!/^(\.x?html?)?$/i.test(extname(out))) {
    throw new UsageError(`--out ${out}: a report is an HTML page.\nGive a name that ends in .html.`);
  }
  if (labelled === "-") throw new UsageError("--labelled takes a file, not standard input.");
  if (out !== "-") await refuseUnwritable(out);
  const model = await openModel(options);
  const source = sourceName(files);
  // With a sample of its own, --label-column is about that file.
  const labelColumn = labelled === undefined ? options.labelColumn : undefined;
  const posts = readPosts(files, { ...options, labelColumn });
  const data = await withProgress(async (progress) =>
    summarise(groupBy === undefined ? posts : withGroups(posts, groupBy), model, {
      ...options,
      title: options.title ?? `Sentiment in ${source}`,
      source,
      modelName: modelTitle(options),
      labelled: labelled === undefined ? undefined : await scoreSample(labelled, model, options),
      isRandom: options.randomSample ?? false,
      needsLabels: labelColumn !== undefined,
      progress,
    }),
  );
  const html = await reportHtml(data);
  if (out === "-") process.stdout.write(process.stdout.isTTY ? printable(html) : html);
  else await writeWhole(out, html);
  if (data.unusedLabels) note(`The labels that came with the posts are not used. ${data.unusedLabels}`);
  if (typeof data.check?.corrected === "string") note(`The shares are not corrected: ${data.check.corrected}.`);
  note(`Wrote ${out === "-" ? "the report" : out}, on ${formatPosts(data.count)}.`);
}

export const command: Command = addInputOptions(
  new Command("report")
    .description("write one self-contained page: how people feel, about what, and whether it is changing")
    .addArgument(filesArgument())
    .option("--out <file>", "the page to write, or - for standard output", "report.html")
    .option("--group-by <column>", "compare the values of this column, or dotted path into JSON")
    .option("--title <text>", "the page's heading")
    .option("--time-zone <name>", "whose days and hours to count in, such as Europe/Vienna", "UTC")
    .option("--labelled <file>", "a labelled sample, by which to correct the shares for the model's errors")
    .option("--random-sample", "the labelled posts were drawn at random from these, which narrows the intervals")
    .option("--posts <n>", "the most posts to list; 0 leaves their texts out of the page", wholeNumber(0), 20_000)
    .addOption(modelOption())
    .addOption(seedOption()),
)
  .addHelpText(
    "after",
    examples(
      "senttwi report posts.csv --out report.html",
      "senttwi report posts.csv --group-by brand --time-zone America/Chicago",
      "senttwi report posts.csv --labelled sample.csv --random-sample",
    ),
  )
  .action(report);

addFallbackOptions(command);
