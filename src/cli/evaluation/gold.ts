import type { Row } from "../../experiments/match-predictions.js";
import { fieldOf } from "../../io/columns/columns.js";
import { requiredField } from "../../io/columns/fields.js";
import { type Post, placeOf } from "../../io/post.js";
import { exampleBatches, type InputExample, type InputOptions } from "../input.js";
import { rowOf } from "./prediction-file.js";

export interface GoldOptions extends InputOptions {
  readonly groupBy?: string;
  readonly keepTogether?: string;
}

export interface GoldPost extends InputExample {
  /** Its file and line, for a message. */
  readonly place: string;
  /** Its cells in the columns that the options of these names give. */
  readonly groupBy?: string;
  readonly keepTogether?: string;
  /** Whether its file says how posts were drawn, as one from `label` does. */
  readonly hasDrawn?: boolean;
}

export interface Gold {
  /** With those that have no label, which a file of predictions may have too. */
  readonly rows: readonly Row[];
  readonly labelled: readonly GoldPost[];
}

const flags = { groupBy: "--group-by", keepTogether: "--keep-together" } as const;
/** Some JSON records may leave a field out, but not this many in a row from the start. */
const mostWithoutField = 10_000;

const cellOf = (post: Post, column?: string): string | undefined =>
  column === undefined ? undefined : fieldOf(post, column);

/** The labelled posts of the files. `onPost` sees every post, with a label or without. */
export async function* goldBatches(
  files: readonly string[],
  options: GoldOptions,
  onPost?: (post: Post) => void,
): AsyncIterable<GoldPost[]> {
  const named = (["groupBy", "keepTogether"] as const).flatMap((key) => {
    const column = options[key];
    return column === undefined ? [] : [{ key, column }];
  });
  let [unseen, count] = [named, 0];
  let last: Post | undefined;
  const refuseUnseen = (): void => unseen.forEach(({ key, column }) => requiredField(last as Post, column, flags[key]));
  const fields = [...(options.fields ?? []), ...named.map(({ column }) => column)];
  for await (const batch of exampleBatches(files, { ...options, fields }, onPost)) {
    last = batch.at(-1)?.post ?? last;
    const posts = batch.map(
      ({ example: { id, text, label, target, drawn }, post }): GoldPost => ({
        id,
        text,
        label,
        target,
        drawn,
        groupBy: cellOf(post, options.groupBy),
        keepTogether: cellOf(post, options.keepTogether),
        place: placeOf(post.layout, post.place),
        hasDrawn: fieldOf(post, "drawn") !== undefined,
      }),
    );
    unseen = unseen.filter(({ key }) => posts.every((post) => post[key] === undefined));
    count += posts.length;
    if (count > mostWithoutField) refuseUnseen();
    yield posts;
  }
  refuseUnseen();
}

export async function readGold(files: readonly string[], options: GoldOptions): Promise<Gold> {
  const [rows, batches]: [Row[], GoldPost[][]] = [[], []];
  for await (const batch of goldBatches(files, options, (post) => rows.push(rowOf(post)))) batches.push(batch);
  return { rows, labelled: batches.flat() };
}
