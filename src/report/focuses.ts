import type { Focus } from "./data.js";
import type { SampledPost } from "./read-through.js";
import { type Group, groupKey } from "./tally.js";
import type { Arrangement } from "./time/series.js";
import { TermIndex } from "./words/terms.js";

const most = { words: 12, hashtags: 8, groupTerms: 6 };

/** A group's own name sets it apart, and says nothing: "Blue Line", "blue", "#blueline". */
function avoidsName(name: string): (term: string) => boolean {
  const words = name.toLowerCase().split(/[^\p{L}\p{N}]+/u);
  const joined = words.join("");
  const isName = (word: string): boolean => words.includes(word) || (joined.length > 3 && word.startsWith(joined));
  return (term) => !term.replace("#", "").split(" ").some(isName);
}

/** Finds what sets each focus apart, among all sampled posts and in each group. */
export function describeFocuses(
  sample: readonly SampledPost[],
  { focuses, seriesOf }: Arrangement,
  groups: readonly Group[],
): Focus[] {
  const index = new TermIndex(sample.map(({ text }) => text));
  const keys = sample.map(({ group = "" }) => groupKey(group));
  return focuses.map((focus) => {
    const members = sample.flatMap(({ label }, at) => (focus.series.includes(seriesOf[label]) ? [at] : []));
    return {
      ...focus,

      words: index.distinctive(members, (term) => !term.startsWith("#"), most.words),
      hashtags: index.distinctive(members, (term) => term.startsWith("#"), most.hashtags),
      groupTerms: groups.map(({ key, name }) =>
        index.distinctive(
          members.filter((at) => keys[at] === key),
          avoidsName(name),
          most.groupTerms,
        ),
      ),
    };
  });
}
