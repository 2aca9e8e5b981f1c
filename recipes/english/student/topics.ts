// What each frequent word is about, for the models that start from the bundled one.
import { topicVectors } from "../../../src/encoders/recurrent/vocabulary/topics.js";
import { reservedWords } from "../../../src/encoders/recurrent/vocabulary/vocabulary.js";
import { meanVector } from "../../../src/encoders/recurrent/vocabulary/word-knowledge.js";
import { load } from "../../../src/index.js";
import { type CoarseMatrix, coarsened } from "../../../src/math/quantise.js";
import { dot, sum } from "../../../src/math/vector.js";
import type { WordFacts } from "./word-facts.js";

/** Vectors less their mean, with a mean square of 1. A missing one is all zeros. */
function standardised(vectors: readonly (Float32Array | undefined)[]): Float32Array[] {
  const centre = meanVector(vectors.filter((vector) => vector !== undefined));
  const centred = vectors.map((vector) => centre.map((mean, i) => (vector ? vector[i] - mean : 0)));
  const size = Math.sqrt(sum(centred.map((vector) => dot(vector, vector))) / centred.length);
  return centred.map((vector) => vector.map((value) => value / size));
}

/** The main directions of each word's vector beside the deep model's embedding of it. Together they serve best. */
export async function studentTopics(words: readonly string[], facts: WordFacts, size: number): Promise<CoarseMatrix> {
  const deep = await load("deep");
  const [left, right] = [
    words.map((form) => facts.vectors.get(form)),
    words.map((form, word) => (word < reservedWords.length ? undefined : deep.embed(form))),
  ].map(standardised);
  const values = Float32Array.from(left.flatMap((vector, word) => [...vector, ...right[word]]));
  const columnCount = values.length / words.length;
  return coarsened(await topicVectors({ values, rowCount: words.length, columnCount }, columnCount, size));
}
