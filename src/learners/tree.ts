import { z } from "zod";
import { Random } from "../math/random.js";
import { normalise } from "../math/vector.js";
import { defineLearner } from "./learner.js";
import { TreeGrower } from "./trees/grow.js";
import { leafSums } from "./trees/packed-tree.js";

export const share = z.number().positive().max(1);

export const treeOptions = {
  /** The most splits on the way to a leaf; 1 gives a stump. */
  maxDepth: z.int().min(1).nullable().default(null),
  /** The fewest rows in a leaf. */
  minLeaf: z.int().min(1).default(1),
  /** The columns that each split tries: a share of them, or the square root of their number. */
  maxFeatures: z.union([share, z.literal("sqrt")], 'expected a share above 0 and up to 1, or "sqrt"').default(1),
  /** The most thresholds to try on each side of zero in one column. */
  bins: z.int().min(1).max(65_536).default(64),
};

/** A decision tree that splits by Gini impurity. */
export const tree = defineLearner({
  options: z.strictObject(treeOptions),
  fit: (data, options, { seed }) => new TreeGrower(data, options).grow(data.weights, new Random(seed)).tree,
  scorer(fitted) {
    const readLeaf = leafSums([fitted]);
    return (row, out) => {
      readLeaf(row, out);
      normalise(out);
    };
  },
});
