import type { Engine } from "../../engine.js";
import { limits } from "../../limits.js";
import { softmax } from "../../math/vector.js";
import { longestFold } from "../../text/plain-spelling.js";
import { Scanner } from "../../text/scanner.js";
import { fixedPoint, integerTaps, markShares } from "../layers/integer-layers.js";
import { type Network, passageLength } from "../layers/shape.js";
import { Vocabulary, type VocabularyData } from "../vocabulary/vocabulary.js";

/** A network with the words that it reads. */
export interface SequenceNetwork {
  readonly vocabulary: VocabularyData;
  readonly network: Network;
}

/** The most frequent words get their shares at once, which puts them side by side in memory. */
const frequentWords = 8000;

/** Runs a convolution in WebAssembly, with no document and no strings. wasm/text/classify.ts is its inner loop. */
export function fastEngine({ vocabulary, network }: SequenceNetwork): Engine {
  const { module, symbols } = new Vocabulary(vocabulary);
  const { exports } = module;
  const { shape, embeddings, layers } = network;
  const { dimensions, units, classCount } = shape;
  const symbolCount = embeddings.values.length / dimensions;
  if (symbols.some((symbol) => symbol < 0 || symbol >= symbolCount)) throw new Error("a word has no embedding");
  const taps = integerTaps(network);
  exports.useNetwork(
    dimensions,
    units,
    classCount,
    passageLength,
    fixedPoint,
    taps.factor,
    module.store(embeddings.values),
    module.store(taps.weights),
    module.store(markShares(network)),
    module.store(layers.output),
    module.store(symbols),
    module.allocate(symbolCount),
    // The pooled values, the padding's shares, and every symbol's.
    module.allocate(2 * units + ((symbolCount + 1) * 3 * units) / 2),
  );
  for (const symbol of symbols.subarray(0, frequentWords)) exports.warmUp(symbol);
  // No code unit makes more than one symbol, and each symbol takes two addresses.
  const sequence = module.allocate(2 * (longestFold * limits.postLength + 2));
  const results = module.allocate(2 + classCount);
  const scanner = new Scanner(module, { keepsOrigins: false });
  const { bias } = layers;

  return (text, output) => {
    scanner.scan(text);
    exports.classify(scanner.address, scanner.count, 4 * sequence, 4 * results);
    const { floats } = module;
    const { scores } = output;
    output.tokens = scanner.count;
    output.words = floats[results];
    output.knownWords = floats[results + 1];
    for (let c = 0; c < classCount; c++) scores[c] = bias[c] + floats[results + 2 + c];
    softmax(scores);
  };
}
