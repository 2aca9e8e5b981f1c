// The labels that posts come with, or that a labelled sample has for them.
import { SenttwiError } from "../../errors.js";
import { lastingId } from "../../io/columns/lasting.js";
import { indexLabels } from "../../labels.js";
import { limits } from "../../limits.js";
import { appendTo, groupKey } from "./post-counter.js";
import type { ReportPost } from "./report-posts.js";

/** Numbers the spellings of given labels as they come. What each means depends on them all. */
export class Spellings {
  readonly #indices = new Map<string, number>();

  indexOf(spelling: string): number | undefined {
    const indices = this.#indices;
    if (!indices.has(spelling) && indices.size <= limits.labels) indices.set(structuredClone(spelling), indices.size);
    return indices.get(spelling);
  }

  /** Each spelling's index among a model's labels; an error if one is not there. */
  resolve(labels: readonly string[]): number[] {
    if (this.#indices.size > limits.labels) throw new SenttwiError(`There are over ${limits.labels} different labels.`);
    return [...indexLabels([...this.#indices.keys()], labels)];
  }
}

/** Gives the function that finds a post in a sample, by all that the sample says of it. Each label is given out once. */
export function sampleMatcher(sample: readonly ReportPost[]): (post: ReportPost) => string | undefined {
  const hasIds = sample.every(({ hasOwnId }) => hasOwnId);
  const hasGroups = sample.some(({ group }) => group !== undefined);
  const keyOf = ({ id, group = "", text }: ReportPost): string =>
    `${hasIds ? lastingId(id) : ""}\n${hasGroups ? groupKey(group) : ""}\n${text.trim().normalize()}`;
  const labels = new Map<string, (string | undefined)[]>();
  for (const post of sample) appendTo(labels, keyOf(post), post.label);
  return (post) => labels.get(keyOf(post))?.pop();
}
