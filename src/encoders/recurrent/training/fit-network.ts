import { SenttwiError } from "../../../errors.js";
import { Random } from "../../../math/random.js";
import { range } from "../../../math/vector.js";
import type { Work } from "../../../work.js";
import type { TokenSequences } from "../token-sequence.js";
import type { NetworkOptions } from "./options.js";
import { batchSize, type FittedNetwork, type NetworkData, Trainer } from "./trainer.js";

const leastSteps = 300;
/** The share of the steps over which the step size rises. */
const warmUp = 0.03;
/** A recurrent layer takes a step for all posts of one length at once, so a batch is a few runs of equal length. */
const runSize = 8;

/** Fits a convolution (Kim 2014), a bidirectional LSTM or a GRU, with pooling and a head, by Adam. */
export function fitNetwork(data: NetworkData, options: NetworkOptions, { seed, progress }: Work): FittedNetwork {
  const { sequences, weights } = data;
  const random = new Random(seed, options.stream);
  const trainer = new Trainer(data, options, random);
  const usable = range(sequences.count).filter((row) => sequences.lengthAt(row) > 0 && weights[row] > 0);
  let batches = shuffledBatches(usable, sequences, random);
  const steps = usable.length === 0 ? 0 : Math.max(data.start ? 0 : leastSteps, options.iterations * batches.length);
  for (let step = 0; step < steps; step++) {
    if (batches.length === 0) batches = shuffledBatches(usable, sequences, random);
    if (!Number.isFinite(trainer.accumulate(batches.pop() as number[], random))) {
      throw new SenttwiError("The network diverged.\nLower its step size: --set learner.learningRate=0.001");
    }
    trainer.update(Math.min((step + 1) / (warmUp * steps), 1 - step / steps));
    progress(`training the ${options.encoder} network`, step + 1, steps);
  }
  return trainer.finish();
}

function chunks<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

function shuffledBatches(usable: Int32Array, sequences: TokenSequences, random: Random): number[][] {
  const byLength: number[][] = [];
  for (const row of random.shuffle(usable.slice())) (byLength[sequences.lengthAt(row)] ??= []).push(row);
  return chunks(random.shuffle(chunks(byLength.flat(), runSize)).flat(), batchSize);
}
