// The tags that a report shows, and what it says of each.
import { sum } from "../math/vector.js";
import { otherTheme } from "../themes/names.js";
import type { Digest } from "./counting/read-through.js";
import type { TagName } from "./counting/tag-list.js";
import { needsAnswer, type Tag, tagKinds, type UrgentPost } from "./data.js";
import { type Axes, sliceOf, withoutSlips } from "./slices.js";

/** A short post is now and then taken for another language, so one needs this many posts, and this share of them. */
const leastOfLanguage = { posts: 2, share: 0.005 };
/** Tags times labels. With more, the tags have no periods, which would fill the page. */
const mostTagLabels = 3000;
const longest = { example: 400, urgent: 2000 };

const cut = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length).replace(/[\ud800-\udbff]$/, "")}…` : text;

/** The numbers that the tags were counted under, in the order to show them: themes and languages by their size. */
export function shownTags(all: readonly TagName[], { counter }: Digest): number[] {
  const countOf = (tag: number): number => counter.withTag(tag).count;
  const rank = (tag: number): number => (all[tag].name === otherTheme ? -1 : countOf(tag));
  return tagKinds.flatMap((kind) => {
    const own = [...all.keys()].filter((tag) => all[tag].kind === kind);
    if (kind === "theme" || kind === "language") own.sort((a, b) => rank(b) - rank(a));
    if (kind !== "language") return own;
    const least = Math.max(leastOfLanguage.posts, leastOfLanguage.share * counter.all.count);
    const common = own.filter((tag) => countOf(tag) >= least);
    return common.length > 1 ? common : [];
  });
}

/** Without `quotes`, no post's text is in them. */
export function describeTags(
  all: readonly TagName[],
  { counter, typical }: Digest,
  axes: Axes,
  quotes: boolean,
): Tag[] {
  const periods = axes.tags.length * axes.labelCount <= mostTagLabels ? axes.periods : undefined;
  return axes.tags.map((tag) => {
    const isTheme = all[tag].kind === "theme";
    const raw = sliceOf("", counter, counter.withTag(tag), { ...axes, periods, tags: isTheme ? axes.tags : [] });
    const { byPeriod, rejectedByPeriod } = withoutSlips(raw);
    if (!isTheme) return { ...all[tag], byPeriod, rejectedByPeriod };
    const examples = (quotes ? (typical.get(tag)?.posts ?? []) : []).map(({ text }) => cut(text, longest.example));
    return { ...all[tag], byPeriod, rejectedByPeriod, examples, withTags: raw.byTag.map(sum) };
  });
}

export function urgentPosts(all: readonly TagName[], { urgent }: Digest, quotes: boolean): UrgentPost[] | undefined {
  if (!all.some(({ kind, name }) => kind === "signal" && name === needsAnswer)) return undefined;
  return (quotes ? urgent : []).map(({ id, text, urgency = 0, time, groups, theme = -1 }) => ({
    id,
    text: cut(text, longest.urgent),
    urgency,
    time,
    group: groups.map(([name]) => name).join(", ") || undefined,
    theme: all[theme]?.name,
  }));
}
