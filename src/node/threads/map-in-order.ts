/**
 * Starts on up to `ahead` inputs at a time, and gives each output as soon as it and all before it are done.
 * It never waits for a later input to do so, which keeps a live stream live.
 */
export async function* mapInOrder<Input, Output>(
  inputs: AsyncIterable<Input>,
  ahead: number,
  map: (input: Input) => Promise<Output>,
): AsyncIterable<Output> {
  const iterator = inputs[Symbol.asyncIterator]();
  const underWay: Promise<{ output: Output } | undefined>[] = [];
  let isOver = false;
  const runNext = async (): Promise<{ output: Output } | undefined> => {
    const input = await iterator.next();
    return input.done || isOver ? undefined : { output: await map(input.value) };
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
