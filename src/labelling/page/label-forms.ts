// The forms that add a label and rename one.
import { element, fill } from "../../pages/dom.js";
import { longestLabel } from "../protocol.js";
import type { Store } from "./store.js";

interface LabelForm {
  readonly form: HTMLElement;
  readonly open: () => void;
}

const nameField = (label: string): HTMLInputElement =>
  element("input", {
    "aria-label": label,
    placeholder: label,
    maxlength: longestLabel,
    required: true,
    pattern: ".*\\S.*",
  });

/** A form that is hidden until it is opened, and again once `act` has succeeded. */
function foldedForm(fields: readonly HTMLElement[], act: () => Promise<boolean>): LabelForm {
  const close = (): void => {
    form.reset();
    form.hidden = true;
    fields.forEach((field) => field.blur());
  };
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (await act()) close();
  };
  const form = element(
    "form",
    { class: "row", hidden: true, submit, keydown: (event) => (event as KeyboardEvent).key === "Escape" && close() },
    ...fields,
    element("button", { type: "button", click: close }, "Cancel"),
  );
  return {
    form,
    open() {
      form.hidden = false;
      fields[0].focus();
    },
  };
}

export function newLabelForm(store: Store): LabelForm {
  const name = nameField("New label");
  return foldedForm([name, element("button", { type: "submit" }, "Add")], () => store.addLabel(name.value));
}

export function renameForm(store: Store): LabelForm {
  const [old, name] = [element("select", { "aria-label": "Label to rename" }), nameField("New name")];
  const names = (): string[] => store.state.labels.map((label) => label.name);
  const { form, open } = foldedForm([old, name, element("button", { type: "submit" }, "Rename")], async () => {
    const [from, typed] = [old.value, name.value.trim()];
    const other = names().find((label) => label !== from && label.toLowerCase() === typed.toLowerCase());
    const merges = other !== undefined;
    if (merges && !confirm(`Give all posts of “${from}” the label “${other}”? This cannot be undone.`)) return false;
    return store.rename({ from, to: other ?? typed, merges });
  });
  return {
    form,
    open() {
      fill(old, ...names().map((value) => element("option", { value }, value)));
      open();
    },
  };
}
