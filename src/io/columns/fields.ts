import { quote, quoteAll, SenttwiError } from "../../errors.js";
import { oncePer } from "../../text/remembered.js";
import { cellText, isObject, type Layout, type Post, placeOf } from "../post.js";
import { fieldOf, resultColumn, valueAt } from "./columns.js";

// What commands read from a post's record besides its text, id, time and label.

/** A field that every post must have, trimmed; it may be empty. `option` is what named it, as in "--target-column". */
export function requiredField(post: Post, name: string, option: string): string {
  const field = fieldOf(post, name);
  if (field !== undefined) return field.trim();
  throw new SenttwiError(
    `${placeOf(post.layout, post.place)}: there is no column ${quote(name)}. The columns are ${quoteAll(post.layout.columns)}.\n` +
      `Give ${option} one of these names, or a dotted path into JSON.`,
  );
}

/** Each label with its `p_<label>` column. Where `classify` has run twice, those of its last run. */
function scoreColumns({ columns }: Layout): [label: string, column: number][] {
  const result = resultColumn(columns);
  const found = [...columns.keys()].filter((column) => /^p_./i.test(columns[column]));
  const last = found.filter((column) => column > result);
  const nameOf = (column: number): string => {
    const plain = columns[column].replace(/_\d+$/, "");
    return (found.some((other) => other <= result && columns[other] === plain) ? plain : columns[column]).slice(2);
  };
  return (last.length > 0 ? last : found).map((column) => [nameOf(column), column]);
}

/**
 * Gives a post's score for each label, from its `scores` field or its `p_<label>` columns; undefined if they are
 * empty. Read the posts with `fields: ["scores"]`.
 */
export function scoresReader(): (post: Post) => Record<string, number> | undefined {
  const columnsIn = oncePer(scoreColumns);
  return (post) => {
    const { layout, values } = post;
    const columns = columnsIn(layout);
    const fault = (cause: string): Error =>
      new SenttwiError(
        `${placeOf(layout, post.place)}: ${cause}\n` +
          'Give a number for each label, in columns such as p_positive or in a field such as "scores": {"positive": 0.9}.',
      );
    const field = valueAt(layout.columns, values, "scores");
    if (field === undefined && columns.length === 0) throw fault("there are no scores.");
    if (columns.length === 0 && !isObject(field) && cellText(field) !== "") throw fault('"scores" is no JSON object.');
    const cells = isObject(field) ? Object.entries(field) : columns.map(([label, at]) => [label, values[at]] as const);
    if (cells.every(([, cell]) => cellText(cell).trim() === "")) return undefined;
    const scores = cells.map(([label, cell]) => {
      const text = cellText(cell).trim();
      const score = Number(text.replace(",", ".").replace(/\s*%$/, "e-2") || Number.NaN);
      if (!Number.isFinite(score)) throw fault(`the score of ${quote(label)} is ${quote(text)}, which is no number.`);
      return [label, score];
    });
    return Object.fromEntries(scores);
  };
}
