// The pieces that the report's sections are made of.
import * as Plot from "@observablehq/plot";
import { type Child, element, fill, table } from "../../pages/dom.js";
import { formatCount, formatPosts } from "../../pages/format.js";
import type { Term, Timeline } from "../data.js";
import { tickLines } from "./period-names.js";
import type { Selection, ShowPosts } from "./report.js";

export const note = (...children: Child[]): HTMLElement => element("p", { class: "note" }, ...children);

/** Users' text among ours, kept from turning the rest around if it runs from right to left. */
export const named = (text: string): HTMLElement => element("bdi", {}, text);

export function section(id: string, title: string, ...children: Child[]): HTMLElement {
  const heading = element("h2", { id: `${id}-title`, tabindex: -1 }, title);
  return element("section", { id, "aria-labelledby": heading.id }, heading, ...children);
}

/** A chart that is drawn to the width it has, and again when that changes. */
export function chart(description: string, options: (width: number) => Plot.PlotOptions): HTMLElement {
  const frame = element("div", { class: "chart", role: "img", "aria-label": description });
  let drawnWidth = 0;
  new ResizeObserver(() => {
    const width = frame.clientWidth;
    if (width === 0 || width === drawnWidth) return;
    drawnWidth = width;
    fill(frame, Plot.plot({ width, ...options(width) }));
  }).observe(frame);
  return frame;
}

/** A chart's numbers, for those who cannot see it or point at it. They are laid out when asked for. */
export function numbers(name: string, rows: () => Child[][]): HTMLElement {
  const body = element("div");
  return element(
    "details",
    { toggle: () => fill(body, table(name, rows())) },
    element("summary", {}, `${name}, as a table`),
    body,
  );
}

/** A labelled list to choose from. `onChange` gets the index of the choice. */
export function chooser(name: string, choices: readonly string[], onChange: (index: number) => void) {
  const options = choices.map((choice) => element("option", {}, choice));
  const select = element("select", { change: () => onChange(select.selectedIndex) }, ...options);
  return { select, field: element("label", { class: "field" }, element("span", {}, name), select) };
}

function termChip({ text, count }: Term, selection: Selection, showPosts: ShowPosts): HTMLElement {
  const style = `--count: ${count}`;
  const content = [named(text), " ", element("small", {}, formatCount(count))];
  if (showPosts === undefined) return element("span", { class: "term", style }, ...content);
  const click = (): void => showPosts({ ...selection, search: `"${text}"` });
  return element("button", { class: "term", style, title: `In ${formatPosts(count)}. Show them.`, click }, ...content);
}

/** Terms, the most frequent first, each leading to its posts. */
export function termChips(terms: readonly Term[], selection: Selection, showPosts: ShowPosts): HTMLElement[] {
  return terms.toSorted((a, b) => b.count - a.count).map((term) => termChip(term, selection, showPosts));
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
