// A report's findings and remarks in words, for the page, the workbook and the terminal alike.
import { quoteAll } from "../../errors.js";
import { sum } from "../../math/vector.js";
import { formatCount, formatPosts, formatShare } from "../../pages/format.js";
import {
  type Change,
  type Estimate,
  type Focus,
  type Grouping,
  type LeftOut,
  type Proportion,
  type Summary,
  type Tag,
  tagsOf,
} from "../data.js";
import { hasVanished } from "../estimates/changes.js";
import { groupStanding, type Standing, tagStanding } from "../estimates/findings.js";
import { type Basis, basisOf, bestRate, coveredIn, rateOf } from "../estimates/intervals.js";
import { focusName, focusPosts } from "../scale.js";
import { partWith, sizeOf } from "../slices.js";

/** From this share of posts that are rejected or have low coverage, the reader is warned at the top. */
export const doubtfulShare = 0.1;

/** "58% to 67%". */
export const intervalText = ({ low, high }: Estimate, decimals = 0): string =>
  `${formatShare(low, decimals)} to ${formatShare(high, decimals)}`;

export const basisNames: Readonly<Record<Basis, string>> = {
  given: "by the labels that came with the posts",
  corrected: "corrected for the model's errors",
  predicted: "predicted, and not corrected for the model's errors",
};

export const capitalised = (text: string): string => text[0].toUpperCase() + text.slice(1);

/** A language goes by its code in the data, and by its name on the page. */
export function tagName({ kind, name }: Pick<Tag, "kind" | "name">): string {
  return kind === "language" && /^[a-z]{2,3}(-[A-Z][a-z]{3})?$/.test(name)
    ? (new Intl.DisplayNames("en", { type: "language" }).of(name) ?? name)
    : name;
}

