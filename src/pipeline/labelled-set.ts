import { quote, SenttwiError } from "../errors.js";
import { indexLabels, nameLabels, sortLabels } from "../labels.js";
import { checkText } from "../model/check-text.js";
import { Document } from "../text/document.js";

/** A post with its true label. */
export interface Example {
  readonly text: string;
  readonly label: string | number;
}

/** Analysed posts with their classes: what a classifier is fitted on. */
export interface LabelledSet {
  readonly documents: readonly Document[];
  /** Each post's index into `labelNames`. */
  readonly labels: Int32Array;
  readonly labelNames: readonly string[];
  /** A weight for each post, where they do not all count the same. */
  readonly weights?: Float64Array;
  /** The corpus of each post, where there are several; 0 is the user's. */
  readonly sources?: Int32Array;
}

/** The label of each example as a string; an error that names the first example without one. */
export function labelSpellings(examples: readonly Example[]): string[] {
  return examples.map((example, index) => {
    const label: unknown = example?.label;
    if (["string", "number", "boolean"].includes(typeof label) && String(label).trim() !== "") return String(label);
    throw new SenttwiError(`Example ${index + 1} has no label. Each example is { text, label }.`);
  });
}

/** Analyses examples. Without `labelNames`, the labels are those of the examples. */
export function labelledSet(examples: readonly Example[], labelNames?: readonly string[]): LabelledSet {
  const spellings = labelSpellings(examples);
  const names = labelNames ?? sortLabels(nameLabels(spellings).values());
  const documents = examples.map(({ text }) => new Document(checkText(text)));
  return { documents, labels: indexLabels(spellings, names), labelNames: names };
}

export function subset(
  { documents, labels, labelNames, weights, sources }: LabelledSet,
  rows: Int32Array,
): LabelledSet {
  return {
    documents: Array.from(rows, (row) => documents[row]),
    labels: rows.map((row) => labels[row]),
    labelNames,
    weights: weights && Float64Array.from(rows, (row) => weights[row]),
    sources: sources && rows.map((row) => sources[row]),
  };
}

/** What makes two posts copies of each other: the same words, whatever their case, spacing and links. */
export function copyKey({ tokens }: Document): string {
  return tokens.map(({ kind, form }) => (kind === "url" ? "<url>" : form)).join(" ");
}

/** For each post, the index of its first copy: the groups that a split must keep together. */
export function copyGroups(documents: readonly Document[]): Int32Array {
  const firsts = new Map<string, number>();
  return Int32Array.from(documents, (document, row) => {
    const key = copyKey(document);
    if (!firsts.has(key)) firsts.set(key, row);
    return firsts.get(key) as number;
  });
}

export function classCounts({ labels, labelNames }: LabelledSet): Int32Array {
  const counts = new Int32Array(labelNames.length);
  for (const label of labels) counts[label]++;
  return counts;
}

/** Refuses a set with fewer than two labels, or with fewer than `needed` posts of one. `purpose` is what needs them. */
export function requireRows(set: LabelledSet, needed: number, purpose: string): void {
  const { labelNames } = set;
  if (labelNames.length < 2) {
    const found =
      labelNames.length === 0 ? "There are no labelled posts" : `Every post is labelled ${quote(labelNames[0])}`;
    throw new SenttwiError(`${found}. ${purpose} needs at least 2 labels, with at least ${needed} posts of each.`);
  }
  const counts = classCounts(set);
  const rare = counts.findIndex((count) => count < needed);
  if (rare >= 0) {
    throw new SenttwiError(
      `The label ${quote(labelNames[rare])} has ${counts[rare]} ${counts[rare] === 1 ? "post" : "posts"}. ` +
        `${purpose} needs at least ${needed} of each label.\nAdd posts with this label, or merge it into another.`,
    );
  }
}
