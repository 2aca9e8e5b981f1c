import { forEachRow, numberIn } from "./lines.js";
import type { Clusters } from "./types.js";

export function parseClusters(text: string): Clusters {
  const words: string[] = [];
  const paths: string[] = [];
  const counts: number[] = [];
  forEachRow(text, ([path, word, count]) => {
    counts.push(numberIn(count));
    words.push(word);
    // The words of a cluster follow one another, and can share one string.
    paths.push(path === paths.at(-1) ? paths[paths.length - 1] : path);
  });
  return { words, paths, counts: Float64Array.from(counts) };
}
