import type { PipelineConfiguration } from "../config/configuration.js";
import { SenttwiError } from "../errors.js";
import { sideBySide } from "../math/side-by-side.js";
import { SparseBuilder, type SparseMatrix } from "../math/sparse.js";
import type { StartingWeight } from "../math/starting-weight.js";
import { sum } from "../math/vector.js";
import type { Document } from "../text/document.js";
import { preprocessor } from "../text/preprocess.js";
import { cues } from "../text/scope.js";
import { nearMentions } from "../text/spans/clauses.js";
import { allExtractors, rowWriter } from "./apply.js";
import type { FittedFeatures } from "./classifier.js";
import { cached, type Posts } from "./labelled-set.js";
import type { TrainingResources } from "./training-context.js";

export async function fitFeatures(
  posts: Posts,
  { text, features }: PipelineConfiguration,
  resources: TrainingResources,
): Promise<FittedFeatures> {
  const { documents } = posts;
  const parts = [];
  for (const part of features) {
    const { type, ...options } = part;
    const fit = async (): Promise<FittedFeatures["parts"][number]> => {
      const read = documents.map(nearMentions);
      const fitted = await allExtractors[type].fit(read.map(preprocessor(text)), options, resources);
      return { type, fitted, width: allExtractors[type].columns(fitted).length };
    };
    parts.push(await cached(posts, ["extractor", text, part], fit));
  }
  if (parts.every(({ width }) => width === 0)) {
    throw new SenttwiError(
      `No feature is left from ${documents.length} posts.\nTrain on more posts, or lower minDf: --set features.0.minDf=1`,
    );
  }
  return { text, cues, parts };
}

/** The number of columns in blocks that lie side by side. */
export function totalWidth(blocks: readonly { readonly width: number }[]): number {
  return sum(blocks.map(({ width }) => width));
}

export function featureMatrix(features: FittedFeatures, documents: readonly Document[]): SparseMatrix {
  const builder = new SparseBuilder();
  const write = rowWriter(features);
  for (const document of documents) {
    write(document, builder);
    builder.endRow();
  }
  return builder.build(totalWidth(features.parts));
}

/** The feature matrix. With a cache it is made of one block an extractor, which other pipelines can use too. */
export async function rowsOf(
  posts: Posts,
  fitted: FittedFeatures,
  { text, features }: PipelineConfiguration,
): Promise<SparseMatrix> {
  if (!posts.cache) return featureMatrix(fitted, posts.documents);
  const blocks = [];
  for (const [index, part] of fitted.parts.entries()) {
    const extract = (): SparseMatrix => featureMatrix({ ...fitted, parts: [part] }, posts.documents);
    blocks.push(await cached(posts, ["block", text, features[index], fitted.updates], extract));
  }
  return sideBySide(blocks);
}

export function startingWeights({ parts }: FittedFeatures, labelNames: readonly string[]): StartingWeight[] {
  return parts.flatMap(({ type, fitted }, index) => {
    const offset = totalWidth(parts.slice(0, index));
    const start = allExtractors[type].start?.(fitted, labelNames) ?? [];
    return start.map((weight) => ({ ...weight, column: offset + weight.column }));
  });
}
