import { isUtf8 } from "node:buffer";
import { createRequire } from "node:module";
import { packageRoot } from "../../package-root.js";
import { decodeEntities } from "../columns/post-text.js";
import { isObject } from "../post.js";

// Each function gives a text as its writer saw it.

export function htmlText(html: string): string {
  const text = html
    .replace(/<(head|style|script)\b[^<>]*>[^]*?(<\/\1>|$)|<!--[^]*?(-->|$)/gi, "")
    .replace(/<br\b[^<>]*>|<\/(?:p|div|tr|li|blockquote|pre|h\d)>\s*/gi, "\n")
    .replace(/<\/t[dh]>|\n?(?:<(?:p|div|table|ul|ol|li|blockquote|h\d)\b[^<>]*>)+/gi, "\n")
    .replace(/<[/!?a-z](?:[^<>"]*(?:"[^"<]*"[^<>"]*){0,50}|[^<>]*)>/gi, "");
  return decodeEntities(text).trim();
}

/** For apps that show no quotes, Mastodon adds "RE:" and a link to the quoted post. */
export const mastodonText = (html: string): string =>
  htmlText(html.replace(/<(p|span) class=["'][\w -]*quote-inline[^]*?(<\/a>\s*<\/span>|(?=<\/p>)|$)/g, ""));

/** YouTube gives HTML or plain text under one key. Its HTML has only these tags, and no other bare bracket. */
export const youtubeText = (text: string): string =>
  /[<>]/.test(text.replace(/<\/?(a( [^<>]*)?|b|i|s|del|br ?\/?)>/g, "")) ? text : htmlText(text);

let emojiByCode: Map<string, string> | undefined;

/** The build copies Slack's codes from emojibase-data, where each emoji goes by its code points. */
function emojiNamed(code: string): string | undefined {
  emojiByCode ??= new Map(
    Object.entries<string | string[]>(createRequire(packageRoot)("./dist/emoji-codes.cjs")).flatMap(([points, codes]) =>
      [codes].flat().map((each) => [each, String.fromCodePoint(...points.split("-").map((hex) => Number(`0x${hex}`)))]),
    ),
  );
  return emojiByCode.get(code)?.replace(/^\P{Emoji_Presentation}$/u, "$&\ufe0f");
}

/** Slack writes <@U12>, <#C34|general>, <!here>, <https://example.com|a link> and :rage:. Code stays as typed. */
export function slackText(text: string): string {
  const linked = text.replace(/<([@#!]?)([^<>|]*)(?:\|([^<>]*))?>/g, (_, mark: string, target: string, shown = "") =>
    mark === "!" ? shown || `@${target}` : mark + (shown || target),
  );
  return decodeEntities(linked)
    .replace(/`[^`]+`|https?:\S+|:([\w+-]+):(?!\d)/g, (whole, code?: string) => (code && emojiNamed(code)) ?? whole)
    .replace(/\ufe0f(?=\p{Emoji_Modifier})/gu, "");
}

/** Telegram's formatted text is a list of pieces, and a rich message is a tree of blocks with such texts. */
export function telegramText(node: unknown, between = ""): string {
  if (Array.isArray(node)) return node.flatMap((piece) => telegramText(piece) || []).join(between);
  if (!isObject(node)) return typeof node === "string" ? node : "";
  const parts = Object.entries(node).map(([key, value]) => {
    if (/^(texts?|caption|title|summary|credit|alternative_text|alt)$/.test(key)) return telegramText(value);
    return /^(blocks|items|rows|cells)$/.test(key) ? telegramText([value].flat(2), "\n") : "";
  });
  return telegramText(parts, "\n");
}

/** Meta writes each byte of UTF-8 as a character of its own. A text that is right already stays. */
export function withoutMetaEscapes<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value), (_, each: unknown) => {
    const bytes = typeof each === "string" && !/[\u0100-\uffff]/.test(each) && Buffer.from(each, "latin1");
    return bytes && isUtf8(bytes) ? bytes.toString() : each;
  });
}
