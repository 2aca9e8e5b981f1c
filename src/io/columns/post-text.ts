import { decodeHTMLStrict } from "entities/decode";
import { cellText, type Layout } from "../post.js";

export const removed = "Posts that were removed or deleted, left out";

/** What Reddit leaves in place of a text. */
export const isRemoved = (text: string): boolean =>
  text[0] === "[" && /^\[ ?(deleted|removed)( by (user|reddit|moderator)[^\]]*)? ?\]\s*$/i.test(text);

/** Decodes entities once. Only those with a semicolon count, so that "&copy=1" in a link stays. */
export function decodeEntities(text: string): string {
  return text.includes("&") ? decodeHTMLStrict(text) : text;
}

/** A title above its body, without whichever is empty or removed; undefined if only what is removed is left. */
export function joinTexts(parts: readonly string[]): string | undefined {
  const left = parts.filter((part) => part.trim() !== "" && !isRemoved(part));
  if (left.length === 0 && parts.some(isRemoved)) return undefined;
  // A body may have its title as its first line already.
  return left.filter((part, index) => !`${left[index + 1]}\n`.startsWith(`${part}\n`)).join("\n");
}

/** A row's text as its author wrote it; undefined if it was removed. The cells stay as they are. */
export function textOfRow(layout: Layout, values: readonly unknown[]): string | undefined {
  const { above = [], isPlain } = layout;
  const cell = cellText(values[layout.text]);
  const text = above.length === 0 ? cell : joinTexts([...above.map((column) => cellText(values[column])), cell]);
  if (isPlain || text === undefined) return text;
  if (isRemoved(text)) return undefined;
  if (layout.keepsEntities) return text;
  return decodeEntities(text.includes("\\n") && isTwarcRow(layout, values) ? text.replaceAll("\\n", "\n") : text);
}

/** twarc-csv spells a line break as "\n". Its tables may be cut down to a few of the API's fields. */
function isTwarcRow({ columns, text }: Layout, values: readonly unknown[]): boolean {
  if (columns[text] !== "text") return false;
  if (columns.some((name) => /^(__twarc|referenced_tweets|public_metrics)\./.test(name))) return true;
  return columns.includes("created_at") && /^\d{17,19}$/.test(cellText(values[columns.indexOf("id")]));
}
