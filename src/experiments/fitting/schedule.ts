import type { Configuration } from "../../config/configuration.js";
import { SenttwiError } from "../../errors.js";
import { scoresAt } from "../../pipeline/labelled-set.js";
import type { Splits } from "../../pipeline/splits.js";
import type { Progress } from "../../work.js";
import { type Decisions, estimatorsOf, type Fit, type FitChain, type Outcome } from "./fold-runner.js";

/** Where the fits run. No outcome depends on `lanes`. */
export interface Fitter {
  readonly splits: Splits;
  /** How many chains may run at once. */
  readonly lanes: number;
  readonly fitChain: FitChain;
  readonly progress: Progress;
}

/** Lends `use` a fitter of these splits. */
export type WithFitter = <Result>(splits: Splits, use: (fitter: Fitter) => Promise<Result>) => Promise<Result>;

/** Items in lists by key, in the order of each key's first item. */
export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** What configurations have in common if one fit serves them all. */
export function chainKey(configuration: Configuration): unknown {
  if (!("learner" in configuration) || estimatorsOf(configuration) === 0) return configuration;
  return JSON.stringify({ ...configuration, learner: { ...configuration.learner, estimators: 0 } });
}

const featureKey = ({ configuration }: Fit): string =>
  "features" in configuration ? JSON.stringify([configuration.text, configuration.features]) : "";

/** Chains, in an order that puts those with one matrix side by side. */
function chainsOf<Planned extends Fit>(fits: readonly Planned[]): Planned[][] {
  return groupBy(fits, ({ fold, share }) => `${fold} ${share}`)
    .flatMap((group) => groupBy(group, featureKey))
    .flatMap((group) => groupBy(group, ({ seed }) => seed))
    .flatMap((group) => groupBy(group, ({ configuration }) => chainKey(configuration)))
    .map((chain) => chain.toSorted((a, b) => estimatorsOf(b.configuration) - estimatorsOf(a.configuration)));
}

/** Runs fits in any order, and reports each as it ends. Those that `deadline` cuts off are not reported. */
export async function runFits<Planned extends Fit>(
  { lanes, fitChain }: Fitter,
  fits: readonly Planned[],
  report: (fit: Planned, outcome: Outcome) => void,
  deadline = Number.POSITIVE_INFINITY,
): Promise<void> {
  const queues = Array.from({ length: lanes }, (_, lane) => (lane === 0 ? chainsOf(fits).reverse() : []));
  let hasFailed = false;
  async function work(lane: number): Promise<void> {
    while (!hasFailed && Date.now() < deadline) {
      if (queues[lane].length === 0) {
        // Taking the far half of the longest queue keeps each thread among the matrices that it has made.
        const longest = queues.reduce((a, b) => (b.length > a.length ? b : a));
        queues[lane] = longest.splice(0, Math.ceil(longest.length / 2));
      }
      const chain = queues[lane].pop();
      if (chain === undefined) return;
      for (const [index, outcome] of (await fitChain(chain, deadline)).entries()) report(chain[index], outcome);
    }
  }
  try {
    await Promise.all(queues.map((_, lane) => work(lane)));
  } catch (error) {
    hasFailed = true;
    throw error;
  }
}

/** Each run's decisions on all the posts that the folds score; a post that it only trains on keeps the class -1. */
export async function predictHeldOut(
  fitter: Fitter,
  runs: readonly Pick<Fit, "configuration" | "seed">[],
  stage: string,
): Promise<Decisions[]> {
  const { set, foldOf, foldCount } = fitter.splits;
  const classCount = set.labelNames.length;
  const all = runs.map(() => ({
    predicted: new Int32Array(foldOf.length).fill(-1),
    scores: new Float32Array(foldOf.length * classCount),
  }));
  const fits = runs.flatMap((run, index) =>
    Array.from({ length: foldCount }, (_, fold) => ({ ...run, index, fold, share: 1 })),
  );
  let done = 0;
  fitter.progress(stage, done, fits.length);
  await runFits(fitter, fits, ({ index, fold }, outcome) => {
    if ("error" in outcome) throw new SenttwiError(outcome.error);
    for (let row = 0, scored = 0; row < foldOf.length; row++) {
      if (foldOf[row] !== fold) continue;
      all[index].predicted[row] = outcome.predicted[scored];
      all[index].scores.set(scoresAt(outcome.scores, scored++, classCount), row * classCount);
    }
    fitter.progress(stage, ++done, fits.length);
  });
  return all;
}
