import type { Random } from "../../src/math/random.js";
import type { Example } from "./example.js";

/**
 * Gives a function that puts another word of the same list in place of each listed one. The labels stay. A post with a
 * target is left, as its spans would move.
 */
export function swapper(...lists: readonly (readonly string[])[]): (example: Example, random: Random) => Example {
  const swaps = lists.map((words) => [new RegExp(`\\b(?:${words.join("|")})\\b`, "gi"), words] as const);
  return (example, random) => {
    if (example.targets?.length) return example;
    const text = swaps.reduce(
      (text, [pattern, words]) => text.replace(pattern, () => random.pick(words)),
      example.text,
    );
    return { ...example, text };
  };
}
