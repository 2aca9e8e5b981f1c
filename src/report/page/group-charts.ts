// The two small charts in each row of the comparison of groups.
import * as Plot from "@observablehq/plot";
import { sum } from "../../math/vector.js";
import { inkOn, mix } from "../../pages/colours.js";
import { element } from "../../pages/dom.js";
import { formatPosts, formatShare } from "../../pages/format.js";
import type { Focus, Slice, Timeline } from "../data.js";
import { enoughPosts, type Rate, rateOf } from "../findings.js";
import { chart, periodScale } from "./parts.js";
import { periodName } from "./period-names.js";
import { focusColour, report, seriesColours } from "./report.js";

const height = 34;
/** The room that a percentage needs. */
const labelWidth = 32;
/** Colours never stretch over a narrower range of shares, which would make much of small differences. */
const leastRange = 0.25;
const papers = ["#ffffff", "#1b1f24"];

/** A bar of a slice's shares. The focus comes first where the labels have no order to keep. */
export function shareBar({ name, counts }: Slice, focus: Focus): HTMLElement {
  const indices = counts.map((_, series) => series);
  const order = focus.position === undefined ? [...new Set([...focus.series, ...indices])] : indices;
  let start = 0;
  const parts = order.map((series) => {
    const share = counts[series] / sum(counts);
    const title = `${formatShare(share)} ${report.series[series].name}`;
    return { share, title, from: start, to: (start += share), colour: seriesColours[series] };
  });
  return chart(`${name}: ${parts.map(({ title }) => title).join(", ")}`, (width) => ({
    height,
    margin: 0,
    x: { domain: [0, 1], axis: null },
    color: { type: "identity" },
    marks: [
      Plot.barX(parts, { x1: "from", x2: "to", fill: "colour", title: "title", stroke: "var(--paper)" }),
      Plot.text(
        parts.filter(({ share }) => share * width >= labelWidth),
        {
          x: ({ from, to }) => (from + to) / 2,
          text: ({ share }) => formatShare(share),
          fill: ({ colour }) => inkOn(colour),
          pointerEvents: "none",
        },
      ),
    ],
  }));
}

/** Colours for a focus's shares, alike in every row. */
export interface Heat {
  readonly key: HTMLElement;
  colours(share: number): { fill: string; ink: string };
}

export function heatOf(slices: readonly Slice[], focus: Focus): Heat {
  const rates = slices.flatMap(({ byPeriod }) => byPeriod.map((counts) => rateOf(counts, focus)));
  const sure = rates.filter(({ total }) => total >= enoughPosts).map(({ share }) => share);
  const [least, most] = sure.length > 0 ? [Math.min(...sure), Math.max(...sure)] : [0, 1];
  const low = Math.max(0, Math.min(least, most - leastRange));
  const high = Math.max(most, low + leastRange);
  const colours: Heat["colours"] = (share) => {
    const strength = 0.06 + 0.94 * Math.min(1, Math.max(0, (share - low) / (high - low))) ** 1.5;
    const fills = papers.map((paper) => mix(paper, focusColour(focus), strength));
    return { fill: `light-dark(${fills.join()})`, ink: `light-dark(${fills.map(inkOn).join()})` };
  };
  const stops = [low, (low + high) / 2, high].map((share) => colours(share).fill);
  const ramp = element("span", { class: "ramp", style: `background: linear-gradient(to right, ${stops.join()})` });
  return { colours, key: element("span", { class: "key" }, formatShare(low), ramp, formatShare(high)) };
}

/** A cell for each period, as strong as the focus's share in it. A period with few posts gets only a dot. */
export function heatStrip(slice: Slice, focus: Focus, timeline: Timeline, heat: Heat): HTMLElement {
  const rates = slice.byPeriod.map((counts, period) => rateOf(counts, focus, period));
  const sure = rates.filter(({ total }) => total >= enoughPosts);
  const unsure = rates.filter(({ total }) => total > 0 && total < enoughPosts);
  const x = "index";
  const fill = ({ share }: Rate): string => heat.colours(share).fill;
  const title = ({ index, share, total }: Rate): string =>
    `${slice.name}, ${periodName(timeline, index)}: ${formatShare(share)} ${focus.name}, of ${formatPosts(total)}`;
  return chart(`${slice.name}: share ${focus.name} by ${timeline.unit}. The table below has the numbers.`, (width) => {
    const cellWidth = width / rates.length;
    return {
      height,
      margin: 0,
      x: periodScale(timeline),
      color: { type: "identity" },
      marks: [
        Plot.cell(sure, { x, fill, title, inset: cellWidth > 8 ? 0.5 : 0 }),
        Plot.dot(unsure, { x, fill, title, r: Math.min(5, cellWidth / 2.5), stroke: "var(--edge)", strokeWidth: 0.5 }),
        Plot.text(cellWidth >= labelWidth ? sure : [], {
          x,
          text: ({ share }) => formatShare(share),
          fill: ({ share }) => heat.colours(share).ink,
          pointerEvents: "none",
        }),
      ],
    };
  });
}
