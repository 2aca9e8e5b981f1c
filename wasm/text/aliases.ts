// A word's token id is its index, unless it is read as another word.

/** For each word: what to add to its index for its token id. */
let aliasSteps: usize = 0;

const noStep = memory.data(4, 4);

// @inline
export function hasAlias(word: usize): bool {
  return load<usize>(aliasSteps + (word << 2)) != 0;
}

/** Most words are known to have no alias, and their steps need not be in the processor's cache. */
// @inline
export function idOf(word: usize, mayHaveAlias: bool): usize {
  return word + load<usize>(select<usize>(aliasSteps + (word << 2), noStep, mayHaveAlias));
}

/** Takes pairs of a word and its id, and room for `wordCount` steps. Returns the largest id, or -1 for a wrong pair. */
export function useAliases(pairs: usize, pairCount: usize, steps: usize, wordCount: u32): i32 {
  aliasSteps = steps;
  for (let pair = pairs; pair < pairs + (pairCount << 3); pair += 8) {
    const word = load<u32>(pair);
    if (word >= wordCount || load<i32>(pair, 4) < 0) return -1;
    store<u32>(steps + (word << 2), load<u32>(pair, 4) - word);
  }
  let largest: u32 = 0;
  for (let word: u32 = 0; word < wordCount; word++) largest = max(largest, word + load<u32>(steps + (word << 2)));
  return largest;
}
