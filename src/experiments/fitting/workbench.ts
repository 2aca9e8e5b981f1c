import type { Configuration, PipelineConfiguration } from "../../config/configuration.js";
import { messageOf } from "../../errors.js";
import { neutralIndex } from "../../labels.js";
import { learners } from "../../learners/index.js";
import { rowOf } from "../../math/sparse.js";
import { argMax } from "../../math/vector.js";
import { applyClassifier, fitClassifier } from "../../pipeline/classifier.js";
import { type LabelledSet, subset } from "../../pipeline/labelled-set.js";
import { fitLearner, trainingSet } from "../../pipeline/pipeline.js";
import type { TrainingContext } from "../../pipeline/training-context.js";
import { sameThread } from "../../work.js";
import { ensembleScores } from "./ensembles.js";
import { sharedMatrices } from "./matrices.js";
import { Shelf } from "./shelf.js";
import type { SplitPosts } from "./sides.js";
import { rowsOf, type Split, type Study } from "./study.js";

/** One configuration, trained and scored on one split. */
export interface Fit extends Split {
  readonly configuration: Configuration;
  readonly seed: number;
}

/** Fits that differ only in `learner.estimators`, the largest first. The others are cut from it. */
export type Chain = readonly Fit[];

/** For each post that was scored: its class, and that class's score. */
export interface Decisions {
  readonly predicted: Int32Array;
  readonly confidences: Float64Array;
}

export type Outcome = Decisions | { readonly error: string };

/** Gives each fit's outcome, or none if it is still at work at `deadline`, a time as `Date.now` gives it. */
export type FitChain = (chain: Chain, deadline: number) => Promise<Outcome[]>;

class OutOfTime extends Error {}

/** Fits chains on the calling thread, one at a time. It keeps analysed texts, matrices and scores between them. */
export function workbench(study: Study, shared: TrainingContext): FitChain {
  const shelf = new Shelf();

  function postsOf({ fold, share, seed }: Fit): SplitPosts {
    const { train, test } = rowsOf(study, { fold, share }, seed);
    const name = `${fold} ${share < 1 ? `${share} ${seed}` : "all"}`;
    return { train: subset(study.set, train), test: subset(study.set, test), name, shelf };
  }

  return async function fitChain(chain, deadline): Promise<Outcome[]> {
    const progress = (): void => {
      if (Date.now() > deadline) throw new OutOfTime();
    };
    try {
      return await decideChain(chain, postsOf(chain[0]), {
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
      shelf.tidy();
    }
  };
}

async function decideChain(chain: Chain, posts: SplitPosts, context: TrainingContext): Promise<Decisions[]> {
  const [{ configuration }] = chain;
  const { train, test } = posts;
  if ("ensemble" in configuration) {
    const table = await ensembleScores(posts, configuration, context);
    return [decide(test, (row, out) => out.set(table[row]))];
  }
  const matrices = isOneMatrix(configuration) && (await sharedMatrices(posts, configuration, context.resources));
  // Other pipelines take the way of `train`. So does an empty matrix, to be refused there.
  if (!matrices || matrices.train.columnCount === 0) {
    const applied = applyClassifier(await fitClassifier(train, configuration, context));
    return [decide(test, (row, out) => applied.score(test.documents[row], out))];
  }
  const { type, fitted } = await fitLearner(
    { ...trainingSet(matrices.train, train, configuration), start: matrices.start },
    configuration.learner,
    context,
  );
  const learner = learners[type];
  return chain.map((fit, index) => {
    const score = learner.scorer(index === 0 ? fitted : learner.prefix?.(fitted, estimatorsOf(fit.configuration)));
    return decide(test, (row, out) => score(rowOf(matrices.test, row), out));
  });
}

/** Whether all that the learner sees is a feature matrix of the training posts. */
function isOneMatrix(configuration: PipelineConfiguration): boolean {
  return !learners[configuration.learner.type].readsSequences && !configuration.distil;
}

/** The size of an ensemble that can be cut from a larger one, and else 0. */
export function estimatorsOf(configuration: Configuration): number {
  if ("ensemble" in configuration || !isOneMatrix(configuration)) return 0;
  return learners[configuration.learner.type].prefix ? Number(configuration.learner.estimators) : 0;
}

/** Decides as a model does, for which an empty text is neutral. */
function decide({ documents, labelNames }: LabelledSet, score: (row: number, out: Float64Array) => unknown): Decisions {
  const neutral = neutralIndex(labelNames);
  const scores = new Float64Array(labelNames.length);
  const predicted = new Int32Array(documents.length);
  const confidences = new Float64Array(documents.length);
  for (let row = 0; row < documents.length; row++) {
    if (neutral >= 0 && documents[row].tokens.length === 0) scores.fill(0)[neutral] = 1;
    else score(row, scores);
    predicted[row] = argMax(scores);
    confidences[row] = scores[predicted[row]];
  }
  return { predicted, confidences };
}
