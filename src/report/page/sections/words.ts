// The words and hashtags that set each label apart.
import { element } from "../../../pages/dom.js";
import { formatPosts } from "../../../pages/format.js";
import { labelTag } from "../../../pages/marked-text.js";
import { note, section, termChips } from "../parts.js";
import { focusColours, isScale, report } from "../report.js";

const mostColumns = 12;

const { focuses, sampled, count } = report;

function column(focus: number): HTMLElement {
  const { words, hashtags } = report.focusTerms[focus];
  const most = Math.max(...words.map(({ count }) => count));
  return element(
    "div",
    { style: `--label: ${focusColours[focus]}` },
    element("h3", {}, labelTag(focuses[focus].name, focusColours[focus])),
    words.length === 0
      ? note("No word stands out.")
      : element("div", { class: "term-bars", style: `--most: ${most}` }, ...termChips(words, { focus })),
    hashtags.length > 0 && element("div", { class: "terms" }, ...termChips(hashtags, { focus })),
  );
}

export function wordSection(chosen: number): HTMLElement {
  // A scale's sides stand for the labels on them.
  const isCovered = (focus: number): boolean =>
    isScale
      ? focuses.slice(0, focus).some(({ labels }) => labels.includes(focuses[focus].labels[0]))
      : focus >= mostColumns;
  return section(
    "words",
    "Words and hashtags that set each label apart",
    note(
      "These are far more common under one predicted label than under the others. Each number counts posts",
      sampled < count ? `, here and above, as estimated from a random sample of ${formatPosts(sampled)}.` : ".",
    ),
    element(
      "div",
      { class: "columns" },
      ...focuses.map((_, focus) => (focus === chosen || !isCovered(focus)) && column(focus)),
    ),
  );
}
