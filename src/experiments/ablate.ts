import type { Configuration } from "../config/configuration.js";
import { argMax, range } from "../math/vector.js";
import { cellsOf, confusionMatrix, type Summary, summariser } from "../metrics/measures.js";
import { type MeanSummary, overRuns } from "../metrics/spread.js";
import { classCounts, subset } from "../pipeline/labelled-set.js";
import type { Splits } from "../pipeline/splits.js";
import { featureGroups, without } from "./feature-groups.js";
import { type Fitter, predictHeldOut } from "./fitting/schedule.js";

/** Measures, averaged over the seeds. */
export interface AblationRow extends MeanSummary {
  /** "all", the group that was dropped, or "baseline". */
  readonly name: string;
}

export interface Ablation {
  /** The number of posts that were scored. */
  readonly count: number;
  readonly seeds: readonly number[];
  /** The label that the baseline gives every post. */
  readonly baseline: string;
  readonly rows: readonly AblationRow[];
}

/** Stricker 2017, 5.2.2: a configuration without each of its feature groups in turn. The seeds share the folds. */
export async function ablate(
  fitter: Fitter,
  configuration: Configuration,
  seeds: readonly number[],
  stage = "fits",
): Promise<Ablation> {
  const { set, foldOf } = fitter.splits;
  const { labelNames } = set;
  const variants = [
    { name: "all", configuration },
    ...featureGroups(configuration).flatMap((group) => {
      const rest = without(configuration, group);
      return rest ? [{ name: group.name, configuration: rest }] : [];
    }),
  ];
  const runs = variants.flatMap((variant) => seeds.map((seed) => ({ configuration: variant.configuration, seed })));
  const decisions = await predictHeldOut(fitter, runs, stage);

  const scored = range(foldOf.length).filter((row) => foldOf[row] >= 0);
  const truth = scored.map((row) => set.labels[row]);
  const summarise = summariser(labelNames);
  const summaryOf = (classOf: (row: number) => number): Summary =>
    summarise(cellsOf(confusionMatrix(truth, scored.map(classOf), labelNames.length)));
  const rows = variants.map(({ name }, index): AblationRow => {
    const own = decisions.slice(index * seeds.length, (index + 1) * seeds.length);
    return { name, ...overRuns(own.map(({ predicted }) => summaryOf((row) => predicted[row]))) };
  });
  const baseline = baselineClass(fitter.splits);
  rows.push({ name: "baseline", ...summaryOf(() => baseline) });
  return { count: scored.length, seeds, baseline: labelNames[baseline], rows };
}

/** "positive", as in the thesis and SemEval; among other labels, the most frequent one in training. */
function baselineClass({ set, foldOf, foldCount }: Splits): number {
  if (set.labelNames.includes("positive")) return set.labelNames.indexOf("positive");
  const training = range(foldOf.length).filter((row) => foldCount > 1 || foldOf[row] < 0);
  return argMax(classCounts(subset(set, training)));
}
