import type { AsyncModel } from "../model/async-model.js";
import { explainAsync } from "../model/explain.js";
import { highlightsOf } from "../pages/highlights.js";
import { embeddedJson } from "../pages/html.js";
import type { Progress } from "../work.js";
import type { ListedPost } from "./data.js";
import { packPost } from "./packed-posts.js";
import type { SampledPost } from "./read-through.js";
import { type Group, groupKey } from "./tally.js";
import type { Periods } from "./time/periods.js";
import { minute } from "./time/time-units.js";

interface Listing {
  readonly model: AsyncModel;
  readonly periods: Periods | undefined;
  readonly groups: readonly Group[];
  readonly labelOf: ReadonlyMap<string, number> | undefined;
  /** The most that the list may take in the page. */
  readonly bytes: number;
  readonly progress: Progress;
}

/** Explains the posts from the start of a sample for as long as they fit, and puts them back in the input's order. */
export async function listPosts(
  sample: readonly SampledPost[],
  { model, periods, groups, labelOf, bytes, progress }: Listing,
): Promise<ListedPost[]> {
  const groupOf = new Map(groups.map(({ key }, index) => [key, index]));
  const listed: { row: number; post: ListedPost }[] = [];
  let left = bytes;
  for (const { row, id, text, label, gold, time, group } of sample) {
    const [explanation] = await explainAsync(model, [text]);
    const { scores, coverage } = explanation;
    const post: ListedPost = {
      id,
      text,
      label,
      gold: gold === undefined ? undefined : labelOf?.get(gold),
      confidence: Math.round(100 * scores[model.labels[label]]),
      coverage: Math.floor(100 * coverage),
      minute: time === undefined ? undefined : Math.floor(time / minute),
      period: periods?.indexOf(time),
      group: group === undefined ? undefined : groupOf.get(groupKey(group)),
      marks: highlightsOf(explanation),
    };
    left -= Buffer.byteLength(embeddedJson(packPost(post))) + 1;
    if (left < 0) break;
    progress("explaining", listed.push({ row, post }), sample.length);
  }
  return listed.sort((a, b) => a.row - b.row).map(({ post }) => post);
}
