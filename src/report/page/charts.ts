// What the charts by Observable Plot have in common.
import * as Plot from "@observablehq/plot";
import { element, fill } from "../../pages/dom.js";
import type { Timeline } from "../data.js";
import { tickLines } from "../time/period-names.js";

const redraws = new WeakMap<Element, () => void>();

// No observer hears of the width of the paper.
matchMedia("print").addEventListener("change", () => {
  for (const frame of document.querySelectorAll(".chart")) redraws.get(frame)?.();
});

/** A chart that is drawn to the width it has, and again when that changes. */
export function chart(description: string, options: (width: number) => Plot.PlotOptions): HTMLElement {
  const frame = element("div", { class: "chart", role: "img", "aria-label": description });
  let drawnWidth = 0;
  const redraw = (): void => {
    const width = frame.clientWidth;
    if (width === 0 || width === drawnWidth) return;
    drawnWidth = width;
    fill(frame, Plot.plot({ width, ...options(width) }));
    // By keyboard, the chart's table has the same links.
    for (const link of frame.querySelectorAll("a")) link.tabIndex = -1;
  };
  redraws.set(frame, redraw);
  new ResizeObserver(redraw).observe(frame);
  return frame;
}

/** The scale of a chart that has a band for each period. */
export function periodScale({ starts }: Timeline): Plot.ScaleOptions {
  return { type: "band", domain: starts.map((_, period) => period), padding: 0, round: false, axis: null };
}

/** Names as many periods as there is room for. */
export function periodAxis({ unit, starts }: Timeline, width: number, anchor: "top" | "bottom"): Plot.Markish {
  const room = width / starts.length;
  const step = room >= 36 ? 1 : Math.ceil(56 / room);
  const ticks = starts.flatMap((_, period) => (period % step === Math.floor(step / 2) ? [period] : []));
  return Plot.axisX(ticks, {
    anchor,
    label: null,
    tickSize: step === 1 ? 0 : 3,
    tickPadding: 4,
    fontSize: 11,
    tickFormat: (period: number) => tickLines(unit, starts[period]).join("\n").trim(),
  });
}

/** The periods' names, above a column of small charts. */
export const periodHeading = (timeline: Timeline): HTMLElement =>
  chart(`The ${timeline.starts.length} periods`, (width) => ({
    height: 30,
    margin: 0,
    marginTop: 29,
    x: periodScale(timeline),
    marks: [periodAxis(timeline, width, "top")],
  }));
