import { messageOf } from "../../errors.js";
import { labelPositions } from "../../labels.js";
import { learners } from "../../learners/index.js";
import { rowOf } from "../../math/sparse.js";
import { argMax } from "../../math/vector.js";
import { applyClassifier, fitClassifier } from "../../model/classifier.js";
import type { Configuration } from "../../model/configuration.js";
import { type LabelledSet, subset } from "../../model/labelled-set.js";
import { fitLearner, trainingSet } from "../../model/pipeline.js";
import type { TrainingContext } from "../../model/training-context.js";
import { sameThread } from "../../work.js";
import { Blocks, type Sides } from "./blocks.js";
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

/** Fits chains on the calling thread, one at a time. It keeps analysed texts and feature matrices between them. */
export function workbench(study: Study, shared: TrainingContext): FitChain {
  const blocks = new Blocks(shared.resources);

  async function decideChain(chain: Chain, context: TrainingContext): Promise<Decisions[]> {
    const [{ configuration, fold, share, seed }] = chain;
    const rows = rowsOf(study, { fold, share }, seed);
    const { train, test }: Sides<LabelledSet> = {
      train: subset(study.set, rows.train),
      test: subset(study.set, rows.test),
    };
    if ("learner" in configuration && !learners[configuration.learner.type].readsSequences) {
      const split = JSON.stringify([fold, share, share < 1 && seed]);
      const matrices = await blocks.matrices(split, { train: train.documents, test: test.documents }, configuration);
      if (matrices.train.columnCount > 0) {
        const data = trainingSet(matrices.train, train, configuration);
        const { type, fitted } = await fitLearner(data, configuration.learner, context);
        const learner = learners[type];
        return chain.map((fit, index) => {
          const score = learner.scorer(index === 0 ? fitted : learner.prefix?.(fitted, estimatorsOf(fit)));
          return decide(test, (row, out) => score(rowOf(matrices.test, row), out));
        });
      }
    }
    // Ensembles and learners of sequences take the way of `train`. So does an empty matrix, to be refused there.
    const applied = applyClassifier(await fitClassifier(train, configuration, context));
    return [decide(test, (row, out) => applied.score(test.documents[row], out))];
  }

  return async function fitChain(chain, deadline): Promise<Outcome[]> {
    const progress = (): void => {
      if (Date.now() > deadline) throw new OutOfTime();
    };
    try {
      return await decideChain(chain, { ...shared, seed: chain[0].seed, threads: sameThread, progress });
    } catch (error) {
      if (error instanceof OutOfTime) return [];
      // A smaller ensemble may do well where the larger one failed.
      return [{ error: messageOf(error) }, ...(chain.length > 1 ? await fitChain(chain.slice(1), deadline) : [])];
    }
  };
}

/** The size of an ensemble that can be cut from a larger one, and else 0. */
export function estimatorsOf({ configuration }: Pick<Fit, "configuration">): number {
  if (!("learner" in configuration) || !learners[configuration.learner.type].prefix) return 0;
  return Number(configuration.learner.estimators);
}

/** Decides as a model does, for which an empty text is neutral. */
function decide({ documents, labelNames }: LabelledSet, score: (row: number, out: Float64Array) => unknown): Decisions {
  const middle = labelPositions(labelNames)?.indexOf(0) ?? -1;
  const neutral = middle >= 0 ? middle : labelNames.indexOf("neutral");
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
