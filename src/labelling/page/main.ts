// The script of the labelling page.
import { element, fill } from "../../pages/dom.js";
import { formatCount, formatPosts } from "../../pages/format.js";
import type { State } from "../protocol.js";
import { doubtsView, searchView } from "./lists.js";
import { onePostView } from "./one-post.js";
import { keyButton, redraw } from "./parts.js";
import { progressView } from "./progress.js";
import { ask, type Failure } from "./server.js";
import { Store } from "./store.js";

const pollMilliseconds = 1500;
const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, pollMilliseconds));

/** Presses the button that a key stands for: the focused post's in a list, and else any that is in view. */
function press(event: KeyboardEvent, store: Store): void {
  const target = event.target as HTMLElement;
  if (event.altKey || event.isComposing || (target.matches("input") && event.key !== "Escape")) return;
  const item = target.closest("li");
  const key = event.key.toLowerCase();
  const isCommand = event.ctrlKey || event.metaKey;
  const step = { arrowdown: item?.nextElementSibling, arrowup: item?.previousElementSibling }[key];
  const wanted = key === "enter" && !target.matches("button") ? ".suggested" : `[data-key="${CSS.escape(key)}"]`;
  const inView = document.querySelectorAll<HTMLElement>(`${wanted}:not([hidden] *, li *)`);
  const button = item?.querySelector<HTMLElement>(wanted) ?? inView[0];
  const isUndo = isCommand ? key === "z" : key === "u";
  if (!isUndo && (isCommand || !(button || step instanceof HTMLElement))) return;
  event.preventDefault();
  if (step instanceof HTMLElement) step.focus();
  // A key that is held down would label posts that nobody has read.
  else if (event.repeat) return;
  else if (isUndo) void store.undo();
  else button.click();
}

function tabbed(store: Store): { tabs: HTMLElement; views: HTMLElement[] } {
  const pages = [
    {
      name: "Label",
      key: "escape",
      view: onePostView(store),
      enter: () => (document.activeElement as HTMLElement).blur(),
    },
    { name: "Find", key: "/", ...searchView(store) },
    { name: "Doubts", key: "?", ...doubtsView(store) },
  ];
  const open = (chosen: number): void => {
    for (const [index, { view }] of pages.entries()) {
      view.hidden = index !== chosen;
      buttons[index].setAttribute("aria-current", String(index === chosen));
    }
    pages[chosen].enter();
  };
  const buttons = pages.map(({ name, key }, index) => keyButton(key, () => open(index), {}, name));
  open(0);
  return { tabs: element("nav", { class: "row" }, ...buttons), views: pages.map(({ view }) => view) };
}

async function start(): Promise<void> {
  const store = new Store(await ask<State>("state"));
  const [heading, alerts, notices] = [element("div"), element("div", { class: "alerts" }), element("div")];
  store.subscribe(() => {
    const { names, counts } = store.state;
    const labelled = `${formatCount(counts.training + counts.random)} of ${formatPosts(counts.posts)} labelled`;
    redraw(heading, [names, labelled], () => [
      element("h1", {}, element("bdi", {}, names.input)),
      element(
        "p",
        { class: "note" },
        element("span", { id: "count" }, labelled),
        ", in ",
        element("bdi", {}, names.out),
      ),
    ]);
    const alert = store.failure ?? store.outage;
    redraw(alerts, alert, () => [alert !== undefined && element("p", { role: "alert" }, alert)]);
    redraw(notices, store.state.notices, () =>
      store.state.notices.map((notice) => element("p", { class: "notice", role: "status" }, notice)),
    );
  });
  const { tabs, views } = tabbed(store);
  document.body.append(
    element(
      "main",
      {},
      element("header", {}, heading, tabs),
      notices,
      alerts,
      element("div", { class: "columns" }, element("div", {}, ...views), progressView(store)),
    ),
  );
  document.addEventListener("keydown", (event) => press(event, store));
  while (true) {
    await pause();
    if (!document.hidden) await store.poll();
  }
}

start().catch((failure: Failure) =>
  fill(document.body, element("main", {}, element("p", { role: "alert" }, failure.message))),
);
