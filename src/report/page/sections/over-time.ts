// Each label's share in each period, above the number of posts.
import * as Plot from "@observablehq/plot";
import { sum } from "../../../math/vector.js";
import { type Child, element, fill } from "../../../pages/dom.js";
import { formatCount, formatPosts, formatRough, formatShare } from "../../../pages/format.js";
import type { Counts, Slice, Timeline } from "../../data.js";
import { enoughPosts } from "../../estimates/findings.js";
import { rateOf } from "../../estimates/intervals.js";
import { periodName } from "../../time/period-names.js";
import { watch } from "../address.js";
import { chart, periodAxis, periodScale } from "../charts.js";
import { chooser, estimateText, hrefOf, link, note, numbers, section } from "../parts.js";
import { focusOfLabel, isScale, report, type Series, seriesFor } from "../report.js";

/** Shapes tell the lines apart where colours cannot. */
const symbols: readonly Plot.SymbolName[] = ["triangle", "circle", "square", "diamond", "cross", "star", "wye"];
const symbolOf = (line: number): Plot.SymbolName => symbols[line % symbols.length];
const margins = { marginLeft: 42, marginRight: 6 };
/** More lines without an order are a tangle. */
const mostLines = 4;

function legend(lines: readonly Series[]): HTMLElement {
  const swatch = ({ colour }: Series, line: number): Element =>
    Plot.dot([0], { symbol: symbolOf(line), fill: colour, r: 5, x: null, y: null }).plot({
      width: 18,
      height: 18,
      margin: 0,
    });
  const entries = lines.map((series, line) =>
    element(
      "span",
      { class: "key" },
      element("span", { "aria-hidden": "true" }, swatch(series, line)),
      element("bdi", {}, series.name),
    ),
  );
  return element("div", { class: "legend" }, ...entries);
}

function periodTable(timeline: Timeline, byPeriod: readonly Counts[], group: number | undefined): Child[][] {
  return [
    ["Period", "Posts", ...report.labels.map(({ name }) => name)],
    ...byPeriod.map((counts, period) => [
      periodName(timeline, period),
      link({ group, period }, {}, formatCount(sum(counts))),
      ...focusOfLabel.map((focus) =>
        sum(counts) === 0
          ? "–"
          : link({ group, period, focus }, {}, ...estimateText(rateOf(counts, report.focuses[focus]), 1)),
      ),
    ]),
  ];
}

function charts(timeline: Timeline, lines: readonly Series[], { name, byPeriod }: Slice, group?: number): Child[] {
  const periods = byPeriod.map((counts, period) => ({ period, counts, total: sum(counts) }));
  const points = periods.flatMap(({ period, counts, total }) =>
    lines.map(({ countIn, colour, focus }, line) => ({
      period,
      line,
      total,
      colour,
      focus,
      share: countIn(counts) / total,
    })),
  );
  const title = ({ period, counts, total }: (typeof periods)[number]): string =>
    [
      `${periodName(timeline, period)}: ${formatPosts(total)}`,
      ...(total === 0 ? [] : lines).map(({ name, countIn }) => `${formatShare(countIn(counts) / total, 1)} ${name}`),
    ].join("\n");
  const highest = Math.max(0.1, ...points.map(({ share }) => share || 0));
  const busiest = Math.max(1, ...periods.map(({ total }) => total));
  const at = { x: "period", y: "share" };
  const href = ({ period, focus }: { period: number; focus?: number }): string | undefined =>
    hrefOf({ group, period, focus });
  return [
    chart(`${name}: the share of each label by ${timeline.unit}. The table below has the numbers.`, (width) => ({
      ...margins,
      height: 220,
      marginTop: 12,
      marginBottom: 10,
      x: periodScale(timeline),
      y: {
        domain: [0, highest],
        nice: 4,
        ticks: 4,
        grid: true,
        tickSize: 0,
        label: null,
        tickFormat: (share) => formatShare(share),
      },
      color: { type: "identity" },
      marks: [
        Plot.ruleX(periods, Plot.pointerX({ x: "period", stroke: "var(--edge)" })),
        Plot.line(points, { ...at, z: "line", stroke: "colour", strokeWidth: 2 }),
        Plot.dot(points, {
          ...at,
          symbol: ({ line }: { line: number }) => symbolOf(line),
          stroke: "colour",
          fill: ({ total, colour }) => (total < enoughPosts ? "var(--paper)" : colour),
          r: Math.min(3.5, Math.max(1.5, width / periods.length / 5)),
        }),
        // A mark is too small for a finger, so a click goes to the nearest.
        Plot.voronoi(points, { ...at, href, fill: "transparent", stroke: "none" }),
        Plot.tip(
          periods,
          Plot.pointerX({
            x: "period",
            title,
            frameAnchor: "middle",
            fontSize: 13,
            lineHeight: 1.3,
            pointerEvents: "none",
          }),
        ),
      ],
    })),
    chart(`${name}: the number of posts by ${timeline.unit}`, (width) => ({
      ...margins,
      height: 100,
      marginTop: 20,
      marginBottom: 32,
      x: { ...periodScale(timeline), paddingInner: 0.2, paddingOuter: 0.1 },
      y: {
        domain: [0, busiest],
        ticks: Math.min(2, busiest),
        tickSize: 0,
        tickFormat: formatRough,
        label: "Posts",
        labelArrow: false,
      },
      marks: [
        Plot.barY(periods, { x: "period", y: "total", title, href, fill: "var(--edge)", fillOpacity: 0.45 }),
        periodAxis(timeline, width - margins.marginLeft, "bottom"),
      ],
    })),
    note(
      periods.some(({ total }) => total > 0 && total < enoughPosts) &&
        `A hollow mark stands for under ${enoughPosts} posts. `,
      timeline.undated > 0 && `Left out, without a time: ${formatPosts(timeline.undated)}. `,
      timeline.strays > 0 && `Left out, dated far from the rest: ${formatPosts(timeline.strays)}.`,
    ),
    numbers("The periods", () => periodTable(timeline, byPeriod, group)),
  ];
}

/** Gives the function that draws the section for a focus. */
export function timeSection(timeline: Timeline): (focus: number) => HTMLElement {
  const { grouping, all } = report;
  const slices = [all, ...(grouping?.groups ?? [])];
  const choice = chooser(
    grouping?.column ?? "",
    "chart",
    slices.map(({ name }, at) => [at > 0 ? name : "", name]),
  );
  const body = element("div");
  let lines: Series[] = [];
  const draw = (): void => {
    const at = choice.select.selectedIndex;
    fill(body, ...charts(timeline, lines, slices[at], at > 0 ? at - 1 : undefined));
  };
  watch(["chart"], draw);
  return (focus) => {
    lines = seriesFor(focus).slice(0, isScale ? undefined : mostLines);
    draw();
    return section(
      "time",
      "Over time",
      note(
        `Shares by ${timeline.unit}, in ${timeline.zone}: predicted, and not corrected.`,
        lines.length < report.labels.length && " The lines are of the chosen label and the most frequent ones.",
      ),
      element("div", { class: "toolbar" }, legend(lines), grouping && choice.field),
      body,
    );
  };
}
