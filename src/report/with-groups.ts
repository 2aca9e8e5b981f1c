import { quote, quoteAll, SenttwiError } from "../errors.js";
import { columnNamed, fieldOf } from "../io/columns/columns.js";
import type { Layout, Post } from "../io/post.js";
import type { ReportPost } from "./read-through.js";

/** A field of JSON records may be rare, so this many posts get the chance to show it. */
const patience = 20_000;

/** Gives each post its group: its value in a column, or at a dotted path. */
export async function* withGroups(batches: AsyncIterable<Post[]>, column: string): AsyncIterable<ReportPost[]> {
  let first: Layout | undefined;
  let passed = 0;
  let isFound = false;
  for await (const posts of batches) {
    const { layout } = posts[0];
    first ??= layout;
    // The file's own spelling of the name is found much faster than another.
    const spelling = layout.columns[columnNamed(layout.columns, column)] ?? column;
    const groups = posts.map((post) => fieldOf(post, spelling));
    isFound ||= groups.some((group) => group !== undefined);
    passed += posts.length;
    if (!isFound && passed > patience) break;
    yield posts.map(({ id, text, time, label }, index) => ({ id, text, time, label, group: groups[index] ?? "" }));
  }
  if (isFound || first === undefined) return;
  throw new SenttwiError(
    `${first.file}: there is no column ${quote(column)}. The columns are ${quoteAll(first.columns)}.\n` +
      "Give --group-by one of these names, or a dotted path into JSON.",
  );
}
