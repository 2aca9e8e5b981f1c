// Reads a report's posts, and any to compare them with.
import type { AsyncModel } from "../model/async-model.js";
import type { Prediction } from "../model/prediction.js";
import { ThemedModel, themeSample } from "../themes/themed-model.js";
import { type FittedThemes, listThemes } from "../themes/themes.js";
import type { Progress } from "../work.js";
import { type Admission, Gate } from "./counting/gate.js";
import { sampleMatcher } from "./counting/given-labels.js";
import { SeenPosts } from "./counting/identity.js";
import { hasAny, judgeWith, type Subjects } from "./counting/judge.js";
import { type Digest, type Pass, type PostBatches, readThrough } from "./counting/read-through.js";
import type { ColumnOptions } from "./counting/report-posts.js";
import { TagList } from "./counting/tag-list.js";
import type { Comparison } from "./data.js";
import { resolveSpellings, type SampleFile, scoreSample } from "./estimates/labelled.js";
import { hasShares, refuseEmpty } from "./no-posts.js";

export interface ReadingOptions extends ColumnOptions, Subjects, Pick<Pass, "clock" | "range" | "dedupe" | "seed"> {
  /** What the page calls the input. */
  readonly source: string;
  /** In place of any labels that come with the posts. */
  readonly labelled?: SampleFile;
  /** Of the labels that come with the posts: whether they were asked for, or are not wanted. */
  readonly needsLabels?: boolean;
  readonly ignoreLabels?: boolean;
  /** The posts to compare with, in place of those before the range. */
  readonly against?: { readonly source: string; readonly batches: PostBatches };
  /** The same posts once more, to count them and to find their themes before they are classified. */
  readonly preview?: readonly [posts: PostBatches, against?: PostBatches];
  readonly themes?: { readonly embedder: AsyncModel; readonly count?: number; readonly saved?: FittedThemes };
  /** The signals whose posts are left out. */
  readonly without?: readonly string[];
  readonly progress: Progress;
}

/** The posts to compare with. */
export interface Before extends Pick<Comparison, "source" | "shared"> {
  readonly digest: Digest;
}

const stage = "Posts read";

/** What lets in the input's posts, and then those of `against`. */
function admissions({ clock, range, dedupe, targetColumn, against }: ReadingOptions): [Admission, Admission] {
  const [rules, seen] = [{ clock, dedupe, needsOwnTarget: targetColumn !== undefined }, against && new SeenPosts()];
  return [
    { ...rules, range, seen, keepsEarlier: !against },
    { ...rules, elsewhere: seen },
  ];
}

/** The number of posts that will be classified, and a sample from both sides, so that a theme may come or go. */
async function lookAhead(options: ReadingOptions) {
  const [sample, rules] = [themeSample(options.seed), admissions(options)];
  let total = options.preview ? 0 : Infinity;
  for (const [side, batches = []] of options.preview?.entries() ?? []) {
    const gate = new Gate(rules[side]);
    for await (const posts of batches) {
      const admitted = gate.admit(posts);
      total += admitted.length;
      for (const { post } of admitted) sample.offer(post);
    }
  }
  return { total, sample: sample.items() };
}

async function openThemes(model: AsyncModel, options: ReadingOptions) {
  const { themes, seed, without, progress } = options;
  const { total, sample } = await lookAhead(options);
  if (themes === undefined) return { total };
  const models = { model, embedder: themes.embedder };
  if (themes.saved) return { total, themed: await ThemedModel.open(models, themes.saved) };
  const keeps = (prediction: Prediction): boolean => !hasAny(prediction, without);
  const fitting = {
    count: themes.count,
    seed,
    keeps,
    progress: (_: string, done: number) => progress(stage, done, total),
  };
  return { total, themed: await ThemedModel.fit(models, sample, fitting) };
}

export async function readAll(batches: PostBatches, model: AsyncModel, options: ReadingOptions) {
  const { source, targets, labelled, against, range, groupBy, targetColumn, seed, progress } = options;
  const { total, themed } = await openThemes(model, options);
  const tagList = new TagList();
  for (const { name, words } of themed ? listThemes(themed.themes) : []) tagList.indexOf("theme", name, words);
  const judge = judgeWith(model, themed ?? model, options, tagList);
  const sample = labelled && (await scoreSample(labelled, model.labels, judge));
  let done = 0;
  const pass = {
    judge,
    seed,
    labelCount: model.labels.length,
    groups: targets.length > 0 ? targets : (groupBy ?? targetColumn) === undefined ? undefined : ("column" as const),
    advance: (posts: number) => progress(stage, Math.min(total, themed?.encoded ?? (done += posts)), total),
  };
  const ownLabel: Pass["labelOf"] = options.ignoreLabels ? undefined : ({ label }) => label;
  const labelOf = labelled?.isRandom ? sampleMatcher(labelled.posts) : labelled ? undefined : ownLabel;
  const [own, others] = admissions(options);
  const outcome = await readThrough(batches, { ...pass, ...own, labelOf });
  const { truths, unusedLabels } = resolveSpellings(
    outcome.chosen.spellings,
    model.labels,
    options.needsLabels ?? false,
  );
  refuseEmpty(outcome, source, pass.labelCount, { range, hasLabels: truths.length > 0 });
  const other = against && (await readThrough(against.batches, { ...pass, ...others }));
  if (other?.shared === 0) refuseEmpty(other, against?.source ?? "", pass.labelCount);
  const before: Before = {
    source: against?.source ?? `the posts before ${range?.since}`,
    digest: other?.chosen ?? outcome.earlier,
    shared: other?.shared ?? 0,
  };
  const isCompared = [outcome.chosen, before.digest].every((digest) => hasShares(digest, pass.labelCount));
  const containedSource = other?.chosen.counter.all.count === 0 ? before.source : undefined;
  return {
    ...outcome,
    tagList,
    sample,
    truths,
    unusedLabels,
    containedSource,
    before: isCompared ? before : undefined,
  };
}
