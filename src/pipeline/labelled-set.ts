import { quote, SenttwiError } from "../errors.js";
import { indexLabels, nameLabels, sortLabels } from "../labels.js";
import { argMax } from "../math/vector.js";
import { checkText } from "../text/check-text.js";
import { Document } from "../text/document.js";
import { findMentions } from "../text/spans/mentions.js";
import { labelShares, type TrainingExample } from "./example.js";
import { refuseTypos } from "./label-typos.js";

/** Gives what `make` gave the last time for this key, if it is still kept. */
export type Cache = <Value>(key: readonly unknown[], make: () => Value | Promise<Value>) => Promise<Value>;

export interface Posts {
  readonly documents: readonly Document[];
  /** Where many configurations are fitted on these posts, it keeps what they have in common. No result depends on it. */
  readonly cache?: Cache;
}

export async function cached<Value>(
  { cache }: Posts,
  key: readonly unknown[],
  make: () => Value | Promise<Value>,
): Promise<Value> {
  return cache ? cache(key, make) : make();
}

/** Analysed posts with their classes: what a classifier is fitted on. */
export interface LabelledSet extends Posts {
  /** Each post's index into `labelNames`. */
  readonly labels: Int32Array;
  readonly labelNames: readonly string[];
  /** Where examples came with scores: a distribution over the classes for each post. `labels` has its largest. */
  readonly scores?: Float32Array;
}

/** Analyses examples. Without `labelNames`, the labels are those of the examples. */
export function labelledSet(examples: readonly TrainingExample[], labelNames?: readonly string[]): LabelledSet {
  const shares = examples.map(labelShares);
  const spellings = shares.flatMap((own) => own.map(([spelling]) => spelling));
  const names = labelNames ?? sortLabels(nameLabels(spellings).values());
  const documents = examples.map(({ text, target }) => {
    const mentions = target === undefined ? [] : findMentions(checkText(text), target);
    return new Document(checkText(text), mentions.length > 0 ? mentions : undefined);
  });
  const classes = indexLabels(spellings, names);
  if (classes.length === examples.length) {
    const set = { documents, labels: classes, labelNames: names };
    if (!labelNames) refuseTypos(names, classCounts(set));
    return set;
  }
  const scores = new Float32Array(examples.length * names.length);
  let next = 0;
  const labels = Int32Array.from(shares, (own, row) => {
    const rowScores = scoresAt(scores, row, names.length);
    for (const [, share] of own) rowScores[classes[next++]] += share;
    return argMax(rowScores);
  });
  return { documents, labels, labelNames: names, scores };
}

/** One row of a table of scores, as a view. */
export function scoresAt(scores: Float32Array, row: number, classCount: number): Float32Array {
  return scores.subarray(row * classCount, (row + 1) * classCount);
}

/** A set's scores; for one without any, 1 for each post's label. */
export function scoresOf({ labels, labelNames: { length }, scores }: LabelledSet): Float32Array {
  return (
    scores ??
    new Float32Array(labels.length * length).map((_, cell) =>
      Number(cell % length === labels[Math.floor(cell / length)]),
    )
  );
}

/** The posts of `first` and then those of `second`, with their labels and scores. */
export function concatenate(first: LabelledSet, second: LabelledSet): LabelledSet {
  const { labelNames } = first;
  return {
    documents: [...first.documents, ...second.documents],
    labels: Int32Array.from([...first.labels, ...second.labels]),
    labelNames,
    scores: (first.scores ?? second.scores) && Float32Array.from([...scoresOf(first), ...scoresOf(second)]),
  };
}

export function subset({ documents, labels, labelNames, scores }: LabelledSet, rows: Int32Array): LabelledSet {
  return {
    documents: Array.from(rows, (row) => documents[row]),
    labels: rows.map((row) => labels[row]),
    labelNames,
    scores: scores && Float32Array.from([...rows].flatMap((row) => [...scoresAt(scores, row, labelNames.length)])),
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
export function requireRows(
  set: LabelledSet,
  needed: number,
  purpose: string,
  counts: ArrayLike<number> = classCounts(set),
): void {
  const { labelNames } = set;
  if (labelNames.length < 2) {
    const found =
      labelNames.length === 0 ? "There are no labelled posts" : `Every post is labelled ${quote(labelNames[0])}`;
    throw new SenttwiError(`${found}. ${purpose} needs at least 2 labels, with at least ${needed} posts of each.`);
  }
  const rare = Array.from(counts).findIndex((count) => count < needed);
  if (rare >= 0) {
    throw new SenttwiError(
      `The label ${quote(labelNames[rare])} has ${counts[rare]} ${counts[rare] === 1 ? "post" : "posts"}. ` +
        `${purpose} needs at least ${needed} of each label.\nAdd posts with this label, or merge it into another.`,
    );
  }
}
