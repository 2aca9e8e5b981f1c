import { argMax, normalise, softmax } from "../../math/vector.js";
import type { Resources } from "../../resources/types.js";
import type { Document } from "../../text/document.js";
import { oncePer, remembered } from "../../text/remembered.js";
import type { Token } from "../../text/tokenize.js";
import { wordFinder } from "../../text/word-lookup.js";
import { type ClusterTable, loadClusterTable } from "./cluster-table.js";
import { boundary, offsets, pairFeatures, transitionFeature, wordFeatures } from "./tag-features.js";
import { arkTags, parseTaggedPosts } from "./tagged-posts.js";
import { type TagWeights, trainTagWeights } from "./train-tagger.js";

/** A first-order maximum-entropy Markov model of the ARK tags (Stricker 2017, 4.3). Plain data. */
export interface Tagger {
  readonly clusters: ClusterTable;
  readonly weights: TagWeights;
}

export interface Tagging {
  readonly tags: readonly string[];
  /** Each tag's probability under the model. */
  readonly confidences: readonly number[];
}

/** Changes with the features or the training. Part of the cache key of anything that is trained on this tagger's tags. */
export const taggerKey = "tagger 1";
const trainingFile = "pos/oct27.conll";

const taggerOf = oncePer((weights: TagWeights) => oncePer((clusters: ClusterTable): Tagger => ({ clusters, weights })));

/** Trained on first use and cached. One object for every caller, so a model file stores it once. */
export async function loadTagger(resources: Resources): Promise<Tagger> {
  const weights = await resources.cached(taggerKey, async () =>
    trainTagWeights(
      parseTaggedPosts(await resources.text(trainingFile), trainingFile),
      await loadClusterTable(resources),
    ),
  );
  return taggerOf(weights)(await loadClusterTable(resources));
}

const tagCount = arkTags.length;
/** A previous tag that is less likely than this is not followed up. */
const beam = 0.005;

function addSlot(sums: Float32Array, slot: number, evidence: Float64Array): void {
  const start = slot * evidence.length;
  for (let tag = 0; tag < evidence.length; tag++) evidence[tag] += sums[start + tag];
}

const decoder = oncePer(({ clusters, weights: { features, matrix } }: Tagger) => {
  const find = wordFinder(features, matrix.rowCount);
  function add(feature: string, sums: Float32Array | Float64Array, start = 0): void {
    const row = find(feature);
    if (row < 0) return;
    for (let entry = matrix.offsets[row]; entry < matrix.offsets[row + 1]; entry++) {
      sums[start + matrix.indices[entry]] += matrix.values[entry];
    }
  }
  const describe = remembered((word) => {
    const { key, byOffset } = wordFeatures(word, clusters);
    const sums = new Float32Array(offsets.length * tagCount);
    byOffset.forEach((names, slot) => {
      for (const name of names) add(name, sums, slot * tagCount);
    });
    return { key, sums };
  });
  // The last row is for the start of a post.
  const transitions = [...arkTags, undefined].map((previous) => {
    const row = new Float64Array(tagCount);
    add(transitionFeature(previous), row);
    return softmax(row);
  });
  const evidence = new Float64Array(tagCount);
  const before = new Float64Array(tagCount + 1);
  const marginals = new Float64Array(tagCount);

  // Each step of a MEMM is normalised by itself, so the forward pass alone gives every tag's exact marginal.
  function step(): void {
    marginals.fill(0);
    for (let previous = 0; previous <= tagCount; previous++) {
      if (before[previous] < beam) continue;
      const transition = transitions[previous];
      let total = 0;
      for (let tag = 0; tag < tagCount; tag++) total += evidence[tag] * transition[tag];
      const scale = before[previous] / total;
      for (let tag = 0; tag < tagCount; tag++) marginals[tag] += scale * evidence[tag] * transition[tag];
    }
    before.fill(0).set(normalise(marginals));
  }

  return (words: readonly string[]): Tagging => {
    const padded = [boundary, boundary, ...words, boundary, boundary].map(describe);
    const tags: string[] = [];
    const confidences: number[] = [];
    before.fill(0)[tagCount] = 1;
    for (let position = 2; position < padded.length - 2; position++) {
      evidence.fill(0);
      for (let slot = 0; slot < offsets.length; slot++) addSlot(padded[position + offsets[slot]].sums, slot, evidence);
      for (const pair of pairFeatures(padded[position - 1].key, padded[position].key, padded[position + 1].key)) {
        add(pair, evidence);
      }
      softmax(evidence);
      step();
      const best = argMax(marginals);
      tags.push(arkTags[best]);
      confidences.push(marginals[best]);
    }
    return { tags, confidences };
  };
});

/** Tags a post that is split into words already, as a corpus is. */
export function tagWords(tagger: Tagger, words: readonly string[]): Tagging {
  return decoder(tagger)(words);
}

/** All mentions have the same features, as have all links. One of each keeps them from crowding out the words. */
const standIns: Partial<Record<Token["kind"], string>> = { mention: "@user", url: "http://t.co" };

/** The tags of a document's tokens, worked out once. */
export function tagDocument(tagger: Tagger, document: Document): Tagging {
  return document.derive(tagger, ({ tokens }) =>
    tagWords(
      tagger,
      tokens.map(({ kind, text }) => standIns[kind] ?? text),
    ),
  );
}
