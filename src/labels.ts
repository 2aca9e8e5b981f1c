import { quote, quoteAll, SenttwiError } from "./errors.js";
import { limits } from "./limits.js";

export const polarityLabels = ["negative", "neutral", "positive"] as const;

/** Whether labels are exactly the three polarities, in their order. */
export function arePolarityLabels(labels: readonly string[]): boolean {
  return labels.length === polarityLabels.length && labels.every((label, index) => label === polarityLabels[index]);
}

const polarityWords = new Map([
  ...["negative", "neg"].map((word) => [word, "negative"] as const),
  ...["neutral", "neu", "neut", "neutr"].map((word) => [word, "neutral"] as const),
  ...["positive", "pos"].map((word) => [word, "positive"] as const),
]);

/** Words for the points of a scale, with each one's place on it. */
const scaleWords = new Map<string, number>([
  ...["very", "extremely", "strongly", "highly"].flatMap((degree) => [
    [`${degree} negative`, -2] as const,
    [`${degree} positive`, 2] as const,
  ]),
  ...polarityLabels.map((label, index) => [label, index - 1] as const),
]);

const isNumber = (label: string): boolean => /^[+-]?\d{1,9}(\.\d+)?$/.test(label);

/** A rating such as "4 stars" as its number. Any other label stays as it is. */
export const withoutStars = (label: string): string => label.replace(/^(\d+(?:\.\d+)?)[ _-]?stars?$/i, "$1");

/**
 * A label without what a spelling adds: case, spaces around it, a plus sign, a trailing ".0". Other zeros count, since
 * "007" and "1.10" may be codes beside "7" and "1.1".
 */
function essence(label: string): string {
  const bare = label.trim().replaceAll("\u2212", "-").normalize("NFKC").toLowerCase();
  if (isNumber(bare)) return bare.replace(/^\+|\.0+$/g, "").replace(/^-0$/, "0");
  return polarityWords.get(bare.replace(/[.!]$/, "")) ?? bare;
}

/**
 * Maps each spelling of a label to one name. The whole set decides what a number means: -1, 0 and 1 are polarities,
 * but not beside a 2, and 0 and 1 alone could be anything. A name in `known`, such as a model's label, wins.
 */
export function nameLabels(spellings: Iterable<string>, known: readonly string[] = []): Map<string, string> {
  const distinct = [...new Set(spellings)];
  const essences = new Set([...known, ...distinct].map(essence));
  if (essences.size > limits.labels) {
    throw new SenttwiError(
      `There are ${essences.size} different labels, past the limit of ${limits.labels}.\n` +
        "Is it the right column? Choose another with --label-column.",
    );
  }
  const numbers = [...essences].filter(isNumber);
  const arePolarities =
    numbers.every((number) => ["-1", "0", "1"].includes(number)) &&
    (essences.has("-1") || polarityLabels.some((label) => essences.has(label)));
  if (arePolarities && essences.has("0") && essences.has("1") && !essences.has("-1") && known.length > 0) {
    if (!distinct.some((spelling) => polarityWords.has(essence(spelling)))) {
      throw new SenttwiError(
        'The labels are only 0 and 1, so 0 could mean "negative" or "neutral".\nWrite them as words, or as -1, 0 and 1.',
      );
    }
  }
  const keyOf = (label: string): string => {
    const key = essence(label);
    return arePolarities && isNumber(key) ? polarityLabels[Number(key) + 1] : withoutStars(key);
  };
  const names = new Map(known.map((label) => [keyOf(label), label]));
  for (const spelling of distinct) {
    const key = keyOf(spelling);
    if (!names.has(key)) names.set(key, isNumber(essence(spelling)) || polarityWords.has(key) ? key : spelling.trim());
  }
  return new Map(distinct.map((spelling) => [spelling, names.get(keyOf(spelling)) ?? spelling]));
}

/** The index of each spelling among `labels`; an error that lists them if one is not there. */
export function indexLabels(spellings: readonly string[], labels: readonly string[]): Int32Array {
  const names = nameLabels(spellings, labels);
  const indices = new Map(labels.map((label, index) => [label, index]));
  return Int32Array.from(spellings, (spelling) => {
    const index = indices.get(names.get(spelling) ?? spelling);
    if (index !== undefined) return index;
    throw new SenttwiError(`The label ${quote(spelling)} is unknown. The labels are ${quoteAll(labels)}.`);
  });
}

/** Each label's place on a scale, if all are different numbers or ratings in stars, or all are words of polarity. */
export function labelValues(labels: readonly string[]): number[] | undefined {
  const bare = labels.map(withoutStars);
  if (bare.every(isNumber)) return new Set(bare.map(Number)).size === bare.length ? bare.map(Number) : undefined;
  const values = labels.map((label) => scaleWords.get(essence(label).replace(/[_-]/g, " ")));
  return values.every((value) => value !== undefined) ? values : undefined;
}

/** Labels in a model's order: along their scale if they have one, and else by spelling. */
export function sortLabels(labels: Iterable<string>): string[] {
  const sorted = [...new Set(labels)].toSorted();
  const values = labelValues(sorted);
  return values ? sorted.toSorted((a, b) => values[sorted.indexOf(a)] - values[sorted.indexOf(b)]) : sorted;
}

/** A model's labels with those that new posts add; nothing if the posts have none of the model's, as for another task. */
export function continuedLabels(spellings: readonly string[], known: readonly string[]): string[] | undefined {
  const distinct = [...new Set(spellings)];
  // Beside a model's scale of -2 to 2, posts with -1 and 1 are on that scale, and not polarities.
  const areNumbers = [...known, ...distinct].map(essence).every(isNumber);
  const own = [...new Set(areNumbers ? distinct.map(essence) : nameLabels(distinct).values())];
  const essences = new Set(known.map(essence));
  const added = own.filter((label) => !essences.has(essence(label)));
  return added.length < own.length ? sortLabels([...known, ...added]) : undefined;
}

/** Each label's position from -1 to 1, if the labels have an order. */
export function labelPositions(labels: readonly string[]): Float64Array | undefined {
  const values = labelValues(labels);
  if (values === undefined) return undefined;
  const [low, high] = [Math.min(...values), Math.max(...values)];
  // Words carry their own zero: of "neutral" and "positive", the first is not -1.
  if (!labels.map(withoutStars).every(isNumber))
    return Float64Array.from(values, (value) => value / Math.max(-low, high, 1));
  return Float64Array.from(values, (value) => (2 * (value - low)) / (high - low || 1) - 1);
}

/** The label of an empty text: the middle of a scale, or "neutral"; -1 if there is neither. */
export function neutralIndex(labels: readonly string[]): number {
  const middle = labelPositions(labels)?.indexOf(0) ?? -1;
  return middle >= 0 ? middle : labels.indexOf("neutral");
}
