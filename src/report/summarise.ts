// From posts to all that a report shows.
import manifest from "../../package.json" with { type: "json" };
import { SenttwiError } from "../errors.js";
import { sum } from "../math/vector.js";
import type { AsyncModel } from "../model/async-model.js";
import { embeddedJson } from "../pages/html.js";
import type { Group, Totals } from "./counting/post-counter.js";
import type { Digest, PostBatches } from "./counting/read-through.js";
import type { Grouping, ReportData, Slice, Summary } from "./data.js";
import { findChanges } from "./estimates/changes.js";
import { checkModel, correct, type LabelledSample } from "./estimates/check.js";
import type { Part } from "./estimates/corrected-shares.js";
import { sizeOfSample } from "./estimates/labelled.js";
import { listPosts } from "./post-list.js";
import { type Before, type ReadingOptions, readAll } from "./read-all.js";
import { type NearWords, SampleWords } from "./sample-words.js";
import { areSentiment, arrangeLabels } from "./scale.js";
import { type Axes, combined, confusionOf, sizeOf, sliceOf, timelineOf, withoutSlips } from "./slices.js";
import { describeTags, shownTags, urgentPosts } from "./tags.js";
import { choosePeriods } from "./time/periods.js";

export interface ReportOptions extends ReadingOptions {
  readonly title?: string;
  /** What the page calls the model. */
  readonly modelName: string;
  /** The most posts to list. */
  readonly posts: number;
  /** Whether typical and urgent posts are quoted. */
  readonly quotes?: boolean;
  /** Whether the labels that come with the posts were drawn at random. */
  readonly randomSample?: boolean;
  /** The columns that were not taken for true labels. It is whole once the posts are read. */
  readonly guesses?: ReadonlySet<string>;
  readonly nearWords?: NearWords;
  /** A model that is quick enough to find the deciding words of each listed post. */
  readonly explainer?: AsyncModel;
}

const mostGroups = 60;
/** Groups times labels. With these and the periods, the counts take at most a third of the page. */
const mostGroupLabels = 6000;
/** With the script, the page stays under 5 MB. */
const mostDataBytes = 4_400_000;

/** The deep model's speed on two cores, and the most that it reads of one post. */
const deep = { charactersASecond: 14_000, longestPost: 2000 };

function deepSecondsFor({ sample, counter }: Digest): number {
  const characters = sum(sample.map(({ text }) => Math.min(text.length, deep.longestPost)));
  return Math.ceil((characters * counter.all.count) / sample.length / deep.charactersASecond);
}

/** The labelled posts that speak for these. `own` is the confusion matrix of those among them. */
function sampleFor(file: LabelledSample | undefined, own: Part["own"], options: ReportOptions) {
  const hasOwn = sizeOfSample(own) > 0;
  // A random sample of the whole input is no random sample of a part of it, but its posts in that part are.
  if (file) return hasOwn && (options.range || options.dedupe || options.without) ? { ...file, confusion: own } : file;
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
function compare(
  before: Before,
  chosen: Digest,
  followed: readonly Group[],
  axes: Axes,
  shown: Pick<Summary, "focuses" | "tags">,
) {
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
  return findChanges(sideOf(before.digest), sideOf(chosen), shown, earlier.length <= mostGroups);
}

export async function summarise(batches: PostBatches, model: AsyncModel, options: ReportOptions): Promise<ReportData> {
  const { source, targets, seed, progress, quotes = false } = options;
  const { chosen, before, leftOut, truths, tagList, ...read } = await readAll(batches, model, options);
  const { counter, noise, lowCoverageCount } = chosen;
  const labelCount = model.labels.length;
  const followed =
    targets.length > 0
      ? targets.map(({ name }) => counter.groupNamed(name))
      : counter.largestGroups(Math.min(mostGroups, mostGroupLabels / labelCount));
  const groupNames = followed.map(({ name }) => name);
  const periods = choosePeriods(counter.cellsOf(counter.all), counter.tick, followed.length);
  const axes = { labelCount, tags: shownTags(tagList.tags, chosen), periods };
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
  const related = words.related(options.topics, options.nearWords);
  const tags = describeTags(tagList.tags, chosen, axes, quotes).map((tag, at) => ({ ...tag, related: related[at] }));
  const urgent = urgentPosts(tagList.tags, chosen, quotes);
  const comparison = before && {
    source: before.source,
    count: before.digest.counter.all.count,
    shared: before.shared,
    changes: [...compare(before, chosen, followed, axes, { focuses, tags }), ...words.changes()],
  };
  const terms = [...focusTerms.flatMap((each) => [each.words, each.hashtags, ...each.byGroup]), ...related];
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
    tags,
    urgent,
    without: options.without ?? [],
    deepSeconds: urgent ? undefined : deepSecondsFor(chosen),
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
    tags: axes.tags,
    truths,
    index: words.index,
    shownTerms,
    bytes,
    progress,
  };
  return { ...summary, posts: await listPosts(chosen.sample.slice(0, options.posts), listing) };
}
