import { fastEngine, runsFast } from "./fast-engine.js";
import type { ModelData } from "./model-file.js";
import { asSequenceNetwork } from "./sequence-network.js";

/** What an engine found in the text that it scored last. */
export interface Reading {
  readonly scores: Float64Array;
  tokens: number;
  words: number;
  knownWords: number;
  rejected: boolean;
}

/** Scores a text into a reading. */
export type Engine = (text: string, reading: Reading) => void;

/** The fast path where it applies. The plain one, with every extractor and learner, is loaded only for other models. */
export async function engineFor({ classifier }: ModelData): Promise<Engine> {
  const parts = asSequenceNetwork(classifier);
  if (parts && runsFast(parts.network)) return fastEngine(parts.vocabulary, parts.network);
  const { plainEngine } = await import("./plain-engine.js");
  return plainEngine(classifier);
}
