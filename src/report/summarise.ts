// From posts to all that a report shows.
import manifest from "../../package.json" with { type: "json" };
import { SenttwiError } from "../errors.js";
import { sum } from "../math/vector.js";
import type { AsyncModel } from "../model/async-model.js";
import { embeddedJson } from "../pages/html.js";
import { sampleMatcher } from "./counting/given-labels.js";
import { SeenPosts } from "./counting/identity.js";
import { judgeWith, type Subjects } from "./counting/judge.js";
import type { Group, Totals } from "./counting/post-counter.js";
import { type Digest, type Pass, type PostBatches, readThrough } from "./counting/read-through.js";
import type { ColumnOptions } from "./counting/report-posts.js";
import type { Comparison, Focus, Grouping, ReportData, Slice, Summary } from "./data.js";
import { findChanges } from "./estimates/changes.js";
import { checkModel, correct, type LabelledSample } from "./estimates/check.js";
import type { Part } from "./estimates/corrected-shares.js";
import { resolveSpellings, type SampleFile, scoreSample, sizeOfSample } from "./estimates/labelled.js";
import { hasShares, refuseEmpty } from "./no-posts.js";
import { listPosts } from "./post-list.js";
import { type NearWords, SampleWords } from "./sample-words.js";
import { areSentiment, arrangeLabels } from "./scale.js";
import { type Axes, combined, confusionOf, sizeOf, sliceOf, timelineOf, withoutSlips } from "./slices.js";
import { choosePeriods } from "./time/periods.js";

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
  /** The columns that were not taken for true labels. It is whole once the posts are read. */
  readonly guesses?: ReadonlySet<string>;
  /** The posts to compare with, in place of those before the range. */
  readonly against?: { readonly source: string; readonly batches: PostBatches };
  readonly nearWords?: NearWords;
  /** A model that is quick enough to find the deciding words of each listed post. */
  readonly explainer?: AsyncModel;
}

const mostGroups = 60;
/** Groups times labels. With these and the periods, the counts take at most a third of the page. */
const mostGroupLabels = 6000;
/** With the script, the page stays under 5 MB. */
const mostDataBytes = 4_400_000;

/** The posts to compare with. */
interface Before extends Pick<Comparison, "source" | "shared"> {
  readonly digest: Digest;
}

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
  const seen = against && new SeenPosts();
  const outcome = await readThrough(batches, { ...pass, labelOf, seen, keepsEarlier: !against });
  const { truths, unusedLabels } = resolveSpellings(
    outcome.chosen.spellings,
    model.labels,
    options.needsLabels ?? false,
  );
  refuseEmpty(outcome, source, pass.labelCount, { range, hasLabels: truths.length > 0 });
  const other = against && (await readThrough(against.batches, { ...pass, range: undefined, elsewhere: seen }));
  if (other?.shared === 0) refuseEmpty(other, against?.source ?? "", pass.labelCount);
  const before: Before = {
    source: against?.source ?? `the posts before ${range?.since}`,
    digest: other?.chosen ?? outcome.earlier,
    shared: other?.shared ?? 0,
  };
  const isCompared = [outcome.chosen, before.digest].every((digest) => hasShares(digest, pass.labelCount));
  const containedSource = other?.chosen.counter.all.count === 0 ? before.source : undefined;
  return { ...outcome, sample, truths, unusedLabels, containedSource, before: isCompared ? before : undefined };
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

/** `raw` has the counts as the model gave them, of all posts and then of each group. */
function groupingOf(raw: Slice[], shown: Slice[], isExact: boolean, options: ReportOptions): Grouping | undefined {
  const [all, ...groups] = shown;
  if (options.targets.length > 0) {
    return { column: "target", areTargets: true, groups, total: combined("All mentions", groups, sum), isExact };
  }
  const column = options.groupBy ?? options.targetColumn;
  if (column === undefined) return undefined;
  const rest = withoutSlips(combined("All others", raw, ([whole, ...parts]) => whole - sum(parts)));
  return { column, areTargets: false, groups, rest: sizeOf(rest) > 0 ? rest : undefined, total: all, isExact };
}

