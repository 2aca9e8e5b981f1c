import manifest from "../../package.json" with { type: "json" };
import { SenttwiError } from "../errors.js";
import type { AsyncModel } from "../model/async-model.js";
import { formatPosts, formatShare } from "../pages/format.js";
import { embeddedJson, pageHtml } from "../pages/html.js";
import type { Progress } from "../work.js";
import { checkModel, type GoldTally } from "./check.js";
import type { ReportData } from "./data.js";
import { describeFocuses } from "./focuses.js";
import { packPost } from "./packed-posts.js";
import { listPosts } from "./post-list.js";
import { type ReportPost, readThrough } from "./read-through.js";
import { sliceUp } from "./slices.js";
import { choosePeriods } from "./time/periods.js";
import { arrangeLabels } from "./time/series.js";
import { wallClock } from "./time/wall-clock.js";

export interface ReportOptions {
  readonly title: string;
  /** What the page calls the input and the model. */
  readonly source: string;
  readonly modelName: string;
  /** The column that the posts' groups come from. */
  readonly groupBy?: string;
  readonly timeZone: string;
  /** The most posts to list. */
  readonly posts: number;
  /** A labelled sample, in place of any labels that come with the posts. */
  readonly labelled?: { readonly source: string; readonly confusion: readonly (readonly number[])[] };
  readonly isRandom: boolean;
  /** Whether it is an error if the posts come with labels that are not the model's. */
  readonly needsLabels: boolean;
  readonly seed: number;
  readonly progress: Progress;
}

const mostGroups = 60;
/** With the script, the page stays under 5 MB. */
const mostDataBytes = 4_400_000;

function resolveGold(
  gold: GoldTally,
  needsLabels: boolean,
): Partial<ReturnType<GoldTally["resolve"]>> & { unusedLabels?: string } {
  try {
    return gold.resolve() ?? {};
  } catch (error) {
    if (needsLabels || !(error instanceof SenttwiError)) throw error;
    return { unusedLabels: error.message.split("\n")[0] };
  }
}

/** Classifies the posts, and works out all that a report shows. */
export async function summarise(
  batches: AsyncIterable<readonly ReportPost[]> | Iterable<readonly ReportPost[]>,
  model: AsyncModel,
  options: ReportOptions,
): Promise<ReportData> {
  const { title, source, modelName, isRandom, seed, progress } = options;
  const clock = wallClock(options.timeZone);
  const { tally, gold, sample, labelCounts, lowCoverageCount } = await readThrough(batches, model, {
    clock,
    seed,
    progress,
  });
  if (tally.all.count === 0) throw new SenttwiError(`${source}: there are no posts to report on.`);
  const { confusion, labelOf, unusedLabels } = resolveGold(gold, options.needsLabels);
  const labelled = options.labelled ?? (confusion && { confusion });
  const arrangement = arrangeLabels(model.labels, labelCounts);
  const groups = tally.largestGroups(mostGroups);
  const periods = choosePeriods(tally.cellsOf(tally.all), tally.tick, groups.length);
  const overview = {
    title,
    source,
    modelName,
    version: manifest.version,
    count: tally.all.count,
    lowCoverageCount,
    sampled: sample.length,
    labels: model.labels.map((name, at) => ({ name, count: labelCounts[at], series: arrangement.seriesOf[at] })),
    series: arrangement.series,
    focuses: describeFocuses(sample, arrangement, groups),
    ...sliceUp(tally, { arrangement, periods, groups, column: options.groupBy, zone: clock.zone }),
    check: labelled && checkModel(model.labels, labelCounts, { ...labelled, isRandom }, seed),
    unusedLabels,
  };
  const bytes = mostDataBytes - Buffer.byteLength(embeddedJson(overview));
  const posts = await listPosts(sample.slice(0, options.posts), { model, periods, groups, labelOf, bytes, progress });
  return { ...overview, posts };
}

export function reportHtml(data: ReportData): Promise<string> {
  const shares = data.series.map(({ name }, at) => `${formatShare(data.all.counts[at] / data.count)} ${name}`);
  return pageHtml({
    name: "report",
    title: data.title,
    data: { ...data, posts: data.posts.map(packPost) },
    fallback: `${formatPosts(data.count)}, predicted: ${shares.join(", ")}. For the rest, open this file in a browser.`,
  });
}
