// `evaluate --out`: each post's prediction by the fit that did not see it.
import { refuseUnwritable, writeWhole } from "../../io/bytes/write-whole.js";
import { distinctNames } from "../../io/columns/columns.js";
import { spellTable, tableFormat } from "../../labelling/label-table.js";
import { refuseOverwritingInput } from "../input.js";
import { refuseLosingLabels } from "../keep-labels.js";
import type { GoldOptions, GoldPost } from "./gold.js";
import type { HeldOutRun } from "./held-out.js";

const formatOf = (out: string): ReturnType<typeof tableFormat> => tableFormat(out, ["csv", "tsv", "jsonl", "xlsx"]);

/** Fails before the fits where writing would fail after them, or would lose something. */
export async function checkOut(out: string, inputs: readonly (string | undefined)[]): Promise<void> {
  formatOf(out);
  refuseOverwritingInput(out, inputs);
  await Promise.all([refuseUnwritable(out), refuseLosingLabels(out)]);
}

/** A row for each post and seed. The prediction's columns have the names that `classify` gives them. */
export function writeOutOfFold(
  out: string,
  posts: readonly GoldPost[],
  runs: readonly HeldOutRun[],
  options: GoldOptions & { readonly seed: number },
): Promise<void> {
  const kept = (["keepTogether", "groupBy"] as const).filter(
    (key, at) => options[key] !== undefined && (at === 0 || options.groupBy !== options.keepTogether),
  );
  const own = ["id", "text", "label", "sentiment", ...runs[0].labels.map((label) => `p_${label}`), "fold", "seed"];
  const header = distinctNames([...own, ...kept.map((key) => options[key] as string)]);
  const rows = runs.flatMap((run, turn) =>
    run.rows.map(({ label, scores, fold }, row) => {
      const post = posts[row];
      const figures = [...Array.from(scores, (score) => Number(score.toPrecision(7))), fold + 1, options.seed + turn];
      return [post.id, post.text, post.label, label, ...figures, ...kept.map((key) => post[key] ?? "")];
    }),
  );
  return writeWhole(out, spellTable(header, rows, formatOf(out), "Predictions"));
}
