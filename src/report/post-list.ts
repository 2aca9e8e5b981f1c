import type { AsyncModel } from "../model/async-model.js";
import { explainAsync } from "../model/explain.js";
import { Model } from "../model/model.js";
import { highlightsOf } from "../pages/highlights.js";
import { embeddedJson } from "../pages/html.js";
import type { Progress } from "../work.js";
import { groupKey } from "./counting/post-counter.js";
import type { SampledPost } from "./counting/read-through.js";
import type { ListedPost, Membership } from "./data.js";
import { packPost } from "./packed-posts.js";
import type { Periods } from "./time/periods.js";
import type { TermIndex } from "./words/terms.js";

interface Listing {
  readonly model: AsyncModel;
  readonly periods: Periods | undefined;
  readonly groupNames: readonly string[];
  /** The label of each spelling of a given one. */
  readonly truths: readonly number[];
  /** Of the same sample. */
  readonly index: TermIndex;
  readonly shownTerms: readonly string[];
  /** The most that the list may take in the page. */
  readonly bytes: number;
  readonly progress: Progress;
}

/** Lists the posts from the start of a sample for as long as they fit, and puts them back in the input's order. */
export async function listPosts(sample: readonly SampledPost[], listing: Listing): Promise<ListedPost[]> {
  const { model, periods, truths, index, progress } = listing;
  const groupOf = new Map(listing.groupNames.map((name, at) => [groupKey(name), at]));
  const termOf = new Map(listing.shownTerms.map((text, at) => [text, at]));
  const listed: { row: number; post: ListedPost }[] = [];
  let left = listing.bytes;
  for (const [at, sampled] of sample.entries()) {
    const { row, id, text, label, confidence, coverage, spelling, time, topics } = sampled;
    // An explanation costs a classification for each token, which with a transformer would take hours.
    const isExplained = model instanceof Model && label < model.labels.length;
    const post: ListedPost = {
      id,
      text,
      label,
      confidence,
      coverage,
      given: spelling === undefined ? undefined : truths[spelling],
      second: time === undefined ? undefined : Math.floor(time / 1000),
      period: periods?.indexOf(time),
      groups: sampled.groups.flatMap(([name, toward]): Membership[] => {
        const group = groupOf.get(groupKey(name));
        return group === undefined ? [] : [[group, toward]];
      }),
      topics,
      terms: index.termsOf(at).flatMap((term) => termOf.get(term) ?? []),
      marks: isExplained ? highlightsOf((await explainAsync(model, [sampled]))[0]) : [],
    };
    left -= Buffer.byteLength(embeddedJson(packPost(post))) + 1;
    if (left < 0) break;
    progress("explaining", listed.push({ row, post }), sample.length);
  }
  return listed.sort((a, b) => a.row - b.row).map(({ post }) => post);
}
