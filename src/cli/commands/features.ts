import { resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { Command } from "commander";
import { type Configuration, isNetwork, type PipelineConfiguration } from "../../config/configuration.js";
import { quote, SenttwiError, UsageError } from "../../errors.js";
import { refuseUnwritable, writeWhole } from "../../io/bytes/write-whole.js";
import { type Post, placeOf } from "../../io/post.js";
import { libsvmText } from "../../io/writers/libsvm.js";
import { indexLabels, labelValues, nameLabels, sortLabels } from "../../labels.js";
import { withTrainingContext } from "../../library/train.js";
import { allExtractors } from "../../pipeline/apply.js";
import type { FittedFeatures } from "../../pipeline/classifier.js";
import { featureMatrix, fitFeatures } from "../../pipeline/features.js";
import { Document } from "../../text/document.js";
import { addInputOptions, type InputOptions, readPosts, refuseOverwritingInput } from "../input.js";
import { refuseLosingLabels } from "../keep-labels.js";
import { addConfigurationOptions, type ConfigurationOptions, readConfiguration } from "../options/configuration.js";
import { collect, examples, filesArgument, resourcesOption } from "../options/options.js";
import { withProgress } from "../terminal/progress.js";
import { note } from "../terminal/terminal.js";

interface Options extends InputOptions, ConfigurationOptions {
  readonly out: string;
  readonly names?: string;
  readonly fit?: readonly string[];
  readonly resources?: string;
}

function withOneMatrix(configuration: Configuration): PipelineConfiguration {
  const wayOut = "Choose a configuration such as logistic or senttwi-fm.";
  if ("ensemble" in configuration) throw new UsageError(`An ensemble has a matrix for each member.\n${wayOut}`);
  if (isNetwork(configuration))
    throw new UsageError(`The extractor "sequence" gives sequences, not a matrix.\n${wayOut}`);
  // No model is saved, and the columns' names are there to be read.
  const features = configuration.features.map((part) =>
    "keepRareTerms" in part ? { ...part, keepRareTerms: true } : part,
  );
  return { ...configuration, features };
}

async function readAll(files: readonly string[], options: Options): Promise<Post[]> {
  const batches: Post[][] = [];
  for await (const posts of readPosts(files, { ...options, times: false })) batches.push(posts);
  const posts = batches.flat();
  if (posts.length > 0) return posts;
  throw new SenttwiError(`${files.join(", ") || "standard input"}: there are no posts.\nName a file that has some.`);
}

/** Labels on a scale keep their values, and others count from 0. The posts of `--fit` see to it that two runs agree. */
function targetsOf(posts: readonly Post[], fitted: readonly Post[]): number[] {
  const spellings = posts.flatMap(({ label }) => label ?? []);
  const unlabelled = posts.find(({ label }) => label === undefined);
  if (spellings.length === 0) {
    note("No labels were found, so every row starts with 0. To choose their column, add --label-column.");
    return posts.map(() => 0);
  }
  if (unlabelled) {
    const place = placeOf(unlabelled.layout, unlabelled.place);
    throw new SenttwiError(`${place}: this post has no label, and LIBSVM text cannot say so.\nLabel it or remove it.`);
  }
  const known = fitted.flatMap(({ label }) => label ?? []);
  const labels = sortLabels(nameLabels(known.length > 0 ? known : spellings).values());
  const values = labelValues(labels) ?? [...labels.keys()];
  note(`Labels: ${labels.map((label, index) => `${values[index]} is ${quote(label)}`).join(", ")}.`);
  return Array.from(indexLabels(spellings, labels), (index) => values[index]);
}

function columnTable({ parts }: FittedFeatures, { features }: PipelineConfiguration): string {
  const names = parts.flatMap(({ type, fitted }, part) => {
    const source = features[part].file ?? features[part].name;
    const prefix = typeof source === "string" ? `${type} ${source}` : type;
    return allExtractors[type].columns(fitted).map((column) => `${prefix}\t${column}`);
  });
  return names.map((name, column) => `${column + 1}\t${name}\n`).join("");
}

async function writeFeatures(files: readonly string[], options: Options): Promise<void> {
  const { out, names, fit } = options;
  const configuration = withOneMatrix(await readConfiguration({ config: "logistic", ...options }));
  const lexicons = configuration.features.map(({ file }) => file as string | undefined);
  for (const path of [out, names]) {
    if (path !== "-") refuseOverwritingInput(path, [...files, ...(fit ?? []), options.config, ...lexicons]);
    if (path !== "-" && path !== undefined) await refuseUnwritable(path);
    await refuseLosingLabels(path);
  }
  if (names && resolve(names) === resolve(out)) throw new UsageError("--names and --out are one file.\nChoose two.");
  const posts = await readAll(files, options);
  const fitted = fit ? await readAll(fit, options) : posts;
  const targets = targetsOf(posts, fitted);
  const documents = posts.map(({ text }) => new Document(text));
  const fitDocuments = fit ? fitted.map(({ text }) => new Document(text)) : documents;
  await withTrainingContext({ resources: options.resources, jobs: 1 }, ({ resources }) =>
    withProgress(async (progress) => {
      const finished = (steps: number): void => progress("Fitting, extracting and writing", steps, 3);
      finished(0);
      const features = await fitFeatures({ documents: fitDocuments }, configuration, resources);
      finished(1);
      const matrix = featureMatrix(features, documents);
      finished(2);
      const text = libsvmText(matrix, targets);
      await (out === "-" ? pipeline(text, process.stdout, { end: false }) : writeWhole(out, text));
      if (names) await writeWhole(names, columnTable(features, configuration));
      note(`Wrote ${matrix.rowCount} rows of ${matrix.columnCount} columns.`);
    }),
  );
}

export const command: Command = addInputOptions(
  addConfigurationOptions(
    new Command("features")
      .description("write the feature matrix of a configuration (default: logistic) as LIBSVM text")
      .addArgument(filesArgument())
      .requiredOption("--out <file>", "the file to write, or - for standard output"),
  )
    .option("--fit <file>", "take the columns from these posts, such as the training set; may be repeated", collect)
    .option("--names <file>", "also write each column's index, extractor and name")
    .addOption(resourcesOption()),
)
  .addHelpText(
    "after",
    examples(
      "senttwi features train.csv --config senttwi-fm --out train.svm --names columns.tsv",
      "senttwi features test.csv --config senttwi-fm --fit train.csv --out test.svm",
    ),
  )
  .action(writeFeatures);
