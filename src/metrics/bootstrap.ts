import { resampleCounts } from "../math/multinomial.js";
import { Random } from "../math/random.js";
import { type Cell, type Confusion, cellsOf, type MeasureName, measuresFor, summariser } from "./measures.js";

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

export function middle(values: ArrayLike<number>): Interval {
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
