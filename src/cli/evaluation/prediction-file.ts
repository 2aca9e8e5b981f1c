import { SenttwiError } from "../../errors.js";
import type { Row } from "../../experiments/match-predictions.js";
import { canBeReadAgain } from "../../io/bytes/bytes.js";
import { fieldOf, plainName, resultColumn } from "../../io/columns/columns.js";
import { isTextName } from "../../io/columns/names.js";
import type { ReadOptions } from "../../io/format.js";
import { cellText, isObject, type Layout, type Post, placeOf } from "../../io/post.js";
import { readBatches } from "../../io/read.js";
import { oncePer } from "../../text/remembered.js";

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

type RowReader = (post: Post) => PredictedRow;

/** Reads what `classify` or another tool wrote. `options` are the gold file's. */
export async function* predictionBatches(
  path: string,
  options: PredictionOptions,
): AsyncGenerator<PredictedRow[], void> {
  const { predictionColumn, encoding } = options;
  // A post has a text and a label. A prediction may lack the first, and have another name for the second.
  const ways: [ReadOptions, (first: readonly Post[]) => RowReader | undefined][] = [
    [
      { labels: "predicted", labelColumn: predictionColumn },
      () => (post) => withLabel(post, predictionColumn ? undefined : predictionName(post.layout)),
    ],
    [{ textColumn: "1", header: true, encoding }, ([first]) => namedRows(first, options)],
    [{ textColumn: "1", header: false, encoding }, (first) => (predictionColumn ? undefined : bareRows(first))],
  ];
  let fault: SenttwiError | undefined;
  for (const [chosen, readerFor] of ways) {
    let read: RowReader | undefined;
    try {
      for await (const posts of readBatches([path], { ...chosen, times: false }, new Map())) {
        if (!(read ??= readerFor(posts))) break;
        yield posts.map(read);
      }
      if (read || !fault) return;
    } catch (error) {
      if (read || !(error instanceof SenttwiError) || !(await canBeReadAgain(path))) throw error;
      fault ??= error;
    }
  }
  throw fault as SenttwiError;
}

/** The one column whose name fits. */
function onlyName(layout: Layout, pattern: RegExp): string | undefined {
  const names = layout.columns.filter((name) => pattern.test(plainName(name)));
  return names.length === 1 ? names[0] : undefined;
}

/** Predictions often stand beside the gold labels, which must not be scored in their place. */
const predictionName = oncePer(
  (layout: Layout): string | undefined =>
    layout.columns[resultColumn(layout.columns)] ??
    onlyName(layout, /(^|_)pred(icted|ictions?|s)?(_(label|sentiment|class))?$/),
);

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

function namedRows(first: Post, options: PredictionOptions): RowReader | undefined {
  const { layout } = first;
  // The reader numbers the columns of a table that has no header.
  if (layout.columns[0] === "1") return undefined;
  const present = (name: string | undefined): string | undefined =>
    name !== undefined && fieldOf(first, name) !== undefined ? name : undefined;
  const labelName = present(
    options.predictionColumn ?? predictionName(layout) ?? onlyName(layout, /^(label|sentiment)$/),
  );
  if (labelName === undefined) return undefined;
  const idName = present(options.idColumn) ?? onlyName(layout, /^id$/) ?? onlyName(layout, /_id$/);
  const textName = present(options.textColumn) ?? layout.columns.find(isTextName);
  return (post) => ({
    ...withLabel(post, labelName),
    id: idName && fieldOf(post, idName)?.trim(),
    text: textName && fieldOf(post, textName),
  });
}

/** Without a header: a label a line, or an id and a label, as SemEval takes them. */
function bareRows(posts: readonly Post[]): RowReader | undefined {
  const width = posts.reduce((most, { values }) => Math.max(most, values.findLastIndex(cellText) + 1), 0);
  if (width !== 1 && width !== 2) return undefined;
  return (post) => {
    const [label, id] = post.values
      .slice(0, width)
      .map((value) => cellText(value).trim())
      .reverse();
    return { id, label: label || undefined, place: rowOf(post).place };
  };
}
