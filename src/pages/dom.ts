export type Child = Node | string | false | undefined;
type Attributes = Readonly<Record<string, string | number | boolean | undefined | ((event: Event) => void)>>;

/** Makes an element. A string child is always text, never markup; a function listens to the event that it names. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: readonly Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name, value);
    else if (value !== undefined && value !== false) made.setAttribute(name, value === true ? "" : String(value));
  }
  fill(made, ...children);
  return made;
}

/** Replaces what an element holds. */
export function fill(parent: Element, ...children: readonly Child[]): void {
  parent.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

/** A table whose first row and first column are headings. It scrolls sideways, by keyboard too, if it must. */
export function table(name: string, [head, ...rows]: readonly (readonly Child[])[]): HTMLElement {
  const bodyRow = ([first, ...cells]: readonly Child[]): HTMLElement =>
    element("tr", {}, element("th", { scope: "row" }, first), ...cells.map((cell) => element("td", {}, cell)));
  return element(
    "div",
    { class: "scrolls", role: "region", "aria-label": name, tabindex: 0 },
    element(
      "table",
      {},
      element("thead", {}, element("tr", {}, ...head.map((cell) => element("th", { scope: "col" }, cell)))),
      element("tbody", {}, ...rows.map(bodyRow)),
    ),
  );
}

/** The data that src/pages/html.ts put into the page. */
export function pageData<Data>(): Data {
  return JSON.parse(document.querySelector("#data")?.textContent ?? "");
}
