import type { Engine } from "../../engine.js";
import { softmax } from "../../math/vector.js";
import { firstLayerSize, passageLength, pooledSize } from "../layers/shape.js";
import { Vocabulary } from "../vocabulary/vocabulary.js";
import { inputWeights, markProjections, recurrentWeights } from "./integer-layers.js";
import { checkSizes, type NetworkReader, type SequenceNetwork } from "./reader.js";

/** The fast path: it runs in wasm/text from a text's code units to its logits, with no document and no strings. */
export function integerReader(parts: SequenceNetwork): NetworkReader {
  checkSizes(parts);
  const { network } = parts;
  const { shape, embeddings, layers } = network;
  const { dimensions, units, width, classCount } = shape;
  const vocabulary = new Vocabulary(parts.vocabulary);
  const { module } = vocabulary;
  const { exports } = module;
  const idCount = embeddings.values.length / dimensions;
  const { weights, factor } = inputWeights(network);
  const projectionSize = width * firstLayerSize(shape);
  exports.useInput(
    vocabulary.aliasSteps,
    module.store(embeddings.values),
    dimensions,
    module.store(weights),
    factor,
    projectionSize,
    module.store(markProjections(network)),
    module.allocate(parts.vocabulary.traits.length),
    module.allocate(idCount),
    module.allocate(((idCount + 2) * projectionSize) / 2),
  );
  const feedback = layers.recurrent.length / firstLayerSize(shape);
  exports.useEncoder(units, passageLength, feedback > 0 ? module.store(recurrentWeights(network)) : 0, feedback);
  const pooled = module.allocate(pooledSize(shape));
  exports.useOutput(pooled, pooledSize(shape), module.store(layers.output), classCount);
  const logits = module.allocate(classCount);
  const { bias } = layers;

  const score: Engine = (text, output, mentions) => {
    const length = vocabulary.read(text, mentions);
    exports.runNetwork(4 * vocabulary.sequence, length, 4 * logits);
    vocabulary.count(output);
    const { floats } = module;
    const { scores } = output;
    for (let c = 0; c < classCount; c++) scores[c] = bias[c] + floats[logits + c];
    softmax(scores);
  };
  return {
    score: Object.assign(score, { hasWord: (form: string) => vocabulary.indexOf(form) >= 0 }),
    pooled: () => module.floats.subarray(pooled, pooled + pooledSize(shape)),
  };
}
