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

/** Loads only the code that this model needs. */
export async function engineFor({ classifier }: ModelData): Promise<Engine> {
  const { plainEngine } = await import("./plain-engine.js");
  return plainEngine(classifier);
}
