import { bootstrapIntervals } from "../../metrics/bootstrap.js";
import { binnedCalibrationError, calibrationBin } from "../../metrics/calibration.js";
import { type Cell, fromCells } from "../../metrics/measures.js";
import { groupKey } from "../../report/counting/post-counter.js";
import type { Evaluation, Mistake } from "../terminal/evaluation-tables.js";
import type { GoldPost } from "./gold.js";
import { evaluateGroups } from "./groups.js";
import { alignLabels, type Predicted, type Predictor } from "./predictions.js";

export interface TallyOptions {
  /** How many of the most confident mistakes to keep. */
  readonly mistakes: number;
  readonly groupBy?: string;
  readonly seed: number;
}

type Candidate = Pick<Mistake, "id" | "text" | "confidence"> & { readonly row: number };

/** The posts with one spelling of a label and one of a prediction. Which spellings agree is known only at the end. */
interface Kind {
  readonly label: string;
  readonly predicted: string;
  readonly place: string;
  count: number;
  /** For each bin of scores: its posts, and the sum of their scores. */
  readonly bins: Map<number, { count: number; confidence: number }>;
  surest: Candidate[];
  /** The posts in each group, by its key. */
  readonly groups: Map<string, number>;
}

const bySureness = (a: Candidate, b: Candidate): number => (b.confidence ?? 0) - (a.confidence ?? 0) || a.row - b.row;

/** Sums up predictions, in memory that grows with the labels and groups, and not with the posts. */
export class Tally {
  readonly #kinds = new Map<string, Kind>();
  readonly #groupNames = new Map<string, string>();
  #count = 0;
  #hasScores = true;

  constructor(readonly options: TallyOptions) {}

  add({ id, text, label, place, groupBy = "" }: GoldPost, { label: predicted, confidence }: Predicted): void {
    const key = `${label.length} ${label}${predicted}`;
    let kind = this.#kinds.get(key);
    if (!kind) {
      kind = { label, predicted, place, count: 0, bins: new Map(), surest: [], groups: new Map() };
      this.#kinds.set(key, kind);
    }
    kind.count++;
    this.#count++;
    const { mistakes } = this.options;
    if (label !== predicted && kind.surest.push({ id, text, confidence, row: this.#count }) > 2 * mistakes) {
      kind.surest = kind.surest.sort(bySureness).slice(0, mistakes);
    }
    if (confidence === undefined) {
      this.#hasScores = false;
    } else {
      const sums = kind.bins.get(calibrationBin(confidence)) ?? { count: 0, confidence: 0 };
      kind.bins.set(calibrationBin(confidence), { count: sums.count + 1, confidence: sums.confidence + confidence });
    }
    if (this.options.groupBy === undefined) return;
    const group = groupKey(groupBy);
    if (!this.#groupNames.has(group)) this.#groupNames.set(group, groupBy.trim() || "(empty)");
    kind.groups.set(group, (kind.groups.get(group) ?? 0) + 1);
  }

  evaluation(predictor: Predictor): Evaluation {
    const { seed, mistakes, groupBy } = this.options;
    const spelt = [...this.#kinds.values()];
    const rows = spelt.map((kind) => ({ label: kind.predicted }));
    const { labels, truth, predicted } = alignLabels({ labelled: spelt }, [{ ...predictor, rows }]);
    const kinds = spelt.map((kind, at) => ({ ...kind, truth: truth[at], predicted: predicted[0][at] }));
    const measures = fromCells(
      labels,
      kinds.map((kind): Cell => [kind.truth, kind.predicted, kind.count]),
    );
    const binned = kinds.flatMap((kind) => Array.from(kind.bins, ([bin, sums]) => ({ ...kind, bin, ...sums })));
    const groups = new Map(Array.from(this.#groupNames, ([key, name]) => [key, { name, cells: [] as Cell[] }]));
    for (const kind of kinds) {
      for (const [key, count] of kind.groups) groups.get(key)?.cells.push([kind.truth, kind.predicted, count]);
    }
    const wrong = kinds
      .filter((kind) => kind.truth !== kind.predicted)
      .flatMap((kind) => kind.surest.map((post) => ({ ...post, kind })));
    return {
      ...measures,
      intervals: bootstrapIntervals(measures.confusion, { seed }),
      calibrationError: this.#hasScores ? binnedCalibrationError(binned) : undefined,
      trainedOn: predictor.trainedOn,
      groups: groupBy === undefined ? undefined : evaluateGroups(labels, [...groups.values()], seed),
      mistakes: wrong
        .sort(bySureness)
        .slice(0, mistakes)
        .map(({ id, text, confidence, kind }) => ({
          id,
          text,
          label: labels[kind.truth],
          predicted: labels[kind.predicted],
          confidence,
        })),
    };
  }
}
