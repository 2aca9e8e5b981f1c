// What a report holds: made by summarise.ts, drawn by page/, and tabulated by tables/.
import type { Measures } from "../metrics/measures.js";
import type { Highlight } from "../pages/highlights.js";
import type { Term } from "../text/terms/term-index.js";
import type { UnitName } from "./time/time-units.js";

/** A post is set apart when the model knows less than this share of its words. */
export const lowCoverage = 0.5;

export interface Label {
  readonly name: string;
  /** From -1 to 1, if the labels have an order. */
  readonly position?: number;
}

/** What groups and periods can be ranked by: one label, or one side of a scale. */
export interface Focus extends Label {
  readonly labels: readonly number[];
  /** -1, 0 or 1, if the model says that this is a sentiment. */
  readonly polarity?: number;
}

/** A number of posts, among a larger one. */
export interface Proportion {
  readonly count: number;
  readonly total: number;
}

export interface Estimate {
  readonly share: number;
  /** The ends of the 95% interval. */
  readonly low: number;
  readonly high: number;
}

/** A number of posts for each label. Rejected posts are in none. */
export type Counts = readonly number[];

/** Some of the posts, counted by predicted label: in all, in each period, and with each tag. A topic has the label toward it. */
export interface Slice {
  readonly name: string;
  readonly counts: Counts;
  readonly rejected: number;
  readonly byPeriod: readonly Counts[];
  readonly rejectedByPeriod: readonly number[];
  readonly byTag: readonly Counts[];
  readonly rejectedByTag: readonly number[];
  /** The counts of the labels that the posts came with, if all did. */
  readonly given?: Counts;
  /** Each focus's share, corrected for the model's errors. */
  readonly corrected?: readonly Estimate[];
  /** The number of posts that those two are of. It takes in rejected posts whose labels are known or estimated. */
  readonly covered?: number;
}

/** What sets the posts of a focus apart: among all posts, and in each group. Counts are estimates if `sampled` is short of all. */
export interface FocusTerms {
  readonly words: readonly Term[];
  readonly hashtags: readonly Term[];
  readonly byGroup: readonly (readonly Term[])[];
}

/** A thing that posts name, by any of some words. */
export interface Subject {
  readonly name: string;
  readonly words: readonly string[];
}

export const tagKinds = ["topic", "theme", "emotion", "signal", "language"] as const;
export type TagKind = (typeof tagKinds)[number];

/** Something that a post may have: a topic that it names, its theme, an emotion, a signal, or its language. */
export interface Tag extends Subject, Pick<Slice, "byPeriod" | "rejectedByPeriod"> {
  readonly kind: TagKind;
  /** Of a topic: other words of the posts that might belong to it. */
  readonly related?: readonly Term[];
  /** Of a theme: its most typical posts, and how many of its posts have each tag. */
  readonly examples?: readonly string[];
  readonly withTags?: readonly number[];
}

/** The indices of the tags of some kinds. */
export const tagsOf = (tags: readonly Tag[], ...kinds: TagKind[]): number[] =>
  [...tags.keys()].filter((tag) => kinds.includes(tags[tag].kind));

/** Emotions and signals are shown by their share of the posts, and the other tags by their labels too. */
export const isTrait = ({ kind }: Tag): boolean => kind === "emotion" || kind === "signal";

/** An urgent complaint or request. */
export interface UrgentPost {
  readonly id: string;
  readonly text: string;
  /** From 0 to 1. */
  readonly urgency: number;
  /** Like `Timeline.starts`. */
  readonly time?: number;
  readonly group?: string;
  readonly theme?: string;
}

/** The name of the signal that those posts have. */
export const needsAnswer = "needs an answer";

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
  /** Whether a group is the posts that name a target, by their label toward it. A post can then be in several. */
  readonly areTargets: boolean;
  /** The largest groups, largest first. */
  readonly groups: readonly Slice[];
  /** The posts of all other groups. */
  readonly rest?: Slice;
  /** What the groups add up to. */
  readonly total: Slice;
  /** False if there were too many values to follow, so that some of a listed group's posts may be in `rest`. */
  readonly isExact: boolean;
}