/** The option that follows a theme's words as a topic. It has nothing that a shell would read. */
export function topicOption({ name, words }: Tag): string | undefined {
  const plain = (text: string): string => text.replace(/[^\p{L}\p{M}\p{N}'#-]+/gu, " ").trim();
  const usable = words.map(plain).filter(Boolean);
  return usable.length > 0
    ? `--topic "${plain(name.split(",")[0]).replace(/^-+/, "") || usable[0]}=${usable.join(",")}"`
    : undefined;
}

/** What the group with the highest share of a focus is. */
export function superlative(focus: Focus): string {
  if (focus.polarity) return focus.polarity < 0 ? "Fares worst" : "Fares best";
  return `Highest share of ${focusPosts(focus)}`;
}

export const noLeader = ({ isThin }: Standing): string => (isThin ? "Too few posts to say" : "No clear difference");

/** Why no group is named. */
export const noLeaderCause = ({ leader }: Standing, { groups }: Grouping): string =>
  leader
    ? `${groups[leader.index].name} leads with ${formatShare(leader.share)}, but that could be chance.`
    : "No share is above the others by more than chance.";

/** How sure it is that a leader is the first; nothing if it is sure. */
export function doubtOf({ leader, rival, clear }: Standing, { groups }: Grouping): string | undefined {
  if (leader === undefined) return undefined;
  if (clear.length === 0) return "Its lead over the others could be chance.";
  return rival && `The gap to ${groups[rival.index].name} (${formatShare(rival.share)}) could be chance.`;
}

function leaderSentence(standing: Standing, grouping: Grouping, focus: Focus): string {
  const { leader, overall } = standing;
  if (leader === undefined) return `${noLeader(standing).toLowerCase()}.`;
  const share = `${formatShare(leader.share)}${focus.polarity ? ` ${focusName(focus)}` : ""} of ${formatPosts(leader.total)}`;
  const doubt = doubtOf(standing, grouping);
  return `${grouping.groups[leader.index].name}, ${share}, against ${formatShare(overall.share)} overall.${doubt ? ` ${doubt}` : ""}`;
}

/** What a change is a change of: "United: negative posts". */
export function changeName(change: Change, { focuses, tags }: Summary): string {
  const { focus, group, tag, word } = change;
  if (hasVanished(change)) return `${group}: no posts any more`;
  if (word !== undefined) return `Posts with “${word}”`;
  const subject = group ?? (tag === undefined ? undefined : tagName(tags[tag]));
  const measure = focus === undefined ? "share of all posts" : focusPosts(focuses[focus]);
  return subject === undefined ? capitalised(measure) : `${subject}: ${measure}`;
}

/** Small shares need a decimal to show that they moved. */
export const proportionText = ({ count, total }: Proportion): string => formatShare(total && count / total, 1);

/** The answers about the first focus. */
export function answers(summary: Summary): string[] {
  const { all, focuses, grouping, tags, comparison } = summary;
  const [focus] = focuses;
  const rate = bestRate(all, focuses, 0);
  const compared = grouping && grouping.groups.length > 1 ? grouping : undefined;
  const { count } = summary;
  const whose = rate.total < (1 - doubtfulShare) * count ? `The ${formatPosts(rate.total)} with a label` : "All posts";
  const lines = [
    `${whose}: ${formatShare(rate.share)} ${focusName(focus)} (${intervalText(rate)}), ${basisNames[basisOf(all)]}.`,
  ];
  if (compared) {
    const standing = groupStanding(compared, focuses, 0);
    const answer =
      standing.clear.length > 0
        ? leaderSentence(standing, compared, focus)
        : `${noLeader(standing).toLowerCase()}. ${noLeaderCause(standing, compared)}`;
    lines.push(`${superlative(focus)}: ${answer}`);
  }
  for (const topic of tagsOf(tags, "topic")) {
    const { name } = tags[topic];
    const { share, total } = rateOf(all.byTag[topic], focus);
    if (total === 0) continue;
    const answer = compared
      ? leaderSentence(tagStanding(compared, topic, focus), compared, focus)
      : `${formatShare(share)} ${focusName(focus)} of ${formatPosts(total)}.`;
    lines.push(`${compared ? `${superlative(focus)} for` : "Toward"} ${name}, as predicted: ${answer}`);
  }
  if (comparison) {
    const [{ before, now, isClear }] = comparison.changes;
    lines.push(
      `Compared with ${comparison.source}, the predicted share of ${focusPosts(focus)} went from ${proportionText(before)} to ` +
        `${proportionText(now)}, which ${isClear ? "is more than" : "could be"} chance.`,
    );
  }
  return lines;
}

const reasons: Readonly<Record<keyof LeftOut, string>> = {
  empty: "Empty answers, left out",
  repeatedIds: "Posts with a repeated id, counted once",
  repeats: "Repeats, left out by --dedupe",
  outsideDates: "Posts outside the dates, left out",
  withoutTime: "Posts without a time, left out",
  withoutTarget: "Posts that do not name their target, left out",
  unwanted: "Posts left out by --without",
};

/** What is not in the shares, and what is there more than once. */
export function countRemarks(summary: Summary): string[] {
  const { leftOut, noise, count, all, tags, comparison, passedOver } = summary;
  const counted = (names: readonly (readonly [string, number])[], joint: string): string[] =>
    names.flatMap(([name, count]) => (count > 0 ? [`${name}${joint}${formatCount(count)}`] : []));
  const left = Object.entries(reasons).map(([reason, name]) => [name, leftOut[reason as keyof LeftOut]] as const);
  const kinds = [
    ["retweets", noise.retweets],
    ["copies", noise.copies],
    ["near copies", noise.nearCopies],
  ] as const;
  const promotional = sum(
    all.byTag[tags.findIndex(({ kind, name }) => kind === "signal" && name === "promotional")] ?? [],
  );
  const isNoisy = noise.retweets + noise.repeats > 0;
  const areKept = noise.repeats > leftOut.repeats;
  return [
    ...counted([["Posts that the model rejected, left out of the shares", count - coveredIn(all)], ...left], ": "),
    ...counted(
      [[`Posts of ${comparison?.source} that are among these too, left out of it`, comparison?.shared ?? 0]],
      ": ",
    ),
    ...(promotional > 0
      ? [`Promotional posts: ${formatCount(promotional)}; --without promotional leaves them out`]
      : []),
    ...passedOver.map(
      (column) => `The column “${column}” was passed over. If it holds true labels, name it with --label-column`,
    ),
    ...(isNoisy
      ? [capitalised(counted(kinds, ": ").join(", ")) + (areKept ? "; --dedupe keeps one of each" : "")]
      : []),
  ].map((line) => `${line}.`);
}

/** What was asked for and could not be done. */
export function warnings({ all, tags, grouping, check, unusedLabels, containedSource }: Summary): string[] {
  const unread = (grouping?.groups ?? []).filter((group) => coveredIn(group) === 0 && group.rejected > 0);
  const unnamed = [
    ...tagsOf(tags, "topic").flatMap((tag) => (sizeOf(partWith(all, tag)) === 0 ? [`topic “${tags[tag].name}”`] : [])),
    ...(grouping?.areTargets ? grouping.groups : []).flatMap((group) =>
      sizeOf(group) === 0 ? [`target “${group.name}”`] : [],
    ),
  ];
  return [
    ...unnamed.map((subject) => `No post matches the ${subject}.`),
    ...(unread.length > 0
      ? [`No share for ${quoteAll(unread.map(({ name }) => name))}: the model rejected most of the posts.`]
      : []),
    ...(containedSource
      ? [`Nothing is compared: every post of ${containedSource} is among these too. Choose the new ones with --since.`]
      : []),
    ...(unusedLabels ? [`The labels that came with the posts are not used. ${unusedLabels}`] : []),
    ...(check?.obstacle ? [`The shares are not corrected: ${check.obstacle}.`] : []),
  ];
}

/** The words that each topic may lack. */
export function offers({ tags }: Summary): string[] {
  return tags.flatMap(({ name, related = [] }) =>
    related.length > 0 ? [`Words to add to ${name}? ${related.map(({ text }) => text).join(", ")}`] : [],
  );
}
