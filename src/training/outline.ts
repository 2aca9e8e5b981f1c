import type { SparseRow } from "../math/sparse.js";
import { range } from "../math/vector.js";
import { allExtractors } from "../pipeline/apply.js";
import type { FittedFeatures } from "../pipeline/classifier.js";

/** The columns of an outline. The work of choosing grows with its square. */
export const outlineWidth = 384;
/** The length of an outline's terms, and its constant, which stands for a learner's bias. */
const [termLength, constant] = [1, 0.7];

/**
 * Gives a function that cuts a post's features down to those whose weights a few hundred labels can settle: the base
 * model's scores and topics, and the terms that weigh most in `rows`.
 */
export function outliner({ parts }: FittedFeatures, rows: readonly SparseRow[]): (row: SparseRow) => SparseRow {
  const kinds = parts.flatMap(({ type, fitted }) =>
    allExtractors[type].columns(fitted).map((name) => (type === "pretrained" ? name.split(" ")[0] : "term")),
  );
  const squares = new Float64Array(kinds.length);
  for (const { indices, values } of rows)
    for (let entry = 0; entry < indices.length; entry++) squares[indices[entry]] += values[entry] ** 2;
  const columnsOf = (kind: string): Int32Array => range(kinds.length).filter((column) => kinds[column] === kind);
  const kept = [
    ...columnsOf("scores"),
    ...columnsOf("topics"),
    ...columnsOf("term").sort((a, b) => squares[b] - squares[a]),
  ];
  const places = new Map(kept.slice(0, outlineWidth - 1).map((column, at) => [column, at + 1]));

  return ({ indices, values }) => {
    const entries = [...indices.keys()].filter((entry) => places.has(indices[entry]));
    const isTerm = (entry: number): boolean => kinds[indices[entry]] === "term";
    const length = Math.hypot(...entries.filter(isTerm).map((entry) => values[entry]));
    return {
      indices: Int32Array.of(0, ...entries.map((entry) => places.get(indices[entry]) as number)),
      values: Float32Array.of(
        constant,
        ...entries.map((entry) => values[entry] * (isTerm(entry) ? termLength / length : 1)),
      ),
    };
  };
}
