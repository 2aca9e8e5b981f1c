import type { Configuration } from "../../config/configuration.js";
import type { Overrides } from "../../config/resolve-configuration.js";
import { sum } from "../../math/vector.js";
import { type Cell, cellsOf, confusionMatrix, type MeasureName, summariser } from "../../metrics/measures.js";
import { testRows } from "../../pipeline/splits.js";
import type { Fit, Outcome } from "../fitting/fold-runner.js";
import { type Fitter, runFits } from "../fitting/schedule.js";
import { canonical } from "./canonical.js";
import type { Trial } from "./grid.js";

/** What names a fit within a search: the values of the earlier stages' winners and of its own trial, and its split. */
export interface FitName extends Pick<Fit, "fold" | "share"> {
  readonly params: readonly Overrides[];
}

/** A finished fit. It keeps the confusion matrix, so that any measure can be taken from it later. */
export type FitRecord = FitName & ({ readonly cells: readonly Cell[] } | { readonly error: string });

export const fitKey = ({ params, fold, share }: FitName): string => canonical([params, fold, share]);

/** Where a search keeps its fits. */
export interface FitStore {
  find(name: FitName): FitRecord | undefined;
  add(record: FitRecord): void;
}

/** How thoroughly a trial is tried: on the first `folds` folds, with this share of their training posts. */
export interface Effort {
  readonly folds: number;
  readonly share: number;
}

export interface ScoredTrial extends Effort {
  readonly trial: Trial;
  /** The mean over the folds; null for a trial that failed. */
  readonly score: number | null;
  /** The standard deviation over the folds. */
  readonly deviation?: number;
  readonly error?: string;
}

/** Scores trials, by the fits in the store or else by new ones. */
export class Scoring {
  /** The fits that were found already done. */
  resumed = 0;
  readonly #met = new Set<string>();

  constructor(
    readonly fitter: Fitter,
    readonly store: FitStore,
    readonly measure: MeasureName,
    readonly seed: number,
  ) {}

  /** Runs the fits that trials lack. One that failed in an earlier run is tried again: its cause may be gone. */
  async run(
    trials: readonly Trial[],
    earlier: readonly Overrides[],
    effort: Effort,
    onFit: (done: number, total: number) => void,
    deadline?: number,
  ): Promise<void> {
    const fits: (Fit & FitName)[] = [];
    for (const trial of trials) {
      if ("error" in trial) continue;
      const configuration = forSample(trial.configuration, effort.share);
      for (const name of namesOf(trial, earlier, effort)) {
        const found = this.store.find(name);
        const isNew = !this.#met.has(fitKey(name));
        this.#met.add(fitKey(name));
        if (found && "cells" in found) this.resumed += Number(isNew);
        else if (isNew || !found) fits.push({ ...name, configuration, seed: this.seed });
      }
    }
    let done = 0;
    onFit(done, fits.length);
    const report = ({ params, fold, share }: FitName, outcome: Outcome): void => {
      this.store.add({ params, fold, share, ...("error" in outcome ? outcome : this.#count(fold, outcome.predicted)) });
      onFit(++done, fits.length);
    };
    await runFits(this.fitter, fits, report, deadline);
  }

  /** The scores of the trials whose fits are all in the store. */
  read(trials: readonly Trial[], earlier: readonly Overrides[], effort: Effort): ScoredTrial[] {
    const summarise = summariser(this.fitter.splits.set.labelNames);
    return trials.flatMap((trial): ScoredTrial[] => {
      if ("error" in trial) return [{ trial, ...effort, score: null, error: trial.error }];
      const scores: number[] = [];
      for (const name of namesOf(trial, earlier, effort)) {
        const record = this.store.find(name);
        if (record === undefined) return [];
        if ("error" in record) return [{ trial, ...effort, score: null, error: record.error }];
        scores.push(Number(summarise(record.cells)[this.measure]));
      }
      const score = sum(scores) / scores.length;
      const deviation = Math.sqrt(sum(scores.map((one) => (one - score) ** 2)) / scores.length);
      return [{ trial, ...effort, score, deviation }];
    });
  }

  #count(fold: number, predicted: Int32Array): { cells: Cell[] } {
    const { splits } = this.fitter;
    const truth = testRows(splits, fold).map((row) => splits.set.labels[row]);
    return { cells: cellsOf(confusionMatrix(truth, predicted, splits.set.labelNames.length)) };
  }
}

/** The trials that did not fail: the most thoroughly tried first, then the best. Equals keep their order. */
export function rank<Scored extends Effort & { readonly score: number | null }>(
  trials: readonly Scored[],
  measure: MeasureName,
): Scored[] {
  const sign = measure === "macroMAE" ? -1 : 1;
  return trials
    .filter(({ score }) => score !== null)
    .toSorted((a, b) => b.folds * b.share - a.folds * a.share || sign * (Number(b.score) - Number(a.score)));
}

function namesOf({ params }: Trial, earlier: readonly Overrides[], { folds, share }: Effort): FitName[] {
  return Array.from({ length: folds }, (_, fold) => ({ params: [...earlier, params], fold, share }));
}

/** `minDf` counts posts, so it shrinks with a sample of them. A high one would else lose every early round. */
function forSample(configuration: Configuration, share: number): Configuration {
  if (share === 1) return configuration;
  return JSON.parse(JSON.stringify(configuration), (key, value) =>
    key === "minDf" ? Math.ceil(share * value) : value,
  );
}
