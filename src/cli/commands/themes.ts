import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { Command, Option } from "commander";
import { SenttwiError, UsageError } from "../../errors.js";
import { holdPipes } from "../../io/bytes/bytes.js";
import { refuseUnwritable, writeWhole } from "../../io/bytes/write-whole.js";
import { describeNotices } from "../../io/notices.js";
import { readBatches } from "../../io/read.js";
import { limits } from "../../limits.js";
import { type AsyncModel, textOf } from "../../model/async-model.js";
import { isBlank } from "../../text/blank.js";
import { ThemeTally } from "../../themes/tally.js";
import { type Models, ThemedModel, themeSample } from "../../themes/themed-model.js";
import { saveThemes, spellThemes } from "../../themes/themes-file.js";
import type { Progress } from "../../work.js";
import { chooseDestination, type Destination } from "../classify/destination.js";
import { outputNames } from "../classify/outputs.js";
import { classifyAll } from "../classify/run.js";
import {
  addInputOptions,
  type InputOptions,
  includePrivateOption,
  inputPaths,
  refuseOverwritingInput,
} from "../input.js";
import { refuseLosingLabels } from "../keep-labels.js";
import {
  addTransformerOptions,
  type ModelOptions,
  modelFiles,
  modelKinds,
  modelOption,
  openModel,
} from "../options/model.js";
import { examples, filesArgument, jobsOption, quickestJobs, seedOption, wholeNumber } from "../options/options.js";
import { deepByDefault, embedderFor, fromThemesOption, readThemes } from "../options/themes.js";
import { withProgress } from "../terminal/progress.js";
import { note, print, printJson } from "../terminal/terminal.js";
import { themeList } from "../terminal/theme-list.js";

interface Options extends InputOptions, ModelOptions {
  readonly count?: number;
  readonly out?: string;
  readonly to?: string;
  readonly json?: boolean;
  readonly save?: string;
  readonly fromThemes?: string;
  readonly keepFormulas?: boolean;
  readonly seed: number;
}

const stage = "Posts read";

/** Reads the posts once, to count them and to draw those that the themes are fitted on. */
async function fit(paths: readonly string[], models: Models, options: Options, progress: Progress) {
  await holdPipes(paths);
  const sample = themeSample(options.seed);
  let total = 0;
  for await (const posts of readBatches(paths, { ...options, times: false }, new Map())) {
    total += posts.length;
    for (const post of posts) if (!isBlank(post.text)) sample.offer(post);
  }
  const fitting = { ...options, progress: (_: string, done: number) => progress(stage, done, total) };
  return { themed: await ThemedModel.fit(models, sample.items(), fitting), total };
}

/** Saved themes may have been renamed by hand, and last week's are needed to compare with. */
async function refuseReplacing(save: string, out: string | undefined): Promise<void> {
  if (save === "-" || (out !== undefined && resolve(out) === resolve(save))) {
    throw new UsageError("--save needs a file of its own.\nName one, such as themes.json.");
  }
  await refuseUnwritable(save);
  if ((await readFile(save).catch(() => "")).length === 0) return;
  throw new SenttwiError(
    `${save} is there already.\nTo use its themes, give it to --from-themes. To replace it, delete it first.`,
  );
}

const nowhere: Destination = {
  to: "jsonl",
  screen: undefined,
  async write(chunks) {
    for await (const _ of chunks);
  },
};

async function themes(files: readonly string[], given: Options): Promise<void> {
  const options = deepByDefault(given);
  const { out, to, json, save, fromThemes } = options;
  const paths = inputPaths(files);
  const isOnStdout = out === undefined || out === "-";
  if (json && isOnStdout && (out ?? to) !== undefined) {
    throw new UsageError("--json takes standard output for the themes.\nName a file for the records with --out.");
  }
  // On a terminal, thousands of records would scroll the themes away.
  const hasRecords = (out ?? to) !== undefined || !(json || process.stdout.isTTY);
  const destination = hasRecords ? chooseDestination(options) : nowhere;
  for (const path of [out, save]) refuseOverwritingInput(path, [...paths, fromThemes, ...modelFiles(options)]);
  if (!isOnStdout) await refuseUnwritable(out);
  if (destination.to !== "semeval") await refuseLosingLabels(out);
  if (save !== undefined) await refuseReplacing(save, out);
  const saved = fromThemes === undefined ? undefined : await readThemes(fromThemes);
  const model = await openModel(options);
  const models = { model, embedder: await embedderFor(model, options) };

  const { tally, notices } = await withProgress(async (progress) => {
    const { themed, total } = saved
      ? { themed: await ThemedModel.open(models, saved), total: undefined }
      : await fit(paths, models, options, progress);
    if (save !== undefined) await writeWhole(save, spellThemes(saveThemes(themed.themes)));
    const tally = new ThemeTally(themed.themes, model.labels);
    const tallying: AsyncModel = {
      labels: model.labels,
      async classifyAsync(inputs) {
        const all = [...inputs];
        const predictions = await themed.classifyAsync(all);
        predictions.forEach((prediction, at) => tally.add(textOf(all[at]), prediction));
        return predictions;
      },
    };
    // The tally takes the posts in order. The deep model has threads of its own.
    const run = { texts: [], paths, options, model: tallying, jobs: 1, destination, onChoice: note };
    const { notices } = await classifyAll(
      { ...run, isExplained: false, hasTheme: true, guardsFormulas: !options.keepFormulas },
      (_, __, counted) => progress(stage, themed.encoded, total ?? counted),
    );
    return { tally, notices };
  }).finally(() => paths.includes("-") && process.stdin.destroy());

  describeNotices(notices).forEach(note);
  const found = tally.result();
  if (json) printJson(found);
  else (hasRecords && isOnStdout ? note : print)(themeList(found.themes, found.other));
  if (!hasRecords && !json) note("To get each post's theme, add --out themed.csv.");
}

export const command: Command = addInputOptions(
  new Command("themes")
    .description("find what posts are about, and add each one's theme")
    .addArgument(filesArgument())
    .option("--count <n>", "how many themes (default: what suits the posts, 5 to 20)", wholeNumber(2, limits.themes))
    .option("--out <file>", "write the posts with their themes, in the format of its extension")
    .addOption(new Option("--to <format>", "the posts' format; by default jsonl in a pipe").choices(outputNames))
    .option("--json", "print the themes as one JSON object")
    .option("--save <file>", "write the themes to a new JSON file, to edit and to use again")
    .addOption(fromThemesOption().conflicts(["count", "save"]))
    .addOption(modelOption(`what gives the labels: ${modelKinds} (default: deep)`))
    .option("--keep-formulas", "do not guard cells that a spreadsheet would run, such as =1+1")
    .addOption(includePrivateOption())
    .addOption(jobsOption(quickestJobs))
    .addOption(seedOption()),
)
  .addHelpText(
    "after",
    examples(
      "senttwi themes posts.csv",
      "senttwi themes posts.csv --count 10 --out themed.xlsx --save themes.json",
      "senttwi themes next-week.csv --from-themes themes.json --out themed.csv",
    ),
  )
  .action(themes);

addTransformerOptions(command);
