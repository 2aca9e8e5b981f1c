// What a model's labels mean, as far as the model says so.
import { labelPositions, labelValues, polarityLabels, withoutStars } from "../labels.js";
import type { Focus, Label } from "./data.js";

/** As many as shades can keep apart. */
const mostOrdered = 11;
const plainSides = ["low", "middle", "high"];

const isNumber = (label: string): boolean => !Number.isNaN(Number(withoutStars(label)));

/**
 * Each label's polarity, where it has one. A word such as "negative" says it, and so does the sign on a scale around
 * zero. Other numbers do not: 1 may be a complaint, a bad review or the highest priority.
 */
function polaritiesOf(labels: readonly string[]): (number | undefined)[] {
  const isSigned =
    labels.every(isNumber) && [-1, 1].every((sign) => labels.some((label) => Math.sign(+label) === sign));
  return labels.map((label) => {
    const value = isNumber(label) && !isSigned ? undefined : labelValues([label])?.[0];
    return value === undefined ? undefined : Math.sign(value);
  });
}

/** Whether a report on these is about sentiment. */
export const areSentiment = (focuses: readonly Focus[]): boolean => focuses.some(({ polarity }) => polarity);

/** The labels and what to rank by, given how often each was predicted. */
export function arrangeLabels(
  names: readonly string[],
  counts: readonly number[],
): { labels: Label[]; focuses: Focus[] } {
  const polarities = polaritiesOf(names);
  // Two bare numbers are a yes and a no, not a scale.
  const isScale = names.length <= mostOrdered && (names.length > 2 || !polarities.includes(undefined));
  const positions = isScale ? labelPositions(names) : undefined;
  const labels = names.map((name, at) => ({ name, position: positions?.[at] }));
  const singles = labels.map((label, at) => ({ ...label, labels: [at], polarity: polarities[at] }));
  if (positions === undefined) {
    const isNegative = ({ polarity }: Focus): number => Number(polarity === -1);
    const focuses = singles.sort((a, b) => isNegative(b) - isNegative(a) || counts[b.labels[0]] - counts[a.labels[0]]);
    return { labels, focuses };
  }
  const sides = [-1, 0, 1].flatMap((position): Focus[] => {
    const members = singles.filter((_, at) => (polarities[at] ?? Math.sign(positions[at])) === position);
    if (members.length <= 1) return members;
    const { polarity } = members[0];
    const side = (polarity === undefined ? plainSides : polarityLabels)[position + 1];
    const name = `${side} (${members.map((member) => member.name).join(", ")})`;
    return [{ name, position, polarity, labels: members.flatMap((member) => member.labels) }];
  });
  return { labels, focuses: [...new Set([...sides, ...singles])] };
}

/** A focus after a share, as in "59% negative". Any label but a word of sentiment needs quotes to be read as one. */
export function focusName({ name, polarity }: Focus): string {
  return polarity === undefined || isNumber(name) ? `“${name}”` : name;
}

/** "negative posts", "posts labelled “Late Flight”". */
export function focusPosts(focus: Focus): string {
  return focusName(focus) === focus.name ? `${focus.name} posts` : `posts labelled ${focusName(focus)}`;
}