const nameOf = ({ name }: Group): string => name || "(empty)";

/** The groups are the largest of either side, so that one that has shrunk or vanished is among them. */
function compare(before: Before, chosen: Digest, followed: readonly Group[], focuses: readonly Focus[], axes: Axes) {
  const earlier = before.digest.counter.largestGroups(mostGroups + 1);
  const groups = [...new Map([...earlier, ...followed].map((group) => [group.key, group])).values()];
  const sideOf = ({ counter }: Digest) => {
    const slice = (name: string, totals: Totals): Slice =>
      withoutSlips(sliceOf(name, counter, totals, { ...axes, periods: undefined }), totals === counter.all);
    return {
      all: slice("", counter.all),
      groups: groups.map((group) => slice(nameOf(group), counter.groupNamed(group.name))),
    };
  };
  return findChanges(sideOf(before.digest), sideOf(chosen), focuses, earlier.length <= mostGroups);
}

export async function summarise(batches: PostBatches, model: AsyncModel, options: ReportOptions): Promise<ReportData> {
  const { source, targets, seed, progress } = options;
  const { chosen, before, leftOut, truths, ...read } = await readAll(batches, model, options);
  const { counter, noise, lowCoverageCount } = chosen;
  const labelCount = model.labels.length;
  const followed =
    targets.length > 0
      ? targets.map(({ name }) => counter.groupNamed(name))
      : counter.largestGroups(Math.min(mostGroups, mostGroupLabels / labelCount));
  const groupNames = followed.map(({ name }) => name);
  const periods = choosePeriods(counter.cellsOf(counter.all), counter.tick, followed.length);
  const axes = { labelCount, topicCount: options.topics.length, periods };
  const totals = [counter.all, ...followed];
  const raw = totals.map((each, at) => sliceOf(at > 0 ? nameOf(followed[at - 1]) : "All posts", counter, each, axes));
  const { labels, focuses } = arrangeLabels(model.labels, raw[0].counts);

  const partOf = (at: number): Part => ({
    counts: [...raw[at].counts, raw[at].rejected],
    own: confusionOf(counter, totals[at], truths, labelCount),
  });
  const whole = partOf(0);
  const sample = sampleFor(read.sample, whole.own, options);
  const check = sample && checkModel(model.labels, sample, whole);
  const slices = raw.map((slice, at): Slice => {
    const shown = withoutSlips(slice, at === 0);
    // A label for a whole post says nothing of the errors toward a target.
    if (!sample || check?.obstacle || (at > 0 && targets.length > 0)) return shown;
    return { ...shown, ...correct(sample, { all: whole, part: at > 0 ? partOf(at) : whole }, focuses, seed) };
  });

  const words = new SampleWords(chosen, before?.digest, labelCount);
  const focusTerms = words.ofFocuses(focuses, groupNames);
  const topics = words.withRelated(options.topics, options.nearWords);
  const comparison = before && {
    source: before.source,
    count: before.digest.counter.all.count,
    shared: before.shared,
    changes: [...compare(before, chosen, followed, focuses, axes), ...words.changes()],
  };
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
    all: slices[0],
    topics,
    timeline: periods && timelineOf(counter, periods, options.clock.zone),
    grouping: groupingOf(raw, slices, isExact, options),
    comparison,
    check,
    unusedLabels: read.unusedLabels,
    passedOver: [...(options.guesses ?? [])],
    containedSource: read.containedSource,
  };
  const bytes = mostDataBytes - Buffer.byteLength(embeddedJson(summary));
  const listing = {
    model: options.explainer,
    periods,
    groupNames,
    truths,
    index: words.index,
    shownTerms,
    bytes,
    progress,
  };
  return { ...summary, posts: await listPosts(chosen.sample.slice(0, options.posts), listing) };
}
