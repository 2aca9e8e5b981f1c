// The script of the labelling page.
import { element, fill } from "../../pages/dom.js";
import { formatCount, formatPosts } from "../../pages/format.js";
import type { State } from "../protocol.js";
import { press } from "./keys.js";
import { doubtsView, searchView } from "./lists.js";
import { onePostView } from "./one-post.js";
import { keyButton, redraw } from "./parts.js";
import { progressView } from "./progress.js";
import { ask, type Failure } from "./server.js";
import { Store } from "./store.js";

const pollMilliseconds = 1500;
const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, pollMilliseconds));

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

async function firstState(): Promise<State> {
  for (; ; await pause()) {
    const state = await ask<State>("state").catch((failure: Failure) => failure);
    if (!(state instanceof Error)) return state;
    fill(document.body, element("main", {}, element("p", { role: "alert" }, state.message)));
  }
}

async function start(): Promise<void> {
  const store = new Store(await firstState());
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
    const alert = store.outage ?? store.failure;
    redraw(alerts, alert, () => [alert !== undefined && element("p", { role: "alert" }, alert)]);
    redraw(notices, store.state.notices, () =>
      store.state.notices.map((notice) => element("p", { class: "notice", role: "status" }, notice)),
    );
  });
  const { tabs, views } = tabbed(store);
  fill(
    document.body,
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

void start();
