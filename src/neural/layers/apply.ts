import type { RowScorer } from "../../learners/learner.js";
import { Workspace } from "../../math/kernels.js";
import { readRow } from "../../math/quantise.js";
import type { SparseRow } from "../../math/sparse.js";
import { softmax } from "../../math/vector.js";
import { Graph } from "./graph.js";
import { mapLayers, type Network, passageCount, passageStart } from "./shape.js";

/** Gives a function from a sequence to the values under the output layer. They hold until its next call. */
export function networkReader({ shape, embeddings, layers }: Network): (sequence: SparseRow) => Float32Array {
  const workspace = new Workspace();
  const stored = mapLayers(layers, (tensor) => ({ value: workspace.store(tensor), gradient: 0 }));
  const graph = new Graph(workspace, shape, stored, 1);
  const count = 2 * shape.units;
  const mean = workspace.allocate(count);
  const { floats, kernels } = workspace;
  const result = floats.subarray(mean, mean + count);
  return ({ indices, values }) => {
    result.fill(0);
    const passages = passageCount(indices.length);
    for (let passage = 0; passage < passages; passage++) {
      const [from, to] = [passageStart(passage, indices.length), passageStart(passage + 1, indices.length)];
      const [firstRow] = graph.layOut([{ indices: indices.subarray(from, to), values: values.subarray(from, to) }]);
      for (let i = from; i < to; i++) {
        readRow(embeddings, indices[i], floats, graph.inputs.value + (firstRow + i - from) * shape.dimensions);
      }
      graph.forward();
      kernels.addScaled(mean, graph.pooled.value, count, 1 / passages);
    }
    return result;
  };
}

/** The output layer: a distribution over the classes. */
function scorePooled({ layers }: Network, pooled: Float32Array, out: Float64Array): void {
  for (let c = 0; c < out.length; c++) {
    out[c] = layers.bias[c];
    for (let i = 0; i < pooled.length; i++) out[c] += pooled[i] * layers.output[c * pooled.length + i];
  }
  softmax(out);
}

export function networkScorer(network: Network): RowScorer {
  const read = networkReader(network);
  return (sequence, out) => scorePooled(network, read(sequence), out);
}
