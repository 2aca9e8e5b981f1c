// The words and hashtags that set each label apart.

import { element } from "../../pages/dom.js";
import { formatPosts } from "../../pages/format.js";
import { labelTag } from "../../pages/marked-text.js";
import type { Focus, Term } from "../data.js";
import { note, section, termChips } from "./parts.js";
import { focusColour, report, type ShowPosts } from "./report.js";

function column(focus: Focus, index: number, showPosts: ShowPosts): HTMLElement {
  const { name, words, hashtags } = focus;
  const chips = (terms: readonly Term[]): HTMLElement[] => termChips(terms, { focus: index }, showPosts);
  const most = Math.max(...words.map(({ count }) => count));

  return element(
    "div",
    { style: `--label: ${focusColour(focus)}` },
    element("h3", {}, labelTag(name, focusColour(focus))),
    words.length === 0
      ? note("No word stands out.")
      : element("div", { class: "term-bars", style: `--most: ${most}` }, ...chips(words)),
    hashtags.length > 0 && element("div", { class: "terms" }, ...chips(hashtags)),
  );
}

export function wordSection(showPosts: ShowPosts): HTMLElement {
  const { sampled, count, focuses } = report;
  return section(
    "words",
    "Words and hashtags that set each label apart",
    note(
      "These are far more common under one predicted label than under the others. Each number counts posts",
      sampled < count ? `, here and above, in a random sample of ${formatPosts(sampled)}.` : ".",
    ),
    element("div", { class: "columns" }, ...focuses.map((focus, index) => column(focus, index, showPosts))),
  );
}
