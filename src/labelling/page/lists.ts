// The two views that list posts: those that a search finds, and those whose labels are doubted.
import { type Child, element, fill } from "../../pages/dom.js";
import { formatPosts } from "../../pages/format.js";
import { type Card, type Found, identityOf, type Verdict } from "../protocol.js";
import { colouredLabel, keyButton, labelButtons, postText, redraw } from "./parts.js";
import type { Store } from "./store.js";

export interface ListView {
  readonly view: HTMLElement;
  /** Called whenever the view is opened. */
  readonly enter: () => unknown;
}

interface ListKind {
  /** What a choice in this list is marked with. */
  readonly mark: Verdict["mark"];
  /** Whether the first post takes the focus. It must not while the user may be typing. */
  readonly takesFocus: boolean;
  readonly summary: (found: Found) => string;
}

interface PostList {
  readonly parts: HTMLElement[];
  /** Lists the posts at `path`, and below them any others at `byMeaning`, which take longer to come. */
  readonly show: (path: string, byMeaning?: string) => Promise<void>;
}

function itemView(store: Store, card: Card, { mark }: ListKind, choose: (label: string) => unknown): Child[] {
  const { state } = store;
  const { verdict, suggestion } = card;
  const isDoubted = mark === "confirmed" && verdict?.mark !== mark;
  const status: Child[] = !verdict
    ? []
    : isDoubted && suggestion !== undefined
      ? [
          "You said ",
          colouredLabel(state, verdict.label),
          ". The other labels point to ",
          colouredLabel(state, suggestion),
          ".",
        ]
      : verdict.label
        ? ["Saved as ", colouredLabel(state, verdict.label)]
        : ["Skipped"];
  return [
    postText(card),
    status.length > 0 && element("p", { class: "note" }, ...status),
    element(
      "div",
      { class: "row" },
      isDoubted && verdict && keyButton("k", () => choose(verdict.label), {}, "Keep"),
      ...labelButtons(state, { ...card, suggestion: undefined }, choose),
    ),
  ];
}

/** A list in which the keys act on the post that has the focus, and then move on. */
function postList(store: Store, kind: ListKind): PostList {
  const [summary, list] = [element("p", { class: "note", role: "status" }), element("ol", { class: "posts" })];
  let items: { card: Card; item: HTMLElement }[] = [];
  const draw = (changed?: Card): void => {
    for (const entry of items) {
      if (changed && identityOf(changed) === identityOf(entry.card))
        entry.card = { ...entry.card, verdict: changed.verdict };
      const { card, item } = entry;
      // The focus moves on at once, so that the next key is the next post's, and comes back if this one is not saved.
      const choose = async (label: string): Promise<void> => {
        ((item.nextElementSibling ?? item) as HTMLElement).focus();
        if (!(await store.decide(() => entry.card, { label, mark: kind.mark }))) item.focus();
      };
      redraw(item, [card, store.state.labels.map(({ name }) => name)], () => itemView(store, card, kind, choose));
    }
  };
  store.subscribe(draw);
  let latest = 0;
  function append(cards: readonly Card[], attributes: object = {}): void {
    const added = cards.map((card) => ({ card, item: element("li", { tabindex: 0, ...attributes }) }));
    items.push(...added);
    draw();
    list.append(...added.map(({ item }) => item));
  }
  async function show(path: string, byMeaning?: string): Promise<void> {
    const mine = ++latest;
    fill(summary, "Looking…");
    fill(list);
    items = [];
    const found = await store.request<Found>("Nothing is listed.", path);
    if (mine !== latest) return;
    if (!found) return fill(summary);
    append(found.cards);
    fill(summary, kind.summary(found), byMeaning !== undefined && " Looking for posts of like meaning…");
    if (kind.takesFocus) items[0]?.item.focus({ preventScroll: true });
    if (byMeaning === undefined) return;
    const similar = await store.request<Found>("No posts of like meaning are listed.", byMeaning);
    if (mine !== latest) return;
    const listed = new Set(found.cards.map(identityOf));
    const others = similar?.cards.filter((card) => !listed.has(identityOf(card))) ?? [];
    append(others, { class: "similar" });
    fill(summary, kind.summary(found), others.length > 0 && ` Below: ${formatPosts(others.length)} of like meaning.`);
  }
  return { parts: [summary, list], show };
}

export function searchView(store: Store): ListView {
  const { parts, show } = postList(store, {
    mark: "",
    takesFocus: false,
    summary: ({ cards, hasMore, setAside }) =>
      (cards.length === 0 ? "No post matches." : `${hasMore ? "The first " : ""}${formatPosts(cards.length)}.`) +
      (setAside > 0 ? ` Not listed: ${formatPosts(setAside)} set aside for the random draw.` : ""),
  });
  const words = element("input", {
    type: "search",
    "aria-label": "Words to search for",
    placeholder: "lost bag, luggage",
    required: true,
  });
  const submit = (event: Event): void => {
    event.preventDefault();
    const query = new URLSearchParams({ query: words.value });
    void show(`search?${query}`, store.state.reading && `similar?${query}`);
  };
  const likely = element("div", { class: "row likely" });
  store.subscribe(() => {
    const names = store.state.labels.map(({ name }) => name);
    const button = (label: string): HTMLElement =>
      element(
        "button",
        { type: "button", click: () => show(`likeliest?${new URLSearchParams({ label })}`) },
        colouredLabel(store.state, label),
      );
    redraw(likely, names, () => [
      element("span", { class: "note" }, "Or list what the model takes for"),
      ...names.map(button),
    ]);
  });
  const view = element(
    "section",
    {},
    element("h2", {}, "Find posts for a rare label"),
    element(
      "p",
      { class: "note" },
      "A post must have all the words. A comma means “or”.",
      element("span", { class: "keys" }, " Press ↓ to label what is found."),
    ),
    element("form", { class: "row", role: "search", submit }, words, element("button", { type: "submit" }, "Search")),
    likely,
    ...parts,
  );
  return { view, enter: () => words.focus() };
}

export function doubtsView(store: Store): ListView {
  const { parts, show } = postList(store, {
    mark: "confirmed",
    takesFocus: true,
    summary: ({ cards, hasMore }) =>
      cards.length === 0
        ? "No label is in doubt."
        : `${hasMore ? "The first " : ""}${formatPosts(cards.length)}, the most doubtful first.`,
  });
  const view = element(
    "section",
    {},
    element("h2", {}, "Labels that may be slips"),
    element(
      "p",
      { class: "note" },
      "Each post was judged by a model of your other labels. Keep a label, or change it.",
    ),
    ...parts,
  );
  return { view, enter: () => show("doubts") };
}
