import type { AsyncModel } from "../model/async-model.js";
import type { Progress } from "../work.js";
import { GoldTally } from "./check.js";
import { lowCoverage } from "./data.js";
import { Sample } from "./sample.js";
import { Tally } from "./tally.js";
import type { WallClock } from "./time/wall-clock.js";

/** What a report needs of a post. */
export interface ReportPost {
  readonly id: string;
  readonly text: string;
  /** ISO 8601. */
  readonly time?: string;
  readonly label?: string;
  readonly group?: string;
}

export interface SampledPost {
  /** Its place in the input. */
  readonly row: number;
  readonly id: string;
  readonly text: string;
  readonly label: number;
  readonly gold: string | undefined;
  /** On the report's wall clock. */
  readonly time: number | undefined;
  readonly group: string | undefined;
}

/** All that is kept of the posts. */
export interface Digest {
  readonly tally: Tally;
  readonly gold: GoldTally;
  /** In random order. */
  readonly sample: readonly SampledPost[];
  readonly labelCounts: readonly number[];
  readonly lowCoverageCount: number;
}

const longestName = 200;
const shorten = (name: string): string => (name.length > longestName ? `${name.slice(0, longestName)}…` : name);

/** Classifies every post, in one pass and in bounded memory. */
export async function readThrough(
  batches: AsyncIterable<readonly ReportPost[]> | Iterable<readonly ReportPost[]>,
  model: AsyncModel,
  { clock, seed, progress }: { readonly clock: WallClock; readonly seed: number; readonly progress: Progress },
): Promise<Digest> {
  const { labels } = model;
  const indices = new Map(labels.map((label, index) => [label, index]));
  const [tally, gold, sample] = [new Tally(labels.length), new GoldTally(labels), new Sample<SampledPost>(seed)];
  const labelCounts = labels.map(() => 0);
  let lowCoverageCount = 0;
  for await (const batch of batches) {
    for (const [index, prediction] of (await model.classifyAsync(batch)).entries()) {
      const post = batch[index];
      const label = indices.get(prediction.label) as number;
      const time = post.time === undefined ? undefined : clock.read(Date.parse(post.time));
      const group = post.group && shorten(post.group);
      const spelling = post.label && shorten(post.label);
      sample.offer({ row: tally.all.count, id: shorten(post.id), text: post.text, label, gold: spelling, time, group });
      tally.add(label, time, group);
      if (spelling) gold.add(spelling, label);
      labelCounts[label]++;
      if (prediction.coverage < lowCoverage) lowCoverageCount++;
    }
    progress("classifying", tally.all.count, Infinity);
  }
  return { tally, gold, sample: sample.items(), labelCounts, lowCoverageCount };
}
