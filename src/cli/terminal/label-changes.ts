import { quoteAll } from "../../errors.js";

interface Labelled {
  readonly labels: readonly string[];
  /** The posts of each label. */
  readonly counts?: readonly number[];
}

/** What became of the labels of the model `name` in one that continues from it; nothing if they are as they were. */
export function describeLabelChanges(name: string, old: readonly string[], { labels, counts }: Labelled): string[] {
  const dropped = old.filter((label) => !labels.includes(label));
  const added = labels.filter((label) => !old.includes(label));
  const untaught = old.filter((label) => counts?.[labels.indexOf(label)] === 0);
  const advice = "If you renamed labels, give the posts the old names, or train on all your posts without --model.";
  if (dropped.length > 0) {
    return [
      `${name} has the labels ${quoteAll(dropped)}, and no post does. The new model drops them, ` +
        `and has only ${quoteAll(labels)}.`,
      advice,
    ];
  }
  if (added.length === 0 || untaught.length === 0) return [];
  return [
    `The new model adds ${quoteAll(added)}. It keeps ${quoteAll(untaught)} of ${name}, which no post has.`,
    advice,
  ];
}
