import { messageOf, SenttwiError } from "../errors.js";
import { sum } from "../math/vector.js";
import { hasIntegerLayers } from "../neural/layers/integer-layers.js";
import { isWellFormed } from "../neural/layers/shape.js";
import { fastEngine } from "../neural/runtime/fast-engine.js";
import { asSequenceNetwork } from "../neural/runtime/sequence-network.js";
import type { ModelData } from "./model-file.js";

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

export function emptyReading(classCount: number): Reading {
  return { scores: new Float64Array(classCount), tokens: 0, words: 0, knownWords: 0, rejected: false };
}

/** An engine that has been tried on a post: a checksum does not show that another program wrote a sound model. */
export async function engineFor(data: ModelData): Promise<Engine> {
  try {
    const engine = await chooseEngine(data);
    const reading = emptyReading(data.labels.length);
    engine("a first post", reading);
    if (!(Math.abs(sum(reading.scores) - 1) < 1e-6)) throw new Error("its scores do not sum to 1");
    return engine;
  } catch (error) {
    throw new SenttwiError(
      `The model cannot be run: ${messageOf(error)}.\nIf a later senttwi wrote it, upgrade with: npm install senttwi@latest`,
    );
  }
}

/** The fast path where it applies. The plain one, with every extractor and learner, is loaded only for other models. */
async function chooseEngine({ classifier }: ModelData): Promise<Engine> {
  const parts = asSequenceNetwork(classifier);
  if (parts && !isWellFormed(parts.network)) throw new Error("its tensors do not fit its network");
  if (parts && hasIntegerLayers(parts.network)) return fastEngine(parts);
  const { plainEngine } = await import("./plain-engine.js");
  return plainEngine(classifier);
}
