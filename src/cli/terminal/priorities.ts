import { quote } from "../../errors.js";
import type { ClassChange, Priorities } from "../../model/model-file.js";
import { percent, table } from "./terminal.js";

/** What prioritizing gained in recall, and what it cost in precision. */
export function describePriorities({ classes, recall, smoothed }: Priorities): string {
  const rows = classes.map(({ label, prioritized, support, before, after }) => [
    prioritized ? `${label} *` : label,
    String(support),
    ...[before.recall, after.recall, before.precision, after.precision].map(percent),
  ]);
  return [
    "On held-out posts, before and after prioritizing (*), in percent:",
    table([["label", "posts", "recall before", "after", "precision before", "after"], ...rows]),
    ...classes.filter(({ prioritized }) => prioritized).flatMap((change) => remarks(change, recall)),
    ...(smoothed ? ["The learner's scores were too coarse to scale, so a logistic regression's are mixed in."] : []),
  ].join("\n");
}

function remarks({ label, support, before, after }: ClassChange, aim: number | undefined): string[] {
  const lines = [];
  if (aim !== undefined && before.recall > aim) {
    lines.push(`${quote(label)} was above the recall of ${percent(aim)} already, and is not lowered to it.`);
  } else if (aim !== undefined && after.recall < aim - 0.01 - 1 / support) {
    lines.push(
      `${quote(label)} falls short of the recall of ${percent(aim)}: the prioritized labels take posts from each other. Prioritize fewer.`,
    );
  }
  // Half of a 95% interval, after Agresti and Coull.
  const share = (after.recall * support + 2) / (support + 4);
  const margin = 2 * Math.sqrt((share * (1 - share)) / (support + 4));
  if (margin > 0.05) {
    lines.push(
      `With ${support} held-out posts of ${quote(label)}, its recall on new posts may differ by ${Math.round(100 * margin)} points.`,
    );
  }
  return lines;
}
