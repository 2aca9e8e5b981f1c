// The posts, to search, filter and hand on.
import { type Child, element, fill } from "../../../pages/dom.js";
import { formatCount, formatPosts, formatShare } from "../../../pages/format.js";
import { markKey } from "../../../pages/marked-text.js";
import { type ListedPost, lowCoverage } from "../../data.js";
import { addressOf, addressWith, chosen, filterKeys, go, isSelecting, watch } from "../address.js";
import { chooser, named, note, section } from "../parts.js";
import { report } from "../report.js";
import { download } from "./download.js";
import { filters, type Match, type Selected, select } from "./filters.js";
import { isSetApart, postItem } from "./post-item.js";

type Order = readonly [value: string, name: string, compare: (a: ListedPost, b: ListedPost) => number];

const { posts, count, timeline } = report;

const orders: readonly Order[] = [
  ...(timeline ? [["newest", "Newest first", (a, b) => (b.second ?? -1e14) - (a.second ?? -1e14)] as Order] : []),
  ["input", "As in the input", () => 0],
  ["surest", "Surest first", (a, b) => b.confidence - a.confidence],
  ["least-sure", "Least sure first", (a, b) => a.confidence - b.confidence],
];

/** A list that grows on request. */
function pagedList(matches: readonly Match[], atFirst: number, toward: string | undefined): Child[] {
  const items = (from: number, length: number): HTMLElement[] =>
    matches.slice(from, from + length).map((match) => postItem(match, toward));
  const list = element("ol", { class: "posts" }, ...items(0, atFirst));
  const showMore = (): void => {
    const added = items(list.children.length, 50);
    list.append(...added);
    more.hidden = list.children.length === matches.length;
    added[0].tabIndex = -1;
    added[0].focus();
  };
  const more = element("button", { click: showMore, hidden: matches.length <= atFirst }, "Show more");
  return [list, more];
}

function lists({ matches, toward }: Selected): Child[] {
  const apart = matches.filter(({ post }) => isSetApart(post));
  const known = matches.filter(({ post }) => !isSetApart(post));
  return [
    element("div", { id: "known" }, ...pagedList(known, 10, toward)),
    apart.length > 0 &&
      element(
        "div",
        { id: "apart" },
        element("h3", {}, "Set apart"),
        note(
          "A post that the model rejected is in no share. One of which it knows under ",
          `${formatShare(lowCoverage)} of the words is, though its label is little more than a guess.`,
        ),
        ...pagedList(apart, 3, toward),
      ),
  ];
}

function statusOf({ matches, unknown }: Selected): Child[] {
  if (unknown !== undefined) return ["This report has no “", named(unknown), "”. The link may be for another one."];
  if (matches.length === 0) return ["No post matches this selection."];
  const apart = matches.filter(({ post }) => isSetApart(post)).length;
  const inAll = Number(((matches.length * count) / posts.length).toPrecision(2));
  return [
    `${formatCount(matches.length)} of ${formatPosts(posts.length)}`,
    apart > 0 && `, ${formatCount(apart)} of them set apart below`,
    posts.length < count && isSelecting() && `. Among all posts, that is about ${formatCount(inAll)}`,
  ];
}

function searchField(): HTMLElement {
  let isTyping = false;
  const input = element("input", {
    type: "search",
    placeholder: 'words, "a phrase", or an id',
    // Back undoes a search as a whole, not a letter at a time.
    input: () => {
      go(addressWith({ q: input.value }), isTyping);
      isTyping = true;
    },
    blur: () => (isTyping = false),
  });
  addEventListener("popstate", () => (isTyping = false));
  watch(["q"], () => {
    if (input.value !== (chosen("q") ?? "")) input.value = chosen("q") ?? "";
  });
  return element("label", { class: "field" }, element("span", {}, "Search"), input);
}

/** On paper a selection is whole, and stands alone under its filters. */
function printWhole(paper: HTMLElement, selected: () => Selected): void {
  const prepare = (isPrinting: boolean): void => {
    const { matches, toward } = selected();
    const items = isPrinting && isSelecting() ? matches.map((match) => postItem(match, toward)) : [];
    fill(paper, ...items);
  };
  addEventListener("beforeprint", () => prepare(true));
  addEventListener("afterprint", () => prepare(false));
  matchMedia("print").addEventListener("change", ({ matches }) => {
    if (!matches || paper.children.length === 0) prepare(matches);
  });
}

export function postSection(): HTMLElement {
  const fields = filters
    .filter(({ choices }) => choices.length > 0)
    .map(({ title, key, choices }) =>
      chooser(title, key, [["", "All"], ...choices.map(({ value, name }) => [value, name] as const)]),
    );
  const order = chooser(
    "Order",
    "order",
    orders.map(([value, name]) => [value, name]),
  );
  const [line, status] = [element("p", { class: "selection" }), element("p", { role: "status" })];
  const [actions, body] = [element("div", { class: "actions" }), element("div", { class: "on-screen" })];
  const paper = element("ol", { class: "posts on-paper" });
  let selected: Selected;
  watch([...filterKeys, "order"], () => {
    selected = select();
    const [, , compare] = orders[order.select.selectedIndex];
    selected.matches.sort((a, b) => compare(a.post, b.post));
    const isEmpty = selected.matches.length === 0;
    document.body.classList.toggle("selecting", isSelecting());
    fill(line, ...selected.terms.flatMap((term) => [element("span", {}, named(term)), " "]));
    fill(status, ...statusOf(selected));
    fill(
      actions,
      isSelecting() && element("button", { click: clear }, "Clear"),
      element("button", { click: () => download(selected), disabled: isEmpty }, "Download CSV"),
      isSelecting() && element("button", { click: () => print(), disabled: isEmpty }, "Print"),
    );
    fill(body, ...lists(selected));
  });
  printWhole(paper, () => selected);

  function clear(): void {
    go(addressOf({}));
    made.querySelector("h2")?.focus();
  }

  const made = section(
    "posts",
    "Posts",
    posts.length < count &&
      element(
        "p",
        { class: "alert" },
        `This list is a random sample of ${formatPosts(posts.length)}. The totals above count all ${formatCount(count)}.`,
      ),
    note(
      ...(posts.some(({ marks }) => marks.length > 0) ? markKey() : []),
      " The percentage is the model's score for the label.",
    ),
    element(
      "div",
      { class: "filters", role: "search" },
      searchField(),
      ...[...fields, order].map(({ field }) => field),
    ),
    element("div", { class: "toolbar" }, element("div", {}, line, status), actions),
    body,
    paper,
  );
  return made;
}
