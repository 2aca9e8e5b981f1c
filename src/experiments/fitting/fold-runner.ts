import type { Configuration } from "../../config/configuration.js";
import type { ScoreTable } from "../../ensemble/combiner.js";
import { messageOf } from "../../errors.js";
import { neutralIndex } from "../../labels.js";
import { learners } from "../../learners/index.js";
import { argMax } from "../../math/vector.js";
import { testScores } from "../../pipeline/fit.js";
import type { LabelledSet } from "../../pipeline/labelled-set.js";
import { pipelineScorer } from "../../pipeline/pipeline.js";
import { type Split, type Splits, splitAt } from "../../pipeline/splits.js";
import type { TrainingContext } from "../../pipeline/training-context.js";
import { sameThread } from "../../work.js";
import { FitCache } from "./fit-cache.js";

/** One configuration, scored on a fold after training on a share of the other posts. */
export interface Fit {
  readonly fold: number;
  readonly share: number;
  readonly configuration: Configuration;
  readonly seed: number;
}

/** Fits that differ only in `learner.estimators`, the largest first. The others are cut from it. */
export type Chain = readonly Fit[];

/** For each post that was scored: its class, and a score for each class. */
export interface Decisions {
  readonly predicted: Int32Array;
  readonly scores: Float32Array;
}

export type Outcome = Decisions | { readonly error: string };

/** Gives each fit's outcome, or none if it is still at work at `deadline`, a time as `Date.now` gives it. */
export type FitChain = (chain: Chain, deadline: number) => Promise<Outcome[]>;

class OutOfTime extends Error {}

/** Fits chains on the calling thread, one at a time. It keeps analysed texts, matrices and scores between them. */
export function foldRunner(splits: Splits, shared: TrainingContext): FitChain {
  const cache = new FitCache();

  function splitOf({ fold, share, seed }: Fit): Split {
    const { train, test } = splitAt(splits, fold, share, seed);
    const name = share < 1 ? [fold, share, seed] : fold;
    return { train: { ...train, cache: cache.of(name, "train") }, test: { ...test, cache: cache.of(name, "test") } };
  }

  return async function fitChain(chain, deadline): Promise<Outcome[]> {
    const progress = (): void => {
      if (Date.now() > deadline) throw new OutOfTime();
    };
    try {
      return await decideChain(chain, splitOf(chain[0]), {
        ...shared,
        seed: chain[0].seed,
        threads: sameThread,
        progress,
      });
    } catch (error) {
      if (error instanceof OutOfTime) return [];
      // A smaller ensemble may do well where the larger one failed.
      return [{ error: messageOf(error) }, ...(chain.length > 1 ? await fitChain(chain.slice(1), deadline) : [])];
    } finally {
      cache.evict();
    }
  };
}

async function decideChain(chain: Chain, split: Split, context: TrainingContext): Promise<Decisions[]> {
  const [{ configuration }] = chain;
  if ("ensemble" in configuration || estimatorsOf(configuration) === 0) {
    const decisions = decide(split.test, await testScores(split, configuration, context));
    return chain.map(() => decisions);
  }
  const scoresOf = await pipelineScorer(split, configuration, context);
  return chain.map((fit) => decide(split.test, scoresOf(estimatorsOf(fit.configuration))));
}

/** The size of an ensemble that can be cut from a larger one, and else 0. */
export function estimatorsOf(configuration: Configuration): number {
  if ("ensemble" in configuration) return 0;
  return learners[configuration.learner.type]?.prefix ? Number(configuration.learner.estimators) : 0;
}

/** Decides as a model does, for which an empty text is neutral. */
function decide({ documents, labelNames }: LabelledSet, table: ScoreTable): Decisions {
  const neutral = neutralIndex(labelNames);
  const isEmpty = (row: number): boolean => neutral >= 0 && documents[row].tokens.length === 0;
  const predicted = Int32Array.from(table, (scores, row) => (isEmpty(row) ? neutral : argMax(scores)));
  const scores = new Float32Array(table.length * labelNames.length);
  for (const [row, own] of table.entries()) {
    if (isEmpty(row)) scores[row * labelNames.length + neutral] = 1;
    else scores.set(own, row * labelNames.length);
  }
  return { predicted, scores };
}
