import { decodeHTMLStrict } from "entities/decode";
import { cellText, type Layout } from "../post.js";

export const removed = "Posts that were removed or deleted, left out";
export const notPost = "Records that are not posts (deletions, likes, join notices and the like), left out";

/** What Reddit leaves in place of a text. */
export const isRemoved = (text: string): boolean =>
  text[0] === "[" && /^\[ ?(deleted|removed)( by (user|reddit|moderator)[^\]]*)? ?\]\s*$/i.test(text);

/** Decodes entities once. Only those with a semicolon count, so that "&copy=1" in a link stays. */
export function decodeEntities(text: string): string {
  return text.includes("&") ? decodeHTMLStrict(text) : text;
}

/** Whether a text is another's copy, or a piece that a program cut from it. A short one may be there by chance. */
function isCutFrom(piece: string, whole: string): boolean {
  if (piece.length > whole.length + 8) return false;
  const core = piece.replace(/^\s*(\.{3}|…)|(\.{3}|…)\s*$/g, "");
  if (`${whole}\n`.startsWith(`${piece}\n`)) return true;
  const plain = (text: string): string => text.replace(/\s+/g, " ").trim();
  return core.length >= (core === piece ? 40 : 10) && plain(whole).includes(plain(core));
}

/** A title above its body, without whichever is empty, removed or in the other; undefined if all was removed. */
export function joinTexts(parts: readonly string[]): string | undefined {
  const left = parts.filter((part) => part.trim() !== "" && !isRemoved(part));
  if (left.length === 0 && parts.some(isRemoved)) return undefined;
  return left.reduce(
    (above, part) =>
      above === "" || isCutFrom(above, part) ? part : isCutFrom(part, above) ? above : `${above}\n${part}`,
    "",
  );
}

/** A row's text as its author wrote it; undefined if it was removed. The cells stay as they are. */
export function textOfRow(layout: Layout, values: readonly unknown[]): string | undefined {
  const { above = [], standIns = [], isPlain } = layout;
  let cell = cellText(values[layout.text]);
  for (const column of standIns) {
    const other = cellText(values[column]);
    if (cell.trim() === "" || isCutFrom(cell, other)) cell = other;
  }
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
