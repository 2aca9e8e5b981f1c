// From posts to all that a report shows.
import manifest from "../../package.json" with { type: "json" };
import { SenttwiError } from "../errors.js";
import { sum } from "../math/vector.js";
import type { AsyncModel } from "../model/async-model.js";
import { embeddedJson } from "../pages/html.js";
import { sampleMatcher } from "./counting/given-labels.js";
import { judgeWith, type Subjects } from "./counting/judge.js";
import type { Totals } from "./counting/post-counter.js";
import { type Digest, type Pass, type PostBatches, readThrough } from "./counting/read-through.js";
import type { ColumnOptions } from "./counting/report-posts.js";
import type { Comparison, Focus, Grouping, ReportData, Slice, Summary } from "./data.js";
import { findChanges } from "./estimates/changes.js";
import { checkModel, correct, type LabelledSample } from "./estimates/check.js";
import type { Part } from "./estimates/corrected-shares.js";
import { resolveSpellings, type SampleFile, scoreSample, sizeOfSample } from "./estimates/labelled.js";
import { hasShares, refuseEmpty } from "./no-posts.js";
import { listPosts } from "./post-list.js";
import { areSentiment, arrangeLabels } from "./scale.js";
import { type Axes, combined, confusionOf, sizeOf, sliceOf, timelineOf } from "./slices.js";
import { choosePeriods } from "./time/periods.js";
import { SampleWords } from "./words/describe.js";

export interface ReportOptions
  extends ColumnOptions,
    Subjects,
    Pick<Pass, "clock" | "range" | "dedupe" | "seed" | "progress"> {
  readonly title?: string;
  /** What the page calls the input and the model. */
  readonly source: string;
  readonly modelName: string;
  /** The most posts to list. */
  readonly posts: number;
  /** In place of any labels that come with the posts. */
  readonly labelled?: SampleFile;
  /** Of the labels that come with the posts: whether they were drawn at random, asked for, or not wanted. */
  readonly randomSample?: boolean;
  readonly needsLabels?: boolean;
  readonly ignoreLabels?: boolean;
  /** The posts to compare with, in place of those before the range. */
  readonly against?: { readonly source: string; readonly batches: PostBatches };
  /** Words of like meaning, the nearest first. */
  readonly nearWords?: (words: readonly string[]) => readonly string[];
}

const mostGroups = 60;
/** Groups times labels. With these and the periods, the counts take at most a third of the page. */
const mostGroupLabels = 6000;
/** With the script, the page stays under 5 MB. */
const mostDataBytes = 4_400_000;

/** Reads the posts, and any to compare them with. */
async function readAll(batches: PostBatches, model: AsyncModel, options: ReportOptions) {
  const { source, targets, labelled, against, range, groupBy, targetColumn } = options;
  const judge = judgeWith(model, options);
  const sample = labelled && (await scoreSample(labelled, model.labels, judge));
  const pass: Pass = {
    ...options,
    judge,
    labelCount: model.labels.length,
    groups: targets.length > 0 ? targets : (groupBy ?? targetColumn) === undefined ? undefined : "column",
    needsOwnTarget: targetColumn !== undefined,
  };
  const ownLabel: Pass["labelOf"] = options.ignoreLabels ? undefined : ({ label }) => label;
  const labelOf = labelled?.isRandom ? sampleMatcher(labelled.posts) : labelled ? undefined : ownLabel;
  const outcome = await readThrough(batches, { ...pass, labelOf, keepsEarlier: !against });
  refuseEmpty(outcome, source, model.labels.length, range);
  if (!against) {
    const before = { source: `the posts before ${range?.since}`, digest: outcome.earlier };
    return { ...outcome, sample, before: hasShares(outcome.earlier, model.labels.length) ? before : undefined };
  }
  const other = await readThrough(against.batches, { ...pass, range: undefined });
  refuseEmpty(other, against.source, model.labels.length);
  return { ...outcome, sample, before: { source: against.source, digest: other.chosen } };
}

/** The labelled posts that speak for these. `own` is the confusion matrix of those among them. */
function sampleFor(file: LabelledSample | undefined, own: Part["own"], options: ReportOptions) {
  const hasOwn = sizeOfSample(own) > 0;
  // A random sample of the whole input is no random sample of a part of it, but its posts in that part are.
  if (file) return hasOwn && (options.range || options.dedupe) ? { ...file, confusion: own } : file;
  if (hasOwn) return { confusion: own, isRandom: options.randomSample ?? false };
  if (!options.randomSample) return undefined;
  throw new SenttwiError(
    `--random-sample: no post of ${options.source} has one of the model's labels.\n` +
      "Name the file of labelled posts with --labelled, or their column with --label-column.",
  );
}

