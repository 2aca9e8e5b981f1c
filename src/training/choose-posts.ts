import type { PipelineConfiguration } from "../config/configuration.js";
import { resolveConfiguration } from "../config/resolve-configuration.js";
import { nameLabels, sortLabels } from "../labels.js";
import { type LinearModel, softmaxScorer } from "../learners/linear.js";
import { Random } from "../math/random.js";
import { rowOf, SparseBuilder, type SparseRow } from "../math/sparse.js";
import { argMax, sum } from "../math/vector.js";
import type { FittedFeatures } from "../pipeline/classifier.js";
import type { Example } from "../pipeline/example.js";
import { featureMatrix, fitFeatures, startingWeights, totalWidth } from "../pipeline/features.js";
import { classCounts, type LabelledSet, labelledSet } from "../pipeline/labelled-set.js";
import { fitLearner, trainingSet } from "../pipeline/pipeline.js";
import type { TrainingContext } from "../pipeline/training-context.js";
import { Document } from "../text/document.js";
import { oncePer } from "../text/remembered.js";
import { BestPosts, type ScoredPost } from "./best-posts.js";
import { outliner } from "./outline.js";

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

/** With fewer examples a label, a model that started from nothing suggests nothing. */
const examplesToSuggest = 4;

const configuration = resolveConfiguration("default") as PipelineConfiguration;

/** Chooses the posts whose labels would teach the default configuration most. Each post's features are made once. */
export class PostChooser {
  readonly #candidates: readonly string[];
  readonly #features: FittedFeatures;
  readonly #context: TrainingContext;
  readonly #rows = new Map<string, SparseRow>();
  readonly #outlineOf: (row: SparseRow) => SparseRow;
  readonly #best = new BestPosts();

  private constructor(documents: readonly Document[], features: FittedFeatures, context: TrainingContext) {
    [this.#candidates, this.#features, this.#context] = [documents.map(({ text }) => text), features, context];
    this.#outlineOf = oncePer(outliner(features, this.#rowsOf(documents)));
  }

  /** `candidates` are texts in a random order, no two of them copies. */
  static async open(candidates: readonly string[], context: TrainingContext): Promise<PostChooser> {
    const documents = candidates.map((text) => new Document(text));
    return new PostChooser(documents, await fitFeatures({ documents }, configuration, context.resources), context);
  }

  /** The open posts that would teach most, the best first. */
  async choose(soFar: LabelsSoFar, count: number): Promise<Choice[]> {
    const { set, labelled, open, scores, scoresOf, suggest } = await this.#learn(soFar);
    const scored = (row: SparseRow, own: Float64Array): ScoredPost => ({ outline: this.#outlineOf(row), scores: own });
    const best = this.#best.take(
      open.map((candidate) => scored(this.#row(candidate), scores[candidate])),
      labelled.map((row) => scored(row, scoresOf(row))),
      classCounts(set),
      count,
      new Random(this.#context.seed, set.labels.length),
    );
    return best.map((at) => ({ candidate: open[at], suggestion: suggest(open[at]) }));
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
    const labelled = this.#rowsOf(set.documents);
    const asLearnt = sharedTermsOnly(this.#features, labelled);
    const { model, canSuggest } = await this.#fit(set, labelled.map(asLearnt));
    const score = softmaxScorer(model);
    const scoresOf = (row: SparseRow): Float64Array => {
      const out = new Float64Array(names.length);
      score(asLearnt(row), out);
      return out;
    };
    const scores = this.#candidates.map((_, candidate) => scoresOf(this.#row(candidate)));
    const closed = new Set([...passed, ...examples.map(({ text }) => text)]);
    const open = [...this.#candidates.keys()].filter((candidate) => !closed.has(this.#candidates[candidate]));
    return {
      set,
      labelled,
      open,
      scores,
      scoresOf,
      suggest: (candidate: number) => (canSuggest ? names[argMax(scores[candidate])] : undefined),
    };
  }

  async #fit(set: LabelledSet, rows: readonly SparseRow[]): Promise<{ model: LinearModel; canSuggest: boolean }> {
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
    for (const { indices, values } of rows) {
      indices.forEach((column, entry) => values[entry] !== 0 && builder.add(column, values[entry]));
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

/**
 * `train` keeps only the terms that two of its posts have. This gives a row as that model would see it, so that the
 * chooser doubts what that model doubts.
 */
function sharedTermsOnly({ parts }: FittedFeatures, labelled: readonly SparseRow[]): (row: SparseRow) => SparseRow {
  // The terms are the first part.
  const posts = new Int32Array(parts[0].width);
  for (const { indices } of labelled) for (const column of indices) if (column < posts.length) posts[column]++;
  return ({ indices, values }) => {
    const kept = values.slice();
    let [all, shared, end] = [0, 0, 0];
    for (; indices[end] < posts.length; end++) {
      all += kept[end] ** 2;
      if (posts[indices[end]] < 2) kept[end] = 0;
      shared += kept[end] ** 2;
    }
    for (let entry = 0; shared > 0 && entry < end; entry++) kept[entry] *= Math.sqrt(all / shared);
    return { indices, values: kept };
  };
}
