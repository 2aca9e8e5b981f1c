/** A matrix in compressed rows: row r holds the entries from `offsets[r]` up to `offsets[r + 1]`. */
export interface SparseMatrix {
  readonly rowCount: number;
  readonly columnCount: number;
  readonly offsets: Int32Array;
  readonly indices: Int32Array;
  readonly values: Float32Array;
}

/** One row's entries, in no particular order. */
export interface SparseRow {
  readonly indices: Int32Array;
  readonly values: Float32Array;
}

/** A matrix with every entry stored, row after row. */
export interface DenseMatrix {
  readonly rowCount: number;
  readonly columnCount: number;
  readonly values: Float32Array;
}

/** Collects entries row by row. */
export class SparseBuilder {
  #indices = new Int32Array(256);
  #values = new Float32Array(256);
  #length = 0;
  readonly #offsets = [0];

  add(column: number, value: number): void {
    if (this.#length === this.#indices.length) {
      const indices = new Int32Array(this.#length * 2);
      const values = new Float32Array(this.#length * 2);
      indices.set(this.#indices);
      values.set(this.#values);
      this.#indices = indices;
      this.#values = values;
    }
    this.#indices[this.#length] = column;
    this.#values[this.#length++] = value;
  }

  endRow(): void {
    this.#offsets.push(this.#length);
  }

  /** Hands over the open row and forgets it. The row is valid until the next `add`. */
  takeRow(): SparseRow {
    const start = this.#offsets[this.#offsets.length - 1];
    const end = this.#length;
    this.#length = start;
    return { indices: this.#indices.subarray(start, end), values: this.#values.subarray(start, end) };
  }

  build(columnCount: number): SparseMatrix {
    return {
      rowCount: this.#offsets.length - 1,
      columnCount,
      offsets: Int32Array.from(this.#offsets),
      indices: this.#indices.slice(0, this.#length),
      values: this.#values.slice(0, this.#length),
    };
  }
}

export function rowOf({ offsets, indices, values }: SparseMatrix, row: number): SparseRow {
  const [start, end] = [offsets[row], offsets[row + 1]];
  return { indices: indices.subarray(start, end), values: values.subarray(start, end) };
}

/** The given rows, in the given order; a row may repeat. */
export function selectRows(matrix: SparseMatrix, rows: ArrayLike<number>): SparseMatrix {
  const builder = new SparseBuilder();
  for (let i = 0; i < rows.length; i++) {
    for (let entry = matrix.offsets[rows[i]]; entry < matrix.offsets[rows[i] + 1]; entry++) {
      builder.add(matrix.indices[entry], matrix.values[entry]);
    }
    builder.endRow();
  }
  return builder.build(matrix.columnCount);
}

/** The non-zeros of equally long rows. */
export function sparseFromRows(rows: readonly ArrayLike<number>[]): SparseMatrix {
  const builder = new SparseBuilder();
  for (const row of rows) {
    for (let column = 0; column < row.length; column++) if (row[column] !== 0) builder.add(column, row[column]);
    builder.endRow();
  }
  return builder.build(rows[0]?.length ?? 0);
}
