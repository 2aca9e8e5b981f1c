import { range } from "../../math/vector.js";
import { classCounts, copyKey, type LabelledSet, labelledSet, subset } from "../../pipeline/labelled-set.js";
import type { TrainingResources } from "../../pipeline/training-context.js";
import type { Document } from "../../text/document.js";

/** A set whose classes all have the same total weight, and whose rows weigh `weight` on average. */
export function balanced(set: LabelledSet, weight: number): LabelledSet {
  const counts = classCounts(set);
  const perClass = (weight * set.labels.length) / counts.filter(Boolean).length;
  return { ...set, weights: Float64Array.from(set.labels, (label) => perClass / counts[label]) };
}

/** The training posts, and after them each further corpus with its weight. Every one is balanced by itself. */
export async function withCorpora(
  set: LabelledSet,
  corpora: Readonly<Record<string, number>>,
  resources: TrainingResources,
): Promise<LabelledSet> {
  const seen = new Set(set.documents.map(copyKey));
  const isNew = (document: Document): boolean => seen.size < seen.add(copyKey(document)).size;
  const parts = [balanced(set, 1)];
  for (const [name, weight] of Object.entries(corpora)) {
    const corpus = labelledSet(await resources.corpus(name), set.labelNames);
    parts.push(
      balanced(
        subset(
          corpus,
          range(corpus.labels.length).filter((row) => isNew(corpus.documents[row])),
        ),
        weight,
      ),
    );
  }
  return {
    labelNames: set.labelNames,
    documents: parts.flatMap(({ documents }) => documents),
    labels: Int32Array.from(parts.flatMap(({ labels }) => [...labels])),
    weights: Float64Array.from(parts.flatMap(({ weights = [] }) => [...weights])),
    sources: Int32Array.from(parts.flatMap(({ documents }, source) => documents.map(() => source))),
  };
}
