import { z } from "zod";
import { Random } from "../math/random.js";
import { normalise, range } from "../math/vector.js";
import type { Task } from "../work.js";
import { defineLearner, type Learner, type TrainingSet } from "./learner.js";
import {
  baseOption,
  estimatorsOption,
  type Member,
  type Members,
  memberFitter,
  type Registry,
  voteSums,
} from "./members.js";
import type { Part } from "./part.js";
import { weightedRows } from "./select.js";
import { share } from "./tree.js";

export const rowDrawOptions = {
  estimators: estimatorsOption(100),
  /** The share of rows that a member draws, and whether it draws with replacement. */
  maxSamples: share.default(1),
  bootstrap: z.boolean().default(true),
};

const drawOptions = z.strictObject({
  ...rowDrawOptions,
  /** The same for columns. */
  maxFeatures: share.default(1),
  bootstrapFeatures: z.boolean().default(false),
});

export type BaggingOptions = z.output<typeof drawOptions> & { readonly base: Part };

/** The members from `first` up to `end`. */
export interface MemberRange {
  readonly data: TrainingSet;
  readonly options: BaggingOptions;
  readonly seed: number;
  readonly first: number;
  readonly end: number;
}

/** Progress shows after each batch. Trees get larger ones, because each batch bins the matrix anew. */
const batchSize = ({ type }: Part): number => (type === "tree" ? 64 : 4);

/** Each thread has its own copy of the matrix and its bins, and takes about 65 MB for 29,000 posts. */
const mostThreads = 12;

/** Fits a batch. Each member has its own stream of random numbers, so neither batches nor threads change it. */
export function baggingTask(registry: Registry): Task<MemberRange, Member[]> {
  return {
    name: "bagging",
    async run({ data, options, seed, first, end }) {
      const fitMember = memberFitter(registry, data, options.base);
      const rows = weightedRows(data.weights);
      const members: Member[] = [];
      for (let index = first; index < end; index++) {
        const random = new Random(seed, index);
        const weights = new Float64Array(data.weights.length);
        for (const drawn of draw(rows.length, options.maxSamples, options.bootstrap, random)) {
          weights[rows[drawn]] += data.weights[rows[drawn]];
        }
        members.push((await fitMember(weights, random, drawColumns(data.rows.columnCount, options, random))).member);
      }
      return members;
    },
  };
}

/** A share of the numbers below `count`, and at least one. */
function draw(count: number, part: number, withReplacement: boolean, random: Random): Int32Array {
  const size = Math.max(1, Math.round(part * count));
  if (withReplacement) return new Int32Array(size).map(() => random.below(count));
  return random.shuffle(range(count)).subarray(0, size);
}

function drawColumns(count: number, options: BaggingOptions, random: Random): Uint8Array | undefined {
  if (options.maxFeatures === 1 && !options.bootstrapFeatures) return undefined;
  const mask = new Uint8Array(count);
  for (const column of draw(count, options.maxFeatures, options.bootstrapFeatures, random)) mask[column] = 1;
  return mask;
}

/** Bagging (Breiman 1996) on random patches (Louppe and Geurts 2012): the mean of the members' scores. */
export function bagging(registry: Registry): Learner<BaggingOptions, Members> {
  const task = baggingTask(registry);
  return defineLearner({
    options: drawOptions.extend({ base: baseOption(registry, { type: "tree" }) }),
    async fit(data, options, { seed, threads, progress }): Promise<Members> {
      const { estimators } = options;
      const lanes = Math.min(threads.count, mostThreads);
      const count = Math.min(estimators, lanes * Math.ceil(estimators / lanes / batchSize(options.base)));
      const batches: Member[][] = [];
      let [started, done] = [0, 0];
      async function fitBatches(): Promise<void> {
        while (started < count) {
          const batch = started++;
          const [first, end] = [batch, batch + 1].map((edge) => Math.floor((edge * estimators) / count));
          batches[batch] = await threads.run(task, { data, options, seed, first, end });
          done += end - first;
          progress("bagging", done, estimators);
        }
      }
      progress("bagging", 0, estimators);
      await Promise.all(Array.from({ length: lanes }, fitBatches));
      return { base: options.base.type, members: batches.flat() };
    },
    scorer(fitted) {
      const sumScores = voteSums(registry, fitted);
      return (row, out) => {
        sumScores(row, out);
        normalise(out);
      };
    },
    prefix: (fitted, estimators) => ({ ...fitted, members: fitted.members.slice(0, estimators) }),
  });
}
