// One round of timing one package, on the posts from standard input. Prints its posts a second.
import { json } from "node:stream/consumers";
import { bundledModel, packages } from "./packages.js";

export interface Round {
  /** A package's, or "classifyMany" for senttwi with lists of 1,000 posts. */
  readonly name: string;
  readonly warmUp: readonly string[];
  readonly timed: readonly string[];
  /** Whether the time starts before the package is imported. */
  readonly withLoading: boolean;
}

/** Gives a function that labels posts. No package's results are kept. */
async function open(name: string): Promise<(texts: readonly string[]) => void> {
  if (name !== "classifyMany") {
    const label = await packages[name].start();
    return (texts) => {
      for (const text of texts) label(text);
    };
  }
  const model = await bundledModel();
  return (texts) => {
    for (let first = 0; first < texts.length; first += 1000) model.classifyMany(texts.slice(first, first + 1000));
  };
}

const { name, warmUp, timed, withLoading } = (await json(process.stdin)) as Round;
let start = performance.now();
const labelAll = await open(name);
labelAll(warmUp);
if (!withLoading) start = performance.now();
labelAll(timed);
console.log(timed.length / ((performance.now() - start) / 1000));
