// What `train` says at its end: how good the model is, and whether the deep model would make a better one.
import { quote, SenttwiError } from "../errors.js";
import { indexLabels } from "../labels.js";
import { load, train } from "../library/library.js";
import type { RefitBase } from "../library/refits.js";
import type { TrainOptions } from "../library/train.js";
import { Overlap } from "../metrics/fingerprint.js";
import { confusionMatrix, fromConfusion } from "../metrics/measures.js";
import { formatPosts } from "../pages/format.js";
import { baselineFor, foldCount, foldModels, type Labelled, predictAmong } from "../training/held-out.js";
import type { InputExample } from "./input.js";
import { withProgress } from "./terminal/progress.js";
import { percent, table } from "./terminal/terminal.js";

/** No further fold is fitted once so many posts are scored: accuracy is then known to about two points. */
const enoughScored = 2000;
/** With more posts than this, their own words teach most of what the deep model would. */
const fewPosts = 2000;
const nearlyPerfect = 0.95;

export interface Training {
  readonly posts: readonly InputExample[];
  /** The model's labels. */
  readonly labels: readonly string[];
  readonly options: TrainOptions;
  readonly start: RefitBase & { readonly title: string };
}

async function crossValidate(examples: readonly Labelled[], options: TrainOptions) {
  const [scored, predicted]: [Labelled[], string[]] = [[], []];
  let folds = 0;
  await withProgress(async (progress) => {
    for await (const { rows, model } of foldModels(examples, options.seed ?? 1, (others) => train(others, options))) {
      const posts = rows.map((row) => examples[row]);
      for (const post of posts) scored.push(post);
      for (const label of await predictAmong(model, posts)) predicted.push(label);
      progress("Folds of the cross-validation", ++folds, foldCount);
      if (scored.length >= enoughScored) break;
    }
  });
  return { scored, predicted, folds };
}

export async function describeQuality({ posts, labels, options, start }: Training): Promise<string> {
  const indicesOf = (names: readonly string[]): Int32Array => indexLabels(names, labels);
  const classes = indicesOf(posts.map(({ label }) => label));
  const examples = posts.map((post, row) => ({ ...post, label: labels[classes[row]] }));
  // What has just been trained on all posts can fail on four fifths of them only for lack of posts.
  const result = await crossValidate(examples, options).catch((error: unknown) => {
    if (!(error instanceof SenttwiError)) throw error;
  });
  const isComplete = result && result.scored.length >= Math.min(examples.length, enoughScored);
  if (!isComplete) return ["There are too few posts to cross-validate the model.", ...deepHint(0)].join("\n");

  const { scored, predicted, folds } = result;
  const baseline = await baselineFor(scored, await load(start.model, options), labels);
  const truth = indicesOf(scored.map(({ label }) => label));
  const [own, other] = [predicted, baseline.predicted].map((names) =>
    fromConfusion(labels, confusionMatrix(truth, indicesOf(names), labels.length)),
  );
  const overlap = new Overlap(start.model.card.fingerprints);
  for (const { text } of scored) overlap.add(text);
  const baseName = baseline.commonest === undefined ? start.title : `always ${quote(baseline.commonest)}`;
  return [
    `Cross-validated on ${formatPosts(scored.length)}, in ${folds < foldCount ? `${folds} of ` : ""}${foldCount} folds:`,
    table([
      ["", "accuracy", "macro F1"],
      ["this model", percent(own.accuracy), percent(own.macroF1)],
      [baseName, percent(other.accuracy), percent(other.macroF1)],
    ]),
    ...(overlap.share() > 0
      ? [`These figures may be too high: ${start.title} has learnt from some of the posts.`]
      : []),
    ...(posts.some(({ drawn }) => drawn === "chosen")
      ? ["Posts that were chosen for training are hard, so expect more on others. senttwi evaluate scores random ones."]
      : []),
    ...deepHint(own.macroF1),
  ].join("\n");

  function deepHint(macroF1: number): string[] {
    if (posts.length >= fewPosts || start.isDeep || (options.model ?? options.config) !== undefined) return [];
    return macroF1 >= nearlyPerfect
      ? [
          "That leaves little for --base deep to gain, unless your other posts differ from these in wording or language.",
        ]
      : [
          "With so few posts, try --base deep. It learns topics from fewer labels and reads other languages, " +
            "but its model is larger and far slower.",
        ];
  }
}
