// The paired bootstrap (Koehn 2004) for any number of systems. Each resample of the posts is scored for all of them.
import { resampleCounts } from "../math/multinomial.js";
import { Random } from "../math/random.js";
import { type BootstrapOptions, type ByMeasure, type Interval, middle } from "./bootstrap.js";
import { holm } from "./holm.js";
import { type MeasureName, measuresFor, type Summary, summariser } from "./measures.js";
import { type MeanSummary, meanOf, overRuns } from "./spread.js";

/** The class that one run gives each post. */
type Run = ArrayLike<number>;

export interface Contest {
  readonly labels: readonly string[];
  readonly truth: ArrayLike<number>;
  /** The runs of each system, such as one for each seed. A system's measure is the mean of theirs. */
  readonly systems: readonly (readonly Run[])[];
  /** Each post's group, where the posts of one are not independent. Whole groups are then resampled. */
  readonly groups?: ArrayLike<number>;
}

export interface SystemMeasures extends MeanSummary {
  readonly intervals: ByMeasure<Interval>;
}

/** How two systems differ in one measure. */
export interface Difference {
  readonly first: number;
  readonly second: number;
  /** The second less the first. */
  readonly difference: number;
  readonly interval: Interval;
  /** The two-sided p-value of there being no difference. */
  readonly p: number;
  /** That, corrected by Holm's method for the tests of all pairs in this measure. */
  readonly adjustedP: number;
}

export interface Pair {
  /** Indices of systems. */
  readonly first: number;
  readonly second: number;
  readonly measures: ByMeasure<Difference>;
}

/** What is drawn: one of `count` posts that are alike in every run, or a group of posts. */
interface Unit {
  readonly rows: number[];
  count: number;
}

function unitsOf({ truth, systems, groups }: Contest): Unit[] {
  const runs = [truth, ...systems.flat()];
  const units = new Map<string | number, Unit>();
  for (let row = 0; row < truth.length; row++) {
    const key = groups ? groups[row] : runs.map((run) => run[row]).join();
    const unit = units.get(key);
    if (!unit) units.set(key, { rows: [row], count: 1 });
    else if (groups) unit.rows.push(row);
    else unit.count++;
  }
  // No figure then depends on the order of the posts.
  const order = (a: number, b: number): number => runs.map((run) => run[a] - run[b]).find(Boolean) ?? 0;
  return [...units.values()].toSorted((a, b) => order(a.rows[0], b.rows[0]));
}

/** Gives the function from how often each unit was drawn to a run's measures. */
function scorer({ labels, truth }: Contest, units: readonly Unit[], run: Run): (drawn: readonly number[]) => Summary {
  const summarise = summariser(labels);
  const cells = new Map<number, number>();
  const terms: number[] = [];
  for (const [unit, { rows }] of units.entries()) {
    const counts = new Map<number, number>();
    for (const row of rows) {
      const code = truth[row] * labels.length + run[row];
      counts.set(code, (counts.get(code) ?? 0) + 1);
      if (!cells.has(code)) cells.set(code, cells.size);
    }
    for (const [code, count] of counts) terms.push(cells.get(code) as number, unit, count);
  }
  const [flat, totals] = [Int32Array.from(terms), new Float64Array(cells.size)];
  const places = Array.from(cells.keys(), (code) => [Math.floor(code / labels.length), code % labels.length]);
  return (drawn) => {
    totals.fill(0);
    for (let at = 0; at < flat.length; at += 3) totals[flat[at]] += drawn[flat[at + 1]] * flat[at + 2];
    return summarise(places.map(([label, predicted], cell) => [label, predicted, totals[cell]]));
  };
}

/** Sums of the same fractions in another order differ by less. */
const rounding = 1e-12;

/**
 * `differing` units are predicted otherwise by the two systems. Were all of them in favour of one, the sign test would
 * give 2^(1 - differing), so no smaller p can be earned. The bootstrap alone claims one where they are only a handful.
 */
function pValue(differences: readonly number[], differing: number): number {
  const tails = [1, -1].map((sign) => differences.filter((difference) => sign * difference <= rounding).length);
  return Math.min(1, Math.max((2 * (Math.min(...tails) + 1)) / (differences.length + 1), 2 ** (1 - differing)));
}

/** Each system's measures, and a test of each pair. */
export function compareSystems(
  contest: Contest,
  { resamples = 10_000, seed = 1 }: BootstrapOptions = {},
): { systems: SystemMeasures[]; pairs: Pair[] } {
  const [units, names, random] = [unitsOf(contest), measuresFor(contest.labels), new Random(seed)];
  const counts = units.map(({ count }) => count);
  const scorers = contest.systems.map((runs) => runs.map((run) => scorer(contest, units, run)));
  const observed = scorers.map((own) => overRuns(own.map((score) => score(counts))));
  const drawn = scorers.map(() => names.map(() => new Float64Array(resamples)));
  for (let resample = 0; resample < resamples; resample++) {
    const times = resampleCounts(counts, random);
    for (const [system, own] of scorers.entries()) {
      const runs = own.map((score) => score(times));
      for (const [at, name] of names.entries())
        drawn[system][at][resample] = meanOf(runs.map((run) => Number(run[name])));
    }
  }
  const byMeasure = <Value>(make: (name: MeasureName, at: number) => Value): ByMeasure<Value> =>
    Object.fromEntries(names.map((name, at) => [name, make(name, at)]));

  const pairs = [...observed.keys()].flatMap((a) => [...observed.keys()].slice(a + 1).map((b) => [a, b]));
  const tests = pairs.map(([a, b]) => {
    const differs = (row: number): boolean =>
      contest.systems[a].some((own) => contest.systems[b].some((other) => own[row] !== other[row]));
    const differing = units.reduce((total, { rows, count }) => total + (rows.some(differs) ? count : 0), 0);
    return names.map((name, at) => {
      const [first, second] = [Number(observed[a][name]), Number(observed[b][name])];
      const differences = Array.from(drawn[b][at], (value, resample) => value - drawn[a][at][resample]);
      return {
        first,
        second,
        difference: second - first,
        interval: middle(differences),
        p: pValue(differences, differing),
      };
    });
  });
  const adjusted = names.map((_, at) => holm(tests.map((own) => own[at].p)));
  return {
    systems: observed.map((own, system) => ({ ...own, intervals: byMeasure((_, at) => middle(drawn[system][at])) })),
    pairs: pairs.map(([first, second], pair) => ({
      first,
      second,
      measures: byMeasure((_, at) => ({ ...tests[pair][at], adjustedP: adjusted[at][pair] })),
    })),
  };
}
