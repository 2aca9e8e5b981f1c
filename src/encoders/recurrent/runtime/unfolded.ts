// Any other network than a folded GRU runs in floats, with the layers that trained it.
import { Workspace } from "../../../math/kernels.js";
import { readRow } from "../../../math/quantise.js";
import type { Encoder } from "../../encoder.js";
import { checkSizes, type RecurrentData } from "../data.js";
import { Graph } from "../layers/graph.js";
import { mapLayers, type Network, passageCount, passageStart, pooledSize } from "../layers/shape.js";
import type { TokenSequence } from "../token-sequence.js";
import { padded, Vocabulary } from "../vocabulary/vocabulary.js";
import { roundedPooling } from "./rounded.js";

function floatPooling({ shape, embeddings, layers }: Network): (passage: TokenSequence) => ArrayLike<number> {
  const workspace = new Workspace();
  const stored = mapLayers(layers, (tensor) => ({ value: workspace.store(tensor), gradient: 0 }));
  const graph = new Graph(workspace, shape, stored, 1);
  const { floats } = workspace;
  return (passage) => {
    const [firstRow] = graph.layOut([passage]);
    passage.ids.forEach((id, i) =>
      readRow(embeddings, id, floats, graph.inputs.value + (firstRow + i) * shape.dimensions),
    );
    graph.forward();
    return floats.subarray(graph.pooled.value);
  };
}

export function openUnfolded(data: RecurrentData): Encoder {
  const vocabulary = Vocabulary.of(data.vocabulary);
  checkSizes(data.network, vocabulary);
  const pool = (data.rounds ? roundedPooling : floatPooling)(data.network);
  const [width, embeddingWidth] = [pooledSize(data.network.shape), data.vocabulary.topics?.scales.length ?? 0];
  const { module } = vocabulary;
  const room = module.allocate(padded(embeddingWidth));
  vocabulary.useTopics();
  return {
    width,
    embeddingWidth,
    knows: (word) => vocabulary.knows(word),
    encode: (texts, { mentions } = {}) =>
      texts.map((text, index) => {
        const { ids, marks } = vocabulary.encode(text, mentions?.[index]);
        const [vector, passages] = [new Float32Array(width), passageCount(ids.length)];
        for (let passage = 0; passage < passages; passage++) {
          const [from, to] = [passageStart(passage, ids.length), passageStart(passage + 1, ids.length)];
          const pooled = pool({ ids: ids.subarray(from, to), marks: marks.subarray(from, to) });
          for (let i = 0; i < width; i++) vector[i] += pooled[i] / passages;
        }
        module.exports.embed(room, 4 * vocabulary.sequence, ids.length);
        return vocabulary.describe(0, vector, module.floats.slice(room, room + embeddingWidth), mentions?.[index]);
      }),
  };
}
