// The panel on how good the model is, whether more labels help, and what has been labelled.
import { type Child, element, fill } from "../../pages/dom.js";
import { formatCount, formatPosts, formatShare } from "../../pages/format.js";
import { type Assessment, type Estimate, fewestRandom, type Quality, type Saved, type State } from "../protocol.js";
import { colouredLabel, redraw } from "./parts.js";
import type { Store } from "./store.js";

/** A model has levelled off once twice the labels cannot have added this much. */
const smallGain = 0.03;

const points = (share: number): string => {
  const rounded = Math.round(100 * share);
  return `${rounded < 0 ? "−" : rounded > 0 ? "+" : ""}${Math.abs(rounded)}`;
};
const span = ({ low, high }: Estimate): string => `${Math.round(100 * low)}–${formatShare(high)}`;

/** A dot on a bar that spans the interval, on a scale from 0 to 100%. */
const range = ({ share, low, high }: Estimate, kind: string): HTMLElement =>
  element("div", {
    class: `range ${kind}`,
    style: `--share: ${100 * share}%; --low: ${100 * low}%; --high: ${100 * high}%`,
  });

function qualityView(name: Child, { accuracy, macroF1 }: Quality, kind: string): HTMLElement {
  return element(
    "div",
    { class: "quality" },
    element("p", { class: "line" }, element("span", {}, name), element("strong", {}, formatShare(accuracy.share))),
    range(accuracy, kind),
    element(
      "p",
      { class: "note" },
      `${span(accuracy)} right. Macro F1 ${formatShare(macroF1.share)} (${span(macroF1)}).`,
    ),
  );
}

function outlook({ gain }: Assessment): Child[] {
  if (!gain) return [element("p", {}, "Too early to say. Go on.")];
  const verdict =
    gain.low > 0
      ? "Yes, it is still learning."
      : gain.high < smallGain
        ? "Hardly: it has levelled off."
        : "Too close to tell yet.";
  const evidence = `The later half of your labels changed its accuracy by ${points(gain.share)} points (${points(gain.low)} to ${points(gain.high)}).`;
  return [element("p", {}, verdict), element("p", { class: "note" }, evidence)];
}

function assessmentView({ assessment, names, counts }: State): Child[] {
  if (!assessment) {
    const need =
      counts.random < fewestRandom
        ? `It is measured once ${fewestRandom} of them have labels; you have ${counts.random}.`
        : "It is measured once two labels have two other posts each, and the model has learnt from them.";
    return [
      element(
        "p",
        { class: "note" },
        `Every fourth post is drawn at random, and the model never learns from those. ${need}`,
      ),
    ];
  }
  const { count, curve, baseline } = assessment;
  const baseName =
    baseline.commonest === undefined ? names.base.replace(/^the /, "The ") : `Always “${baseline.commonest}”`;
  const stage = ({ size, accuracy }: Assessment["curve"][number]): Child[] => [
    element("span", {}, formatPosts(size)),
    range(accuracy, "own"),
    element("span", {}, formatShare(accuracy.share)),
  ];
  return [
    element("p", { class: "note" }, `Accuracy on your ${count} random posts, with 95% intervals.`),
    qualityView("Your model", curve[curve.length - 1], "own"),
    qualityView(element("bdi", {}, baseName), baseline, "base"),
    element("h3", {}, "Do more labels help?"),
    ...outlook(assessment),
    element("div", { class: "stages note" }, ...curve.flatMap(stage)),
  ];
}

function countsView(state: State): Child[] {
  const { training, random, skipped } = state.counts;
  const line = ({ name, count }: State["labels"][number]): HTMLElement =>
    element("p", { class: "line" }, colouredLabel(state, name), element("span", {}, formatCount(count)));
  return [
    element("h3", {}, "Your labels"),
    ...state.labels.map(line),
    element(
      "p",
      { class: "note" },
      `${formatCount(training)} to train on, ${formatCount(random)} random, ${formatCount(skipped)} skipped.`,
    ),
  ];
}

export function progressView(store: Store): HTMLElement {
  const [assessment, counts] = [element("div", { id: "assessment" }), element("div")];
  const outcome = element("p", { id: "saved", class: "note", role: "status" });
  async function saveModel(): Promise<void> {
    save.disabled = true;
    fill(outcome, "Training…");
    const saved = await store.request<Saved>("The model is not saved.", "model", {});
    save.disabled = false;
    if (!saved) return fill(outcome);
    const lacking =
      saved.leftOut.length > 0 && ` It lacks the labels with under two posts: ${saved.leftOut.join(", ")}.`;
    fill(outcome, `Saved ${store.state.names.model}, trained on ${formatPosts(saved.count)}.`, lacking);
  }
  const save = element("button", { type: "button", class: "primary", click: saveModel }, "Save the model");
  const [target, reading] = [element("p", { class: "note" }), element("p", { id: "reading", class: "note" })];
  store.subscribe(() => {
    const { state } = store;
    redraw(assessment, [state.assessment, state.assessment ? 0 : state.counts.random], () => assessmentView(state));
    redraw(counts, [state.labels, state.counts], () => countsView(state));
    const { done = 0, total = 0 } = state.reading ?? {};
    fill(
      reading,
      done < total && `The deep model has read ${formatCount(done)} of ${formatPosts(total)}. You need not wait.`,
    );
    fill(target, state.modelExists ? "This replaces " : "It goes to ", element("bdi", {}, state.names.model), ".");
  });
  return element(
    "section",
    { class: "progress" },
    element("h2", {}, "How good is it?"),
    assessment,
    reading,
    counts,
    save,
    target,
    outcome,
  );
}
