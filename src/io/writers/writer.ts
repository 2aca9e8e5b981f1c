import type { Count } from "../notices.js";
import type { Post } from "../post.js";
import type { InputColumns } from "./input-columns.js";
import type { Result, ResultPlan } from "./result-fields.js";
import { TextBytes } from "./text-bytes.js";

/** All that a writer must know before the first post, as plain data. */
export interface OutputPlan extends InputColumns, ResultPlan {
  /** Whether what a spreadsheet would run as a formula is kept from running. */
  readonly guardsFormulas: boolean;
}

/** Makes one post's record. */
export type RecordMaker<Made> = (post: Post, result: Result, count: Count) => Made;

/** The records of one block of posts. */
export interface Records<Piece> {
  readonly add: RecordMaker<void>;
  /** Those added so far, as plain data. */
  readonly take: () => Piece;
}

/** A format is written in two steps: `records` can run on any thread, and `file` runs through their pieces in order. */
export interface Writer<Piece = ArrayLike<unknown>, Plan extends OutputPlan = OutputPlan> {
  readonly name: string;
  readonly extensions: readonly string[];
  /** Whether it has a header, and so must know every column of the input at the start. */
  readonly hasColumns?: boolean;
  /** Whether it writes `Post.time`. The others pass a time on as it is spelt, so no date can stop them. */
  readonly hasTimes?: boolean;
  readonly isBinary?: boolean;
  records(plan: Plan): Records<Piece>;
  file(pieces: AsyncIterable<Piece>, plan: Plan): AsyncIterable<Uint8Array | string>;
}

export function textRecords(
  write: (out: TextBytes, post: Post, result: Result, count: Count) => void,
): Records<Uint8Array> {
  const out = new TextBytes();
  return { add: (post, result, count) => write(out, post, result, count), take: () => out.take() };
}

export function rowRecords<Row>(rowOf: RecordMaker<Row>): Records<Row[]> {
  const rows: Row[] = [];
  return { add: (post, result, count) => void rows.push(rowOf(post, result, count)), take: () => rows.splice(0) };
}
