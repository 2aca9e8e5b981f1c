/** A post as a network reads it: for each place, the row of an embedding and four bits of marks. */
export interface TokenSequence {
  readonly ids: Int32Array;
  readonly marks: Uint8Array;
}

export const markBits = 4;

/** Many sequences, end to end. */
export class TokenSequences {
  #ids: Int32Array = new Int32Array(1024);
  #marks: Uint8Array = new Uint8Array(1024);
  readonly #offsets: number[] = [0];

  get count(): number {
    return this.#offsets.length - 1;
  }

  /** The ids of all the sequences. */
  get ids(): Int32Array {
    return this.#ids.subarray(0, this.#offsets[this.count]);
  }

  add({ ids, marks }: TokenSequence): void {
    const start = this.#offsets[this.count];
    const end = start + ids.length;
    if (end > this.#ids.length) {
      const [oldIds, oldMarks] = [this.#ids, this.#marks];
      (this.#ids = new Int32Array(2 * end)).set(oldIds);
      (this.#marks = new Uint8Array(2 * end)).set(oldMarks);
    }
    this.#ids.set(ids, start);
    this.#marks.set(marks, start);
    this.#offsets.push(end);
  }

  lengthAt(index: number): number {
    return this.#offsets[index + 1] - this.#offsets[index];
  }

  /** A view of a sequence's first `most` places. */
  at(index: number, most: number): TokenSequence {
    const start = this.#offsets[index];
    const end = Math.min(this.#offsets[index + 1], start + most);
    return { ids: this.#ids.subarray(start, end), marks: this.#marks.subarray(start, end) };
  }
}
