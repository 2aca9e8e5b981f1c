import type { EncoderData } from "../encoder.js";
import { isFolded } from "./layers/folded.js";
import { isWellFormed, type Network } from "./layers/shape.js";
import type { Vocabulary, VocabularyData } from "./vocabulary/vocabulary.js";

/** A small network with the words that it reads. */
export interface RecurrentData extends EncoderData {
  readonly type: "recurrent";
  readonly vocabulary: VocabularyData;
  readonly network: Network;
  /** Set on a network from an older file that was run in 16-bit integers, and must go on rounding as it did. */
  readonly rounds?: true;
}

export const isRecurrent = (data: EncoderData): data is RecurrentData => data.type === "recurrent";

/** The bundled model's kind, whose code is always at hand. */
export const isFoldedGru = (data: EncoderData): data is RecurrentData => isRecurrent(data) && isFolded(data.network);

/** The kernels trust a network's sizes, and a checksum does not show that another program wrote sound ones. */
export function checkSizes(network: Network, { idCount }: Vocabulary): void {
  if (!isWellFormed(network)) throw new Error("its tensors do not fit its network");
  if (idCount * network.shape.dimensions > network.embeddings.values.length) throw new Error("a word has no embedding");
}
