import { type Child, element } from "./dom.js";
import type { Highlight } from "./highlights.js";

/** A post with its deciding words marked in the colour of its label. */
export function markedText(text: string, highlights: readonly Highlight[], colour: string): HTMLElement {
  const parts: Child[] = [];
  let done = 0;
  for (const [start, end, direction] of highlights) {
    const span = text.slice(Math.max(start, done), end);
    parts.push(text.slice(done, start), element("mark", { class: direction > 0 ? "for" : "against" }, span));
    done = end;
  }
  return element("p", { class: "text", dir: "auto", style: `--label: ${colour}` }, ...parts, text.slice(done));
}

/** Says what the two kinds of mark mean. */
export function markKey(): Child[] {
  return [
    element("span", { class: "for" }, "Highlighted"),
    " words decided the label; ",
    element("span", { class: "against" }, "dotted"),
    " ones spoke against it.",
  ];
}

/** A label's name after a swatch of its colour. */
export function labelTag(name: string, colour: string): HTMLElement {
  return element("span", { class: "label", style: `--label: ${colour}` }, element("bdi", {}, name));
}
