import { element } from "../../pages/dom.js";
import { labelTag, markedText } from "../../pages/marked-text.js";
import { type ListedPost, lowCoverage } from "../data.js";
import { minute } from "../time/time-units.js";
import { named } from "./parts.js";
import { momentName } from "./period-names.js";
import { report, seriesColours } from "./report.js";

/** A longer post scrolls in a box of its own. */
const longText = 1000;

export const hasLowCoverage = ({ coverage }: ListedPost): boolean => coverage < 100 * lowCoverage;
export const isMistaken = ({ gold, label }: ListedPost): boolean => gold !== undefined && gold !== label;

export function postItem(post: ListedPost): HTMLElement {
  const { name, series } = report.labels[post.label];
  const text = markedText(post.text, post.marks, seriesColours[series]);
  if (post.text.length > longText) Object.assign(text, { className: "text scrolls", tabIndex: 0 });
  const facts = [
    post.group !== undefined && named(report.grouping?.groups[post.group].name ?? ""),
    post.minute !== undefined && momentName(post.minute * minute),
    named(`id ${post.id}`),
    isMistaken(post) && element("b", {}, "given as ", named(report.labels[post.gold as number].name)),
    hasLowCoverage(post) && element("b", {}, `${post.coverage}% of its words known`),
  ];
  return element(
    "li",
    { class: hasLowCoverage(post) ? "post unsure" : "post" },
    element(
      "p",
      { class: "verdict" },
      labelTag(name, seriesColours[series]),
      " ",
      element("small", {}, `(${post.confidence}%)`),
    ),
    text,
    element("p", { class: "facts note" }, ...facts.map((fact) => fact !== false && element("span", {}, fact))),
  );
}
