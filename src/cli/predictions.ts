import { Option } from "commander";
import { quote, quoteAll, SenttwiError } from "../errors.js";
import { matchPredictions, type Row } from "../experiments/match-predictions.js";
import { fieldOf } from "../io/columns/columns.js";
import { requiredField } from "../io/columns/fields.js";
import type { Post } from "../io/post.js";
import { nameLabels, sortLabels } from "../labels.js";
import { type AsyncModel, batchesOf } from "../model/async-model.js";
import { sureness } from "../model/fallback.js";
import { type InputExample, type InputOptions, readExamples } from "./input.js";
import { type PredictionOptions, readPredictions, rowOf } from "./prediction-file.js";
import { withProgress } from "./terminal/progress.js";
import { note } from "./terminal/terminal.js";

// The two sides of a score: gold rows, and what a model or a file predicts for them.

export interface Gold {
  /** With those that have no label, which a file of predictions may have too. */
  readonly rows: readonly Row[];
  readonly labelled: readonly (InputExample & Row & { readonly group?: string })[];
}

export interface Predictions {
  /** The model or file, for a message. */
  readonly name: string;
  /** All of a model's labels. */
  readonly labels?: readonly string[];
  /** One for each labelled gold row. */
  readonly rows: readonly { readonly label: string; readonly confidence?: number }[];
}

export const predictionColumnOption = (): Option =>
  new Option("--prediction-column <name>", "the predicted label's column, if its name leaves doubt");

export async function readGold(
  files: readonly string[],
  options: InputOptions & { readonly groupBy?: string },
): Promise<Gold> {
  const { groupBy } = options;
  const rows: Row[] = [];
  const groups: (string | undefined)[] = [];
  let first: Post | undefined;
  const examples = await readExamples(
    files,
    { ...options, fields: [...(options.fields ?? []), ...(groupBy === undefined ? [] : [groupBy])] },
    (post) => {
      first ??= post;
      rows.push(rowOf(post));
      if (groupBy !== undefined && post.label !== undefined) groups.push(fieldOf(post, groupBy));
    },
  );
  // Some JSON records may leave the field out, but not all.
  if (groupBy !== undefined && groups.every((group) => group === undefined))
    requiredField(first as Post, groupBy, "--group-by");
  const places = rows.filter(({ label }) => label !== undefined).map(({ place }) => place);
  return {
    rows,
    labelled: examples.map((example, index) => ({ ...example, place: places[index], group: groups[index] })),
  };
}

interface ModelRow {
  readonly label: string;
  readonly confidence: number;
  readonly sureness: number;
}

/** `source` is what the call names the model by. */
export async function modelPredictions(
  model: AsyncModel,
  source: string,
  gold: Gold,
): Promise<Omit<Predictions, "rows"> & { readonly rows: readonly ModelRow[] }> {
  const rows: ModelRow[] = [];
  const predictions = { name: source === "bundled" ? "the bundled model" : source, labels: model.labels, rows };
  // Other labels are refused now, and not after a transformer's minutes.
  alignLabels(gold, [predictions]);
  let unreadable = 0;
  await withProgress(async (progress) => {
    for (const batch of batchesOf(gold.labelled, 2 ** 16)) {
      progress("posts", rows.length, gold.labelled.length);
      for (const prediction of await model.classifyAsync(batch)) {
        const { label, scores } = prediction;
        if (prediction.unreadable) unreadable++;
        rows.push({ label, confidence: scores[label], sureness: sureness(prediction) });
      }
    }
  });
  if (unreadable > 0) note(`Posts rejected as not in English, scored all the same: ${unreadable}`);
  return predictions;
}

export async function filePredictions(path: string, gold: Gold, options: PredictionOptions): Promise<Predictions> {
  const name = path === "-" ? "standard input" : path;
  const all = await readPredictions(path, options);
  const matches = matchPredictions(gold.rows, all, name);
  const unused = all.length - new Set(matches).size;
  if (unused > 0) note(`Predictions without a labelled post, left out: ${unused}`);
  // Language models answer "Negative." and the like.
  const bare = (label: string): string => label.normalize("NFKC").replace(/(?<=\p{L})\.$/u, "");
  const isGoldBare = gold.labelled.every(({ label }) => bare(label) === label);
  const rows = matches.map(({ label, confidence, place }) => {
    if (label !== undefined) return { label: isGoldBare ? bare(label) : label, confidence };
    throw new SenttwiError(`${place}: the prediction is empty.\nGive every post a label.`);
  });
  return { name, rows };
}

/** Gold labels and predictions as indices into one list of labels, whatever their spellings. */
export function alignLabels(
  { labelled }: Gold,
  sides: readonly Predictions[],
): { labels: readonly string[]; truth: Int32Array; predicted: Int32Array[] } {
  const spelt = (rows: Predictions["rows"]): string[] => [...new Set(rows.map(({ label }) => label))];
  const golden = spelt(labelled);
  const offered = sides.map((side) => side.labels ?? spelt(side.rows));
  for (const own of offered) {
    // Each call refuses a side that has only 0 and 1, where the other has words of polarity.
    nameLabels(golden, own);
    nameLabels(own, golden);
  }
  const names = nameLabels([...offered.flat(), ...golden]);
  const labels = sortLabels(names.values());
  const indices = new Map([...names].map(([spelling, name]) => [spelling, labels.indexOf(name)]));
  const indexOf = (label: string): number => indices.get(label) as number;
  const wanted = new Set(golden.map(indexOf));
  for (const [index, side] of sides.entries()) {
    const own = new Set(offered[index].map(indexOf));
    const strangers = labelled.filter(({ label }) => !own.has(indexOf(label)));
    // A file need not predict every label, but one that predicts none of them names its labels in another way.
    if (strangers.length >= (side.labels ? 1 : labelled.length) && (side.labels || golden.length > 1)) {
      throw new SenttwiError(
        `${strangers[0].place}: the label ${quote(strangers[0].label)} is not among those of ${side.name}: ` +
          `${quoteAll(offered[index])}.\nUse the same labels on both sides, or choose another --label-column.`,
      );
    }
    const strays = side.labels ? [] : offered[index].filter((label) => !wanted.has(indexOf(label)));
    if (strays.length > 0)
      note(`No post has these labels of ${side.name}, so they count as wrong: ${quoteAll(strays)}`);
  }
  const classesOf = (rows: Predictions["rows"]): Int32Array => Int32Array.from(rows, ({ label }) => indexOf(label));
  return { labels, truth: classesOf(labelled), predicted: sides.map(({ rows }) => classesOf(rows)) };
}
