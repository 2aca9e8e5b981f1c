import { cellText } from "../post.js";
import { filledCells, plainName } from "./columns.js";
import { names } from "./names.js";
import type { Matcher, TableSample } from "./sample.js";

// A title is read above its post's text, unless it names the thing that the post is about.

const thing = "product|item|article|listing|clothing|book|movie|film|game|app|video|course|hotel|place|business";
const thingId = new RegExp(`^((parent_)?asin|sku|isbn|(${thing})_?(id|sku|handle|code|url))$`);
const thingName = new RegExp(`^(${thing})(_?(name|title))?$`);
const catalogue = /^(price|sku|vendor|isbn|upc|ean|genres?|director|publisher)$/;

/** "Lord of the Rings" and "Steel Kettle 1.7 l" are, and "Broke after a week" and "Love It!" are not. */
const isSpeltAsName = (title: string): boolean => !/(^|\s)\p{Ll}{4,}(\s|$)|^\p{Ll}+\s|[.!?]$|^\P{Ll}*$/u.test(title);

/** Whether each thing has one title, in rows that share a thing; undefined if no two rows do. */
function isTitledByThing({ rows }: TableSample, title: number, id: number): boolean | undefined {
  const pairs = rows.map((row) => [cellText(row[id]), cellText(row[title])]).filter((pair) => !pair.includes(""));
  const things = new Set(pairs.map(([key]) => key)).size;
  const furtherTitles = new Set(pairs.map((pair) => pair.join("\n"))).size - things;
  return things === pairs.length ? undefined : 2 * furtherTitles < pairs.length - things;
}

function namesThing(table: TableSample, title: number, text: number, matching: Matcher): boolean {
  const { columns, rows } = table;
  const titles = filledCells(table, title);
  if (2 * new Set(titles).size <= titles.length) return true;
  if (plainName(columns[title]) !== "title") return false;
  const ids = matching(thingId);
  const shown = ids.map((id) => isTitledByThing(table, title, id)).find((found) => found !== undefined);
  if (shown !== undefined) return shown;
  const [name] = matching(thingName);
  if (name !== undefined) return rows.every((row) => row[name] === row[title]);
  if (matching(catalogue).length > 0 || (ids.includes(title - 1) && text !== title + 1)) return true;
  const isRated = matching(/(^|_)(rating|stars?)$/).length > 0;
  // A comment has no title of its own. A review has one as often as not, which is seldom spelt like a name.
  if (/comment/i.test(columns[text]) && !isRated) return true;
  const phrases = titles.filter((cell) => cell.includes(" "));
  const isReview = isRated || ids.length > 0 || /review/i.test(columns[text]);
  const isName = (phrase: string): boolean => isSpeltAsName(phrase) && /\s\P{Ll}/u.test(phrase);
  return isReview && phrases.filter(isName).length > 0.75 * phrases.length;
}

/** The columns that are read above the text. */
export function findAbove(table: TableSample, text: number, matching: Matcher): number[] {
  const isOwn = (column: number): boolean =>
    filledCells(table, column).length === 0 ||
    (table.rows.some((row) => row[column] !== undefined && row[text] !== undefined) &&
      !namesThing(table, column, text, matching));
  // Beside "review_title", a plain "title" is the product's. Beside a comment, "post_title" is what it answers.
  const titles = matching(names.title).filter(
    (column) => !(/^post/i.test(table.columns[column]) && /^(comment|reply)/i.test(table.columns[text])),
  );
  const title = titles.find((column) => plainName(table.columns[column]) !== "title") ?? titles.at(0);
  // One table may have Reddit's submissions, with their text in "selftext", and its comments, with theirs in "body".
  return [title ?? [], matching(/^self_?text$/)].flat().filter(isOwn);
}
