// The share of each label, and beside it the corrected one.
import * as Plot from "@observablehq/plot";
import type { Child } from "../../pages/dom.js";
import { formatCount, formatPosts, formatShare } from "../../pages/format.js";
import type { Check, Estimate } from "../data.js";
import { chart, named, note, numbers, section } from "./parts.js";
import { report, seriesColours } from "./report.js";

const mostBars = 12;

interface Row {
  readonly name: string;
  readonly count: number;
  readonly share: number;
  readonly series: number;
  readonly estimate: Estimate | undefined;
}

const interval = ({ share, low, high }: Estimate, decimals: number): string =>
  formatShare(share, decimals) +
  (low < high ? ` (${formatShare(low, decimals)} to ${formatShare(high, decimals)})` : "");

function method({ corrected, measures, source, isRandom }: Check): Child[] {
  if (typeof corrected === "string") return ["They are not corrected for the model's errors: ", named(corrected), "."];
  if (source === undefined && measures.count === report.count) {
    return ["Every post came with a label. The diamonds show the shares of those."];
  }
  return [
    `The diamonds show the shares corrected for the model's errors on ${formatPosts(measures.count)} with labels`,
    ...(source === undefined ? [] : [" in ", named(source)]),
    ", with 95% intervals. They hold if ",
    isRandom ? "those were drawn at random from these posts." : "the model errs on each label here as it does there.",
  ];
}

function sharePlot(rows: readonly Row[], word: string, width: number): Plot.PlotOptions {
  const estimates = rows.flatMap(({ estimate }, y) => (estimate ? [{ ...estimate, y }] : []));
  const rowHeight = estimates.length > 0 ? 84 : rows.length > 5 ? 44 : 64;
  const y = (_: Row, index: number): number => index;
  const top = estimates.length > 0 ? -28 : -12;
  const largest = Math.max(...rows.map(({ share, estimate }) => Math.max(share, estimate?.high ?? 0)));
  // A track behind a bar stands for all posts, so bars that are magnified have none.
  const most = largest < 0.25 ? largest : 1;
  const caption = (estimate: Estimate): string => `${interval(estimate, 1)} ${word}`;
  const bar = { y1: y, y2: y, x1: 0, insetTop: top + 9, insetBottom: -top - 25 };
  return {
    height: rows.length * rowHeight,
    margin: 0,
    x: { domain: [0, most], axis: null },
    y: { domain: [rows.length - 0.5, -0.5], axis: null },
    color: { type: "identity" },
    marks: [
      Plot.rect(most === 1 ? rows : [], { ...bar, x2: 1, fill: "var(--desk)" }),
      Plot.rect(rows, { ...bar, x2: "share", fill: ({ series }) => seriesColours[series] }),
      Plot.text(rows, {
        y,
        dy: top,
        text: "name",
        frameAnchor: "left",
        fontSize: 14,
        fontWeight: 600,
        lineWidth: (width - 130) / 15,
        textOverflow: "ellipsis",
      }),
      Plot.text(rows, {
        y,
        dy: top,
        text: ({ share }) => `${formatShare(share, 1)} predicted`,
        frameAnchor: "right",
        fontSize: 14,
      }),
      Plot.ruleY(
        estimates.filter(({ low, high }) => low < high),
        { y: "y", x1: "low", x2: "high", dy: 6, strokeWidth: 2, marker: "tick" },
      ),
      Plot.dot(estimates, { y: "y", x: "share", dy: 6, r: 4, symbol: "diamond", fill: "currentColor" }),
      Plot.text(estimates, {
        y: "y",
        dy: 22,
        text: caption,
        x: (estimate) => {
          const half = (3.3 * caption(estimate).length * most) / width;
          return Math.min(Math.max(estimate.share, half), most - half);
        },
        fontSize: 13,
      }),
    ],
  };
}

export function shareSection(): HTMLElement {
  const { check, labels, count } = report;
  const estimates = typeof check?.corrected === "object" ? check.corrected : undefined;
  const word = estimates?.every(({ low, high }) => low === high) ? "as labelled" : "corrected";
  const all = labels.map((label, index) => ({ ...label, share: label.count / count, estimate: estimates?.[index] }));
  const rows = report.series[0].position === undefined ? all.toSorted((a, b) => b.count - a.count) : all;
  const shown = rows.slice(0, mostBars);
  const description = shown.map(({ name, share }) => `${formatShare(share, 1)} ${name}`).join(", ");
  return section(
    "shares",
    "Predicted share of each label",
    note(
      rows.length > shown.length
        ? `The ${mostBars} most frequent of ${rows.length} labels.`
        : `Of all ${formatPosts(count)}.`,
    ),
    chart(`Predicted: ${description}`, (width) => sharePlot(shown, word, width)),
    note(
      "The bars are a model's predictions. ",
      ...(check ? method(check) : ["Correcting them for its errors takes a labelled sample."]),
    ),
    numbers("The shares", () => [
      ["Label", "Posts", "Predicted", ...(estimates ? [`Share ${word}`] : [])],
      ...rows.map(({ name, count, share, estimate }) => [
        name,
        formatCount(count),
        formatShare(share, 1),
        ...(estimate ? [interval(estimate, 1)] : []),
      ]),
    ]),
  );
}
