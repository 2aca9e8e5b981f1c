import { element } from "../../../pages/dom.js";
import { labelTag, markedText } from "../../../pages/marked-text.js";
import { type ListedPost, lowCoverage, type TagKind } from "../../data.js";
import { tagName } from "../../tables/sentences.js";
import { momentName } from "../../time/period-names.js";
import { named } from "../parts.js";
import { focusColours, focusOfLabel, otherColour, report } from "../report.js";
import { isMistaken, isRejected, type Match } from "./filters.js";

/** A longer post scrolls in a box of its own. */
const longText = 1000;

export const isSetApart = ({ coverage, label }: ListedPost): boolean =>
  isRejected(label) || coverage < 100 * lowCoverage;

export const groupNames = ({ groups }: ListedPost): string =>
  groups.map(([group]) => report.grouping?.groups[group].name).join(", ");

export const tagNames = ({ tags }: ListedPost, ...kinds: TagKind[]): string =>
  tags.flatMap(([tag]) => (kinds.includes(report.tags[tag].kind) ? tagName(report.tags[tag]) : [])).join(", ");

const colourOf = (label: number): string => focusColours[focusOfLabel[label]] ?? otherColour;
const nameOf = (label: number): string => report.labels[label]?.name ?? "rejected";

export function postItem({ post, label }: Match, toward: string | undefined): HTMLElement {
  const text = markedText(post.text, post.marks, colourOf(post.label));
  if (post.text.length > longText) Object.assign(text, { className: "text scrolls", tabIndex: 0 });
  const findings = tagNames(post, "language", "emotion", "signal");
  const facts = [
    post.groups.length > 0 && named(groupNames(post)),
    post.second !== undefined && momentName(1000 * post.second),
    named(`id ${post.id}`),
    tagNames(post, "theme") !== "" && named(`theme: ${tagNames(post, "theme")}`),
    findings !== "" && findings,
    label !== post.label && element("b", {}, "as a whole: ", named(nameOf(post.label))),
    isMistaken(post) && element("b", {}, "given as ", named(nameOf(post.given as number))),
    isSetApart(post) && !isRejected(post.label) && element("b", {}, `${post.coverage}% of its words known`),
  ];
  const aside =
    toward === undefined
      ? !isRejected(label) && `(${post.confidence}%)`
      : element("bdi", { class: "toward" }, `toward ${toward}`);
  return element(
    "li",
    { class: "post" },
    element("p", { class: "verdict" }, labelTag(nameOf(label), colourOf(label)), " ", element("small", {}, aside)),
    text,
    element("p", { class: "facts note" }, ...facts.map((fact) => fact !== false && element("span", {}, fact))),
  );
}
