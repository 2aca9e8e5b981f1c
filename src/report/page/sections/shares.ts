// The best estimate of each label's share, and beside it the model's own.
import { sum } from "../../../math/vector.js";
import { type Child, element } from "../../../pages/dom.js";
import { formatCount, formatPosts, formatShare } from "../../../pages/format.js";
import { basisOf, bestRate, coveredIn, rateOf } from "../../estimates/intervals.js";
import { basisNames } from "../../tables/sentences.js";
import { behind, estimateText, link, meter, named, note, numbers, section } from "../parts.js";
import { focusColours, focusOfLabel, isScale, report } from "../report.js";

const mostBars = 12;

const { all, check, focuses } = report;
const basis = basisOf(all);

const predictedText = (focus: number): string =>
  sum(all.counts) > 0 ? formatShare(rateOf(all.counts, focuses[focus]).share, 1) : "none";

function method(): Child[] {
  if (check === undefined || basis !== "corrected") {
    const wayOut = basis === "predicted" && !check && " Correcting the model's errors takes a labelled sample.";
    return ["A line spans the 95% interval, which allows only for chance.", wayOut];
  }
  return [
    `The errors are those on ${formatPosts(check.measures.count)} with labels`,
    ...(check.source === undefined ? [] : [" in ", named(check.source)]),
    ". A line spans the 95% interval, which holds if ",
    check.isRandom
      ? "those were drawn at random from these posts."
      : "the model errs on each label here as it does there.",
  ];
}

export function shareSection(chosen: number): HTMLElement {
  const rates = focuses.map((_, focus) => bestRate(all, focuses, focus));
  const order = isScale ? focusOfLabel : focusOfLabel.toSorted((a, b) => rates[b].share - rates[a].share);
  const shown = order.filter((focus, rank) => rank < mostBars || focus === chosen);
  const largest = Math.max(...shown.map((focus) => rates[focus].high));
  const bar = (focus: number): HTMLElement =>
    link(
      behind(all, focus),
      { class: "share" },
      element("b", {}, named(focuses[focus].name)),
      element("span", {}, ...estimateText(rates[focus], 1)),
      meter(rates[focus], focusColours[focus], largest < 0.25 ? largest : 1),
      basis !== "predicted" && element("small", {}, `${predictedText(focus)} predicted`),
    );
  return section(
    "shares",
    "Share of each label",
    note(
      `Of ${formatPosts(coveredIn(all))}, ${basisNames[basis]}.`,
      shown.length < order.length && ` The table has all ${order.length} labels.`,
    ),
    ...shown.map(bar),
    note(...method()),
    numbers("The shares", () => [
      ["Label", "Share", ...(basis === "predicted" ? [] : ["Predicted"]), "Posts predicted"],
      ...order.map((focus) => [
        focuses[focus].name,
        element("span", {}, ...estimateText(rates[focus], 1)),
        ...(basis === "predicted" ? [] : [predictedText(focus)]),
        link({ focus }, {}, formatCount(rateOf(all.counts, focuses[focus]).count)),
      ]),
    ]),
  );
}
