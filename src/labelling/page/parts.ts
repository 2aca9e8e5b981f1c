import { labelPositions } from "../../labels.js";
import { labelColour } from "../../pages/colours.js";
import { type Child, element, fill } from "../../pages/dom.js";
import { labelTag } from "../../pages/marked-text.js";
import type { Card, State } from "../protocol.js";

/** One key a label, for as long as they last. K, S and U have other work. */
const labelKeys = "1234567890abcdefghijlmnopqrtvwxyz";

/** A button that a key presses too, as long as it is in view. */
export function keyButton(
  key: string | undefined,
  click: (isPointed: boolean) => unknown,
  attributes: object,
  ...children: Child[]
): HTMLElement {
  const press = ({ detail, currentTarget }: Event & { detail?: number }): void => {
    // After a click, Enter is to accept the next suggestion, and not to press this again.
    if (detail) (currentTarget as HTMLElement).blur();
    click(Boolean(detail));
  };
  return element(
    "button",
    { type: "button", "data-key": key, "aria-keyshortcuts": key, click: press, ...attributes },
    key !== undefined && element("kbd", { "aria-hidden": "true" }, key === "escape" ? "Esc" : key.toUpperCase()),
    ...children,
  );
}

export function colouredLabel({ labels }: State, name: string): HTMLElement {
  const names = labels.map((label) => label.name);
  const rank = names.indexOf(name);
  return labelTag(name, labelColour(labelPositions(names)?.[rank], rank));
}

export function labelButtons(
  state: State,
  card: Card,
  choose: (label: string, isPointed: boolean) => unknown,
): HTMLElement[] {
  return state.labels.map(({ name }, rank) =>
    keyButton(
      labelKeys[rank],
      (isPointed) => choose(name, isPointed),
      { class: name === card.suggestion && "suggested", "aria-current": name === card.verdict?.label && "true" },
      colouredLabel(state, name),
    ),
  );
}

export const postText = ({ text }: Card, attributes: object = {}): HTMLElement =>
  element("p", { class: "text", dir: "auto", ...attributes }, text);

const shown = new WeakMap<Element, string>();

/** Fills an element anew if what it shows has changed, and keeps the focus on the same button. */
export function redraw(parent: HTMLElement, inputs: unknown, view: () => Child[]): void {
  const spelt = JSON.stringify([inputs]);
  if (shown.get(parent) === spelt) return;
  shown.set(parent, spelt);
  const focused = [...parent.querySelectorAll("button")].findIndex((button) => button.matches(":focus-visible"));
  fill(parent, ...view());
  parent.querySelectorAll("button")[focused]?.focus();
}
