import type { Overrides } from "../../config/resolve-configuration.js";
import { Random } from "../../math/random.js";
import type { Splits } from "../../pipeline/splits.js";
import { familiesOf, type Trial } from "./grid.js";
import { type Effort, rank, type ScoredTrial, type Scoring } from "./scoring.js";

/** Each round keeps one trial in this many, and spends this many times as much on each. */
const factor = 3;

/** Fewer training posts than this say little of how a trial does on all of them. */
const leastPosts = 500;

/** The effort of each round, up to all folds and posts. Folds are given up first, since fewer of them bias nothing. */
function roundsFor(trialCount: number, { foldOf, foldCount }: Splits): Effort[] {
  const trainingPosts = foldOf.length * (1 - 1 / foldCount);
  const rounds = [{ folds: foldCount, share: 1 }];
  for (let fits = foldCount / factor; factor ** rounds.length < trialCount; fits /= factor) {
    const effort = { folds: Math.ceil(fits), share: Math.min(fits, 1) };
    if (effort.share === 1 || effort.share * trainingPosts >= leastPosts) rounds.unshift(effort);
    else return rounds[0].folds > 1 ? [{ folds: 1, share: 1 }, ...rounds] : rounds;
  }
  return rounds;
}

/**
 * Successive halving (Jamieson and Talwalkar 2016) until `deadline`. Each round has an equal share of the time that is
 * left. The first takes the trials in a random order and the others the best first, so a round that runs out of time
 * loses little. One trial is scored however short the time.
 */
export async function halve(
  scoring: Scoring,
  trials: readonly Trial[],
  earlier: readonly Overrides[],
  deadline: number,
  onFit: (round: number, rounds: number) => void,
): Promise<ScoredTrial[]> {
  const { fitter, measure, seed } = scoring;
  const rounds = roundsFor(trials.length, fitter.splits);
  const latest = new Map<Trial, ScoredTrial>();
  let families = new Random(seed).shuffle(familiesOf(trials));
  let hasScore = false;
  for (const [round, effort] of rounds.entries()) {
    const end = Date.now() + (deadline - Date.now()) / (rounds.length - round);
    const tried: Trial[] = [];
    // Trials go in waves, since those of one wave share their matrices. A wave doubles while it would end in time.
    for (let size = Math.ceil(fitter.lanes / effort.folds); families.length > 0; ) {
      const wave = families.splice(0, size).flat();
      const start = Date.now();
      // A round's first wave may take the later rounds' time, since they would have nothing to work on without it.
      const cutOff = tried.length > 0 ? end : deadline;
      await scoring.run(wave, earlier, effort, () => onFit(round, rounds.length), hasScore ? cutOff : undefined);
      for (const scored of scoring.read(wave, earlier, effort)) {
        latest.set(scored.trial, scored);
        tried.push(scored.trial);
        hasScore ||= scored.score !== null;
      }
      if (hasScore && Date.now() >= end) break;
      size = Math.max(1, Math.floor(size * Math.min(2, (end - Date.now()) / (Date.now() - start + 1))));
    }
    const reached = new Set(tried);
    const ranked = rank(
      trials.flatMap((trial) => (reached.has(trial) && latest.get(trial)) || []),
      measure,
    );
    families = familiesOf(ranked.slice(0, Math.ceil(ranked.length / factor)).map(({ trial }) => trial));
  }
  return trials.flatMap((trial) => latest.get(trial) ?? []);
}
