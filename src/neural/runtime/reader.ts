import type { Engine } from "../../engine.js";
import { isWellFormed, type Network } from "../layers/shape.js";
import type { Vocabulary, VocabularyData } from "../vocabulary/vocabulary.js";

/** A network with the words that it reads. */
export interface SequenceNetwork {
  readonly vocabulary: VocabularyData;
  readonly network: Network;
}

/** A network, ready to use. */
export interface NetworkReader {
  readonly score: Engine;
  /** The values under the output layer, for the text that was scored last. */
  readonly pooled: () => Float32Array;
}

/** The kernels trust a network's sizes, and a checksum does not show that another program wrote sound ones. */
export function checkSizes(network: Network, { idCount }: Vocabulary): void {
  if (!isWellFormed(network)) throw new Error("its tensors do not fit its network");
  if (idCount * network.shape.dimensions > network.embeddings.values.length) throw new Error("a word has no embedding");
}
