import type { Random } from "../../math/random.js";
import { SparseBuilder } from "../../math/sparse.js";
import { normalise } from "../../math/vector.js";
import type { TrainingSet } from "../learner.js";
import { bestSplit, type Split } from "./best-split.js";
import { type Bins, binValues } from "./bins.js";
import { Histogram } from "./histogram.js";
import { type Branch, packTree, type Tree } from "./packed-tree.js";

export interface Growth {
  readonly maxDepth: number | null;
  readonly minLeaf: number;
  readonly maxFeatures: number | "sqrt";
  readonly bins: number;
}

export interface GrownTree {
  readonly tree: Tree;
  /** For each training row with any weight, its row of `tree.leaves`. Valid until the next tree is grown. */
  readonly leafOf: Int32Array;
}

/** A branch whose rows lie from `start` up to `end` in the grower's order. */
interface Node extends Branch {
  readonly start: number;
  readonly end: number;
  readonly depth: number;
}

/** Grows classification trees (Breiman et al. 1984) on one matrix, which is binned once for all of them. */
export class TreeGrower {
  readonly #data: TrainingSet;
  readonly #growth: Growth;
  readonly #bins: Bins;
  readonly #histogram: Histogram;
  /** The rows in use, each node's together, and each row's place among them. */
  readonly #order: Int32Array;
  readonly #places: Int32Array;
  readonly #leafOf: Int32Array;

  constructor(data: TrainingSet, growth: Growth) {
    this.#data = data;
    this.#growth = growth;
    this.#bins = binValues(data.rows, growth.bins, data.classCount);
    this.#histogram = new Histogram(this.#bins, data.classCount);
    this.#order = new Int32Array(data.rows.rowCount);
    this.#places = new Int32Array(data.rows.rowCount);
    this.#leafOf = new Int32Array(data.rows.rowCount);
  }

  /** A tree on the rows with any weight, and on the columns that `allowed` marks. */
  grow(weights: Float64Array, random: Random, allowed?: Uint8Array): GrownTree {
    const { labels, rows } = this.#data;
    const { maxFeatures, minLeaf } = this.#growth;
    const order = this.#order;
    const histogram = this.#histogram;
    const share = maxFeatures === "sqrt" ? rows.columnCount ** -0.5 : maxFeatures;
    const search = { share, minLeaf, allowed, random };
    let count = 0;
    for (let row = 0; row < rows.rowCount; row++) {
      this.#places[row] = weights[row] > 0 ? count : -1;
      if (weights[row] > 0) order[count++] = row;
    }
    const root = newNode(0, count, 0);
    const ends: Node[] = [];
    for (const waiting = [root]; waiting.length > 0; ) {
      let node = waiting.pop() as Node;
      let split: Split | undefined;
      if (this.#maySplit(node)) {
        for (let i = node.start; i < node.end; i++) histogram.add(order[i], labels[order[i]], weights[order[i]]);
        split = bestSplit(histogram, search);
      }
      // A word splits off few rows, so trees on text are deep. The larger child takes over its parent's histogram, and
      // only the smaller one's rows are visited: each row at most log₂ n times, however deep it lies.
      while (split) {
        const [smaller, larger] = this.#divide(node, split);
        waiting.push(smaller);
        node = larger;
        if (!this.#maySplit(node)) break;
        for (let i = smaller.start; i < smaller.end; i++)
          histogram.remove(order[i], labels[order[i]], weights[order[i]]);
        split = bestSplit(histogram, search);
      }
      histogram.clear();
      ends.push(node);
    }
    return { tree: packTree(root, this.#fillLeaves(ends, weights), rows.columnCount), leafOf: this.#leafOf };
  }

  #maySplit({ start, end, depth }: Node): boolean {
    if (depth === this.#growth.maxDepth || end - start < 2 * this.#growth.minLeaf) return false;
    const { labels } = this.#data;
    for (let i = start + 1; i < end; i++) if (labels[this.#order[i]] !== labels[this.#order[start]]) return true;
    return false;
  }

  /** Gives a node its children, and returns them, the smaller first. */
  #divide(node: Node, split: Split): [Node, Node] {
    const middle = this.#gatherOuterRows(node, split);
    const outer = newNode(node.start, middle, node.depth + 1);
    const inner = newNode(middle, node.end, node.depth + 1);
    node.children = split.threshold < 0 ? { split, left: outer, right: inner } : { split, left: inner, right: outer };
    return middle - node.start < node.end - middle ? [outer, inner] : [inner, outer];
  }

  /** Moves the rows that do not go where zero goes to the front of their node. Returns where they end. */
  #gatherOuterRows({ start, end }: Node, { column, threshold }: Split): number {
    const { rows, columns } = this.#bins;
    const order = this.#order;
    const places = this.#places;
    let middle = start;
    const gather = (row: number, value: number): void => {
      if (value > threshold === threshold < 0) return;
      const place = places[row];
      order[place] = order[middle];
      places[order[place]] = place;
      order[middle] = row;
      places[row] = middle++;
    };
    const [first, last] = [columns.offsets[column], columns.offsets[column + 1]];
    // Read the column or the node's rows, whichever has fewer entries.
    if (last - first < ((end - start) * rows.indices.length) / rows.rowCount) {
      for (let entry = first; entry < last; entry++) {
        const row = columns.indices[entry];
        if (places[row] >= start && places[row] < end) gather(row, columns.values[entry]);
      }
      return middle;
    }
    for (let i = start; i < end; i++) {
      const row = order[i];
      let entry = rows.offsets[row + 1] - 1;
      while (entry >= rows.offsets[row] && rows.indices[entry] !== column) entry--;
      if (entry >= rows.offsets[row]) gather(row, rows.values[entry]);
    }
    return middle;
  }

  /** The class shares at the ends of a tree. Most ends hold one class, and all those of a class share one leaf. */
  #fillLeaves(ends: readonly Node[], weights: Float64Array): Tree["leaves"] {
    const { labels, classCount } = this.#data;
    const order = this.#order;
    const leaves = new SparseBuilder();
    const shares = new Float64Array(classCount);
    const pureLeaves = new Int32Array(classCount).fill(-1);
    let count = 0;
    for (const node of ends) {
      const label = labels[order[node.start]];
      let isPure = true;
      shares.fill(0);
      for (let i = node.start; i < node.end; i++) {
        shares[labels[order[i]]] += weights[order[i]];
        if (labels[order[i]] !== label) isPure = false;
      }
      node.leaf = isPure ? pureLeaves[label] : -1;
      if (node.leaf < 0) {
        node.leaf = count++;
        if (isPure) pureLeaves[label] = node.leaf;
        for (const [c, share] of normalise(shares).entries()) if (share > 0) leaves.add(c, share);
        leaves.endRow();
      }
      for (let i = node.start; i < node.end; i++) this.#leafOf[order[i]] = node.leaf;
    }
    return leaves.build(classCount);
  }
}

function newNode(start: number, end: number, depth: number): Node {
  return { start, end, depth, children: undefined, leaf: -1 };
}
