// The two small charts in each row of the comparison of groups. Each part of them leads to its posts.
import { sum } from "../../../math/vector.js";
import { inkOn, mix } from "../../../pages/colours.js";
import { element } from "../../../pages/dom.js";
import { formatPosts, formatShare } from "../../../pages/format.js";
import type { Slice, Timeline } from "../../data.js";
import { enoughPosts } from "../../estimates/findings.js";
import { bestRate, coveredIn, rateOf } from "../../estimates/intervals.js";
import { focusName } from "../../scale.js";
import { periodName } from "../../time/period-names.js";
import type { Selection } from "../address.js";
import { link } from "../parts.js";
import { focusColours, report, type Series } from "../report.js";

/** Colours never stretch over a narrower range of shares, which would make much of small differences. */
const leastRange = 0.25;
const papers = ["#ffffff", "#1b1f24"];

const { focuses } = report;

/** A bar of the best estimates of a slice's shares. */
export function shareBar(slice: Slice, series: readonly Series[], select: (focus: number) => Selection | undefined) {
  const shares = series.map(({ focus }) => (focus === undefined ? 0 : bestRate(slice, focuses, focus).share));
  const parts = series.map(({ name, colour, focus }, at) => {
    const share = focus === undefined ? 1 - sum(shares) : shares[at];
    const title = `${slice.name}: ${formatShare(share)} ${name}`;
    const style = `flex-grow: ${share}; background: ${colour}; color: ${inkOn(colour)}`;
    const selection = focus === undefined ? undefined : select(focus);
    return (
      share > 1e-9 && link(selection, { title, "aria-label": title, style }, element("span", {}, formatShare(share)))
    );
  });
  return element("div", { class: "strip shares" }, ...(coveredIn(slice) > 0 ? parts : []));
}

/** Colours for a focus's shares, alike in every row. */
export interface Heat {
  readonly key: HTMLElement;
  colours(share: number): { fill: string; ink: string };
}

export function heatOf(slices: readonly Slice[], focus: number): Heat {
  const rates = slices.flatMap(({ byPeriod }) => byPeriod.map((counts) => rateOf(counts, focuses[focus])));
  const sure = rates.filter(({ total }) => total >= enoughPosts).map(({ share }) => share);
  // A few cells are no measure for many dots.
  const [least, most] = sure.length > rates.length / 4 ? [Math.min(...sure), Math.max(...sure)] : [0, 1];
  const low = Math.max(0, Math.min(least, most - leastRange));
  const high = Math.max(most, low + leastRange);
  const colours: Heat["colours"] = (share) => {
    const strength = 0.06 + 0.94 * Math.min(1, Math.max(0, (share - low) / (high - low))) ** 1.5;
    const fills = papers.map((paper) => mix(paper, focusColours[focus], strength));
    return { fill: `light-dark(${fills.join()})`, ink: `light-dark(${fills.map(inkOn).join()})` };
  };
  const stops = [low, (low + high) / 2, high].map((share) => colours(share).fill);
  const ramp = element("span", { class: "ramp", style: `background: linear-gradient(to right, ${stops.join()})` });
  return { colours, key: element("span", { class: "key" }, formatShare(low), ramp, formatShare(high)) };
}

/** A cell for each period, as strong as the focus's share in it. A period with few posts gets only a dot. */
export function heatStrip(slice: Slice, focus: number, timeline: Timeline, heat: Heat, selection?: Selection) {
  const cells = slice.byPeriod.map((counts, period) => {
    const { share, total } = rateOf(counts, focuses[focus]);
    if (total === 0) return element("span");
    const { fill, ink } = heat.colours(share);
    const shown = `${formatShare(share)} ${focusName(focuses[focus])}, of ${formatPosts(total)}`;
    const attributes = {
      class: total < enoughPosts ? "dot" : "cell",
      style: `--fill: ${fill}; color: ${ink}`,
      title: `${slice.name}, ${periodName(timeline, period)}: ${shown}`,
      // By keyboard, the table has the same links.
      tabindex: -1,
    };
    const text = total >= enoughPosts && element("span", {}, formatShare(share));
    return link(selection && { ...selection, focus, period }, attributes, text);
  });
  const description = `${slice.name}: the share by ${timeline.unit}. The table below has the numbers.`;
  return element("div", { class: "strip heat", role: "img", "aria-label": description }, ...cells);
}
