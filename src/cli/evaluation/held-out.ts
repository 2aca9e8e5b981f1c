// Which posts an experiment scores, and what configurations predict for them when they are held out of training.
import type { Configuration } from "../../config/configuration.js";
import { groupedCrossValidation } from "../../experiments/fitting/grouped-splits.js";
import { groupBy, predictHeldOut } from "../../experiments/fitting/schedule.js";
import { withTrainingContext } from "../../library/train.js";
import { range } from "../../math/vector.js";
import { Overlap } from "../../metrics/fingerprint.js";
import { labelledSet, scoresAt } from "../../pipeline/labelled-set.js";
import { crossValidation, type Splits, trainAndTest } from "../../pipeline/splits.js";
import { groupKey } from "../../report/counting/post-counter.js";
import { inheritedFingerprints } from "../../training/inherit-fingerprints.js";
import { inputPaths } from "../input.js";
import { note } from "../terminal/terminal.js";
import type { ResumableFits, Start } from "../threads/resumable-fits.js";
import { type Gold, type GoldOptions, type GoldPost, readGold } from "./gold.js";
import type { Predicted, Predictions } from "./predictions.js";

export interface DesignOptions extends GoldOptions {
  readonly folds: number;
  readonly test?: readonly string[];
}

export interface Design {
  /** The posts that are scored. */
  readonly gold: Gold;
  /** The group of each, where groups are kept together. */
  readonly groups?: Int32Array;
  /** Such as "in 5 folds". */
  readonly method: string;
  readonly splitsFor: (seed: number) => Splits;
}

/** Numbers the groups. A post with an empty cell is a group of its own. */
function groupsOf(posts: readonly GoldPost[]): Int32Array {
  const numbers = new Map<string | number, number>();
  return Int32Array.from(posts, ({ keepTogether = "" }, row) => {
    const key = groupKey(keepTogether) || row;
    if (!numbers.has(key)) numbers.set(key, numbers.size);
    return numbers.get(key) as number;
  });
}

/** Folds of the files' posts; or the files to train on, and `--test` to score. */
export async function readDesign(files: readonly string[], options: DesignOptions): Promise<Design> {
  const { folds, test, keepTogether: column } = options;
  inputPaths([...inputPaths(files), ...(test ?? [])]);
  const own = await readGold(files, test ? { ...options, groupBy: undefined } : options);
  const set = labelledSet(own.labelled);
  if (test) {
    const gold = await readGold(test, options);
    const splits = trainAndTest(set, labelledSet(gold.labelled, set.labelNames));
    const trained = splits.foldOf.length - gold.labelled.length;
    noteCopies(set.labels.length - trained);
    return { gold, method: `trained on ${trained} others`, splitsFor: () => splits };
  }
  const method = `in ${folds} folds`;
  if (column === undefined) return { gold: own, method, splitsFor: (seed) => crossValidation(set, folds, seed) };
  const groups = groupsOf(own.labelled);
  const splitsFor = (seed: number): Splits => groupedCrossValidation(set, { column, groups }, folds, seed);
  return { gold: own, groups, method: `${method} by ${column}`, splitsFor };
}

export function noteCopies(count: number): void {
  if (count > 0) note(`Training posts that are copies of test posts, left out: ${count}`);
}

export interface HeldOutRun extends Predictions {
  readonly labels: readonly string[];
  readonly rows: readonly (Predicted & { readonly fold: number; readonly scores: Float32Array })[];
}

export interface FittedSystem extends Start {
  readonly name: string;
  readonly configuration: Configuration;
}

/** About what share of the posts the models that a system builds on were trained on, if that shows. */
async function seenShare(
  { configuration, model, base }: FittedSystem,
  { labelled }: Gold,
): Promise<number | undefined> {
  const overlap = new Overlap(
    await withTrainingContext({ model, base, jobs: 1 }, ({ resources }) =>
      inheritedFingerprints(configuration, resources),
    ),
  );
  for (const { text } of labelled) overlap.add(text);
  return overlap.share() || undefined;
}

/** For each system, a run for each seed. A seed gives all systems the same folds. */
export async function heldOutRuns(
  { gold, splitsFor }: Design,
  systems: readonly FittedSystem[],
  seeds: readonly number[],
  { withFitter }: ResumableFits,
): Promise<HeldOutRun[][]> {
  const entries = await Promise.all(
    systems.map(async (system) => ({ ...system, trainedOn: await seenShare(system, gold), runs: [] as HeldOutRun[] })),
  );
  for (const [turn, seed] of seeds.entries()) {
    const splits = splitsFor(seed);
    const [{ foldOf }, labels] = [splits, splits.set.labelNames];
    const scored = range(foldOf.length).filter((row) => foldOf[row] >= 0);
    const stage = seeds.length > 1 ? `fits of seed ${turn + 1} of ${seeds.length}` : "fits";
    for (const alike of groupBy(entries, ({ model, base }) => model ?? base)) {
      const fits = alike.map(({ configuration }) => ({ configuration, seed }));
      const decisions = await withFitter(splits, (fitter) => predictHeldOut(fitter, fits, stage), alike[0]);
      for (const [at, { name, trainedOn, runs }] of alike.entries()) {
        const { predicted, scores } = decisions[at];
        const rows = Array.from(scored, (row) => {
          const own = scoresAt(scores, row, labels.length);
          return { label: labels[predicted[row]], confidence: own[predicted[row]], scores: own, fold: foldOf[row] };
        });
        runs.push({ name, labels, rows, trainedOn, buildsOnModel: true });
      }
    }
  }
  return entries.map(({ runs }) => runs);
}
