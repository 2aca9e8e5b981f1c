import { quote, quoteAll, SenttwiError, UsageError } from "../errors.js";
import { indexLabels } from "../labels.js";
import { argMax, normalise } from "../math/vector.js";
import { type Combiner, combineRow, type ScoreTable } from "./combiner.js";
import { isUnfitted, type MethodOptions, planCombiner } from "./plan.js";

/** One classifier's scores for one post: in the order of the labels, or by label. They need not sum to 1. */
export type PostScores = ArrayLike<number> | Readonly<Record<string, number>>;

/** `scores[member][post]`. */
export type MemberScores = readonly (readonly PostScores[])[];

export interface WeightOptions extends MethodOptions {
  readonly labels: readonly string[];
}

/** What `fitWeights` gives. Plain JSON. */
export type Weights = Combiner & { readonly labels: readonly string[] };

export interface Decision {
  readonly label: string;
  readonly scores: Readonly<Record<string, number>>;
  /** Set when majority voting found no majority. */
  readonly rejected?: true;
}

/** Fits a way to combine any classifiers, from their scores for posts that they were not trained on. */
export async function fitWeights(
  scores: MemberScores,
  truth: readonly (string | number)[],
  options: WeightOptions,
): Promise<Weights> {
  if (!Array.isArray(options?.labels) || new Set(options.labels).size !== Math.max(options.labels.length, 2)) {
    throw new UsageError('The option "labels" must list two labels or more, each once, in the order of the scores.');
  }
  const labels = options.labels.map(String);
  const members = checkScores(scores, labels);
  const plan = planCombiner(options, labels, members.length);
  if (!isUnfitted(plan)) return { labels, ...plan };
  if (truth?.length !== members[0].length) {
    throw new SenttwiError(`There are scores for ${members[0].length} posts, but ${truth?.length ?? 0} true labels.`);
  }
  const classes = indexLabels(Array.from(truth, String), labels);
  const absent = labels.find((_, index) => !classes.includes(index));
  if (absent !== undefined) {
    throw new SenttwiError(`No post has the true label ${quote(absent)}. Weights need posts of every label.`);
  }
  const { completeCombiner } = await import("./fit.js");
  return { labels, ...(await completeCombiner(plan, { members, truth: classes, classCount: labels.length })) };
}

/** The ensemble's decision on each post. The members come in the order that the weights were fitted for. */
export function applyWeights(weights: Weights, scores: MemberScores): Decision[] {
  if (!Array.isArray(weights?.labels) || !Array.isArray(weights.weights)) {
    throw new UsageError("The weights must be what fitWeights gives, once awaited.");
  }
  const { labels } = weights;
  const members = checkScores(scores, labels);
  if (members.length !== weights.weights.length) {
    throw new SenttwiError(`The weights are for ${weights.weights.length} members, not ${members.length}.`);
  }
  const out = new Float64Array(labels.length);
  return members[0].map((_, post) => {
    const row = members.map((table) => table[post]);
    const rejected = combineRow(weights, row, out);
    const byLabel = Object.fromEntries(labels.map((label, index) => [label, out[index]]));
    return { label: labels[argMax(out)], scores: byLabel, ...(rejected && { rejected }) };
  });
}

function checkScores(scores: MemberScores, labels: readonly string[]): ScoreTable[] {
  if (!Array.isArray(scores) || scores.length === 0 || !scores.every(Array.isArray)) {
    throw new UsageError("The scores must be a list of members, each a list of posts: scores[member][post][label].");
  }
  return scores.map((posts: readonly PostScores[], member) => {
    if (posts.length !== scores[0].length) {
      throw new SenttwiError(`scores[${member}] has ${posts.length} posts, but scores[0] has ${scores[0].length}.`);
    }
    return Array.from(posts, (post, index) => distribution(post, labels, `scores[${member}][${index}]`));
  });
}

/** Friedrichs 2016, eq. 1. */
function distribution(post: PostScores, labels: readonly string[], place: string): Float64Array {
  const isList = Array.isArray(post) || ArrayBuffer.isView(post);
  const given = new Map<string, unknown>(Object.entries(post ?? {}));
  if (given.size !== labels.length || !(isList || labels.every((label) => given.has(label)))) {
    const found = isList || given.size === 0 ? `${given.size} scores` : `the labels ${quoteAll([...given.keys()])}`;
    throw new SenttwiError(`${place} has ${found}, but every member must score ${quoteAll(labels)}.`);
  }
  const values = Float64Array.from(labels, (label, index) => {
    const value = given.get(isList ? String(index) : label);
    if (typeof value === "number" && Number.isFinite(value) && value >= 0) return value;
    throw new SenttwiError(
      `${place} gives ${quote(label)} the score ${typeof value === "string" ? quote(value) : String(value)}. ` +
        "A score must be a finite number, 0 or more.\nTurn logits or margins into probabilities first.",
    );
  });
  const largest = values[argMax(values)];
  if (largest === 0) throw new SenttwiError(`${place} has only zeros. At least one score must be above 0.`);
  return normalise(values.map((value) => value / largest));
}
