import type { PipelineConfiguration } from "../config/configuration.js";
import { resolveConfiguration } from "../config/resolve-configuration.js";
import { nameLabels, sortLabels } from "../labels.js";
import { type LinearModel, softmaxScorer } from "../learners/linear.js";
import { Random } from "../math/random.js";
import { rowOf, SparseBuilder, type SparseRow } from "../math/sparse.js";
import { addScaled, argMax, dot, normalise, sum } from "../math/vector.js";
import { allExtractors } from "../pipeline/apply.js";
import type { FittedFeatures } from "../pipeline/classifier.js";
import type { Example } from "../pipeline/example.js";
import { featureMatrix, fitFeatures, startingWeights, totalWidth } from "../pipeline/features.js";
import { classCounts, type LabelledSet, labelledSet } from "../pipeline/labelled-set.js";
import { fitLearner, trainingSet } from "../pipeline/pipeline.js";
import type { TrainingContext } from "../pipeline/training-context.js";
import { Document } from "../text/document.js";
import { Coverage } from "./coverage.js";

export interface LabelsSoFar {
  /** Labels that may have no post yet. */
  readonly labels: readonly string[];
  readonly examples: readonly Example[];
  /** Further texts that are not to be chosen. */
  readonly passed: readonly string[];
}

export interface Choice {
  readonly candidate: number;
  readonly suggestion?: string;
}

/** These bound the work of a round, however many posts and labels there are. */
const [targetCount, shortlistLength, mostRemembered] = [400, 800, 600];
/** With fewer examples a label, a model that started from nothing suggests nothing. */
const examplesToSuggest = 4;

const configuration = resolveConfiguration("default") as PipelineConfiguration;

/** Chooses the posts whose labels would teach the default configuration most. Each post's features are made once. */
export class PostChooser {
  readonly #candidates: readonly string[];
  readonly #features: FittedFeatures;
  readonly #context: TrainingContext;
  readonly #rows = new Map<string, SparseRow>();
  readonly #subjectOf: (row: SparseRow) => SparseRow;

