// Whether two records are one post: in exports that overlap, or on both sides of a comparison.
import { Fingerprints, fingerprint } from "./fingerprints.js";
import { groupKey } from "./post-counter.js";
import { isCommonplace } from "./repeats.js";
import type { ReportPost } from "./report-posts.js";

/** Such as "7" or "R-12", which every survey and every chat counts anew. */
const countingId = /^\D{0,12}\d{1,6}$/;

/** What a post with an id shares with itself in another export, and with no other post. */
export function identityOf({ id, text, time, group = "", target, file, record }: ReportPost): number {
  const known = `${id}\n${groupKey(group)}\n${target}`;
  if (!countingId.test(id)) return fingerprint(known) + fingerprint(text);
  // Two people may both be number 7, and both say "Very good".
  const rest = isCommonplace(text) ? `${time ? "" : file}\n${JSON.stringify(record)}` : "";
  return fingerprint(`${known}\n${time}\n${rest}`) + fingerprint(text);
}

/** The posts of a report, to be found again among those that it is compared with. */
export class SeenPosts {
  readonly #once = new Fingerprints();
  readonly #again = new Fingerprints();

  add(post: ReportPost): void {
    const print = printOf(post);
    if (print !== undefined && this.#once.add(print) && post.time === undefined) this.#again.add(print);
  }

  has(post: ReportPost): boolean {
    const print = printOf(post);
    // With neither an id nor a time, a text that several posts have is a stock answer.
    return print !== undefined && this.#once.has(print) && !this.#again.has(print);
  }
}

function printOf(post: ReportPost): number | undefined {
  if (post.hasOwnId) return identityOf(post);
  if (post.time === undefined && isCommonplace(post.text)) return undefined;
  return fingerprint(`${post.time}\n${groupKey(post.group ?? "")}\n${post.target}\n${post.text}`);
}
