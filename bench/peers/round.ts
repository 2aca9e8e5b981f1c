// One round of timing, on the packages and posts from standard input. Prints each package's posts a second.
import { json } from "node:stream/consumers";
import { packages } from "./packages.js";

const { names, warmUp, unseen } = (await json(process.stdin)) as Record<string, string[]>;
const rates = [];
for (const name of names) {
  const label = await packages[name].start();
  const postsPerSecond = (texts: readonly string[]): number => {
    const start = performance.now();
    for (const text of texts) label(text);
    return texts.length / ((performance.now() - start) / 1000);
  };
  postsPerSecond(warmUp);
  rates.push(postsPerSecond(unseen));
}
console.log(JSON.stringify(rates));
