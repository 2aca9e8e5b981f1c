import { quote, SenttwiError } from "../errors.js";
import { lastingText } from "../io/columns/lasting.js";
import { groupBy } from "./fitting/schedule.js";

/** A row of a gold file or of a file of predictions. */
export interface Row {
  /** Absent where the file has none. */
  readonly id?: string;
  readonly text?: string;
  readonly label?: string;
  /** Its file and line, for a message. */
  readonly place: string;
}

const plainText = ({ text = "" }: Row): string => lastingText(text);

/** A data frame with a gap in it writes the id 7 as 7.0. */
const plainId = ({ id = "" }: Row): string => id.replace(/^(\d+)\.0$/, "$1");

const keys = {
  both: (row: Row): string => JSON.stringify([plainId(row), plainText(row)]),
  text: plainText,
  id: plainId,
};

const allAlike = <Item>(items: readonly Item[], of: (item: Item) => unknown): boolean =>
  items.every((item) => of(item) === of(items[0]));

/**
 * The prediction of each gold row that has a label, in the order of those rows. Rows are matched by id and text, or by
 * whichever the files share, or else by position. A match that is in doubt is refused. `file` names the predictions.
 */
export function matchPredictions<Predicted extends Row>(
  gold: readonly Row[],
  predictions: readonly Predicted[],
  file: string,
): Predicted[] {
  const [haveIds, haveTexts] = (["id", "text"] as const).map((field) =>
    [gold, predictions].every(
      (rows) => rows.every((row) => row[field] !== undefined) && rows.some((row) => row[field]),
    ),
  );
  const labelled = gold.filter(({ label }) => label !== undefined);
  if (!haveIds && !haveTexts) {
    const ordered = byRowNumber(predictions);
    if (predictions.length === labelled.length) return ordered;
    if (predictions.length === gold.length) return ordered.filter((_, row) => gold[row].label !== undefined);
    throw new SenttwiError(
      `${file} has ${predictions.length} predictions for ${gold.length} posts, and no ids or texts to match them by.\n` +
        "Give one prediction for each post, in the same order.",
    );
  }
  const attempts = [haveIds && haveTexts && keys.both, haveTexts && keys.text, haveIds && keys.id];
  const faults: Fault[] = [];
  for (const keyOf of attempts.filter((attempt) => attempt !== false)) {
    const matches = matchByKey(gold, predictions, keyOf);
    if (!Array.isArray(matches)) {
      faults.push(matches);
      continue;
    }
    // Two files of different posts can well have the same ids, such as 1, 2, 3.
    const agreeing = matches.filter((match, row) => !haveTexts || plainText(match) === plainText(labelled[row]));
    if (2 * agreeing.length > matches.length) return matches;
  }
  const [{ row, count, cause }] = faults.toSorted((a, b) => a.count - b.count);
  const post = haveIds ? `the id ${quote(row.id ?? "")}` : quote(row.text ?? "");
  throw new SenttwiError(
    cause === "missing"
      ? `${row.place}: ${file} has no prediction for this post (${post})` +
          `${count > 1 ? `, nor for ${count - 1} more` : ""}.\nMake the predictions from the same file.`
      : `${row.place}: ${post} repeats, and it is not clear which prediction in ${file} is whose.\n` +
          "Give one prediction for each post, in the same order.",
  );
}

/**
 * Whether a prediction is plainly that of a row, with the same id and text wherever both have one. Where they share
 * neither, it can only go by its `position`, from 0, and must not be numbered otherwise.
 */
export function areInStep(row: Row, prediction: Row, position: number): boolean {
  const haveIds = row.id !== undefined && prediction.id !== undefined;
  const haveTexts = row.text !== undefined && prediction.text !== undefined;
  if (!haveIds && !haveTexts)
    return prediction.id === undefined || [position, position + 1].includes(Number(prediction.id));
  const agree = (field: "id" | "text"): boolean =>
    row[field] === prediction[field] || keys[field](row) === keys[field](prediction);
  return (!haveIds || agree("id")) && (!haveTexts || agree("text"));
}

/** In the order of their ids, if those are row numbers from 0 or 1, and else as they are. */
function byRowNumber<Predicted extends Row>(predictions: readonly Predicted[]): Predicted[] {
  const sorted = predictions.toSorted((a, b) => Number(a.id) - Number(b.id));
  const areRowNumbers = [0, 1].some((first) => sorted.every(({ id }, row) => id === String(first + row)));
  return areRowNumbers ? sorted : [...predictions];
}

/** The first of `count` gold rows that found no prediction of their own. */
interface Fault {
  readonly row: Row;
  readonly count: number;
  readonly cause: "missing" | "unclear";
}

function matchByKey<Predicted extends Row>(
  gold: readonly Row[],
  predictions: readonly Predicted[],
  keyOf: (row: Row) => string,
): Predicted[] | Fault {
  const labelled = gold.filter(({ label }) => label !== undefined);
  for (const rows of [labelled, gold]) {
    if (rows.length === predictions.length && rows.every((row, index) => keyOf(row) === keyOf(predictions[index]))) {
      return predictions.filter((_, index) => rows[index].label !== undefined);
    }
  }
  const byKey = new Map(groupBy(predictions, keyOf).map((group) => [keyOf(group[0]), group]));
  const missing = labelled.filter((row) => !byKey.has(keyOf(row)));
  if (missing.length > 0) return { row: missing[0], count: missing.length, cause: "missing" };
  const matches = new Map<Row, Predicted>();
  for (const rows of groupBy(gold, keyOf).filter((group) => group.some(({ label }) => label !== undefined))) {
    const found = byKey.get(keyOf(rows[0])) as Predicted[];
    // Out of order, the rows of one key can be paired only where every pairing gives the same measures.
    const agree = allAlike(found, ({ label }) => label);
    const isClear =
      found.length === rows.length ? agree || allAlike(rows, ({ label }) => label) : agree && allAlike(rows, plainText);
    if (!isClear) return { row: rows[0], count: 1, cause: "unclear" };
    for (const [index, row] of rows.entries()) matches.set(row, found[index] ?? found[0]);
  }
  return labelled.map((row) => matches.get(row) as Predicted);
}
