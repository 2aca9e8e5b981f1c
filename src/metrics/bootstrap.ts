import { resampleCounts } from "../math/multinomial.js";
import { Random } from "../math/random.js";
import {
  type Cell,
  type Confusion,
  cellsOf,
  type MeasureName,
  measuresFor,
  type Summary,
  summariser,
} from "./measures.js";

// Posts in one cell of a confusion matrix are alike to every measure. Drawing the cells' counts is therefore the same
// as drawing posts, in a time that hardly grows with their number.

/** The middle 95% of a figure's resampled values. */
export type Interval = readonly [low: number, high: number];

/** A value for each measure that the labels have. */
export type ByMeasure<Value> = Readonly<Partial<Record<MeasureName, Value>>>;

export interface BootstrapOptions {
  readonly resamples?: number;
  readonly seed?: number;
}

function middle(values: readonly number[]): Interval {
  const sorted = Float64Array.from(values).sort();
  const tail = Math.floor(0.025 * sorted.length);
  return [sorted[tail], sorted[sorted.length - 1 - tail]];
}

/** Gives a function that draws the posts of some cells anew. */
function resampler(cells: readonly Cell[], seed: number): () => Cell[] {
  const random = new Random(seed);
  const counts = cells.map(([, , count]) => count);
  return () => resampleCounts(counts, random).map((count, index) => [cells[index][0], cells[index][1], count]);
}

/** Each measure's 95% interval, by the percentile bootstrap. */
export function bootstrapIntervals(
  { labels, matrix }: Confusion,
  { resamples = 2000, seed = 1 }: BootstrapOptions = {},
): ByMeasure<Interval> {
  const summarise = summariser(labels);
  const resample = resampler(cellsOf(matrix), seed);
  const summaries = Array.from({ length: resamples }, () => summarise(resample()));
  return Object.fromEntries(
    measuresFor(labels).map((name) => [name, middle(summaries.map((summary) => Number(summary[name])))]),
  );
}

/** How two classifiers differ in one measure. */
export interface Difference {
  readonly first: number;
  readonly second: number;
  /** The second less the first. */
  readonly difference: number;
  readonly interval: Interval;
  /** The two-sided p-value of there being no difference. */
  readonly p: number;
}

/** Tests two classifiers' predictions of the same posts against each other. Each resample is scored for both. */
export function pairedBootstrap(
  labels: readonly string[],
  truth: ArrayLike<number>,
  predictions: readonly [first: ArrayLike<number>, second: ArrayLike<number>],
  { resamples = 10_000, seed = 1 }: BootstrapOptions = {},
): ByMeasure<Difference> {
  const size = labels.length;
  const counts = new Map<number, number>();
  for (let row = 0; row < truth.length; row++) {
    const code = (truth[row] * size + predictions[0][row]) * size + predictions[1][row];
    counts.set(code, (counts.get(code) ?? 0) + 1);
  }
  // The prediction of one of these cells is a pair of labels.
  const cells = [...counts]
    .toSorted(([a], [b]) => a - b)
    .map(([code, count]): Cell => [Math.floor(code / size ** 2), code % size ** 2, count]);
  const summarise = summariser(labels);
  const summariseBoth = (pairs: readonly Cell[]): Summary[] => [
    summarise(pairs.map(([label, pair, count]) => [label, Math.floor(pair / size), count])),
    summarise(pairs.map(([label, pair, count]) => [label, pair % size, count])),
  ];
  const observed = summariseBoth(cells);
  const resample = resampler(cells, seed);
  const drawn = Array.from({ length: resamples }, () => summariseBoth(resample()));
  return Object.fromEntries(
    measuresFor(labels).map((name): [MeasureName, Difference] => {
      const [first, second] = observed.map((summary) => Number(summary[name]));
      const differences = drawn.map(([a, b]) => Number(b[name]) - Number(a[name]));
      const tails = [1, -1].map((sign) => differences.filter((difference) => sign * difference <= 0).length);
      const p = Math.min(1, (2 * (Math.min(...tails) + 1)) / (resamples + 1));
      return [name, { first, second, difference: second - first, interval: middle(differences), p }];
    }),
  );
}
