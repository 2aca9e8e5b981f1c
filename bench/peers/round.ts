// One round of timing one package, on the posts from standard input. Prints its posts a second.
import { json } from "node:stream/consumers";
import { packages } from "./packages.js";

export interface Round {
  readonly name: string;
  readonly warmUp: readonly string[];
  readonly timed: readonly string[];
  /** Whether the time starts before the package is imported. */
  readonly withLoading: boolean;
}

const { name, warmUp, timed, withLoading } = (await json(process.stdin)) as Round;
let start = performance.now();
const label = await packages[name].start();
for (const text of warmUp) label(text);
if (!withLoading) start = performance.now();
for (const text of timed) label(text);
console.log(timed.length / ((performance.now() - start) / 1000));
