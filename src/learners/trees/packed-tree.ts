import { SenttwiError } from "../../errors.js";
import type { SparseMatrix } from "../../math/sparse.js";
import type { RowScorer } from "../learner.js";
import type { Split } from "./best-split.js";

/** A tree as it is grown: a split, or else the number of a leaf. */
export interface Branch {
  children: { readonly split: Split; readonly left: Branch; readonly right: Branch } | undefined;
  leaf: number;
}

/** A tree as it is saved. Its nodes are in preorder and have no links, so no file can describe a loop. */
export interface Tree {
  readonly columnCount: number;
  /** A split's column, or `columnCount` plus the number of a leaf. */
  readonly nodes: Uint16Array | Uint32Array;
  /** One for each split. */
  readonly thresholds: Float32Array;
  /** Each leaf's class shares. */
  readonly leaves: SparseMatrix;
}

export function packTree(root: Branch, leaves: SparseMatrix, columnCount: number): Tree {
  const nodes: number[] = [];
  const thresholds: number[] = [];
  for (const waiting = [root]; waiting.length > 0; ) {
    const { children, leaf } = waiting.pop() as Branch;
    nodes.push(children ? children.split.column : columnCount + leaf);
    if (!children) continue;
    thresholds.push(children.split.threshold);
    waiting.push(children.right, children.left);
  }
  const Nodes = columnCount + leaves.rowCount <= 2 ** 16 ? Uint16Array : Uint32Array;
  return { columnCount, nodes: new Nodes(nodes), thresholds: new Float32Array(thresholds), leaves };
}

/** A split takes four words: its column, its threshold, and links to its left and right child. */
const forkWords = 4;

/**
 * Lays trees out for walking. The first words link to their roots. A link is a split's first word, which always lies
 * further on, or the complement of a leaf's number.
 */
function linkTrees(trees: readonly Tree[]): Int32Array {
  let free = Math.ceil(trees.length / forkWords) * forkWords;
  const words = new Int32Array(trees.reduce((size, tree) => size + forkWords * tree.thresholds.length, free));
  const reals = new Float32Array(words.buffer);
  for (const [index, { columnCount, nodes, thresholds, leaves }] of trees.entries()) {
    const unlinked = [index];
    let splits = 0;
    for (const node of nodes) {
      const link = unlinked.pop();
      if (link === undefined || !(node < columnCount + leaves.rowCount)) throw damaged();
      if (node >= columnCount) {
        words[link] = ~(node - columnCount);
        continue;
      }
      words[link] = free;
      words[free] = node;
      reals[free + 1] = thresholds[splits++];
      unlinked.push(free + 3, free + 2);
      free += forkWords;
    }
    const { offsets, indices } = leaves;
    const leavesFit = offsets.length === leaves.rowCount + 1 && offsets.every((at) => at >= 0 && at <= indices.length);
    if (unlinked.length > 0 || splits !== thresholds.length || !leavesFit) throw damaged();
  }
  return words;
}

function damaged(): SenttwiError {
  return new SenttwiError("The model is damaged: one of its trees is not whole.\nTrain it again.");
}

/** Writes the sum of the leaves that a row reaches, one in each tree. */
export function leafSums(trees: readonly Tree[]): RowScorer {
  const words = linkTrees(trees);
  const reals = new Float32Array(words.buffer);
  const dense = new Float32Array(trees[0]?.columnCount ?? 0);
  return ({ indices, values }, out) => {
    for (let entry = 0; entry < indices.length; entry++) dense[indices[entry]] = values[entry];
    out.fill(0);
    for (let tree = 0; tree < trees.length; tree++) {
      let link = words[tree];
      while (link >= 0) link = dense[words[link]] > reals[link + 1] ? words[link + 3] : words[link + 2];
      const { leaves } = trees[tree];
      for (let entry = leaves.offsets[~link]; entry < leaves.offsets[~link + 1]; entry++) {
        out[leaves.indices[entry]] += leaves.values[entry];
      }
    }
    for (let entry = 0; entry < indices.length; entry++) dense[indices[entry]] = 0;
  };
}
