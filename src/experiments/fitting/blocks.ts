import type { SparseMatrix } from "../../math/sparse.js";
import { sum } from "../../math/vector.js";
import type { Part, PipelineConfiguration } from "../../model/configuration.js";
import { allExtractors, featureMatrix } from "../../model/features.js";
import type { TrainingResources } from "../../model/training-context.js";
import type { Document } from "../../text/document.js";
import { preprocessor, type TextSwitches } from "../../text/preprocess.js";

/** Something for each side of a split. */
export interface Sides<Value> {
  readonly train: Value;
  readonly test: Value;
}

/** Blocks past this many bytes in all are forgotten, the longest unused first. */
const cacheBytes = 128 * 2 ** 20;

const bytesOf = ({ train, test }: Sides<SparseMatrix>): number =>
  sum([train, test].map(({ offsets, indices, values }) => offsets.byteLength + indices.byteLength + values.byteLength));

/** Feature matrices, put together from one block an extractor, so that pipelines share the extractors they have in common. */
export class Blocks {
  readonly #resources: TrainingResources;
  readonly #kept = new Map<string, Sides<SparseMatrix>>();
  #bytes = 0;

  constructor(resources: TrainingResources) {
    this.#resources = resources;
  }

  /** `split` names the documents. Every extractor is fitted on the training side alone. */
  async matrices(
    split: string,
    documents: Sides<readonly Document[]>,
    { text, features }: PipelineConfiguration,
  ): Promise<Sides<SparseMatrix>> {
    const blocks: Sides<SparseMatrix>[] = [];
    for (const part of features) {
      const key = JSON.stringify([split, text, part]);
      const block = this.#kept.get(key) ?? (await this.#extract(documents, text, part));
      this.#keep(key, block);
      blocks.push(block);
    }
    return { train: sideBySide(blocks.map(({ train }) => train)), test: sideBySide(blocks.map(({ test }) => test)) };
  }

  async #extract(
    { train, test }: Sides<readonly Document[]>,
    text: TextSwitches,
    { type, ...options }: Part,
  ): Promise<Sides<SparseMatrix>> {
    const fitted = await allExtractors[type].fit(train.map(preprocessor(text)), options, this.#resources);
    const features = { text, parts: [{ type, fitted, width: allExtractors[type].columns(fitted).length }] };
    return { train: featureMatrix(features, train), test: featureMatrix(features, test) };
  }

  #keep(key: string, block: Sides<SparseMatrix>): void {
    if (!this.#kept.delete(key)) this.#bytes += bytesOf(block);
    for (const [oldKey, old] of this.#kept) {
      if (this.#bytes <= cacheBytes) break;
      this.#kept.delete(oldKey);
      this.#bytes -= bytesOf(old);
    }
    this.#kept.set(key, block);
  }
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
