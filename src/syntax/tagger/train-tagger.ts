import { Random } from "../../math/random.js";
import { SparseBuilder, type SparseMatrix } from "../../math/sparse.js";
import { range, softmax } from "../../math/vector.js";
import { remembered } from "../../text/remembered.js";
import type { ClusterTable } from "./cluster-table.js";
import { boundary, offsets, pairFeatures, transitionFeature, wordFeatures } from "./tag-features.js";
import { arkTags, type TaggedPost } from "./tagged-posts.js";

export interface TagWeights {
  /** One feature a line. */
  readonly features: string;
  /** A row for each feature and a column for each tag. */
  readonly matrix: SparseMatrix;
}

// Chosen by cross-validation on oct27.
const epochs = 10;
const learningRate = 0.2;
const dropout = 0.3;
const smallestWeight = 0.05;

const tagCount = arkTags.length;

/** Each word's features as numbers, with its true tag. The true tag before it is among the features. */
function encode(
  posts: readonly TaggedPost[],
  clusters: ClusterTable,
): { names: string[]; rows: number[][]; truth: number[] } {
  const numbers = new Map<string, number>();
  function numberOf(feature: string): number {
    if (!numbers.has(feature)) numbers.set(feature, numbers.size);
    return numbers.get(feature) as number;
  }
  const describe = remembered((word) => {
    const { key, byOffset } = wordFeatures(word, clusters);
    return { key, byOffset: byOffset.map((features) => features.map(numberOf)) };
  });
  const rows = posts.flatMap(({ words, tags }) =>
    words.map((_, position) => {
      const at = (offset: number): ReturnType<typeof describe> => describe(words[position + offset] ?? boundary);
      const joint = [...pairFeatures(at(-1).key, at(0).key, at(1).key), transitionFeature(tags[position - 1])];
      return joint.map(numberOf).concat(...offsets.map((offset, slot) => at(offset).byOffset[slot]));
    }),
  );
  return {
    names: [...numbers.keys()],
    rows,
    truth: posts.flatMap(({ tags }) => tags.map((tag) => arkTags.indexOf(tag))),
  };
}

/** Fits P(tag | previous tag, words), a multinomial logistic model, by AdaGrad with features dropped at random. */
export function trainTagWeights(posts: readonly TaggedPost[], clusters: ClusterTable): TagWeights {
  const { names, rows, truth } = encode(posts, clusters);
  const weights = new Float32Array(names.length * tagCount);
  const squares = new Float32Array(weights.length).fill(1);
  const errors = new Float64Array(tagCount);
  const random = new Random(1);
  const order = range(rows.length);
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const row of random.shuffle(order)) {
      const kept = rows[row].filter(() => random.uniform() >= dropout);
      errors.fill(0);
      for (const feature of kept) {
        for (let tag = 0; tag < tagCount; tag++) errors[tag] += weights[feature * tagCount + tag];
      }
      softmax(errors)[truth[row]] -= 1;
      for (let tag = 0; tag < tagCount; tag++) {
        const error = errors[tag];
        // Most tags are ruled out at once, and have nothing to learn here.
        if (Math.abs(error) < 0.003) continue;
        for (const feature of kept) {
          const cell = feature * tagCount + tag;
          squares[cell] += error * error;
          weights[cell] -= (learningRate * error) / Math.sqrt(squares[cell]);
        }
      }
    }
  }
  return prune(names, weights);
}

function prune(names: readonly string[], weights: Float32Array): TagWeights {
  const builder = new SparseBuilder();
  const features = names.filter((_, feature) => {
    let isUsed = false;
    for (let tag = 0; tag < tagCount; tag++) {
      // Tagging sees every feature, where training saw only a share of them.
      const weight = weights[feature * tagCount + tag] * (1 - dropout);
      if (Math.abs(weight) < smallestWeight) continue;
      builder.add(tag, weight);
      isUsed = true;
    }
    if (isUsed) builder.endRow();
    return isUsed;
  });
  return { features: features.join("\n"), matrix: builder.build(tagCount) };
}
