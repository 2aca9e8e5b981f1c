// The posts, to search and filter.

import { type Child, element, fill } from "../../pages/dom.js";
import { formatCount, formatPosts, formatShare } from "../../pages/format.js";
import { markKey } from "../../pages/marked-text.js";
import { type ListedPost, lowCoverage } from "../data.js";
import { chooser, note, section } from "./parts.js";
import { periodName } from "./period-names.js";
import { hasLowCoverage, isMistaken, postItem } from "./post-item.js";
import { report, type Selection } from "./report.js";
import { matcher } from "./search.js";

type Test = (post: ListedPost) => boolean;
type Choice = readonly [name: string, test: Test];
type Order = readonly [name: string, compare: (a: ListedPost, b: ListedPost) => number];

const { posts, labels, focuses, grouping, timeline } = report;

/** The focuses come first, so that a selection's index finds its own. */
function labelChoices(): Choice[] {
  const focusNames = focuses.map(({ name }) => name);
  return [
    ...focuses.map(({ name, series }): Choice => [name, (post) => series.includes(labels[post.label].series)]),
    ...labels.flatMap(({ name, count }, index): Choice[] =>
      count === 0 || focusNames.includes(name) ? [] : [[name, (post) => post.label === index]],
    ),
    ...(posts.some(isMistaken) ? [["Not the given one", isMistaken] as const] : []),
  ];
}

const orders: readonly Order[] = [
  ...(timeline ? [["Newest first", (a, b) => (b.minute ?? -1e12) - (a.minute ?? -1e12)] as Order] : []),
  ["As in the input", () => 0],
  ["Surest first", (a, b) => b.confidence - a.confidence],
  ["Least sure first", (a, b) => a.confidence - b.confidence],
];

/** A list that grows on request. */
function pagedList(matches: readonly ListedPost[], atFirst: number): Child[] {
  const list = element("ol", { class: "posts" }, ...matches.slice(0, atFirst).map(postItem));
  const showMore = (): void => {
    const added = matches.slice(list.children.length, list.children.length + 50).map(postItem);
    list.append(...added);
    more.hidden = list.children.length === matches.length;
    added[0].tabIndex = -1;
    added[0].focus();
  };
  const more = element("button", { click: showMore, hidden: matches.length <= atFirst }, "Show more");
  return [list, more];
}

function filter(name: string, choices: readonly Choice[], onChange: () => void) {
  const { select, field } = chooser(name, ["All", ...choices.map(([choice]) => choice)], onChange);
  return {
    field: choices.length > 0 && field,
    test: (): Test => choices[select.selectedIndex - 1]?.[1] ?? (() => true),
    choose: (index = -1): number => (select.selectedIndex = index + 1),
  };
}

export function postSection(): { section: HTMLElement; show: (selection: Selection) => void } {
  const search = element("input", { type: "search", placeholder: 'words, or "a whole phrase"', input: update });
  const groupChoices = grouping?.groups.map(({ name }, index): Choice => [name, (post) => post.group === index]);
  const periodChoices = timeline?.starts.map(
    (_, index): Choice => [periodName(timeline, index), (post) => post.period === index],
  );
  const label = filter("Label", labelChoices(), update);
  const group = filter(grouping?.column ?? "", groupChoices ?? [], update);
  const period = filter("Period", periodChoices ?? [], update);
  const order = chooser(
    "Order",
    orders.map(([name]) => name),
    update,
  );
  const status = element("p", { role: "status" });
  const [known, apart] = [element("div", { id: "known" }), element("div", { id: "apart" })];

  function update(): void {
    const hasWords = matcher(search.value);
    const tests = [label.test(), group.test(), period.test()];
    const matches = posts
      .filter((post) => tests.every((test) => test(post)) && hasWords(post.text))
      .sort(orders[order.select.selectedIndex][1]);
    const unsure = matches.filter(hasLowCoverage);
    fill(
      status,
      `${formatCount(matches.length)} of ${formatPosts(posts.length)}`,
      unsure.length > 0 && `, ${formatCount(unsure.length)} of them set apart below`,
    );
    fill(
      known,
      ...pagedList(
        matches.filter((post) => !hasLowCoverage(post)),
        10,
      ),
    );
    apart.hidden = unsure.length === 0;
    fill(
      apart,
      element("h3", {}, "Set apart: low coverage"),
      note(
        `The model knows under ${formatShare(lowCoverage)} of the words of these posts, as with another language, so `,
        `their labels are little more than guesses. The totals include all ${formatCount(report.lowCoverageCount)} such posts.`,
      ),
      ...pagedList(unsure, 3),
    );
  }

  update();
  const made = section(
    "posts",
    "Posts",
    posts.length < report.count &&
      element(
        "p",
        { class: "sample" },
        `This list is a random sample of ${formatPosts(posts.length)}. The totals above count all ${formatCount(report.count)}.`,
      ),
    note(...markKey(), " The percentage is the model's score for the label."),
    element(
      "div",
      { class: "filters", role: "search" },
      element("label", { class: "field" }, element("span", {}, "Search"), search),
      ...[label, group, period, order].map(({ field }) => field),
    ),
    status,
    known,
    apart,
  );
  return {
    section: made,
    show(selection) {
      search.value = selection.search ?? "";
      label.choose(selection.focus);
      group.choose(selection.group);
      period.choose(selection.period);
      update();
      made.scrollIntoView();
      made.querySelector("h2")?.focus();
    },
  };
}