/** What labelled posts say of the model. */
export interface Check {
  /** The sample's file; absent if the labels came with the posts. */
  readonly source?: string;
  /** With many labels, the confusion matrix has only the most frequent. */
  readonly measures: Measures;
  readonly isRandom: boolean;
  /** Why they correct no share, if so. */
  readonly obstacle?: string;
}

/**
 * How something differs from the posts that these are compared with. With a `focus`, that is its share in a group, in
 * a tag or in all posts. Without, it is the share of all posts that are in the group, or that have the tag or the word.
 */
export interface Change {
  readonly focus?: number;
  /** By its name, since it may have no post now. */
  readonly group?: string;
  readonly tag?: number;
  readonly word?: string;
  readonly before: Proportion;
  readonly now: Proportion;
  /** Whether it is more than chance. */
  readonly isClear: boolean;
}

export interface Comparison {
  /** What the other posts are: "last-week.csv", "the posts before 2015-02-22". */
  readonly source: string;
  readonly count: number;
  /** Its posts that are among the report's too, and count only there. */
  readonly shared: number;
  /** The overall shares, the groups that have vanished, and all else that moved by more than chance. */
  readonly changes: readonly Change[];
}

export interface Noise {
  readonly retweets: number;
  readonly copies: number;
  readonly nearCopies: number;
  /** The posts that say again what an earlier one said. */
  readonly repeats: number;
}

/** The posts that are in no count, by the reason. */
export interface LeftOut {
  readonly empty: number;
  readonly repeatedIds: number;
  readonly repeats: number;
  readonly outsideDates: number;
  readonly withoutTime: number;
  readonly withoutTarget: number;
  readonly unwanted: number;
}

/** A group or a tag that a post has, and the post's label there. */
export type Membership = readonly [index: number, label: number];

export interface ListedPost {
  readonly id: string;
  readonly text: string;
  /** Indices into the labels. A rejected post has the one after the last. */
  readonly label: number;
  readonly given?: number;
  /** The label's score, and the share of known words, in hundredths. */
  readonly confidence: number;
  readonly coverage: number;
  /** Like `Timeline.starts`, but in seconds. */
  readonly second?: number;
  readonly period?: number;
  readonly groups: readonly Membership[];
  readonly tags: readonly Membership[];
  /** Indices into the report's `shownTerms`. */
  readonly terms: readonly number[];
  readonly marks: readonly Highlight[];
}

/** All of a report but its list of posts. */
export interface Summary {
  readonly title: string;
  readonly source: string;
  readonly modelName: string;
  readonly version: string;
  /** With those that the model rejected. */
  readonly count: number;
  readonly lowCoverageCount: number;
  readonly leftOut: LeftOut;
  readonly noise: Noise;
  /** The number of posts from which the words are drawn. */
  readonly sampled: number;
  readonly labels: readonly Label[];
  /** The first is the one that a report opens with. Every label is one. */
  readonly focuses: readonly Focus[];
  readonly focusTerms: readonly FocusTerms[];
  /** Every term that leads to its posts. */
  readonly shownTerms: readonly string[];
  readonly all: Slice;
  /** In the order of their kinds, and the user's topics first of all. */
  readonly tags: readonly Tag[];
  /** The most urgent first; absent if the model has no signals. */
  readonly urgent?: readonly UrgentPost[];
  /** The signals whose posts are left out. */
  readonly without: readonly string[];
  /** About how long the deep model would take on two cores, if it has not read the posts. */
  readonly deepSeconds?: number;
  readonly timeline?: Timeline;
  readonly grouping?: Grouping;
  readonly comparison?: Comparison;
  readonly check?: Check;
  /** Why labels that came with the posts were not used. */
  readonly unusedLabels?: string;
  /** The columns that look like labels, and were not taken for true ones. */
  readonly passedOver: readonly string[];
  /** The file to compare with, if it has no post of its own. */
  readonly containedSource?: string;
}

export interface ReportData extends Summary {
  readonly posts: readonly ListedPost[];
}
