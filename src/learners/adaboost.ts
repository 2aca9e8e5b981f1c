import { z } from "zod";
import { Random } from "../math/random.js";
import { argMax, range, softmax, sum } from "../math/vector.js";
import { defineLearner, type Learner, type TrainingSet } from "./learner.js";
import {
  baseOption,
  estimatorsOption,
  type Member,
  type Members,
  memberFitter,
  type Outcomes,
  type Registry,
  readScores,
  type Vote,
  voteSums,
} from "./members.js";

const algorithms = z.enum(["SAMME", "SAMME.R"]);

interface Boosted extends Members {
  readonly algorithm: z.output<typeof algorithms>;
  /** What each member's vote is multiplied by. */
  readonly voices: Float64Array;
}

/** A smaller probability or error counts as this, as in scikit-learn, so that its logarithm is finite. */
const least = Number.EPSILON;

/** Multi-class AdaBoost (Zhu et al. 2009): SAMME boosts a member's decisions, and SAMME.R its probabilities. */
export function adaboost(registry: Registry): Learner {
  return defineLearner({
    options: z.strictObject({
      estimators: estimatorsOption(50),
      learningRate: z.number().positive().max(10).default(1),
      algorithm: algorithms.default("SAMME.R"),
      base: baseOption(registry, { type: "tree", maxDepth: 1 }),
    }),
    async fit(data, { estimators, learningRate, algorithm, base }, { seed, progress }): Promise<Boosted> {
      const fitMember = memberFitter(registry, data, base);
      const weights = data.weights.slice();
      const total = sum(weights);
      const members: Member[] = [];
      const voices: number[] = [];
      while (members.length < estimators) {
        const { member, scoreRows } = await fitMember(weights, new Random(seed, members.length));
        const scored = scoreRows();
        const error = weightOfErrors(scored, data, weights) / total;
        const odds = ((1 - error) / Math.max(error, least)) * (data.classCount - 1);
        // A member that is no better than chance would leave the weights as they are, and so would all after it.
        if (algorithm === "SAMME" && odds < 1 + 1e-9) break;
        members.push(member);
        voices.push(learningRate * (algorithm === "SAMME" ? Math.log(odds) : 1));
        if (error === 0) break;
        reweigh(weights, scored, data, votingBy(algorithm, voices.slice(-1)));
        progress("boosting", members.length, estimators);
      }
      return { base: base.type, members, algorithm, voices: Float64Array.from(voices) };
    },
    scorer(fitted) {
      const sumVotes = voteSums(registry, fitted, votingBy(fitted.algorithm, fitted.voices));
      return (row, out) => {
        sumVotes(row, out);
        softmax(out);
      };
    },
    prefix: (fitted, estimators) => ({
      ...fitted,
      members: fitted.members.slice(0, estimators),
      voices: fitted.voices.slice(0, estimators),
    }),
  });
}

/** Votes are logits. Adding one number to all classes changes nothing, so a class with no share gets zero. */
function votingBy(algorithm: Boosted["algorithm"], voices: ArrayLike<number>): Vote {
  if (algorithm === "SAMME") {
    return (scores, member) => {
      const decision = argMax(scores);
      scores.fill(0)[decision] = voices[member];
    };
  }
  return (scores, member) => {
    for (let c = 0; c < scores.length; c++) scores[c] = voices[member] * Math.log(Math.max(scores[c] / least, 1));
  };
}

function weightOfErrors({ outcomes, outcomeOf }: Outcomes, data: TrainingSet, weights: Float64Array): number {
  const scores = new Float64Array(data.classCount);
  const decisions = range(outcomes.rowCount).map((outcome) => argMax(readScores(outcomes, outcome, scores)));
  let wrong = 0;
  for (let row = 0; row < weights.length; row++)
    if (decisions[outcomeOf[row]] !== data.labels[row]) wrong += weights[row];
  return wrong;
}

/** A row's weight falls by as much as the vote for its class stands above the mean vote. The total stays the same. */
function reweigh(weights: Float64Array, { outcomes, outcomeOf }: Outcomes, data: TrainingSet, vote: Vote): void {
  const { labels, classCount } = data;
  const factors = new Float64Array(outcomes.rowCount * classCount);
  for (let outcome = 0; outcome < outcomes.rowCount; outcome++) {
    const votes = readScores(outcomes, outcome, factors.subarray(outcome * classCount, (outcome + 1) * classCount));
    vote(votes, 0);
    const mean = sum(votes) / classCount;
    for (let c = 0; c < classCount; c++) votes[c] = Math.exp(mean - votes[c]);
  }
  const before = sum(weights);
  for (let row = 0; row < weights.length; row++) {
    if (weights[row] > 0) weights[row] *= factors[outcomeOf[row] * classCount + labels[row]];
  }
  const scale = before / sum(weights);
  for (let row = 0; row < weights.length; row++) weights[row] *= scale;
}
