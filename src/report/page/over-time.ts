// Each label's share in each period, above the number of posts.
import * as Plot from "@observablehq/plot";
import { sum } from "../../math/vector.js";
import { type Child, element, fill } from "../../pages/dom.js";
import { formatCount, formatPosts, formatRough, formatShare } from "../../pages/format.js";
import type { Slice, Timeline } from "../data.js";
import { enoughPosts } from "../findings.js";
import { chart, chooser, note, numbers, periodAxis, periodScale, section } from "./parts.js";
import { periodName } from "./period-names.js";
import { report, seriesColours } from "./report.js";

/** Shapes tell the lines apart where colours cannot. */
const symbols: readonly Plot.SymbolName[] = ["triangle", "circle", "square", "diamond", "cross", "star", "wye"];
const symbolOf = (series: number): Plot.SymbolName => symbols[series % symbols.length];
const margins = { marginLeft: 42, marginRight: 6 };

function legend(): HTMLElement {
  const swatch = (series: number): Element =>
    Plot.dot([0], { symbol: symbolOf(series), fill: seriesColours[series], r: 5, x: null, y: null }).plot({
      width: 18,
      height: 18,
      margin: 0,
    });
  const entries = report.series.map(({ name }, series) =>
    element(
      "span",
      { class: "key" },
      element("span", { "aria-hidden": "true" }, swatch(series)),
      element("bdi", {}, name),
    ),
  );
  return element("div", { class: "legend" }, ...entries);
}

function charts(timeline: Timeline, { name, byPeriod }: Slice): Child[] {
  const periods = byPeriod.map((counts, period) => ({ period, counts, total: sum(counts) }));
  const points = periods.flatMap(({ period, counts, total }) =>
    counts.map((count, series) => ({ period, series, total, share: count / total })),
  );
  const colour = ({ series }: { series: number }): string => seriesColours[series];
  const shareTexts = (counts: readonly number[]): string[] =>
    counts.map((count) => (sum(counts) === 0 ? "–" : formatShare(count / sum(counts), 1)));
  const title = ({ period, counts, total }: (typeof periods)[number]): string =>
    [
      `${periodName(timeline, period)}: ${formatPosts(total)}`,
      ...shareTexts(counts).map((share, series) => `${share} ${report.series[series].name}`),
    ].join("\n");
  const highest = Math.max(0.1, ...points.map(({ share }) => share || 0));
  const busiest = Math.max(1, ...periods.map(({ total }) => total));
  const at = { x: "period", y: "share" };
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
        Plot.line(points, { ...at, z: "series", stroke: colour, strokeWidth: 2 }),
        Plot.dot(points, {
          ...at,
          symbol: ({ series }: { series: number }) => symbolOf(series),
          stroke: colour,
          fill: (point) => (point.total < enoughPosts ? "var(--paper)" : colour(point)),
          r: Math.min(3.5, Math.max(1.5, width / periods.length / 5)),
        }),
        Plot.ruleX(periods, Plot.pointerX({ x: "period", stroke: "var(--edge)" })),
        Plot.tip(periods, Plot.pointerX({ x: "period", title, frameAnchor: "middle", fontSize: 13, lineHeight: 1.3 })),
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
        Plot.barY(periods, { x: "period", y: "total", title, fill: "var(--edge)", fillOpacity: 0.45 }),
        periodAxis(timeline, width - margins.marginLeft, "bottom"),
      ],
    })),
    note(
      periods.some(({ total }) => total > 0 && total < enoughPosts) &&
        `A hollow mark stands for under ${enoughPosts} posts. `,
      timeline.undated > 0 && `Left out, without a time: ${formatPosts(timeline.undated)}. `,
      timeline.strays > 0 && `Left out, dated far from the rest: ${formatPosts(timeline.strays)}.`,
    ),
    numbers("The periods", () => [
      ["Period", "Posts", ...report.series.map((series) => series.name)],
      ...periods.map(({ period, counts, total }) => [
        periodName(timeline, period),
        formatCount(total),
        ...shareTexts(counts),
      ]),
    ]),
  ];
}

export function timeSection(timeline: Timeline): HTMLElement {
  const { grouping, all } = report;
  const slices = [all, ...(grouping?.groups ?? [])];
  const body = element("div", {}, ...charts(timeline, all));
  const show = (index: number): void => fill(body, ...charts(timeline, slices[index]));
  const choice =
    grouping &&
    chooser(
      grouping.column,
      slices.map(({ name }) => name),
      show,
    );
  return section(
    "time",
    "Over time",
    note(`Predicted shares by ${timeline.unit}, in ${timeline.zone}.`),
    element("div", { class: "toolbar" }, legend(), choice?.field),
    body,
  );
}
