// A report in three sentences: how people feel, what about, and what changed.
import { sum } from "../../math/vector.js";
import { formatPosts, formatShare } from "../../pages/format.js";
import { type Change, type Summary, tagsOf } from "../data.js";
import { hasVanished, shiftOf } from "../estimates/changes.js";
import { periodStanding, standing } from "../estimates/findings.js";
import { bestRate, rateOf } from "../estimates/intervals.js";
import { focusName, focusPosts } from "../scale.js";
import { partWith, sizeOf } from "../slices.js";
import { periodName } from "../time/period-names.js";
import { tagName } from "./sentences.js";

const mostNamed = 3;
/** A rarer emotion is not worth a place at the top. */
const leastEmotion = 0.05;

const listOf = (parts: readonly string[]): string => new Intl.ListFormat("en-GB").format(parts);
const quoted = (text: string): string => `“${text}”`;

function feeling({ all, focuses, tags }: Summary, focus: number): string {
  const { polarity } = focuses[focus];
  const opposite = focuses.findIndex((each) => polarity && each.polarity === -polarity);
  const shares = [focus, ...(opposite < 0 ? [] : [opposite])].map(
    (each, at) =>
      `${formatShare(bestRate(all, focuses, each).share)}${at === 0 ? " are" : ""} ${focusName(focuses[each])}`,
  );
  const [strongest] = tagsOf(tags, "emotion")
    .map((tag) => ({ name: tags[tag].name, share: sum(all.byTag[tag]) / sum(all.counts) }))
    .sort((a, b) => b.share - a.share);
  const emotion =
    strongest?.share >= leastEmotion
      ? `; the commonest emotion is ${strongest.name}, in ${formatShare(strongest.share)}`
      : "";
  return `Of ${formatPosts(bestRate(all, focuses, focus).total)}, ${listOf(shares)}${emotion}.`;
}

function subjects({ all, focuses, focusTerms, tags }: Summary, focus: number): string {
  const sizeWith = (tag: number): number => sizeOf(partWith(all, tag));
  // The last theme is "other".
  const [themes, topics] = [tagsOf(tags, "theme").slice(0, -1), tagsOf(tags, "topic")].map((own) =>
    own.filter((tag) => sizeWith(tag) > 0).sort((a, b) => sizeWith(b) - sizeWith(a)),
  );
  const chosen = themes.length > 0 ? themes : topics;
  if (chosen.length === 0) {
    const words = focusTerms[focus].words.slice(0, mostNamed).map(({ text }) => quoted(text));
    const posts = focusPosts(focuses[focus]);
    return words.length > 0 ? `The ${posts} stand out by ${listOf(words)}.` : `No word sets the ${posts} apart.`;
  }
  const largest = chosen
    .slice(0, mostNamed)
    .map((tag) => `${quoted(tags[tag].name)} (${formatShare(sizeWith(tag) / sizeOf(all))})`);
  const rates = chosen.map((tag) => rateOf(all.byTag[tag], focuses[focus]));
  const [first] = standing(rates, rateOf(all.counts, focuses[focus])).clear;
  const highest = first
    ? `; ${quoted(tags[chosen[first.index]].name)} is the most ${focusName(focuses[focus])}, at ${formatShare(first.share)}`
    : "";
  return `${themes.length > 0 ? "They talk most about" : "Of the topics, they talk most about"} ${listOf(largest)}${highest}.`;
}

function movement(change: Change, { tags, focuses }: Summary): string {
  const { group, tag, focus, word, before, now } = change;
  if (hasVanished(change)) return `${group} has no posts any more`;
  const subject = group ?? (tag === undefined ? word : tagName(tags[tag]));
  const posts = focus === undefined ? "posts" : focusPosts(focuses[focus]);
  const which =
    subject === undefined
      ? ""
      : group === undefined
        ? ` ${focus === undefined ? "with" : "on"} ${quoted(subject)}`
        : ` for ${group}`;
  const [from, to] = [before, now].map(({ count, total }) =>
    formatShare(count / total, Math.abs(shiftOf(change)) < 0.01 ? 1 : 0),
  );
  return `the share of ${posts}${which} ${from === to ? `stayed at ${to}` : `${shiftOf(change) > 0 ? "rose" : "fell"} from ${from} to ${to}`}`;
}

function changed(summary: Summary, focus: number): string {
  const { all, focuses, comparison, timeline } = summary;
  if (comparison) {
    const overall = comparison.changes[focus];
    const others = comparison.changes
      .slice(focuses.length)
      .filter((each) => each.isClear && (each.focus ?? focus) === focus);
    const largest = others.find(({ tag }) => tag !== undefined && summary.tags[tag].kind === "theme") ?? others.at(0);
    const doubt = overall.isClear || shiftOf(overall) === 0 ? "" : ", which could be chance";
    return `Compared with ${comparison.source}, ${movement(overall, summary)}${doubt}${largest ? `; ${movement(largest, summary)}` : ""}.`;
  }
  if (!timeline || timeline.starts.length < 2) return "There are no earlier posts to show a change.";
  const { clear, overall, isThin } = periodStanding(all.byPeriod, focuses[focus]);
  const posts = focusPosts(focuses[focus]);
  if (clear.length === 0)
    return isThin
      ? "There are too few posts to show a change over time."
      : `The share of ${posts} has no clear peak over time.`;
  return `The share of ${posts} peaked at ${formatShare(clear[0].share)} (${periodName(timeline, clear[0].index)}), against the usual ${formatShare(overall.share)}.`;
}

export const overview = (summary: Summary, focus = 0): string[] =>
  [feeling, subjects, changed].map((say) => say(summary, focus));

/** What the deep model would add, if it has not read the posts. */
export function deepHint({ deepSeconds: seconds }: Summary): string | undefined {
  if (seconds === undefined) return undefined;
  const [amount, unit] =
    seconds < 90
      ? [5 * Math.ceil(seconds / 5), "seconds"]
      : seconds < 5400
        ? [Math.round(seconds / 60), "minutes"]
        : [Math.round(seconds / 3600), "hours"];
  return `--model deep --themes would add themes, emotions, signals and the posts that need an answer, in about ${amount} ${unit} on two cores.`;
}
