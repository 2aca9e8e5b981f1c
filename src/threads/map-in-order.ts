/**
 * Maps items with at most `ahead` of them under way, and gives each result as soon as it and all before it are done.
 * It never waits for a later item to do so, which keeps a live stream live.
 */
export async function* mapInOrder<Item, Result>(
  items: AsyncIterable<Item>,
  ahead: number,
  map: (item: Item) => Promise<Result>,
): AsyncIterable<Result> {
  const iterator = items[Symbol.asyncIterator]();
  const underWay: Promise<{ result: Result } | undefined>[] = [];
  let isOver = false;
  try {
    while (true) {
      while (underWay.length < ahead) {
        const next = iterator
          .next()
          .then(async (item) => (item.done || isOver ? undefined : { result: await map(item.value) }));
        // A failure is thrown in its turn.
        next.catch(() => {});
        underWay.push(next);
      }
      const first = await underWay.shift();
      if (first === undefined) return;
      yield first.result;
    }
  } finally {
    isOver = true;
    // Not awaited: a live stream may never give the item that was asked for.
    iterator.return?.().catch(() => {});
  }
}
