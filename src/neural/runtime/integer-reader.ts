import type { Engine, EngineOutput, SideBySide } from "../../engine.js";
import { scannedTextTest } from "../../language/other-language.js";
import { mostPosts } from "../../text/scanner.js";
import type { TextModule } from "../../text/text-module.js";
import { isFolded } from "../layers/folded.js";
import { firstLayerSize, type Network, passageLength, pooledSize } from "../layers/shape.js";
import { Vocabulary } from "../vocabulary/vocabulary.js";
import { inputWeights, markProjections, recurrentWeights } from "./integer-layers.js";
import { checkSizes, type NetworkReader, type SequenceNetwork } from "./reader.js";

/** The fast path: it runs in wasm/text from a text's code units to its scores, with no document and no strings. */
export function integerReader(parts: SequenceNetwork): NetworkReader {
  const { network } = parts;
  const { shape, embeddings, layers } = network;
  const { dimensions, units, classCount } = shape;
  const vocabulary = new Vocabulary(parts.vocabulary);
  checkSizes(network, vocabulary);
  const { module } = vocabulary;
  const { exports } = module;
  const feedback = layers.recurrent.length / firstLayerSize(shape);
  const hasSums = isFolded(network);
  const marks = module.store(markProjections(network, hasSums));
  exports.useRows(module.store(embeddings.values), dimensions, marks);
  if (!hasSums) useProjections(module, network, feedback > 0 ? marks : 0);
  exports.useEncoder(units, passageLength, module.store(recurrentWeights(network)), feedback);
  const pooled = module.allocate(pooledSize(shape));
  const own = module.allocate(2 * classCount * mostPosts);
  exports.useOutput(pooled, pooledSize(shape), module.store(layers.output), module.store(layers.bias), classCount, own);

  let chosen = 0;
  let languageTest: ReturnType<typeof scannedTextTest> | undefined;
  function recall(index: number, output: EngineOutput): void {
    chosen = index;
    vocabulary.count(index, output);
    const { doubles } = module;
    const { scores } = output;
    for (let c = 0, at = (own >> 1) + index * classCount; c < classCount; c++) scores[c] = doubles[at + c];
  }
  const score: Engine = (text, output, mentions) => {
    vocabulary.scan(text, mentions);
    exports.runNetwork(1, 4 * vocabulary.sequence);
    recall(0, output);
  };
  const sideBySide: SideBySide = {
    scoreAll(texts) {
      vocabulary.scanAll(texts);
      exports.runNetwork(texts.length, 4 * vocabulary.sequence);
    },
    recall,
    isForeign: (coverage) => (languageTest ??= scannedTextTest(module))(chosen, coverage),
  };
  return {
    score: Object.assign(score, { sideBySide }),
    pooled: () => module.floats.subarray(pooled, pooled + pooledSize(shape)),
  };
}

/** Makes room for every token's projection. `bias` is the address of what is added to each, or 0. */
function useProjections(module: TextModule, network: Network, bias: number): void {
  const { shape, embeddings } = network;
  const idCount = embeddings.values.length / shape.dimensions;
  const size = shape.width * firstLayerSize(shape);
  const { weights, factor } = inputWeights(network);
  const [addresses, room] = [module.allocate(idCount), module.allocate(((idCount + 2) * size) / 2)];
  module.exports.useProjections(module.store(weights), factor, size, bias, addresses, room);
}
