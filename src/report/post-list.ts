import { type AsyncModel, batchesOf } from "../model/async-model.js";
import type { Highlight } from "../pages/highlights.js";
import { embeddedJson } from "../pages/html.js";
import type { TermIndex } from "../text/terms/term-index.js";
import type { Progress } from "../work.js";
import { groupKey } from "./counting/post-counter.js";
import type { SampledPost } from "./counting/read-through.js";
import type { ListedPost, Membership } from "./data.js";
import { decidingWords } from "./deciding-words.js";
import { packPost } from "./packed-posts.js";
import type { Periods } from "./time/periods.js";

interface Listing {
  /** What finds the deciding words, if anything does. */
  readonly model: AsyncModel | undefined;
  readonly periods: Periods | undefined;
  readonly groupNames: readonly string[];
  /** The numbers under which the posts have the tags that are shown. */
  readonly tags: readonly number[];
  /** The label of each spelling of a given one. */
  readonly truths: readonly number[];
  /** Of the same sample. */
  readonly index: TermIndex;
  readonly shownTerms: readonly string[];
  /** The most that the list may take in the page. */
  readonly bytes: number;
  readonly progress: Progress;
}

const batchCharacters = 20_000;

/** Lists the posts from the start of a sample for as long as they fit, and puts them back in the input's order. */
export async function listPosts(sample: readonly SampledPost[], listing: Listing): Promise<ListedPost[]> {
  const { model, periods, truths, index, progress } = listing;
  const groupOf = new Map(listing.groupNames.map((name, at) => [groupKey(name), at]));
  const tagOf = new Map(listing.tags.map((counted, at) => [counted, at]));
  const termsOf = index.finderOf(listing.shownTerms);
  const explain = model && decidingWords(model, sample.length);
  function listed(sampled: SampledPost, at: number, marks: readonly Highlight[] = []): ListedPost {
    const { id, text, label, confidence, coverage, spelling, time } = sampled;
    return {
      id,
      text,
      label,
      confidence: Math.round(100 * confidence),
      coverage,
      given: spelling === undefined ? undefined : truths[spelling],
      second: time === undefined ? undefined : Math.floor(time / 1000),
      period: periods?.indexOf(time),
      groups: sampled.groups.flatMap(([name, toward]): Membership[] => {
        const group = groupOf.get(groupKey(name));
        return group === undefined ? [] : [[group, toward]];
      }),
      tags: sampled.tags.flatMap(([counted, label]): Membership[] => {
        const tag = tagOf.get(counted);
        return tag === undefined ? [] : [[tag, label]];
      }),
      terms: termsOf(at),
      marks,
    };
  }

  const posts: ListedPost[] = [];
  let left = listing.bytes;
  for (const batch of batchesOf(sample, batchCharacters)) {
    const marks = await explain?.(batch);
    const more = batch.map((sampled, at) => listed(sampled, posts.length + at, marks?.[at]));
    left -= Buffer.byteLength(embeddedJson(more.map(packPost)));
    if (left < 0) break;
    progress("listing", posts.push(...more), sample.length);
  }
  return [...posts.keys()].sort((a, b) => sample[a].row - sample[b].row).map((at) => posts[at]);
}
