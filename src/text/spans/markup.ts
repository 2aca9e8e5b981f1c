import { blank, blankSpans, type Span } from "./span.js";

const blocks = "p|div|li|ul|ol|h[1-6]|tr|td|th|table|tbody|thead|hr|pre|section|article|html|body";
const inlines = "br|a|b|i|u|s|em|strong|span|font|img|code|small|big|sub|sup|mark|center|meta|link|o:p|!doctype";
/** What these enclose is not the writer's own prose. */
const enclosures = "head|style|script|blockquote|del|strike";
/** Only HTML's own names: "<sarcasm>" is a word. */
const tag = new RegExp(`<(/?)(?:(${enclosures})|(${blocks})|(${inlines}))(?:\\s[^<>]*)?/?>|<!--[^<>]*-->`, "gi");

function withoutHtml(text: string): string {
  const enclosed: Span[] = [];
  let [depth, start] = [0, 0];
  const plain = text.replace(tag, (whole, slash, enclosure, block, inline, index: number) => {
    if (enclosure && !slash && depth++ === 0) start = index;
    if (enclosure && slash && depth > 0 && --depth === 0) enclosed.push({ start, end: index + whole.length });
    const breaks = block ? "\n\n" : inline?.toLowerCase() === "br" ? "\n" : "";
    return breaks.padEnd(whole.length);
  });
  return blankSpans(plain, enclosed);
}

/** Code, what is struck out, pictures, rules, and the marks before a heading or an item of a list. */
const dropped =
  /^```[^`]*^```|~~[^~\n]+~~|!\[[^[\]\n]*\]\([^()\n]*\)|^[ \t]*(?:[-*_=]{3,}[ \t]*$|(?:#{1,6}|[-*+•])(?= +[^\s-]))/gm;
const link = /(\[)([^[\]\n]+)(\]\([^()\s]+(?: "[^"\n]*")?\))/g;
/** Signs in pairs around words, and so not those of "f**k" or "snake_case". */
const emphasis = /(?<![\w*@])([*_]{1,3})([^\s*_](?:[^*_\n]*[^\s*_])?)([*_]{1,3})(?![\w*])/g;

const inner = (_: string, before: string, kept: string, after: string): string => blank(before) + kept + blank(after);

/** The text with spaces in place of its HTML tags and Markdown marks, so that every word keeps its place. */
export function withoutMarkup(text: string): string {
  if (!/[<*_[~\n]|^\s*[-#+•]/.test(text)) return text;
  return withoutHtml(text).replace(dropped, blank).replace(link, inner).replace(emphasis, inner);
}
