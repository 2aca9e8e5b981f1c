// What a report holds: made by summarise.ts, and drawn by page/.
import type { Measures } from "../metrics/measures.js";
import type { Highlight } from "../pages/highlights.js";
import type { UnitName } from "./time/time-units.js";

/** A post is set apart when the model knows less than this share of its words. */
export const lowCoverage = 0.5;

/** One colour of the charts: a label, or all the rare labels of a large set together. */
export interface Series {
  readonly name: string;
  /** From -1 to 1, if the labels have an order. */
  readonly position?: number;
}

/** Some of the posts, counted by series: in all, and in each period of the timeline. */
export interface Slice {
  readonly name: string;
  readonly counts: readonly number[];
  readonly byPeriod: readonly (readonly number[])[];
}

/** A word, a phrase or a hashtag, and the number of sampled posts that have it. */
export interface Term {
  readonly text: string;
  readonly count: number;
}

/** What groups and periods can be ranked by: one side of a scale, or one label. */
export interface Focus extends Series {
  readonly series: readonly number[];

  readonly words: readonly Term[];
  readonly hashtags: readonly Term[];
  /** For each group, what sets its posts of this focus apart. */
  readonly groupTerms: readonly (readonly Term[])[];
}

export interface Timeline {
  readonly unit: UnitName;
  readonly zone: string;
  /** When each period starts on the zone's clocks, in milliseconds as if those showed UTC. */
  readonly starts: readonly number[];
  /** Posts without a time. */
  readonly undated: number;
  /** Posts dated so far from the rest that they are left off the charts. */
  readonly strays: number;
}

export interface Grouping {
  readonly column: string;
  /** The largest groups, largest first. */
  readonly groups: readonly Slice[];
  /** The posts of all other groups. */
  readonly rest?: Slice;
  /** False if there were too many values to follow, so that some of a listed group's posts may be in `rest`. */
  readonly isExact: boolean;
}

export interface Estimate {
  readonly share: number;
  /** The ends of the 95% interval. */
  readonly low: number;
  readonly high: number;
}

/** What labelled posts say of the model. */
export interface Check {
  /** The sample's file; absent if the labels came with the posts. */
  readonly source?: string;
  /** With many labels, the confusion matrix has only the most frequent. */
  readonly measures: Measures;
  readonly isRandom: boolean;
  /** Each label's true share, or why it cannot be estimated. */
  readonly corrected: readonly Estimate[] | string;
}

export interface ListedPost {
  readonly id: string;
  readonly text: string;
  /** Indices into the labels. */
  readonly label: number;
  readonly gold?: number;
  /** The label's score, and the share of known words, in hundredths. */
  readonly confidence: number;
  readonly coverage: number;
  /** Like `Timeline.starts`, but in minutes. */
  readonly minute?: number;
  readonly period?: number;
  readonly group?: number;
  readonly marks: readonly Highlight[];
}

export interface ReportData {
  readonly title: string;
  readonly source: string;
  readonly modelName: string;
  readonly version: string;
  readonly count: number;
  readonly lowCoverageCount: number;
  /** The number of posts from which the words are drawn. */
  readonly sampled: number;
  readonly labels: readonly { readonly name: string; readonly count: number; readonly series: number }[];
  readonly series: readonly Series[];
  readonly focuses: readonly Focus[];
  readonly all: Slice;
  readonly timeline?: Timeline;
  readonly grouping?: Grouping;
  readonly check?: Check;
  /** Why labels that came with the posts were not used. */
  readonly unusedLabels?: string;
  readonly posts: readonly ListedPost[];
}
