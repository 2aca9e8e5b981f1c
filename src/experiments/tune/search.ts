import type { Configuration } from "../../config/configuration.js";
import type { Overrides } from "../../config/resolve-configuration.js";
import type { MeasureName } from "../../metrics/measures.js";
import type { Fitter } from "../fitting/schedule.js";
import { familiesOf, type Grid, type Trial, trialsOf } from "./grid.js";
import { halve } from "./halving.js";
import { type FitStore, rank, type ScoredTrial, Scoring } from "./scoring.js";

/** The `index`th of `count` parts of a search, from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

export interface Search {
  readonly configuration: Configuration;
  /** One for each stage. A stage starts from the best configuration so far. */
  readonly grids: readonly Grid[];
  readonly measure: MeasureName;
  readonly seed: number;
  /** When successive halving is to end, as `Date.now` gives it. Without it, the search is exhaustive. */
  readonly deadline?: number;
  readonly shard?: Shard;
}

export interface TrialResult extends Omit<ScoredTrial, "trial"> {
  /** Every value that differs from the search's configuration, those from earlier stages too. */
  readonly params: Overrides;
  readonly stage: number;
}

export interface SearchResult {
  readonly best: TrialResult | null;
  /** In the order of the grids. */
  readonly trials: readonly TrialResult[];
  readonly resumed: number;
  /** The trials that the budget left no time for, or that belong to other shards. */
  readonly untried: number;
  /** The best trial's, unless other shards have yet to be merged in. */
  readonly configuration?: Configuration;
}

/** Runs a search, or what `store` lacks of it. */
export async function search(plan: Search, fitter: Fitter, store: FitStore): Promise<SearchResult> {
  const { grids, measure, seed, shard } = plan;
  const scoring = new Scoring(fitter, store, measure, seed);
  const results: TrialResult[] = [];
  let winner = { configuration: plan.configuration, steps: [] as Overrides[] };
  let best: TrialResult | null = null;
  let untried = 0;
  for (const [index, grid] of grids.entries()) {
    const trials = trialsOf(grid, winner.configuration);
    const scored = await runStage(plan, scoring, trials, winner.steps, index);
    const inherited: Overrides = best?.params ?? {};
    const stageResults = scored.map(
      ({ trial, ...rest }): TrialResult => ({ params: { ...inherited, ...trial.params }, ...rest, stage: index + 1 }),
    );
    for (const result of stageResults) results.push(result);
    untried += trials.length - scored.length;
    best = rank(results, measure)[0] ?? null;
    if (best === null || (shard && untried > 0)) return { best, trials: results, resumed: scoring.resumed, untried };
    const trial = scored[stageResults.indexOf(best)]?.trial;
    if (trial && "configuration" in trial) {
      winner = { configuration: trial.configuration, steps: [...winner.steps, trial.params] };
    }
  }
  return { best, trials: results, resumed: scoring.resumed, untried, configuration: winner.configuration };
}

async function runStage(
  { grids, deadline, shard }: Search,
  scoring: Scoring,
  trials: readonly Trial[],
  earlier: readonly Overrides[],
  index: number,
): Promise<ScoredTrial[]> {
  const { progress, splits } = scoring.fitter;
  const stage = grids.length > 1 ? `stage ${index + 1} of ${grids.length}, ` : "";
  if (deadline === undefined) {
    const effort = { folds: splits.foldCount, share: 1 };
    const own = shard ? shardOf(trials, shard) : trials;
    await scoring.run(own, earlier, effort, (done, total) => progress(`${stage}fits`, done, total));
    return scoring.read(trials, earlier, effort);
  }
  const start = Date.now();
  const time = (deadline - start) / (grids.length - index);
  const total = Math.max(Math.ceil(time / 1000), 1);
  return halve(scoring, trials, earlier, start + time, (round, rounds) =>
    progress(
      `${stage}round ${round + 1} of ${rounds}, seconds`,
      Math.min(Math.floor((Date.now() - start) / 1000), total),
      total,
    ),
  );
}

/** Trials that share a fit stay together, unless that would leave a shard idle. */
function shardOf(trials: readonly Trial[], { index, count }: Shard): Trial[] {
  const families = familiesOf(trials);
  const units = families.length >= count ? families : trials.map((trial) => [trial]);
  // Dealing in turn would give one shard the dearest value of the last path every time, so each deal starts one on.
  return units.filter((_, unit) => (unit + Math.floor(unit / count)) % count === index - 1).flat();
}