function groupingOf(all: Slice, groups: Slice[], isExact: boolean, options: ReportOptions): Grouping | undefined {
  if (options.targets.length > 0) {
    return { column: "target", areTargets: true, groups, total: combined("All mentions", groups, sum), isExact };
  }
  const column = options.groupBy ?? options.targetColumn;
  if (column === undefined) return undefined;
  const rest = combined("All others", [all, ...groups], ([whole, ...parts]) => whole - sum(parts));
  return { column, areTargets: false, groups, rest: sizeOf(rest) > 0 ? rest : undefined, total: all, isExact };
}

function compare(
  { source, digest: { counter } }: { source: string; digest: Digest },
  now: { all: Slice; groups: Slice[]; groupNames: readonly string[]; words: SampleWords },
  focuses: readonly Focus[],
  axes: Axes,
): Comparison {
  const slice = (totals: Totals): Slice => sliceOf("", counter, totals, { ...axes, periods: undefined });
  const before = { all: slice(counter.all), groups: now.groupNames.map((name) => slice(counter.groupNamed(name))) };
  return { source, count: counter.all.count, changes: [...findChanges(before, now, focuses), ...now.words.changes()] };
}

export async function summarise(batches: PostBatches, model: AsyncModel, options: ReportOptions): Promise<ReportData> {
  const { source, targets, seed, progress } = options;
  const { chosen, before, leftOut, ...read } = await readAll(batches, model, options);
  const { counter, noise, lowCoverageCount } = chosen;
  const labelCount = model.labels.length;
  const followed =
    targets.length > 0
      ? targets.map(({ name }) => counter.groupNamed(name))
      : counter.largestGroups(Math.min(mostGroups, mostGroupLabels / labelCount));
  const groupNames = followed.map(({ name }) => name);
  const periods = choosePeriods(counter.cellsOf(counter.all), counter.tick, followed.length);
  const axes = { labelCount, topicCount: options.topics.length, periods };
  const predicted = sliceOf("All posts", counter, counter.all, axes);
  const { labels, focuses } = arrangeLabels(model.labels, predicted.counts);

  const { truths, unusedLabels } = resolveSpellings(chosen.spellings, model.labels, options.needsLabels ?? false);
  const partOf = ({ counts }: Slice, totals: Totals): Part => ({
    counts,
    own: confusionOf(counter, totals, truths, labelCount),
  });
  const whole = partOf(predicted, counter.all);
  const sample = sampleFor(read.sample, whole.own, options);
  const check = sample && checkModel(model.labels, sample, whole);
  const corrects = check?.obstacle === undefined ? sample : undefined;
  const all = { ...predicted, ...(corrects && correct(corrects, { all: whole, part: whole }, focuses, seed)) };
  const groups = followed.map((group) => {
    const slice = sliceOf(group.name || "(empty)", counter, group, axes);
    // A label for a whole post says nothing of the errors toward a target.
    if (!corrects || targets.length > 0) return slice;
    return { ...slice, ...correct(corrects, { all: whole, part: partOf(slice, group) }, focuses, seed) };
  });

  const words = new SampleWords(chosen.sample, before?.digest.sample ?? [], labelCount);
  const focusTerms = words.ofFocuses(focuses, groupNames);
  const topics = words.withRelated(options.topics, options.nearWords ?? (() => []));
  const comparison = before && compare(before, { all, groups, groupNames, words }, focuses, axes);
  const terms = [
    ...focusTerms.flatMap((each) => [each.words, each.hashtags, ...each.byGroup]),
    ...topics.map(({ related }) => related),
  ];
  const changed = comparison?.changes.flatMap(({ word }) => word ?? []) ?? [];
  const shownTerms = [...new Set([...terms.flat().map(({ text }) => text), ...changed])];
  const isExact = followed.every(({ missed }) => missed === 0);
  const summary: Summary = {
    title: options.title ?? `${areSentiment(focuses) ? "Sentiment" : "Labels"} in ${source}`,
    source,
    modelName: options.modelName,
    version: manifest.version,
    count: counter.all.count,
    lowCoverageCount,
    leftOut,
    noise,
    sampled: chosen.sample.length,
    labels,
    focuses,
    focusTerms,
    shownTerms,
    all,
    topics,
    timeline: periods && timelineOf(counter, periods, options.clock.zone, labelCount),
    grouping: groupingOf(all, groups, isExact, options),
    comparison,
    check,
    unusedLabels,
  };
  const bytes = mostDataBytes - Buffer.byteLength(embeddedJson(summary));
  const listing = { model, periods, groupNames, truths, index: words.index, shownTerms, bytes, progress };
  return { ...summary, posts: await listPosts(chosen.sample.slice(0, options.posts), listing) };
}
