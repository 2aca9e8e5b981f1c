// What topics, themes and languages are all shown with: their groups, their periods and a table.
import { sum } from "../../../math/vector.js";
import { type Child, element } from "../../../pages/dom.js";
import { formatCount, formatPosts, formatShare } from "../../../pages/format.js";
import type { Counts, Grouping } from "../../data.js";
import { fewestTested, type Standing, tagStanding } from "../../estimates/findings.js";
import { type Rate, rateOf } from "../../estimates/intervals.js";
import { focusName } from "../../scale.js";
import { partWith, sizeOf } from "../../slices.js";
import { doubtOf, intervalText, noLeader, superlative, tagName } from "../../tables/sentences.js";
import { periodName } from "../../time/period-names.js";
import type { Selection } from "../address.js";
import { estimateText, link, meter, named } from "../parts.js";
import { focusColours, focusOfLabel, report } from "../report.js";

const mostRows = 8;

const { all, focuses, tags, grouping, timeline } = report;

export function rankedRow(name: string, rate: Rate, selection: Selection & { focus: number }): HTMLElement {
  return link(
    selection,
    {
      class: `ranked ${selection.group === undefined ? "total" : rate.total < fewestTested ? "faint" : ""}`,
      title: `95% interval: ${intervalText(rate)}`,
    },
    named(name),
    meter(rate, focusColours[selection.focus]),
    element("b", {}, formatShare(rate.share)),
    element("small", {}, `of ${formatCount(rate.total)}`),
  );
}

function verdict(standing: Standing, grouping: Grouping, focus: number): HTMLElement {
  const { leader } = standing;
  const doubt = doubtOf(standing, grouping);
  const answer = leader
    ? [named(superlative(focuses[focus])), ": ", element("b", {}, named(grouping.groups[leader.index].name))]
    : [noLeader(standing)];
  return element("p", { class: "answer" }, ...answer, ". ", doubt && element("small", {}, named(doubt)));
}

/** "1,200 posts, 8% of all", leading to them. */
export function volume(tag: number): HTMLElement {
  const size = sizeOf(partWith(all, tag));
  return link({ tags: [tag] }, {}, `${formatPosts(size)}, ${formatShare(size / report.count)} of all`);
}

/** Which group has the highest share among the posts with a tag, above each one's share. */
export function groupsWithin(tag: number, focus: number): Child[] {
  if (!grouping) return [];
  const standing = tagStanding(grouping, tag, focuses[focus]);
  const rows = standing.ranked
    .slice(0, mostRows)
    .map((each) => rankedRow(grouping.groups[each.index].name, each, { tags: [tag], focus, group: each.index }));
  return [grouping.groups.length > 1 && verdict(standing, grouping, focus), ...rows];
}

export const hasPeriods = (tag: number): boolean => tags[tag].byPeriod.length > 1;

/** A bar for each period, as high as its number of posts with a tag. The coloured part is the focus's. */
export function periodBars(tag: number, focus: number): Child {
  if (!timeline || !hasPeriods(tag)) return undefined;
  const rates = tags[tag].byPeriod.map((counts) => rateOf(counts, focuses[focus]));
  const busiest = Math.max(...rates.map(({ total }) => total));
  const bars = rates.map(({ share, total }, period) => {
    const title = `${periodName(timeline, period)}: ${formatPosts(total)}, ${formatShare(share)} ${focusName(focuses[focus])}`;
    // By keyboard, the table has the same links.
    const attributes = { title, tabindex: -1, style: `--height: ${total / busiest}; --share: ${share}` };
    return total === 0 ? element("span") : link({ tags: [tag], period }, attributes);
  });
  const description = `${tagName(tags[tag])}: the posts by ${timeline.unit}. The table below has the numbers.`;
  return element(
    "div",
    { class: "bars", role: "img", "aria-label": description, style: `--label: ${focusColours[focus]}` },
    ...bars,
  );
}

/** Each label's share among the posts with some tags: in all, in each group and in each period. */
export function tagTable(heading: string, own: readonly number[]): Child[][] {
  const row = (tag: number, part: string, counts: Counts, selection?: Selection): Child[] => [
    tagName(tags[tag]),
    part,
    link(selection && sum(counts) > 0 ? { ...selection, tags: [tag] } : undefined, {}, formatCount(sum(counts))),
    ...focusOfLabel.map((each) =>
      sum(counts) === 0 ? "–" : element("span", {}, ...estimateText(rateOf(counts, focuses[each]), 1)),
    ),
  ];
  return [
    [heading, "Among", "Posts with a label", ...report.labels.map(({ name }) => name)],
    ...own.flatMap((tag) => [
      row(tag, all.name, all.byTag[tag], {}),
      ...(grouping?.groups ?? []).map(({ name, byTag }, group) => row(tag, name, byTag[tag], { group })),
      ...(grouping?.rest ? [row(tag, grouping.rest.name, grouping.rest.byTag[tag])] : []),
      ...(timeline
        ? tags[tag].byPeriod.map((counts, period) => row(tag, periodName(timeline, period), counts, { period }))
        : []),
    ]),
  ];
}
