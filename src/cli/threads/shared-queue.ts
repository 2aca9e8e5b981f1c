import { batchesOf, type Input, textOf } from "../../model/async-model.js";

/** About a fifth of a second's work for the deep model. */
const batchCharacters = 1024;
/** Calls of this length or more take their turns in the order in which they came. */
const longCall = 4 * batchCharacters;
/** One batch in so many is the one that has waited longest, so that long calls end too. */
const oldestEvery = 4;

interface Piece<Answer> {
  readonly inputs: readonly Input[];
  readonly characters: number;
  /** Those of the whole call, up to `longCall`. */
  readonly callCharacters: number;
  resolve(answers: Answer[]): void;
  reject(error: unknown): void;
}

const charactersOf = (inputs: readonly Input[]): number =>
  inputs.reduce((count, input) => count + textOf(input).length + 1, 0);

/**
 * Shares some threads among calls that overlap. A long call is cut into batches, short calls go first, and those that
 * wait together make one batch. Nothing waits while a thread is free.
 */
export class SharedQueue<Answer> {
  readonly #run: (inputs: readonly Input[]) => Promise<Answer[]>;
  /** The oldest first. */
  #waiting: Piece<Answer>[] = [];
  #freeThreads: number;
  #batches = 0;

  constructor(threads: number, run: (inputs: readonly Input[]) => Promise<Answer[]>) {
    [this.#freeThreads, this.#run] = [threads, run];
  }

  async ask(all: readonly Input[]): Promise<Answer[]> {
    const callCharacters = Math.min(charactersOf(all), longCall);
    const answers = Array.from(
      batchesOf(all, batchCharacters),
      (inputs) =>
        new Promise<Answer[]>((resolve, reject) => {
          this.#waiting.push({ inputs, characters: charactersOf(inputs), callCharacters, resolve, reject });
        }),
    );
    for (let batch = 0; batch < answers.length && this.#freeThreads > 0; batch++) void this.#work();
    return (await Promise.all(answers)).flat();
  }

  async #work(): Promise<void> {
    this.#freeThreads--;
    while (this.#waiting.length > 0) {
      const pieces = this.#takeBatch();
      try {
        const answers = await this.#run(pieces.flatMap(({ inputs }) => inputs));
        for (const piece of pieces) piece.resolve(answers.splice(0, piece.inputs.length));
      } catch (error) {
        for (const piece of pieces) piece.reject(error);
      }
    }
    this.#freeThreads++;
  }

  #takeBatch(): Piece<Answer>[] {
    const isOldestsTurn = ++this.#batches % oldestEvery === 0;
    const ranked = isOldestsTurn
      ? this.#waiting
      : this.#waiting.toSorted((a, b) => a.callCharacters - b.callCharacters);
    let [count, size] = [1, ranked[0].characters];
    while (count < ranked.length && (size += ranked[count].characters) <= batchCharacters) count++;
    const taken = ranked.slice(0, count);
    this.#waiting = this.#waiting.filter((piece) => !taken.includes(piece));
    return taken;
  }
}
