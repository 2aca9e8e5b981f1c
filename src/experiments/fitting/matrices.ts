import type { PipelineConfiguration } from "../../config/configuration.js";
import type { Part } from "../../learners/part.js";
import type { StartingWeight } from "../../math/prior-knowledge.js";
import type { SparseMatrix } from "../../math/sparse.js";
import { sum } from "../../math/vector.js";
import { allExtractors, featureMatrix, joinStarts, startingWeights } from "../../pipeline/features.js";
import type { TrainingResources } from "../../pipeline/training-context.js";
import { preprocessor } from "../../text/preprocess.js";
import type { Sides, SplitPosts } from "./sides.js";

export interface Matrices extends Sides<SparseMatrix> {
  readonly start: readonly StartingWeight[];
}

const bytesOf = ({ train, test }: Sides<SparseMatrix>): number =>
  sum([train, test].map(({ offsets, indices, values }) => offsets.byteLength + indices.byteLength + values.byteLength));

/**
 * A pipeline's feature matrices, put together from one block an extractor, so that pipelines share the extractors that
 * they have in common. Each is fitted on the training side alone.
 */
export async function sharedMatrices(
  { train, test, name, shelf }: SplitPosts,
  { text, features }: PipelineConfiguration,
  resources: TrainingResources,
): Promise<Matrices> {
  async function extract({ type, ...options }: Part): Promise<Matrices> {
    const fitted = await allExtractors[type].fit(train.documents.map(preprocessor(text)), options, resources);
    const alone = { text, parts: [{ type, fitted, width: allExtractors[type].columns(fitted).length }] };
    return {
      train: featureMatrix(alone, train.documents),
      test: featureMatrix(alone, test.documents),
      start: startingWeights(alone, train.labelNames),
    };
  }
  const blocks: Matrices[] = [];
  for (const part of features) blocks.push(await shelf.take(["block", name, text, part], () => extract(part), bytesOf));
  return {
    train: sideBySide(blocks.map((block) => block.train)),
    test: sideBySide(blocks.map((block) => block.test)),
    start: joinStarts(blocks.map(({ start, train: { columnCount } }) => ({ start, width: columnCount }))),
  };
}

function sideBySide(blocks: readonly SparseMatrix[]): SparseMatrix {
  if (blocks.length === 1) return blocks[0];
  const { rowCount } = blocks[0];
  const offsets = new Int32Array(rowCount + 1);
  const indices = new Int32Array(sum(blocks.map((block) => block.indices.length)));
  const values = new Float32Array(indices.length);
  let length = 0;
  for (let row = 0; row < rowCount; row++) {
    let firstColumn = 0;
    for (const block of blocks) {
      for (let entry = block.offsets[row]; entry < block.offsets[row + 1]; entry++) {
        indices[length] = firstColumn + block.indices[entry];
        values[length++] = block.values[entry];
      }
      firstColumn += block.columnCount;
    }
    offsets[row + 1] = length;
  }
  return { rowCount, columnCount: sum(blocks.map(({ columnCount }) => columnCount)), offsets, indices, values };
}
