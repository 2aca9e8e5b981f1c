import { z } from "zod";
import { SenttwiError, UsageError } from "../errors.js";
import { limits } from "../limits.js";
import { Random } from "../math/random.js";
import { rowOf } from "../math/sparse.js";
import { range, softmax, sum } from "../math/vector.js";
import { stratifiedFolds } from "../metrics/folds.js";
import type { Work } from "../work.js";
import { als } from "./factorization/als.js";
import { type Machine, type Penalties, predictor } from "./factorization/machine.js";
import { mcmc } from "./factorization/mcmc.js";
import { scaleColumns } from "./factorization/scaling.js";
import { adaptiveSgd, sgd } from "./factorization/sgd.js";
import { fixedThresholds, learnThresholds } from "./factorization/thresholds.js";
import { defineLearner, type RowScorer, type TrainingSet } from "./learner.js";
import { selectExamples, weightedRows } from "./select.js";

const solvers = { sgd, "adaptive-sgd": adaptiveSgd, als, mcmc };
const penalty = z.number().min(0);

const options = z.strictObject({
  solver: z.enum(["sgd", "adaptive-sgd", "als", "mcmc"]).default("mcmc"),
  iterations: z.int().min(1).max(100_000).default(100),
  /** libFM's k0, k1 and k2. */
  bias: z.boolean().default(true),
  linear: z.boolean().default(true),
  factors: z.int().min(0).max(256).default(8),
  initStdev: z.number().min(0).max(10).default(0.1),
  /** One penalty for all, or one each for the bias, the weights and the factors. */
  regularization: z
    .union([penalty, z.tuple([penalty, penalty, penalty]), z.null()], "expected one number from 0 up, or three")
    .default(null),
  learningRate: z.number().positive().nullable().default(null),
  /** The draws of MCMC whose factors are kept. */
  samples: z.int().min(1).max(1000).default(20),
  /** How scores become classes. Classes without an order always take "one-versus-rest". */
  decision: z.enum(["fixed-thresholds", "learned-thresholds", "one-versus-rest"]).default("one-versus-rest"),
  thresholds: z
    .array(z.number())
    .refine((values) => values.every((value, i) => i === 0 || value > values[i - 1]), "the thresholds must rise")
    .nullable()
    .default(null),
});

type Options = z.output<typeof options>;

/** One machine with thresholds between the classes, or else one machine a class. */
interface Machines {
  readonly machines: readonly Machine[];
  readonly thresholds?: Float64Array;
}

const foldCount = 3;

/** Factorization machines (Rendle 2010), as regressions whose scores are mapped to classes: Stricker 2017, 4.5.1. */
export const factorizationMachine = defineLearner({
  options,
  fit(all, chosen, work): Machines {
    const data = selectExamples(all, weightedRows(all.weights));
    const { positions, classCount } = data;
    if (positions === undefined || chosen.decision === "one-versus-rest") {
      if (chosen.thresholds) {
        throw new UsageError(
          '"learner.thresholds" needs labels with an order, and a "learner.decision" other than "one-versus-rest".',
        );
      }
      refuseOversize(chosen, data.rows.columnCount, classCount);
      const regress = regressor(chosen, classCount, work);
      return { machines: Array.from(range(classCount), (c) => regress(data, (label) => (label === c ? 1 : -1))) };
    }
    let thresholds = chosen.thresholds ? Float64Array.from(chosen.thresholds) : fixedThresholds(positions);
    if (thresholds.length !== classCount - 1) {
      throw new UsageError(
        `"learner.thresholds" has ${thresholds.length}, but ${classCount} labels need ${classCount - 1}.`,
      );
    }
    refuseOversize(chosen, data.rows.columnCount, 1);
    const learns = chosen.decision === "learned-thresholds" && data.labels.length >= foldCount;
    const regress = regressor(chosen, learns ? 1 + foldCount : 1, work);
    const positionOf = (label: number): number => positions[label];
    const machine = regress(data, positionOf);
    if (learns) {
      const scores = new Float64Array(data.labels.length);
      for (const { train, test } of stratifiedFolds(data.labels, range(scores.length), foldCount, work.seed)) {
        const predict = predictor(regress(selectExamples(data, train), positionOf));
        for (const row of test) scores[row] = predict(rowOf(data.rows, row));
      }
      thresholds = learnThresholds(thresholds, scores, data);
    }
    return { machines: [machine], thresholds };
  },
  scorer: ({ machines, thresholds }) => (thresholds ? thresholdScorer(machines[0], thresholds) : rivalScorer(machines)),
});

