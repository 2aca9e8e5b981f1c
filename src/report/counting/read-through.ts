// The one pass over the posts.

import { detached, Reservoir } from "../../math/reservoir.js";
import { batchesOf } from "../../model/async-model.js";
import type { Progress } from "../../work.js";
import { type LeftOut, lowCoverage, type Noise, type Subject } from "../data.js";
import type { DateRange } from "../time/date-range.js";
import type { WallClock } from "../time/wall-clock.js";
import { Fingerprints } from "./fingerprints.js";
import { Spellings } from "./given-labels.js";
import { identityOf, type SeenPosts } from "./identity.js";
import { isBlank, type Judge, namesOwnTarget, type Verdict } from "./judge.js";
import { type CountedPost, PostCounter } from "./post-counter.js";
import { RepeatFinder } from "./repeats.js";
import type { ReportPost } from "./report-posts.js";

export type PostBatches = AsyncIterable<readonly ReportPost[]> | Iterable<readonly ReportPost[]>;

/** Its time is on the report's wall clock. */
export interface SampledPost extends CountedPost, Pick<Verdict, "confidence" | "coverage"> {
  /** Its place in the input. */
  readonly row: number;
  readonly id: string;
  readonly text: string;
  readonly target?: string;
  /** What it shares with its retweets and copies. */
  readonly family: number;
}

/** All that is kept of some posts. */
export interface Digest {
  readonly counter: PostCounter;
  readonly spellings: Spellings;
  /** In random order. */
  readonly sample: readonly SampledPost[];
  readonly lowCoverageCount: number;
  readonly noise: Noise;
}

export interface Pass {
  readonly judge: Judge;
  readonly labelCount: number;
  readonly clock: WallClock;
  /** Posts are grouped by their column, by the targets that they name, or not at all. */
  readonly groups?: "column" | readonly Subject[];
  readonly needsOwnTarget: boolean;
  readonly dedupe?: boolean;
  readonly range?: DateRange;
  /** Whether the posts before the range are digested too. */
  readonly keepsEarlier?: boolean;
  /** Is told of each post that counts. */
  readonly seen?: SeenPosts;
  /** The posts that were counted on the other side of a comparison. */
  readonly elsewhere?: SeenPosts;
  /** A post's true label, if it is known. */
  readonly labelOf?: (post: ReportPost) => string | undefined;
  readonly seed: number;
  readonly progress: Progress;
}

/** About as much text as is classified at a time, so that progress shows with a slow model too. */
const batchCharacters = 20_000;

const sampleSize = { posts: 50_000, characters: 6_000_000 };

const kept = (post: SampledPost): SampledPost => ({
  ...post,
  id: detached(post.id),
  text: detached(post.text),
  target: post.target && detached(post.target),
  groups: post.groups.map(([name, label]) => [detached(name), label]),
});

class Collector {
  readonly repeats = new RepeatFinder();
  readonly #counter: PostCounter;
  readonly #spellings = new Spellings();
  readonly #reservoir: Reservoir<SampledPost>;
  readonly #pass: Pass;
  #lowCoverageCount = 0;

  constructor(pass: Pass) {
    this.#pass = pass;
    // One more label stands for the rejected posts.
    this.#counter = new PostCounter(pass.labelCount + 1);
    this.#reservoir = new Reservoir(pass.seed, sampleSize, kept);
  }

  add({ post, time, family }: Admitted, { label, confidence, coverage, topics, targets }: Verdict): void {
    const { groups: by, labelOf, labelCount } = this.#pass;
    const { id, text, target, group = "" } = post;
    const given = labelOf?.(post);
    const spelling = given === undefined ? undefined : this.#spellings.indexOf(given);
    const groups: CountedPost["groups"] =
      by === "column" ? [[group, label]] : by ? targets.map(([at, toward]) => [by[at].name, toward]) : [];
    const row = this.#counter.all.count;
    const sampled = { row, id, text, target, family, label, confidence, coverage, time, spelling, groups, topics };
    this.#counter.add(sampled);
    this.#reservoir.offer(sampled);
    if (label < labelCount && coverage < 100 * lowCoverage) this.#lowCoverageCount++;
  }

  digest(): Digest {
    return {
      counter: this.#counter,
      spellings: this.#spellings,
      sample: this.#reservoir.items(),
      lowCoverageCount: this.#lowCoverageCount,
      noise: this.repeats.noise,
    };
  }
}

interface Admitted {
  readonly post: ReportPost;
  readonly time: number | undefined;
  readonly family: number;
  readonly collector: Collector;
}

export interface Outcome {
  readonly chosen: Digest;
  readonly earlier: Digest;
  readonly leftOut: LeftOut;
  /** The posts that were `elsewhere` too, and so do not count here. */
  readonly shared: number;
  /** The first and the last time of any post, in the range or not. */
  readonly span: readonly [number, number];
}

/** Classifies and counts every post that belongs in the report. */
export async function readThrough(batches: PostBatches, pass: Pass): Promise<Outcome> {
  const { clock, range, progress } = pass;
  const [chosen, earlier] = [new Collector(pass), new Collector(pass)];
  const leftOut = { empty: 0, repeatedIds: 0, repeats: 0, outsideDates: 0, withoutTime: 0, withoutTarget: 0 };
  const ids = new Fingerprints();
  let [first, last, done, shared] = [Infinity, -Infinity, 0, 0];

  function admit(post: ReportPost): Admitted[] {
    const refuse = (reason: keyof LeftOut): Admitted[] => {
      leftOut[reason]++;
      return [];
    };
    if (isBlank(post)) return refuse("empty");
    if (post.hasOwnId && ids.add(identityOf(post))) return refuse("repeatedIds");
    if (pass.elsewhere?.has(post)) {
      shared++;
      return [];
    }
    if (pass.needsOwnTarget && !namesOwnTarget(post)) return refuse("withoutTarget");
    const time = post.time === undefined ? undefined : clock.read(Date.parse(post.time));
    if (time === undefined && range) return refuse("withoutTime");
    if (time !== undefined) [first, last] = [Math.min(first, time), Math.max(last, time)];
    const isEarlier = range !== undefined && (time as number) < range.start;
    if (isEarlier || (range && (time as number) >= range.end)) {
      refuse("outsideDates");
      if (!isEarlier || !pass.keepsEarlier) return [];
    }
    pass.seen?.add(post);
    const collector = isEarlier ? earlier : chosen;
    const { family, isRepeat } = collector.repeats.see(post);
    if (isRepeat && pass.dedupe) return isEarlier ? [] : refuse("repeats");
    return [{ post, time, family, collector }];
  }

  for await (const batch of batches) {
    for (const posts of batchesOf(batch, batchCharacters)) {
      const admitted = posts.flatMap(admit);
      const verdicts = await pass.judge(admitted.map(({ post }) => post));
      for (const [at, each] of admitted.entries()) each.collector.add(each, verdicts[at]);
      progress("classifying", (done += posts.length), Infinity);
    }
  }
  return { chosen: chosen.digest(), earlier: earlier.digest(), leftOut, shared, span: [first, last] };
}
