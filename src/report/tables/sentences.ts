// A report's findings and remarks in words, for the page, the workbook and the terminal alike.
import { sum } from "../../math/vector.js";
import { formatCount, formatPosts, formatShare } from "../../pages/format.js";
import type { Change, Estimate, Focus, Grouping, LeftOut, Proportion, Summary } from "../data.js";
import { groupStanding, type Standing, topicStanding } from "../estimates/findings.js";
import { type Basis, basisOf, bestRate, rateOf } from "../estimates/intervals.js";
import { focusName, focusPosts } from "../scale.js";

/** "58% to 67%". */
export const intervalText = ({ low, high }: Estimate, decimals = 0): string =>
  `${formatShare(low, decimals)} to ${formatShare(high, decimals)}`;

export const basisNames: Readonly<Record<Basis, string>> = {
  given: "by the labels that came with the posts",
  corrected: "corrected for the model's errors",
  predicted: "predicted, and not corrected for the model's errors",
};

export const capitalised = (text: string): string => text[0].toUpperCase() + text.slice(1);

/** What the group with the highest share of a focus is. */
export function superlative(focus: Focus): string {
  if (focus.polarity) return focus.polarity < 0 ? "Fares worst" : "Fares best";
  return `Highest share of ${focusPosts(focus)}`;
}

export const noLeader = ({ isThin }: Standing): string => (isThin ? "Too few posts to say" : "No clear difference");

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
export function changeName({ focus, group, topic, word }: Change, { focuses, grouping, topics }: Summary): string {
  if (word !== undefined) return `Posts with “${word}”`;
  const subject = group === undefined ? topics[topic ?? -1]?.name : grouping?.groups[group].name;
  const measure = focus === undefined ? "share of all posts" : focusPosts(focuses[focus]);
  return subject === undefined ? capitalised(measure) : `${subject}: ${measure}`;
}

/** Small shares need a decimal to show that they moved. */
export const proportionText = ({ count, total }: Proportion): string => formatShare(total && count / total, 1);

/** The answers about the first focus. */
export function answers(summary: Summary): string[] {
  const { all, focuses, grouping, topics, comparison } = summary;
  const [focus] = focuses;
  const rate = bestRate(all, focuses, 0);
  const compared = grouping && grouping.groups.length > 1 ? grouping : undefined;
  const lines = [
    `All posts: ${formatShare(rate.share)} ${focusName(focus)} (${intervalText(rate)}), ${basisNames[basisOf(all)]}.`,
  ];
  if (compared) {
    lines.push(`${superlative(focus)}: ${leaderSentence(groupStanding(compared, focuses, 0), compared, focus)}`);
  }
  for (const [topic, { name }] of topics.entries()) {
    const { share, total } = rateOf(all.byTopic[topic], focus);
    if (total === 0) continue;
    const answer = compared
      ? leaderSentence(topicStanding(compared, topic, focus), compared, focus)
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
  repeatedIds: "Posts with a repeated id, counted once",
  repeats: "Repeats, left out by --dedupe",
  outsideDates: "Posts outside the dates, left out",
  withoutTime: "Posts without a time, left out",
  withoutTarget: "Posts that do not name their target, left out",
};

/** What is not in the shares, and what is there more than once. */
export function countRemarks({ leftOut, noise, all }: Summary): string[] {
  const counted = (names: readonly (readonly [string, number])[], joint: string): string[] =>
    names.flatMap(([name, count]) => (count > 0 ? [`${name}${joint}${formatCount(count)}`] : []));
  const left = Object.entries(reasons).map(([reason, name]) => [name, leftOut[reason as keyof LeftOut]] as const);
  const kinds = [
    ["retweets", noise.retweets],
    ["copies", noise.copies],
    ["near copies", noise.nearCopies],
  ] as const;
  const isNoisy = noise.retweets + noise.repeats > 0;
  const areKept = noise.repeats > leftOut.repeats;
  return [
    ...counted([["Posts that the model rejected, left out of the shares", all.rejected], ...left], ": "),
    ...(isNoisy
      ? [capitalised(counted(kinds, ": ").join(", ")) + (areKept ? "; --dedupe keeps one of each" : "")]
      : []),
  ].map((line) => `${line}.`);
}

/** What was asked for and could not be done. */
export function warnings({ all, topics, grouping, check, unusedLabels }: Summary): string[] {
  const unnamed = [
    ...topics.flatMap(({ name }, topic) => (sum(all.byTopic[topic]) === 0 ? [`topic “${name}”`] : [])),
    ...(grouping?.areTargets ? grouping.groups : []).flatMap(({ name, counts }) =>
      sum(counts) === 0 ? [`target “${name}”`] : [],
    ),
  ];
  return [
    ...unnamed.map((subject) => `No post matches the ${subject}.`),
    ...(unusedLabels ? [`The labels that came with the posts are not used. ${unusedLabels}`] : []),
    ...(check?.obstacle ? [`The shares are not corrected: ${check.obstacle}.`] : []),
  ];
}

/** The words that each topic may lack. */
export function offers({ topics }: Summary): string[] {
  return topics.flatMap(({ name, related }) =>
    related.length > 0 ? [`Words to add to ${name}? ${related.map(({ text }) => text).join(", ")}`] : [],
  );
}
