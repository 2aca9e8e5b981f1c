// The key `distil` of a configuration: its learner is given the mean scores of some teachers (Hinton and others 2015).
import type { Configuration, Distillation, Teacher } from "../config/configuration.js";
import { Random } from "../math/random.js";
import { argMax, normalise, range } from "../math/vector.js";
import { Document } from "../text/document.js";
import { classCounts, copyKey, type LabelledSet, labelledSet, scoresAt, subset } from "./labelled-set.js";
import type { TrainingResources } from "./training-context.js";

/** Fits a configuration on posts, and gives a function that scores any post. */
export type FitScorer = (
  set: LabelledSet,
  configuration: Configuration,
) => Promise<(post: Document, out: Float64Array) => unknown>;

/** The weights that give every class the same total, and are `mean` on average. */
function balancingWeights(set: LabelledSet, mean: number): number[] {
  const counts = classCounts(set);
  const perClass = (mean * set.labels.length) / counts.filter(Boolean).length;
  return Array.from(set.labels, (label) => perClass / counts[label]);
}

/** The training posts, and after them each further corpus with its weight. Every one is balanced by itself. */
async function withCorpora(
  set: LabelledSet,
  corpora: Distillation["corpora"],
  resources: TrainingResources,
): Promise<LabelledSet> {
  const seen = new Set(set.documents.map(copyKey));
  const parts = [{ part: set, weight: 1 }];
  for (const [name, weight] of Object.entries(corpora)) {
    const corpus = labelledSet(await resources.corpus(name), set.labelNames);
    const fresh = range(corpus.labels.length).filter(
      (row) => seen.size < seen.add(copyKey(corpus.documents[row])).size,
    );
    parts.push({ part: subset(corpus, fresh), weight });
  }
  return {
    labelNames: set.labelNames,
    documents: parts.flatMap(({ part }) => part.documents),
    labels: Int32Array.from(parts.flatMap(({ part }) => [...part.labels])),
    weights: Float64Array.from(parts.flatMap(({ part, weight }) => balancingWeights(part, weight))),
    sources: Int32Array.from(parts.flatMap(({ part }, source) => part.documents.map(() => source))),
  };
}

function postsFor({ corpora }: Teacher, set: LabelledSet): LabelledSet {
  if (corpora === "apart") return set;
  if (corpora === "merged") return { ...set, sources: undefined };
  return subset(
    set,
    range(set.labels.length).filter((row) => !set.sources?.[row]),
  );
}

/** A post cut, spliced or reworded from real ones. Many of these teach a student more (Tang and others 2019). */
function variation(posts: readonly Document[], random: Random): Document {
  function anyPost(): string[] {
    const { text, tokens } = random.pick(posts);
    return tokens.map(({ start, end }) => text.slice(start, end));
  }
  const [words, other, kind] = [anyPost(), anyPost(), random.uniform()];
  const cut = random.below(words.length);
  if (kind < 0.25) return new Document(words.slice(Math.max(0, cut - 2), cut + 2 + random.below(8)).join(" "));
  if (kind < 0.55)
    return new Document([...words.slice(0, cut + 1), ...other.slice(random.below(other.length))].join(" "));
  return new Document(
    words
      .map((word) => (random.uniform() < 0.75 ? word : random.uniform() < 0.6 ? random.pick(anyPost()) : ""))
      .join(" "),
  );
}

/** The posts and their variations, with the teachers' scores. */
export async function taughtSet(
  own: LabelledSet,
  { teachers, corpora, trueShare, variations }: Distillation,
  { resources, seed }: { readonly resources: TrainingResources; readonly seed: number },
  fit: FitScorer,
): Promise<LabelledSet> {
  const set = await withCorpora(own, corpora, resources);
  const random = new Random(seed);
  const documents = [...set.documents, ...Array.from({ length: variations }, () => variation(set.documents, random))];
  const classCount = set.labelNames.length;
  const scores = new Float32Array(documents.length * classCount);
  const out = new Float64Array(classCount);
  const totalWeight = teachers.reduce((total, { weight }) => total + weight, 0);
  for (const teacher of teachers) {
    const score = await fit(postsFor(teacher, set), teacher.configuration);
    documents.forEach((document, row) => {
      score(document, out);
      for (let c = 0; c < classCount; c++) scores[row * classCount + c] += (out[c] * teacher.weight) / totalWeight;
    });
  }
  // A true label counts with its row's weight, which keeps the classes as balanced as the teachers'.
  const weights = Float64Array.from(documents, (_, row) => 1 + trueShare * (set.weights?.[row] ?? 0));
  const labels = Int32Array.from(documents, (_, row) => {
    const ofRow = scoresAt(scores, row, classCount);
    ofRow[set.labels[row] ?? 0] += weights[row] - 1;
    ofRow.set(normalise(Float64Array.from(ofRow)));
    return argMax(ofRow);
  });
  return { documents, labels, labelNames: set.labelNames, scores, weights, madeFrom: set };
}
