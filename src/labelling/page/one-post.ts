import { type Child, element } from "../../pages/dom.js";
import type { Card, State } from "../protocol.js";
import { newLabelForm, renameForm } from "./label-forms.js";
import { colouredLabel, keyButton, labelButtons, postText, redraw } from "./parts.js";
import type { Store } from "./store.js";

function hint(state: State, { drawn, suggestion, verdict }: Card): Child[] {
  if (verdict?.label) return ["Labelled ", colouredLabel(state, verdict.label)];
  if (drawn === "random") return ["It measures your model, so there is no suggestion. Label it if you possibly can."];
  if (suggestion === undefined) return [];
  return ["Suggested: ", colouredLabel(state, suggestion), element("span", { class: "keys" }, ". Enter accepts it.")];
}

function cardView(store: Store, card: Card): Child[] {
  const { state } = store;
  const kind = card.drawn === "random" ? "Drawn at random" : "Chosen to teach the model";
  return [
    element(
      "p",
      { class: "origin note" },
      element("span", { class: `pill ${card.drawn}` }, kind),
      element("bdi", {}, `id ${card.id}`),
    ),
    postText(card, { id: "post", tabindex: 0, "aria-live": "polite" }),
    element("p", { class: "hint note" }, ...hint(state, card)),
    element(
      "div",
      { class: "choices", role: "group", "aria-label": "Labels" },
      ...labelButtons(state, card, (label, isPointed) => store.decideShown({ label, mark: "" }, isPointed)),
    ),
  ];
}

/** The main view: one post, and a button for each label. */
export function onePostView(store: Store): HTMLElement {
  const [post, last] = [element("div"), element("p", { class: "last note", role: "status" })];
  const [adding, renaming] = [newLabelForm(store), renameForm(store)];
  const skip = keyButton("s", (isPointed) => store.decideShown({ label: "", mark: "skipped" }, isPointed), {}, "Skip");
  const undo = keyButton("u", () => store.undo(), {}, "Undo");
  store.subscribe(() => {
    const { card, state, history } = store;
    redraw(post, [card, state.labels.map(({ name }) => name)], () =>
      card
        ? cardView(store, card)
        : [
            element("h2", {}, "That was the last post"),
            element("p", { class: "note" }, "Look through the doubts, and save the model."),
          ],
    );
    const latest = history.at(-1);
    redraw(last, latest, () =>
      latest
        ? [
            ...(latest.to.label ? ["Saved as ", colouredLabel(state, latest.to.label)] : ["Skipped"]),
            ": ",
            element("bdi", {}, latest.card.text.slice(0, 200)),
          ]
        : [],
    );
    skip.toggleAttribute("disabled", !card);
    undo.toggleAttribute("disabled", !latest);
  });
  return element(
    "section",
    {},
    post,
    element(
      "div",
      { class: "row actions" },
      skip,
      undo,
      keyButton("+", adding.open, {}, "Add a label"),
      keyButton("f2", renaming.open, {}, "Rename a label"),
    ),
    adding.form,
    renaming.form,
    last,
  );
}
