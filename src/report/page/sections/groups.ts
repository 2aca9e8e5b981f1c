// One row for each group: its shares, its periods and its words.
import { sum } from "../../../math/vector.js";
import { type Child, element } from "../../../pages/dom.js";
import { formatCount, formatPosts, formatShare } from "../../../pages/format.js";
import { labelTag } from "../../../pages/marked-text.js";
import type { Grouping, Slice, Timeline } from "../../data.js";
import { enoughPosts, groupOrder } from "../../estimates/findings.js";
import { basisOf, bestRate, coveredIn, rateOf } from "../../estimates/intervals.js";
import { focusName, focusPosts } from "../../scale.js";
import { sizeOf } from "../../slices.js";
import { basisNames, capitalised } from "../../tables/sentences.js";
import { periodName } from "../../time/period-names.js";
import type { Selection } from "../address.js";
import { periodHeading } from "../charts.js";
import { behind, estimateText, link, named, note, numbers, section, termChips } from "../parts.js";
import { focusColours, focusOfLabel, report, seriesFor } from "../report.js";
import { heatOf, heatStrip, shareBar } from "./group-charts.js";

const mostRowsAtFirst = 12;
const termsInRow = 5;

const { focuses } = report;

/** A slice, and its posts if the list can choose them. */
type Row = readonly [slice: Slice, selection: Selection | undefined];

const hasDots = ({ byPeriod }: Slice): boolean => byPeriod.map(sum).some((total) => total > 0 && total < enoughPosts);

function groupTable(column: string, rows: readonly Row[], focus: number, timeline: Timeline | undefined): Child[][] {
  const periods = timeline?.starts.map((_, period) => `${focuses[focus].name}, ${periodName(timeline, period)}`) ?? [];
  return [
    [column, "Posts", "In no share", ...report.labels.map(({ name }) => name), ...periods],
    ...rows.map(([slice, selection]) => [
      slice.name,
      formatCount(sizeOf(slice)),
      formatCount(sizeOf(slice) - coveredIn(slice)),
      ...focusOfLabel.map((each) =>
        coveredIn(slice) === 0 ? "–" : element("span", {}, ...estimateText(bestRate(slice, focuses, each), 1)),
      ),
      ...periods.map((_, period) => {
        const { share, total } = rateOf(slice.byPeriod[period], focuses[focus]);
        const text = `${formatShare(share)} of ${formatCount(total)}`;
        return total === 0 ? "–" : link(selection && { ...selection, focus, period }, {}, text);
      }),
    ]),
  ];
}

function headRow(focus: number, timeline: Timeline | undefined, key: Child): HTMLElement {
  const heading = timeline && named(`Predicted ${focusName(focuses[focus])}, by ${timeline.unit}`);
  return element(
    "div",
    { class: "row head" },
    element("div", { class: "legend" }, ...seriesFor(focus).map(({ name, colour }) => labelTag(name, colour))),
    timeline && element("div", {}, element("div", { class: "legend" }, heading, key), periodHeading(timeline)),
    element("div", { class: "wide-only" }, "Words that set its ", named(focusPosts(focuses[focus])), " apart"),
  );
}

export function groupSection(grouping: Grouping, focus: number): HTMLElement {
  const { column, groups, rest, total, isExact, areTargets } = grouping;
  const timeline = report.timeline && report.timeline.starts.length > 1 ? report.timeline : undefined;
  const rows = groupOrder(grouping, focuses, focus).map((group): Row => [groups[group], { group }]);
  const totals: Row[] = [...(rest ? [[rest, undefined] as const] : []), [total, areTargets ? undefined : {}]];
  const slices = [...rows, ...totals].map(([slice]) => slice);
  const [heat, series, terms] = [heatOf(slices, focus), seriesFor(focus), report.focusTerms[focus]];

  function draw([slice, selection]: Row): HTMLElement {
    const group = selection?.group;
    const words = group === undefined ? (selection ? terms.words : []) : terms.byGroup[group];
    const hasShare = coveredIn(slice) > 0;
    const isOutOfStep = hasShare && basisOf(slice) !== basisOf(total);
    const unread = sizeOf(slice) - coveredIn(slice);
    return element(
      "div",
      { class: group === undefined ? "row total" : "row" },
      element(
        "div",
        { class: "name" },
        element("h3", {}, named(slice.name)),
        note(link(selection, {}, formatPosts(sizeOf(slice))), isOutOfStep && ", as predicted"),
      ),
      element(
        "div",
        {},
        hasShare && shareBar(slice, series, (each) => selection && behind(slice, each, group)),
        element(
          "p",
          { class: "estimate" },
          ...(hasShare
            ? [...estimateText(bestRate(slice, focuses, focus)), " ", named(focusName(focuses[focus]))]
            : ["No share"]),
          unread > 0 && "; ",
          unread > 0 &&
            link(selection && { group, only: "rejected" }, {}, `${hasShare ? formatCount(unread) : "most"} rejected`),
        ),
      ),
      timeline && heatStrip(slice, focus, timeline, heat, selection),
      element("div", { class: "terms" }, ...termChips(words.slice(0, hasShare ? termsInRow : 0), { focus, group })),
    );
  }

  const more = rows.slice(mostRowsAtFirst);
  return section(
    "groups",
    `By ${column}`,
    note(
      areTargets && "Each post counts for every target that it names, by its label toward that one. ",
      `${capitalised(basisNames[basisOf(total)])}. `,
      "Those with clearly more ",
      named(focusPosts(focuses[focus])),
      " than the others come first. Then the order is by the low end of the 95% interval.",
    ),
    element(
      "div",
      { class: timeline ? "rows timed" : "rows", style: `--label: ${focusColours[focus]}` },
      headRow(focus, timeline, heat.key),
      ...rows.slice(0, mostRowsAtFirst).map(draw),
      more.length > 0 && element("details", {}, element("summary", {}, `${more.length} more`), ...more.map(draw)),
      ...totals.map(draw),
    ),
    note(
      timeline && slices.some(hasDots) && `A dot stands for under ${enoughPosts} posts. `,
      rest && `The ${groups.length} largest groups are shown. `,
      !isExact &&
        "There were too many values to follow each from its first post, so “All others” may hold some of theirs.",
    ),
    numbers("The groups", () => groupTable(column, [...rows, ...totals], focus, timeline)),
  );
}
