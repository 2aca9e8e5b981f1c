// The pieces that the report's sections are made of.
import { type Child, element, fill, table } from "../../pages/dom.js";
import { formatCount, formatRough, formatShare } from "../../pages/format.js";
import type { Term } from "../../text/terms/term-index.js";
import type { Estimate, Slice } from "../data.js";
import { intervalText } from "../tables/sentences.js";
import { addressOf, addressWith, chosen, go, type Key, type Selection, watch } from "./address.js";
import { report } from "./report.js";

export const note = (...children: Child[]): HTMLElement => element("p", { class: "note" }, ...children);

/** Users' text among ours, kept from turning the rest around if it runs from right to left. */
export const named = (text: string): HTMLElement => element("bdi", {}, text);

export function section(id: string, title: string, ...children: Child[]): HTMLElement {
  const heading = element("h2", { id: `${id}-title`, tabindex: -1 }, title);
  return element("section", { id, "aria-labelledby": heading.id }, heading, ...children);
}

/** Where the posts behind a figure are; nowhere if the page lists none. */
export const hrefOf = (selection: Selection | undefined): string | undefined =>
  selection && report.posts.length > 0 ? addressOf(selection) : undefined;

/** A figure that leads to its posts. */
export function link(
  selection: Selection | undefined,
  attributes: Parameters<typeof element>[1],
  ...children: Child[]
): HTMLElement {
  const href = hrefOf(selection);
  return element(href ? "a" : "span", { ...attributes, href }, ...children);
}

/** The posts behind a slice's best estimate of a focus. */
export const behind = (slice: Slice, focus: number, group?: number): Selection =>
  slice.given ? { given: focus, group } : { focus, group };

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

/** A list to choose from, whose choice is the value of a key of the address. The first choice needs no value. */
export function chooser(title: string, key: Key, choices: readonly (readonly [value: string, name: string])[]) {
  const select = element(
    "select",
    {
      change: () => go(addressWith({ [key]: select.selectedIndex > 0 ? choices[select.selectedIndex][0] : undefined })),
    },
    ...choices.map(([, name]) => element("option", {}, name)),
  );
  watch([key], () => {
    select.selectedIndex = Math.max(
      0,
      choices.findIndex(([value]) => value === chosen(key)),
    );
  });
  return { select, field: element("label", { class: "field" }, element("span", {}, title), select) };
}

/** The number of posts with a term, which is an estimate where the words are of a sample. */
const termCount = (count: number): string =>
  report.sampled < report.count ? `≈${formatRough(count)}` : formatCount(count);

export function termChip({ text, count }: Term, selection: Selection): HTMLElement {
  const attributes = { class: "term", style: `--count: ${count}` };
  return link({ ...selection, word: text }, attributes, named(text), " ", element("small", {}, termCount(count)));
}

/** Terms, the most frequent first, each leading to its posts. */
export function termChips(terms: readonly Term[], selection: Selection): HTMLElement[] {
  return terms.toSorted((a, b) => b.count - a.count).map((term) => termChip(term, selection));
}

/** A share in bold, and its interval. */
export const estimateText = (estimate: Estimate, decimals = 0): Child[] => [
  element("b", {}, formatShare(estimate.share, decimals)),
  " ",
  element("small", {}, `(${intervalText(estimate, decimals)})`),
];

/** A bar of a share, with a line across its interval. The track stands for `most`. */
export function meter({ share, low, high }: Estimate, colour: string, most = 1): HTMLElement {
  const style = `--label: ${colour}; --share: ${share / most}; --low: ${low / most}; --high: ${high / most}`;
  return element("span", { class: "meter", style });
}