  private constructor(candidates: readonly string[], features: FittedFeatures, context: TrainingContext) {
    [this.#candidates, this.#features, this.#context] = [candidates, features, context];
    this.#subjectOf = subjectFinder(features);
  }

  /** `candidates` are texts in a random order, no two of them copies. */
  static async open(candidates: readonly string[], context: TrainingContext): Promise<PostChooser> {
    const documents = candidates.map((text) => new Document(text));
    const chooser = new PostChooser(
      candidates,
      await fitFeatures({ documents }, configuration, context.resources),
      context,
    );
    chooser.#rowsOf(documents);
    return chooser;
  }

  /**
   * Takes the best post, one after another. A post is good if it stands for many that no labelled or taken post stands
   * for, if it may have a label with few posts, and if the model is unsure of it.
   */
  async choose(soFar: LabelsSoFar, count: number): Promise<Choice[]> {
    const { set, open, scores, suggest } = await this.#learn(soFar);
    const counts = Float64Array.from(classCounts(set), (known) => known + 1);
    const doubts = scores.map(doubtOf);
    // A model of few posts spreads its scores too evenly to tell a rare label from a common one.
    const chances = scores.map((own) => normalise(own.map((score) => score * score)));
    const rarityOf = (): ((candidate: number) => number) => {
      const rarities = counts.map((known) => known ** -0.5);
      return (candidate) => (counts.length > 0 ? dot(chances[candidate], rarities) : 1);
    };

    const random = new Random(this.#context.seed, set.labels.length);
    const targets = open.slice(0, Math.min(targetCount, open.length / 4 + 1, Math.max(0, open.length - count)));
    const firstRarity = rarityOf();
    // A draw in proportion to weights, by Efraimidis and Spirakis's keys.
    const shortlist = open
      .slice(targets.length)
      .map((candidate) => ({
        candidate,
        key: Math.log(random.uniform()) / (doubts[candidate] * firstRarity(candidate)) ** 2,
      }))
      .sort((a, b) => b.key - a.key)
      .slice(0, Math.max(shortlistLength, 2 * count))
      .map(({ candidate }) => candidate);
    const rowsAt = (candidates: readonly number[]): SparseRow[] =>
      candidates.map((candidate) => this.#subjectOf(this.#row(candidate)));
    const labelled = this.#rowsOf(set.documents.slice(-mostRemembered)).map(this.#subjectOf);
    const coverage = new Coverage(rowsAt(targets), rowsAt(shortlist), labelled, totalWidth(this.#features.parts));

    const taken = new Set<number>();
    while (taken.size < Math.min(count, shortlist.length)) {
      const rarity = rarityOf();
      const weights = Float32Array.from(targets, rarity);
      const best = argMax(
        shortlist.map((candidate, at) =>
          taken.has(candidate) ? -1 : coverage.gain(at, weights) * doubts[candidate] * rarity(candidate),
        ),
      );
      coverage.take(best);
      taken.add(shortlist[best]);
      addScaled(counts, chances[shortlist[best]], 1);
    }
    return Array.from(taken, (candidate) => ({ candidate, suggestion: suggest(candidate) }));
  }

  /** The open posts with the highest scores for a label; none if the model knows nothing of it yet. */
  async likeliest(soFar: LabelsSoFar, label: string, count: number): Promise<Choice[]> {
    const { set, open, scores } = await this.#learn(soFar);
    const index = set.labelNames.indexOf(label);
    const starts = startingWeights(this.#features, set.labelNames).some((start) => start.label === index);
    if (!starts && !(set.labels.includes(index) && set.labels.some((other) => other !== index))) return [];
    return open
      .sort((a, b) => scores[b][index] - scores[a][index])
      .slice(0, count)
      .map((candidate) => ({ candidate }));
  }

  async #learn({ labels, examples, passed }: LabelsSoFar) {
    const names = sortLabels(nameLabels([...labels, ...examples.map(({ label }) => String(label))], labels).values());
    const set = labelledSet(examples, names);
    const { model, canSuggest } = await this.#fit(set);
    const score = softmaxScorer(model);
    const scores = this.#candidates.map((_, candidate) => {
      const out = new Float64Array(names.length);
      score(this.#row(candidate), out);
      return out;
    });
    const closed = new Set([...passed, ...examples.map(({ text }) => text)]);
    const open = [...this.#candidates.keys()].filter((candidate) => !closed.has(this.#candidates[candidate]));
    return {
      set,
      open,
      scores,
      suggest: (candidate: number) => (canSuggest ? names[argMax(scores[candidate])] : undefined),
    };
  }

  async #fit(set: LabelledSet): Promise<{ model: LinearModel; canSuggest: boolean }> {
    const [width, classCount, counts] = [totalWidth(this.#features.parts), set.labelNames.length, classCounts(set)];
    const start = startingWeights(this.#features, set.labelNames);
    const seen = sum(counts.map((count) => Math.min(count, 1)));
    const isEarly = set.labels.length < examplesToSuggest * seen;
    // A handful of posts would only spoil the decisions of a model that has these labels already.
    if (seen < 2 || (isEarly && start.length === classCount)) {
      const weights = new Float32Array(width * classCount);
      for (const { column, label, weight } of start) weights[column * classCount + label] = weight;
      return { model: { weights, bias: new Float32Array(classCount) }, canSuggest: start.length > 1 };
    }
    const builder = new SparseBuilder();
    for (const { indices, values } of this.#rowsOf(set.documents)) {
      indices.forEach((column, entry) => builder.add(column, values[entry]));
      builder.endRow();
    }
    const data = { ...trainingSet(builder.build(width), set, configuration), start };
    const { fitted } = await fitLearner(data, configuration.learner, this.#context);
    return { model: fitted as LinearModel, canSuggest: !isEarly };
  }

  #row(candidate: number): SparseRow {
    return this.#rows.get(this.#candidates[candidate]) as SparseRow;
  }

  #rowsOf(documents: readonly Document[]): SparseRow[] {
    const fresh = documents.filter(({ text }) => !this.#rows.has(text));
    if (fresh.length > 0) {
      const matrix = featureMatrix(this.#features, fresh);
      fresh.forEach(({ text }, row) => this.#rows.set(text, rowOf(matrix, row)));
    }
    return documents.map(({ text }) => this.#rows.get(text) as SparseRow);
  }
}

/** The score of the second likeliest label, as a share of the likeliest one's. */
function doubtOf(scores: Float64Array): number {
  let [first, second] = [0, 0];
  for (const score of scores) [first, second] = [Math.max(first, score), Math.max(second, Math.min(first, score))];
  return scores.length > 1 ? second / first : 1;
}

/**
 * Gives the part of a row that says what its post is about: the terms, and the topics at their full length. The base
 * model's scores and inner values vary along so few directions that they would decide alone which posts are alike.
 */
function subjectFinder({ parts }: FittedFeatures): (row: SparseRow) => SparseRow {
  const scales = parts.flatMap(({ type, fitted }) =>
    allExtractors[type].columns(fitted).map((name) => (type !== "pretrained" ? 1 : name.startsWith("topics") ? 2 : 0)),
  );
  return ({ indices, values }) => {
    const kept = { indices: new Int32Array(indices.length), values: new Float32Array(indices.length) };
    let length = 0;
    for (let entry = 0; entry < indices.length; entry++) {
      kept.indices[length] = indices[entry];
      kept.values[length] = values[entry] * scales[indices[entry]];
      if (kept.values[length] !== 0) length++;
    }
    return { indices: kept.indices.subarray(0, length), values: kept.values.subarray(0, length) };
  };
}
