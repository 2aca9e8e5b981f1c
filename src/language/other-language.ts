// The test itself is in wasm/text/language, where it reads the tokens that the scanner has left.
import type { TextModule } from "../text/text-module.js";
import * as lists from "./common-words.js";

/** The cheap test that comes first: a text with over three known words in four is English. */
export const mayBeForeign = (words: number, knownWords: number): boolean => words > 0 && 4 * knownWords <= 3 * words;

/** Where the bits of the languages start, after those of `Listed` in wasm/text/language/lists.ts. */
const firstLanguageBit = 8;

/**
 * Gives a test of whether one of the texts that a module scanned last is in another language than English. `coverage` is
 * the share of its words that the model knows.
 */
export function scannedTextTest(module: TextModule): (index: number, coverage: number) => boolean {
  const { exports } = module;
  const { englishWords, plainlyEnglishWords, worldWords, sharedWords, particles, foreignEndings } = lists;
  const tails = foreignEndings.replace(/\w+(\w{3})/g, "$1");
  [englishWords, plainlyEnglishWords, worldWords, sharedWords, particles, foreignEndings, tails].forEach((list, bit) =>
    exports.addList(module.spell(list), bit),
  );
  Object.values(lists.foreignWords).forEach((list, at) => exports.addList(module.spell(list), firstLanguageBit + at));
  return (index, coverage) => exports.isForeign(index, coverage) !== 0;
}
