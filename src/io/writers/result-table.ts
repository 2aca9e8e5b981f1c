import { SenttwiError } from "../../errors.js";
import { limits } from "../../limits.js";
import { distinctNames } from "../columns/columns.js";
import { tooManyColumns } from "../csv/cells.js";
import type { Layout, Post } from "../post.js";
import { type InputColumns, mainTokens, type OutputPlan, type Result } from "./writer.js";

const roles = ["id", "text", "time"] as const;

/** Columns with those of one more layout. The texts of all files share one column, as do the ids and the times. */
export function withLayout(known: InputColumns, layout: Layout): InputColumns {
  const all = { ...known, columns: [...known.columns] };
  for (const [column, target] of targetsOf(layout, known).entries()) {
    const index = target >= 0 ? target : all.columns.push(layout.columns[column]) - 1;
    for (const role of roles) if (layout[role] === column && all[role] < 0) all[role] = index;
  }
  if (all.columns.length > limits.columns) throw new SenttwiError(`${layout.file}: ${tooManyColumns}`);
  return all;
}

/** For each column of a layout, its place among the known columns; -1 if it has none. */
function targetsOf(layout: Layout, known: InputColumns): number[] {
  const shared = roles.filter((role) => layout[role] >= 0 && known[role] >= 0);
  const free = new Map<string, number[]>();
  for (const [index, name] of known.columns.entries()) {
    if (!shared.some((role) => known[role] === index)) free.set(name, [...(free.get(name) ?? []), index]);
  }
  return layout.columns.map((name, column) => {
    const role = shared.find((candidate) => layout[candidate] === column);
    return role ? known[role] : (free.get(name)?.shift() ?? -1);
  });
}

/** The input's columns, then the results'. One of those whose name is taken gets a number. */
export function headerOf({ columns, labels, hasScore, isExplained }: OutputPlan): string[] {
  const added = [
    "sentiment",
    ...(hasScore ? ["sentiment_score"] : []),
    ...labels.map((label) => `p_${label}`),
    ...(isExplained ? ["sentiment_words"] : []),
  ];
  return [...columns, ...distinctNames([...columns, ...added]).slice(columns.length)];
}

/** Gives a post's cells under `headerOf`. */
export function rowMaker(plan: OutputPlan): (post: Post, result: Result, count: (kind: string) => void) => unknown[] {
  let last: Layout | undefined;
  let targets: number[] = [];
  const blank: unknown[] = plan.columns.map(() => "");
  return ({ id, layout, values }, result, count) => {
    if (layout !== last) [last, targets] = [layout, targetsOf(layout, plan)];
    const row = blank.slice();
    if (plan.id >= 0 && layout.id < 0) row[plan.id] = id;
    for (let column = 0; column < targets.length; column++) {
      if (targets[column] >= 0) row[targets[column]] = values[column];
      else count("Fields that came after the header was written, left out (a file or --to jsonl keeps them)");
    }
    row.push(result.label);
    if (plan.hasScore) row.push(result.score);
    for (const label of plan.labels) row.push(result.scores[label]);
    if (plan.isExplained) row.push(mainTokens(result));
    return row;
  };
}
