// What a report needs of a post, from the records of any format.
import { quote, quoteAll, SenttwiError } from "../../errors.js";
import { columnNamed, fieldOf, plainName } from "../../io/columns/columns.js";
import { cellText, type Layout, type Post } from "../../io/post.js";
import { guessColumns, truthColumn } from "./label-column.js";

export interface ReportPost {
  readonly id: string;
  /** False if the id is only a row number. */
  readonly hasOwnId?: boolean;
  readonly text: string;
  /** ISO 8601. */
  readonly time?: string;
  readonly label?: string;
  readonly group?: string;
  /** What its label is to be toward. */
  readonly target?: string;
  readonly isRetweet?: boolean;
  /** Where it was read, and all its cells. */
  readonly file?: string;
  readonly record?: readonly unknown[];
}

export interface ColumnOptions {
  readonly groupBy?: string;
  readonly targetColumn?: string;
}

interface Reading extends ColumnOptions {
  /** Set where only a column's name says that it holds true labels. It is told of the columns that are passed over. */
  readonly onGuess?: (column: string) => void;
}

/** A field of JSON records may be rare, so this many posts get the chance to show it. */
const patience = 20_000;
const longestName = 200;

const shorten = (name: string | undefined): string | undefined =>
  name !== undefined && name.length > longestName ? `${name.slice(0, longestName)}…` : name;

/** The fields by which platforms mark a post that is passed on, and the value that does. */
const retweetFields = new Map([
  ["retweeted_status", /^\{/],
  ["reblog", /^\{/],
  ["referenced_tweets", /"retweeted"/],
  ["is_retweet", /^(true|yes|1)$/i],
]);

/** Gives the function that reads the posts of one layout. */
function readerOf(layout: Layout, { groupBy, targetColumn, onGuess }: Reading): (post: Post) => ReportPost {
  const { columns, id, file } = layout;
  // The file's own spelling of a name is found much faster than another.
  const [group, target] = [groupBy ?? targetColumn, targetColumn].map(
    (name) => name && (columns[columnNamed(columns, name)] ?? name),
  );
  const taken = [layout.text, target ? columns.indexOf(target) : -1];
  const truth = onGuess ? truthColumn(layout, taken) : layout.label;
  if (onGuess && truth < 0) for (const name of guessColumns(layout, taken)) if (name !== group) onGuess(name);
  const marks = columns.flatMap((name, column) => {
    const pattern = retweetFields.get(plainName(name));
    return pattern ? [{ column, pattern }] : [];
  });
  return (post) => ({
    id: shorten(post.id) as string,
    hasOwnId: id >= 0,
    text: post.text,
    time: post.time,
    label: shorten(truth === layout.label ? post.label : cellText(post.values[truth]).trim() || undefined),
    group: group && shorten(fieldOf(post, group)),
    target: target && fieldOf(post, target),
    isRetweet: marks.some(({ column, pattern }) => pattern.test(cellText(post.values[column]))),
    file,
    record: post.values,
  });
}

/** Gives each post its group and its target, where it has those columns or dotted paths. */
export function toReportPosts(posts: readonly Post[], options: Reading): ReportPost[] {
  const readers = new Map<Layout, (post: Post) => ReportPost>();
  return posts.map((post) => {
    const read = readers.get(post.layout) ?? readerOf(post.layout, options);
    readers.set(post.layout, read);
    return read(post);
  });
}

/** The same for a whole input, in which a column that no post has is an error. */
export async function* reportPosts(batches: AsyncIterable<Post[]>, options: Reading): AsyncIterable<ReportPost[]> {
  const wanted = [
    { option: "--target-column", name: options.targetColumn, field: "target" },
    { option: "--group-by", name: options.groupBy, field: "group" },
  ] as const;
  let missing = wanted.filter(({ name }) => name !== undefined);
  let first: Layout | undefined;
  let passed = 0;
  for await (const batch of batches) {
    first ??= batch[0].layout;
    const posts = toReportPosts(batch, options);
    missing = missing.filter(({ field }) => posts.every((post) => post[field] === undefined));
    passed += posts.length;
    if (missing.length > 0 && passed > patience) break;
    yield posts;
  }
  if (missing.length === 0 || first === undefined) return;
  const [{ option, name = "" }] = missing;
  throw new SenttwiError(
    `${first.file}: there is no column ${quote(name)}. The columns are ${quoteAll(first.columns)}.\n` +
      `Give ${option} one of these names, or a dotted path into JSON.`,
  );
}
