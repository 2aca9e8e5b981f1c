import { Workspace } from "../../math/kernels.js";
import { readRow } from "../../math/quantise.js";
import { softmax } from "../../math/vector.js";
import { Graph } from "../layers/graph.js";
import { mapLayers, passageCount, passageStart, pooledSize } from "../layers/shape.js";
import { Vocabulary } from "../vocabulary/vocabulary.js";
import { checkSizes, type NetworkReader, type SequenceNetwork } from "./reader.js";

/** Runs any network, with the layers that trained it. */
export function floatReader(parts: SequenceNetwork): NetworkReader {
  const { shape, embeddings, layers } = parts.network;
  const vocabulary = Vocabulary.of(parts.vocabulary);
  checkSizes(parts.network, vocabulary);
  const workspace = new Workspace();
  const stored = mapLayers(layers, (tensor) => ({ value: workspace.store(tensor), gradient: 0 }));
  const graph = new Graph(workspace, shape, stored, 1);
  const size = pooledSize(shape);
  const mean = workspace.allocate(size);
  const { floats, kernels } = workspace;
  const pooled = floats.subarray(mean, mean + size);

  return {
    score(text, output, mentions) {
      const { ids, marks } = vocabulary.encode(text, mentions);
      vocabulary.count(0, output);
      pooled.fill(0);
      const passages = passageCount(ids.length);
      for (let passage = 0; passage < passages; passage++) {
        const [from, to] = [passageStart(passage, ids.length), passageStart(passage + 1, ids.length)];
        const [firstRow] = graph.layOut([{ ids: ids.subarray(from, to), marks: marks.subarray(from, to) }]);
        for (let i = from; i < to; i++) {
          readRow(embeddings, ids[i], floats, graph.inputs.value + (firstRow + i - from) * shape.dimensions);
        }
        graph.forward();
        kernels.addScaled(mean, graph.pooled.value, size, 1 / passages);
      }
      const { scores } = output;
      for (let c = 0; c < scores.length; c++) {
        scores[c] = layers.bias[c];
        for (let i = 0; i < size; i++) scores[c] += pooled[i] * layers.output[c * size + i];
      }
      softmax(scores);
    },
    pooled: () => pooled,
  };
}
