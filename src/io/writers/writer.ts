import type { Post } from "../post.js";

/** What a model said of a post. */
export interface Result {
  readonly label: string;
  readonly score?: number;
  readonly scores: Readonly<Record<string, number>>;
  readonly coverage: number;
  readonly rejected?: true;
  readonly tokens?: readonly { readonly text: string; readonly contribution: number }[];
}

/** The input's columns in a table of results, and which of them hold the id, the text and the time (-1 for none). */
export interface InputColumns {
  readonly columns: readonly string[];
  readonly id: number;
  readonly text: number;
  readonly time: number;
}

/** All that a writer must know before the first post, as plain data. */
export interface OutputPlan extends InputColumns {
  readonly labels: readonly string[];
  readonly hasScore: boolean;
  readonly isExplained: boolean;
  /** Whether what a spreadsheet would run as a formula is kept from running. */
  readonly guardsFormulas: boolean;
}

/** Writes one post. `count` notes for the summary what the format cannot hold. */
export type RecordWriter = (post: Post, result: Result, count: (kind: string) => void) => string;

/** A format is written in two steps: `records` can run on any thread, and `file` runs through their bytes in order. */
export interface Writer<Plan extends OutputPlan = OutputPlan> {
  readonly name: string;
  readonly extensions: readonly string[];
  /** Whether it has a header, and so must know every column of the input at the start. */
  readonly hasColumns?: boolean;
  /** Whether it writes `Post.time`. The others pass a time on as it is spelt, so no date can stop them. */
  readonly hasTimes?: boolean;
  records(plan: Plan): RecordWriter;
  file?(records: AsyncIterable<Uint8Array>, plan: Plan): AsyncIterable<Uint8Array | string>;
}

/** The tokens that weigh most in a result, as in "awful +0.41, late +0.12". */
export function mainTokens({ tokens = [] }: Result): string {
  return tokens
    .filter(({ contribution }) => Math.abs(contribution) >= 0.005)
    .toSorted((a, b) => Math.abs(b.contribution) - Math.abs(a.contribution))
    .slice(0, 5)
    .map(({ text, contribution }) => `${shortened(text)} ${contribution > 0 ? "+" : ""}${contribution.toFixed(2)}`)
    .join(", ");
}

const shortened = (token: string): string => token.replace(/^(.{24}).{2,}$/su, "$1…");
