// Emotions and signals, and the posts that need an answer.
import { sum } from "../../../math/vector.js";
import { type Child, element, fill, table } from "../../../pages/dom.js";
import { formatCount, formatPosts, formatShare } from "../../../pages/format.js";
import { needsAnswer, tagsOf, type UrgentPost } from "../../data.js";
import { enoughPosts } from "../../estimates/findings.js";
import { type TraitAxis, type TraitRow, traitRows } from "../../tables/traits.js";
import { momentName } from "../../time/period-names.js";
import { type Selection, watch } from "../address.js";
import { chooser, link, named, note, section } from "../parts.js";
import { report } from "../report.js";

const urgentAtFirst = 5;

const { all, tags, grouping, timeline } = report;
const traits = tagsOf(tags, "emotion", "signal");

function selectionOf(axis: TraitAxis, index: number, tag: number): Selection {
  if (axis === "theme") return { tags: [index, tag] };
  return axis === "all" ? { tags: [tag] } : { tags: [tag], [axis]: index };
}

function cells(axis: TraitAxis, { name, index, within }: TraitRow): Child[] {
  const { total } = within(traits[0]);
  const shares = traits.map((tag) => {
    const { count } = within(tag);
    const attributes = {
      class: `share-cell ${tags[tag].kind}`,
      style: `--share: ${total < enoughPosts ? 0 : count / total}`,
      title: `${name}: ${tags[tag].name} in ${formatCount(count)} of ${formatPosts(total)}`,
      // By keyboard, the list's filters lead to the other rows' posts.
      tabindex: axis === "all" ? undefined : -1,
    };
    return link(
      count > 0 ? selectionOf(axis, index, tag) : undefined,
      attributes,
      total > 0 ? formatShare(count / total) : "–",
    );
  });
  return [named(name), element("small", {}, formatCount(total)), ...shares];
}

export function traitSection(): HTMLElement {
  const names = { theme: "theme", group: grouping?.column ?? "", period: timeline?.unit ?? "" };
  const axes = (["theme", "group", "period"] as const).filter((axis) => traitRows(report, axis).length > 0);
  const choice = chooser(
    "By",
    "by",
    axes.map((axis) => [axis, names[axis]]),
  );
  const body = element("div");
  watch(["by"], () => {
    const shown: TraitAxis[] = ["all", ...axes.slice(choice.select.selectedIndex).slice(0, 1)];
    const rows = shown.flatMap((axis) => traitRows(report, axis).map((row) => cells(axis, row)));
    fill(body, table("Emotions and signals", [["Among", "Posts", ...traits.map((tag) => tags[tag].name)], ...rows]));
  });
  return section(
    "traits",
    "Emotions and signals",
    element(
      "div",
      { class: "toolbar" },
      note(
        `The share of posts in which the model finds each likelier than not. A post may have several. A row of under ${enoughPosts} posts has no colour.`,
      ),
      axes.length > 1 && choice.field,
    ),
    body,
  );
}

function urgentItem({ id, text, urgency, time, group, theme }: UrgentPost): HTMLElement {
  const facts = [group, time !== undefined && momentName(time), `id ${id}`, theme && `theme: ${theme}`];
  return element(
    "li",
    { class: "post" },
    element("p", { class: "verdict" }, element("b", {}, formatShare(urgency)), " ", element("small", {}, "urgent")),
    element("p", { class: "text", dir: "auto" }, text),
    element("p", { class: "facts note" }, ...facts.map((fact) => (fact ? named(fact) : undefined))),
  );
}

export function urgentSection(urgent: readonly UrgentPost[]): HTMLElement {
  const tag = traits.find((each) => tags[each].name === needsAnswer) as number;
  const count = sum(all.byTag[tag]);
  const list = (posts: readonly UrgentPost[]): HTMLElement =>
    element("ol", { class: "posts" }, ...posts.map(urgentItem));
  const rest = urgent.slice(urgentAtFirst);
  return section(
    "urgent",
    "Needs an answer",
    count === 0
      ? note("No post is an urgent complaint or request.")
      : note(
          "Urgent complaints and requests: ",
          link({ tags: [tag] }, {}, formatPosts(count)),
          urgent.length === 0
            ? "."
            : urgent.length < count
              ? `. These are the ${urgent.length} most urgent.`
              : ", the most urgent first.",
        ),
    urgent.length > 0 && list(urgent.slice(0, urgentAtFirst)),
    rest.length > 0 && element("details", {}, element("summary", {}, `${rest.length} more`), list(rest)),
  );
}
