import { SenttwiError } from "../../errors.js";
import { defineLearner } from "../../learners/learner.js";
import { Random } from "../../math/random.js";
import type { SparseMatrix } from "../../math/sparse.js";
import { range } from "../../math/vector.js";
import { networkScorer } from "../layers/apply.js";
import type { Network } from "../layers/shape.js";
import { networkOptions } from "./options.js";
import { batchSize, Trainer } from "./trainer.js";

const leastSteps = 300;
/** The share of the steps over which the step size rises. */
const warmUp = 0.03;
/** An LSTM takes a step for all posts of one length at once, so a batch is made of a few runs of equal length. */
const runSize = 8;

/** A neural network over sequences of symbols: a convolution (Kim 2014) or a bidirectional LSTM, then pooling. */
export const network = defineLearner({
  options: networkOptions,
  readsSequences: true,
  readsScores: true,
  fit(data, options, { seed, progress }): Network {
    const random = new Random(seed, options.stream);
    const trainer = new Trainer(data, options, random);
    const usable = range(data.rows.rowCount).filter((row) => lengthOf(data.rows, row) > 0 && data.weights[row] > 0);
    let batches = shuffledBatches(usable, data.rows, random);
    const steps = usable.length === 0 ? 0 : Math.max(leastSteps, options.iterations * batches.length);
    for (let step = 0; step < steps; step++) {
      if (batches.length === 0) batches = shuffledBatches(usable, data.rows, random);
      if (!Number.isFinite(trainer.accumulate(batches.pop() as number[], random))) {
        throw new SenttwiError("The network diverged.\nLower its step size: --set learner.learningRate=0.001");
      }
      trainer.update(Math.min((step + 1) / (warmUp * steps), 1 - step / steps));
      progress(`training the ${options.encoder} network`, step + 1, steps);
    }
    return trainer.finish();
  },
  scorer: networkScorer,
});

const lengthOf = ({ offsets }: SparseMatrix, row: number): number => offsets[row + 1] - offsets[row];

function chunks<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

function shuffledBatches(usable: Int32Array, rows: SparseMatrix, random: Random): number[][] {
  const byLength = random.shuffle([...usable]).toSorted((a, b) => lengthOf(rows, a) - lengthOf(rows, b));
  return chunks(random.shuffle(chunks(byLength, runSize)).flat(), batchSize);
}
