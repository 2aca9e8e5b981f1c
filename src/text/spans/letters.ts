// What frames an English letter or email. Each step puts spaces in place of what it drops, so offsets hold.
import { withoutMarkup } from "./markup.js";
import { phrasesWithRoles } from "./phrase-roles.js";
import { blank, blankSpans, unlessEmpty } from "./span.js";

/** A line that starts with ">", unless that is a face. */
const quotedLine = /^[ \t]*(?:>|&gt;)(?![:;=_.<]).*/gm;
/** "On 3 May, Ann wrote:". If no ">" marks the lines after it, the rest is hers. */
const attribution = /(?<=^|[\n.!?] {0,8}|\w {1,8})On (?=[^\n]{0,30}\d)[^]{5,160}?\swrote:(?:\s*(?=\n[ \t]*>)|[^]*)/g;
const earlierMail = /(?:-{2,8} ?(?:Original|Forwarded) [Mm]essage|^[ \t]*From: .*\s{1,8}(?:Sent|Date|To): )[^]*/m;
const signature = /^-- ?$[^]*|(?<=^|[\n.!?] {0,8})(?:Sent from (?:my |Mail |Yahoo )|Get Outlook for )[\w ]{1,30}\.?$/m;

const postscript = /\bP\.? ?S\b[.:]/;

/** A letter with spaces in place of its greeting, courtesies, sign-off and signature. Any other text stays as it is. */
function withoutFrame(text: string): string {
  const [phrases, roles] = phrasesWithRoles(text);
  const firstBody = roles.indexOf("body");
  const signOff = roles.indexOf("signOff", firstBody);
  const isGreeted = phrases.some(({ ending }, at) => roles[at] === "greeting" && ending.includes("\n"));
  if (firstBody < 0 || (signOff < 0 && !isGreeted)) return text;
  const signed = phrases[signOff]?.start ?? text.length;
  const kept = text.slice(signed).search(postscript);
  const frame = phrases.filter(({ start }, at) => start < signed && roles[at] !== "body");
  return blankSpans(text, [...frame, { start: signed, end: kept < 0 ? text.length : signed + kept }]);
}

/** The writer's own words: the text with spaces in place of marks, quoted replies and a signature block. */
function ownWordsOf(text: string): string {
  let own = unlessEmpty(withoutMarkup(text), text);
  if (!/[\n>]|&gt;|wrote:|--|Sent from|Outlook/.test(own)) return own;
  for (const part of [attribution, earlierMail, quotedLine, signature])
    own = unlessEmpty(own.replace(part, blank), own);
  return own;
}

/** A text's body: its own words, with spaces also in place of a letter's greeting, courtesies and sign-off. */
export const bodyOf = (text: string): string => withoutFrame(ownWordsOf(text));

/** A longer text is always searched. */
const shortLength = 320;
/** It matches wherever `frameSign` does, in a quarter of the time. */
const roughSign = /[\n<*\]>]|, [A-Z]/;
/** A line break, a mark, or what may be a sign-off before a name. wasm/text/signs.ts must see every match. */
const frameSign = /\n|<[a-zA-Z/!]|\*[^\s*][^*]*\*|\]\(|wrote: >|[.!?] [^.!?,@#]{2,30}, [A-Z]/;

/** Whether `bodyOf` is worth its time. The models have learnt the greetings of a post on one line. */
export function mayHaveFrame(text: string): boolean {
  return text.length > shortLength || (roughSign.test(text) && frameSign.test(text));
}
