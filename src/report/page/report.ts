// The page's data, and what every section derives from it.
import { sum } from "../../math/vector.js";
import { labelColour, mix } from "../../pages/colours.js";
import { pageData } from "../../pages/dom.js";
import type { Counts, Focus, Summary } from "../data.js";
import { type PackedPost, unpackPost } from "../packed-posts.js";
import { areSentiment } from "../scale.js";

const packed = pageData<Summary & { posts: PackedPost[] }>();
export const report = { ...packed, posts: packed.posts.map(unpackPost) };
const { focuses } = report;

/** The index of each label's own focus. */
export const focusOfLabel: readonly number[] = report.labels.map(({ name }) =>
  focuses.findIndex((focus) => focus.name === name),
);

export const isScale = report.labels[0].position !== undefined;
export const otherColour = labelColour(0, 0);
/** The hues that `labelColour` has, and three more for a model of many labels. */
const hues = [...Array.from({ length: 7 }, (_, rank) => labelColour(undefined, rank)), "#8a6fd0", "#999933", "#a0522d"];
const rareColour = "#5f7d8c";

/** Red and blue say bad and good, so a scale that is no sentiment has the shades of one hue. */
function colourOf(focus: Focus, rank: number): string {
  const { position, polarity } = focus;
  if (polarity !== undefined) return labelColour(position ?? polarity, rank);
  if (position !== undefined) return mix("#c9bdec", "#5b3fb0", (position + 1) / 2);
  const unused = areSentiment(focuses)
    ? hues.filter((hue) => ![-1, 1].some((end) => labelColour(end, 0) === hue))
    : hues;
  return unused[rank] ?? rareColour;
}

export const focusColours: readonly string[] = focuses.map(colourOf);

/** One colour of a chart: a label, or all the rare labels of a large set together, which have no `focus`. */
export interface Series {
  readonly name: string;
  readonly colour: string;
  readonly focus?: number;
  readonly countIn: (counts: Counts) => number;
}

/** A scale's labels in their order, or else the chosen label and then the most frequent ones. */
export function seriesFor(chosen: number): Series[] {
  const shown = isScale ? focusOfLabel : [...new Set([chosen, ...[...focuses.keys()].slice(0, hues.length)])];
  const series: Series[] = shown.map((focus) => ({
    name: focuses[focus].name,
    colour: focusColours[focus],
    focus,
    countIn: (counts) => counts[focuses[focus].labels[0]],
  }));
  const others = report.labels.length - shown.length;
  if (others === 0) return series;
  const countIn = (counts: Counts): number => sum(counts) - sum(series.map((each) => each.countIn(counts)));
  return [...series, { name: others === 1 ? "1 other label" : `${others} other labels`, colour: otherColour, countIn }];
}
