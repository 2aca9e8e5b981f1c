import type { Row } from "../../experiments/match-predictions.js";
import { isRegularFile } from "../../io/bytes/bytes.js";
import { fieldOf, plainName, resultColumn } from "../../io/columns/columns.js";
import { isTextName } from "../../io/columns/names.js";
import type { ReadOptions } from "../../io/format.js";
import { cellText, isObject, type Post, placeOf } from "../../io/post.js";
import { readAllPosts } from "../../io/read.js";

export interface PredictionOptions extends ReadOptions {
  readonly predictionColumn?: string;
}

export interface PredictedRow extends Row {
  /** The label's score. */
  readonly confidence?: number;
}

export const rowOf = ({ id, text, label, layout, place }: Post): Row => ({
  id: layout.id >= 0 ? id : undefined,
  text,
  label,
  place: placeOf(layout, place),
});

/** Reads what `classify` or another tool wrote. `options` are the gold file's. */
export async function readPredictions(path: string, options: PredictionOptions): Promise<PredictedRow[]> {
  const { predictionColumn, encoding } = options;
  const read = (chosen: ReadOptions): Promise<Post[]> => readAllPosts(path, { ...chosen, times: false });
  try {
    const posts = await read({ labels: "predicted", labelColumn: predictionColumn });
    return posts.map((post) => withLabel(post, predictionColumn ? undefined : predictionName(post)));
  } catch (error) {
    // A post has a text and a label. A prediction may lack the first, and have another name for the second.
    if (path === "-" || !(await isRegularFile(path))) throw error;
    const readTable = (header: boolean): Promise<Post[]> => read({ textColumn: "1", header, encoding }).catch(() => []);
    const rows =
      namedRows(await readTable(true), options) ?? (predictionColumn ? undefined : bareRows(await readTable(false)));
    if (rows) return rows;
    throw error;
  }
}

/** The one column whose name fits. */
function onlyName({ layout }: Post, pattern: RegExp): string | undefined {
  const names = layout.columns.filter((name) => pattern.test(plainName(name)));
  return names.length === 1 ? names[0] : undefined;
}

/** Predictions often stand beside the gold labels, which must not be scored in their place. */
function predictionName(post: Post): string | undefined {
  const { columns } = post.layout;
  return columns[resultColumn(columns)] ?? onlyName(post, /(^|_)pred(icted|ictions?|s)?(_(label|sentiment|class))?$/);
}

function withLabel(post: Post, column: string | undefined): PredictedRow {
  const { layout, values } = post;
  const given = column === undefined ? post.label : fieldOf(post, column)?.trim() || undefined;
  // `classify` leaves the cells of a rejected post empty, where its JSON says "neutral".
  const label = given ?? (fieldOf(post, "p_neutral") === "" ? "neutral" : undefined);
  const scores = values[layout.columns.indexOf("scores")];
  const cell = isObject(scores) ? scores[label ?? ""] : values[layout.columns.lastIndexOf(`p_${label}`)];
  const score = Number.parseFloat(cellText(cell));
  return { ...rowOf(post), label, confidence: score >= 0 && score <= 1 ? score : undefined };
}

function namedRows(posts: readonly Post[], options: PredictionOptions): PredictedRow[] | undefined {
  const [first] = posts;
  // The reader numbers the columns of a table that has no header.
  if (first === undefined || first.layout.columns[0] === "1") return undefined;
  const present = (name: string | undefined): string | undefined =>
    name !== undefined && fieldOf(first, name) !== undefined ? name : undefined;
  const labelName = present(
    options.predictionColumn ?? predictionName(first) ?? onlyName(first, /^(label|sentiment)$/),
  );
  if (labelName === undefined) return undefined;
  const idName = present(options.idColumn) ?? onlyName(first, /^id$/) ?? onlyName(first, /_id$/);
  const textName = present(options.textColumn) ?? first.layout.columns.find(isTextName);
  return posts.map((post) => ({
    ...withLabel(post, labelName),
    id: idName && fieldOf(post, idName)?.trim(),
    text: textName && fieldOf(post, textName),
  }));
}

/** Without a header: a label a line, or an id and a label, as SemEval takes them. */
function bareRows(posts: readonly Post[]): PredictedRow[] | undefined {
  const width = posts.reduce((most, { values }) => Math.max(most, values.findLastIndex(cellText) + 1), 0);
  if (width !== 1 && width !== 2) return undefined;
  return posts.map((post) => {
    const [label, id] = post.values
      .slice(0, width)
      .map((value) => cellText(value).trim())
      .reverse();
    return { id, label: label || undefined, place: rowOf(post).place };
  });
}