/** Before any work is done, and not when the model is saved. */
function refuseOversize({ solver, factors, samples, iterations }: Options, columns: number, machines: number): void {
  const draws = solver === "mcmc" ? Math.min(samples, iterations) : 1;
  const bytes = Float32Array.BYTES_PER_ELEMENT * machines * columns * (1 + factors * draws);
  if (bytes <= limits.modelBytes) return;
  throw new SenttwiError(
    `Factorization machines on ${columns} columns would take ${bytes} bytes, past the limit of ${limits.modelBytes} ` +
      "for a model.\nLower learner.factors or learner.samples, or raise features.0.minDf.",
  );
}

type Regress = (data: TrainingSet, targetOf: (label: number) => number) => Machine;

/** Targets lie between -1 and 1, so a descent that still has this error at the end has run away. */
const hopelessError = 10;

/** Gives a function that fits `count` machines in turn, with one line of progress for all. */
function regressor(chosen: Options, count: number, { seed, progress }: Work): Regress {
  const { solver, regularization, iterations } = chosen;
  const descends = solver.endsWith("sgd");
  const remedy = descends ? "learner.learningRate or learner.initStdev" : "learner.initStdev";
  const diverged = (): SenttwiError =>
    new SenttwiError(`The factorization machine diverged with the solver "${solver}".\nLower ${remedy}.`);
  let done = 0;
  return (data, targetOf) => {
    const { rows, unscale } = scaleColumns(data.rows);
    const regression = { rows, weights: data.weights, targets: Float64Array.from(data.labels, targetOf) };
    const settings = { ...chosen, regularization: penaltiesOf(regularization, sum(data.weights)) };
    let lastError = 0;
    const machine = solvers[solver](regression, settings, new Random(seed, done), (error) => {
      if (!Number.isFinite(error)) throw diverged();
      lastError = error;
      progress("factorization machine", ++done, count * iterations);
    });
    const isFinite = [[machine.bias], machine.weights, machine.factors].every((part) => part.every(Number.isFinite));
    if ((descends && lastError > hopelessError) || !isFinite) throw diverged();
    return unscale(machine);
  };
}

function penaltiesOf(given: Options["regularization"], totalWeight: number): Penalties {
  if (typeof given === "number") return [given, given, given];
  // On 23,000 posts, 30 and 300 did well on the posts held out. Fewer posts need less.
  return given ?? [0, 0.2 * Math.sqrt(totalWeight), 2 * Math.sqrt(totalWeight)];
}

/** How quickly one class gives way to the next, in logits for each unit of score. */
const steepness = 3;

/** A class's logit passes that of the class below it exactly at their threshold, so the arg max is equation 4.2. */
function thresholdScorer(machine: Machine, thresholds: Float64Array): RowScorer {
  const predict = predictor(machine);
  return (row, out) => {
    const score = predict(row);
    out[0] = 0;
    for (let c = 0; c < thresholds.length; c++) out[c + 1] = out[c] + steepness * (score - thresholds[c]);
    softmax(out);
  };
}

/** The highest score wins. It is sharpened more where it has more rivals to stand out from. */
function rivalScorer(machines: readonly Machine[]): RowScorer {
  const predictors = machines.map(predictor);
  const sharpness = 1 + Math.log(machines.length);
  return (row, out) => {
    for (let c = 0; c < predictors.length; c++) out[c] = sharpness * predictors[c](row);
    softmax(out);
  };
}
