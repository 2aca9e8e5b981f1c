// One row for each group: its shares, its periods and its words.
import { sum } from "../../math/vector.js";
import { type Child, element } from "../../pages/dom.js";
import { formatCount, formatPosts, formatShare } from "../../pages/format.js";
import { labelTag } from "../../pages/marked-text.js";
import type { Focus, Grouping, Slice, Timeline } from "../data.js";
import { enoughPosts, ranking, rateOf } from "../findings.js";
import { heatOf, heatStrip, shareBar } from "./group-charts.js";
import { chart, named, note, numbers, periodAxis, periodScale, section, termChips } from "./parts.js";
import { periodName } from "./period-names.js";
import { focusColour, report, type ShowPosts, seriesColours } from "./report.js";

const mostRowsAtFirst = 12;
const termsInRow = 5;

const hasDots = ({ byPeriod }: Slice): boolean => byPeriod.map(sum).some((total) => total > 0 && total < enoughPosts);

function groupTable(column: string, slices: readonly Slice[], focus: Focus, timeline: Timeline | undefined): Child[][] {
  const periods = timeline?.starts.map((_, period) => `${focus.name}, ${periodName(timeline, period)}`) ?? [];
  const cell = (counts: readonly number[]): string => {
    const { share, total } = rateOf(counts, focus);
    return total === 0 ? "–" : `${formatShare(share)} of ${formatCount(total)}`;
  };
  return [
    [column, "Posts", ...report.series.map(({ name }) => name), ...periods],
    ...slices.map(({ name, counts, byPeriod }) => [
      name,
      formatCount(sum(counts)),
      ...counts.map((count) => formatShare(count / sum(counts), 1)),
      ...(timeline ? byPeriod.map(cell) : []),
    ]),
  ];
}

function headRow(focus: Focus, timeline: Timeline | undefined, key: Child): HTMLElement {
  const legend = report.series.map(({ name }, series) => labelTag(name, seriesColours[series]));
  const axis = (shown: Timeline): HTMLElement =>
    chart(`The ${shown.starts.length} periods`, (width) => ({
      height: 30,
      margin: 0,
      marginTop: 29,
      x: periodScale(shown),
      marks: [periodAxis(shown, width, "top")],
    }));
  return element(
    "div",
    { class: "row head" },
    element("div", { class: "legend" }, ...legend),
    timeline &&
      element(
        "div",
        {},
        element("div", { class: "legend" }, named(`${focus.name} by ${timeline.unit}`), key),
        axis(timeline),
      ),
    element("div", { class: "wide-only" }, "Words that set its ", named(focus.name), " posts apart"),
  );
}

export function groupSection({ column, groups, rest, isExact }: Grouping, focusIndex: number, showPosts: ShowPosts) {
  const focus = report.focuses[focusIndex];
  const timeline = report.timeline && report.timeline.starts.length > 1 ? report.timeline : undefined;
  const order = ranking(
    groups.map(({ counts }) => counts),
    focus,
  ).map(({ index }) => index);
  const totals = rest ? [rest, report.all] : [report.all];
  const slices = [...order.map((group) => groups[group]), ...totals];
  const heat = heatOf(slices, focus);

  function row(slice: Slice, group?: number): HTMLElement {
    const selection = { focus: focusIndex, group };
    const terms = group === undefined ? (slice === rest ? [] : focus.words) : focus.groupTerms[group];
    const strip = timeline && heatStrip(slice, focus, timeline, heat);
    if (strip && showPosts && slice !== rest) {
      strip.classList.add("clickable");
      strip.addEventListener("click", ({ clientX }) => {
        const { left, width } = strip.getBoundingClientRect();
        showPosts({ ...selection, period: Math.floor(((clientX - left) / width) * slice.byPeriod.length) });
      });
    }
    return element(
      "div",
      { class: group === undefined ? "row total" : "row" },
      element("div", { class: "name" }, element("h3", {}, named(slice.name)), note(formatPosts(sum(slice.counts)))),
      shareBar(slice, focus),
      strip,
      element("div", { class: "terms" }, ...termChips(terms.slice(0, termsInRow), selection, showPosts)),
    );
  }

  const rows = order.map((group) => row(groups[group], group));
  // Groups that are too small to judge wait out of sight, unless there is little else to show.
  const sureCount = groups.filter(({ counts }) => sum(counts) >= enoughPosts).length;
  const rowsAtFirst =
    rows.length > mostRowsAtFirst && sureCount > 2 ? Math.min(sureCount, mostRowsAtFirst) : mostRowsAtFirst;
  const more = element("summary", {}, `${rows.length - rowsAtFirst} more`);
  return section(
    "groups",
    `By ${column}`,
    note("Predicted labels, from the highest share of ", named(focus.name), " posts to the lowest."),
    element(
      "div",
      { class: timeline ? "rows timed" : "rows", style: `--label: ${focusColour(focus)}` },
      headRow(focus, timeline, heat.key),
      ...rows.slice(0, rowsAtFirst),
      rows.length > rowsAtFirst && element("details", {}, more, ...rows.slice(rowsAtFirst)),
      ...totals.map((slice) => row(slice)),
    ),
    note(
      timeline && slices.some(hasDots) && `A dot stands for under ${enoughPosts} posts. `,
      sureCount > 0 && sureCount < groups.length && `Groups of under ${enoughPosts} posts come last. `,
      rest && `The ${groups.length} largest groups are shown. `,
      !isExact &&
        "There were too many values to follow each from its first post, so “All others” may hold some of theirs.",
    ),
    numbers("The groups", () => groupTable(column, slices, focus, timeline)),
  );
}
