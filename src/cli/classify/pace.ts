import { SenttwiError } from "../../errors.js";
import { canBeReadAgain } from "../../io/bytes/bytes.js";
import type { ReadOptions } from "../../io/format.js";
import { readBatches } from "../../io/read.js";

const sliceMilliseconds = 1000;
const [shortestSlice, longestSlice] = [8, 2 ** 16];
/** Under this many posts a second, reading the files once more to count their posts takes no time to speak of. */
const slowRate = 1000;

/** How fast a run goes, which differs a thousandfold between the models, and within one file. */
export class Pace {
  /** The number of posts that take about a second. */
  sliceLength = 32;
  done = 0;
  /** Infinite until the run has proved slow, and for a pipe. */
  total = Number.POSITIVE_INFINITY;
  #count: (() => Promise<number>) | undefined;
  #started: number | undefined;
  #last = performance.now();

  /** `count` is called at most once. */
  constructor(count: () => Promise<number>) {
    this.#count = count;
  }

  /** Notes that so many more posts are finished. */
  async advance(posts: number): Promise<void> {
    const now = performance.now();
    const fitting = Math.round((posts * sliceMilliseconds) / (now - this.#last + 1));
    this.sliceLength = Math.max(shortestSlice, Math.min(fitting, 4 * this.sliceLength, longestSlice));
    this.done += posts;
    const seconds = (now - (this.#started ??= now)) / 1000;
    if (this.#count && seconds > 0.5 && this.done < slowRate * seconds) {
      [this.total, this.#count] = [await this.#count(), undefined];
    }
    this.#last = performance.now();
  }
}

/** The number of posts in files; infinite where that cannot be known beforehand. */
export async function countPosts(paths: readonly string[], options: ReadOptions): Promise<number> {
  let count = 0;
  try {
    for (const path of paths) if (!(await canBeReadAgain(path))) return Number.POSITIVE_INFINITY;
    for await (const posts of readBatches(paths, options, new Map())) count += posts.length;
  } catch (error) {
    // The run will end at the same fault, and say so.
    if (!(error instanceof SenttwiError)) throw error;
  }
  return count;
}
