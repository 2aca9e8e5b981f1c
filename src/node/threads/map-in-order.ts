import type { Task, Threads } from "../../work.js";

/**
 * Runs a task on each input, a few ahead for each thread, and gives each output as soon as it and all before it are
 * done. It never waits for a later input to do so, which keeps a live stream live.
 */
export async function* mapInOrder<Input, Output>(
  inputs: AsyncIterable<Input>,
  threads: Threads,
  task: Task<Input, Output>,
): AsyncIterable<Output> {
  const iterator = inputs[Symbol.asyncIterator]();
  const underWay: Promise<{ output: Output } | undefined>[] = [];
  const ahead = threads.count === 1 ? 2 : 4 * threads.count;
  let isOver = false;
  const runNext = async (): Promise<{ output: Output } | undefined> => {
    const input = await iterator.next();
    return input.done || isOver ? undefined : { output: await threads.run(task, input.value) };
  };
  try {
    while (true) {
      while (underWay.length < ahead) {
        const next = runNext();
        // A failure is thrown in its turn.
        next.catch(() => {});
        underWay.push(next);
      }
      const first = await underWay.shift();
      if (first === undefined) return;
      yield first.output;
    }
  } finally {
    isOver = true;
    // Not awaited: a live stream may never give the input that was asked for.
    iterator.return?.().catch(() => {});
  }
}
