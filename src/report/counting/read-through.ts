// The pass in which the posts are classified and counted.
import { detached, Reservoir } from "../../math/reservoir.js";
import { batchesOf } from "../../model/async-model.js";
import { typicalPosts } from "../../themes/tally.js";
import { TopPosts } from "../../themes/top-posts.js";
import { type LeftOut, lowCoverage, type Noise, type Subject } from "../data.js";
import { type Admission, type Admitted, Gate } from "./gate.js";
import { Spellings } from "./given-labels.js";
import type { Judge, Verdict } from "./judge.js";
import { type CountedPost, PostCounter } from "./post-counter.js";
import type { ReportPost } from "./report-posts.js";

export type PostBatches = AsyncIterable<readonly ReportPost[]> | Iterable<readonly ReportPost[]>;

/** Its time is on the report's wall clock. */
export interface SampledPost
  extends CountedPost,
    Pick<Admitted, "family">,
    Pick<Verdict, "confidence" | "coverage" | "language" | "urgency"> {
  /** Its place in the input. */
  readonly row: number;
  readonly id: string;
  readonly text: string;
  readonly target?: string;
}

/** All that is kept of some posts. */
export interface Digest {
  readonly counter: PostCounter;
  readonly spellings: Spellings;
  /** In random order. */
  readonly sample: readonly SampledPost[];
  /** The most urgent first. */
  readonly urgent: readonly SampledPost[];
  /** By the tag of a theme. */
  readonly typical: ReadonlyMap<number, TopPosts<{ readonly text: string }>>;
  readonly lowCoverageCount: number;
  readonly noise: Noise;
}

export interface Pass extends Admission {
  readonly judge: Judge;
  readonly labelCount: number;
  /** Posts are grouped by their column, by the targets that they name, or not at all. */
  readonly groups?: "column" | readonly Subject[];
  /** A post's true label, if it is known. */
  readonly labelOf?: (post: ReportPost) => string | undefined;
  readonly seed: number;
  /** Is told how many more posts are classified. */
  readonly advance: (posts: number) => void;
}

/** About as much text as is classified at a time, so that progress shows with a slow model too. */
const batchCharacters = 20_000;
const sampleSize = { posts: 50_000, characters: 6_000_000 };
const mostUrgent = 100;

const kept = (post: SampledPost): SampledPost => ({
  ...post,
  id: detached(post.id),
  text: detached(post.text),
  target: post.target && detached(post.target),
  groups: post.groups.map(([name, label]) => [detached(name), label]),
});

class Collector {
  readonly #counter: PostCounter;
  readonly #spellings = new Spellings();
  readonly #reservoir: Reservoir<SampledPost>;
  readonly #urgent = new TopPosts<SampledPost>(mostUrgent);
  readonly #typical = new Map<number, TopPosts<{ readonly text: string }>>();
  readonly #pass: Pass;
  #lowCoverageCount = 0;

  constructor(pass: Pass) {
    this.#pass = pass;
    // One more label stands for the rejected posts.
    this.#counter = new PostCounter(pass.labelCount + 1);
    this.#reservoir = new Reservoir(pass.seed, sampleSize, kept);
  }

  add({ post, time, family }: Admitted, verdict: Verdict): void {
    const { groups: by, labelOf, labelCount } = this.#pass;
    const { label, confidence, coverage, tags, targets, theme, language, urgency } = verdict;
    const { id, text, target, group = "" } = post;
    const given = labelOf?.(post);
    const sampled: SampledPost = {
      row: this.#counter.all.count,
      id,
      text,
      target,
      family,
      time,
      label,
      confidence,
      coverage,
      tags,
      theme,
      language,
      urgency,
      spelling: given === undefined ? undefined : this.#spellings.indexOf(given),
      groups: by === "column" ? [[group, label]] : by ? targets.map(([at, toward]) => [by[at].name, toward]) : [],
    };
    this.#counter.add(sampled);
    this.#reservoir.offer(sampled);
    if (urgency !== undefined) this.#urgent.offer(kept(sampled), urgency);
    if (theme !== undefined && verdict.typicality) {
      if (!this.#typical.has(theme)) this.#typical.set(theme, typicalPosts());
      this.#typical.get(theme)?.offer({ text }, verdict.typicality);
    }
    if (label < labelCount && coverage < 100 * lowCoverage) this.#lowCoverageCount++;
  }

  digest(noise: Noise): Digest {
    return {
      counter: this.#counter,
      spellings: this.#spellings,
      sample: this.#reservoir.items(),
      urgent: this.#urgent.posts,
      typical: this.#typical,
      lowCoverageCount: this.#lowCoverageCount,
      noise,
    };
  }
}

export interface Outcome extends Pick<Gate, "shared" | "span"> {
  readonly chosen: Digest;
  readonly earlier: Digest;
  readonly leftOut: LeftOut;
}

/** Classifies and counts every post that belongs in the report. */
export async function readThrough(batches: PostBatches, pass: Pass): Promise<Outcome> {
  const [gate, chosen, earlier] = [new Gate(pass), new Collector(pass), new Collector(pass)];
  for await (const batch of batches) {
    for (const posts of batchesOf(batch, batchCharacters)) {
      const admitted = gate.admit(posts);
      const verdicts = await pass.judge(admitted.map(({ post }) => post));
      admitted.forEach((each, at) => {
        if (!verdicts[at].isUnwanted) (each.isEarlier ? earlier : chosen).add(each, verdicts[at]);
        else if (!each.isEarlier) gate.leftOut.unwanted++;
      });
      pass.advance(admitted.length);
    }
  }
  const { leftOut, shared, span, repeats } = gate;
  return {
    chosen: chosen.digest(repeats.chosen.noise),
    earlier: earlier.digest(repeats.earlier.noise),
    leftOut,
    shared,
    span,
  };
}
