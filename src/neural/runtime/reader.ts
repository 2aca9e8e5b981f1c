import type { Engine } from "../../engine.js";
import { isWellFormed, type Network } from "../layers/shape.js";
import type { VocabularyData } from "../vocabulary/vocabulary.js";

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
export function checkSizes({ vocabulary: { traits, aliases }, network }: SequenceNetwork): void {
  if (!isWellFormed(network)) throw new Error("its tensors do not fit its network");
  const idCount = network.embeddings.values.length / network.shape.dimensions;
  // The words that a user adds have no embeddings, and are read as others.
  const added = new Set<number>();
  for (let i = 0; i < aliases.length; i += 2) {
    if (aliases[i + 1] < 0 || aliases[i + 1] >= idCount) throw new Error("a word has no embedding");
    if (aliases[i] >= idCount && aliases[i] < traits.length) added.add(aliases[i]);
  }
  if (traits.length > idCount + added.size) throw new Error("a word has no embedding");
}
