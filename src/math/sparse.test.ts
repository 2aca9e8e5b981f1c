import fc from "fast-check";
import { expect, test } from "vitest";
import { rowOf, SparseBuilder, selectRows, sparseFromRows } from "./sparse.js";
import { transpose } from "./transpose.js";
import { range } from "./vector.js";

const tables = fc.integer({ min: 1, max: 30 }).chain((width) =>
  fc.array(fc.array(fc.constantFrom(0, 0, 1, -2.5), { minLength: width, maxLength: width }), {
    minLength: 1,
    maxLength: 40,
    size: "max",
  }),
);

function dense(matrix) {
  return Array.from(range(matrix.rowCount), (row) => {
    const { indices, values } = rowOf(matrix, row);
    return Array.from(range(matrix.columnCount), (column) => values[indices.indexOf(column)] ?? 0);
  });
}

test("a matrix, its chosen rows and its transpose hold what the table holds", () => {
  fc.assert(
    fc.property(tables, fc.array(fc.nat()), (table, picks) => {
      const matrix = sparseFromRows(table);
      const rows = picks.map((pick) => pick % table.length);
      expect(matrix.values).not.toContain(0);
      expect(dense(matrix)).toEqual(table);
      expect(dense(selectRows(matrix, rows))).toEqual(rows.map((row) => table[row]));
      expect(dense(transpose(matrix))).toEqual(table[0].map((_, column) => table.map((row) => row[column])));
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("a row that is taken from a builder is not in its matrix", () => {
  const builder = new SparseBuilder();
  builder.add(0, 1);
  builder.endRow();
  builder.add(1, 2);
  expect(builder.takeRow()).toEqual({ indices: Int32Array.of(1), values: Float32Array.of(2) });
  builder.endRow();
  expect(dense(builder.build(2))).toEqual([
    [1, 0],
    [0, 0],
  ]);
});
