import type { Store } from "./store.js";

const inView = (selector: string): HTMLElement | null => document.querySelector(`${selector}:not([hidden] *, li *)`);

/** Where an arrow key takes the focus: along a list, or between a list and its search box. */
function stepFrom(target: HTMLElement, key: string): Element | null | undefined {
  const item = target.closest("li");
  if (key === "arrowdown") return item ? item.nextElementSibling : inView("li");
  return key === "arrowup" && item ? (item.previousElementSibling ?? inView("[type=search]")) : undefined;
}

/** Presses the button that a key stands for: the focused post's in a list, and else any that is in view. */
export function press(event: KeyboardEvent, store: Store): void {
  if (event.altKey || event.isComposing) return;
  const target = event.target as HTMLElement;
  const key = event.key.toLowerCase();
  const step = stepFrom(target, key);
  if (step instanceof HTMLElement) {
    event.preventDefault();
    return step.focus();
  }
  if (target.matches("input, select") && key !== "escape") return;
  const isCommand = event.ctrlKey || event.metaKey;
  if (isCommand && key !== "z") return;
  // Enter accepts a suggestion, and that of the next post cannot have been seen yet.
  const accepts = key === "enter" && !target.matches("button") && !store.isBusy;
  const wanted = accepts ? ".suggested" : `[data-key="${CSS.escape(key)}"]`;
  const button = target.closest("li")?.querySelector<HTMLElement>(wanted) ?? inView(wanted);
  if (!isCommand && !button) {
    // In Find, a letter that is no post's key starts the next search.
    const search = inView("[type=search]") as HTMLInputElement | null;
    if (search && /^\p{L}$/u.test(key)) {
      search.focus();
      search.select();
    }
    return;
  }
  event.preventDefault();
  // A key that is held down would label posts that nobody has read.
  if (event.repeat) return;
  if (isCommand) void store.undo();
  else button?.click();
}
