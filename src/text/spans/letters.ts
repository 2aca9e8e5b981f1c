// What frames an English letter or email. Each step puts spaces in place of what it drops, so offsets hold.
import { isLetters, lazyPattern } from "../lazy-pattern.js";
import { withoutCourtesies } from "./courtesies.js";
import { withoutMarkup } from "./markup.js";
import { blank, unlessEmpty } from "./span.js";

const pattern = (flags: string, ...parts: readonly RegExp[]): RegExp =>
  new RegExp(parts.map(({ source }) => source).join(""), flags);

/** A line that starts with ">", unless that is a face. */
const quotedLine = /^[ \t]*(?:>|&gt;)(?![:;=_.<]).*/gm;
/** "On 3 May, Ann wrote:". If no ">" marks the lines after it, the rest is hers. */
const attribution = /(?<=^|[\n.!?] {0,8}|\w {1,8})On (?=[^\n]{0,30}\d)[^]{5,160}?\swrote:(?:\s*(?=\n[ \t]*>)|[^]*)/g;
const earlierMail = /(?:-{2,8} ?(?:Original|Forwarded) [Mm]essage|^[ \t]*From: .*\s{1,8}(?:Sent|Date|To): )[^]*/m;
const signature = /^-- ?$[^]*|(?<=^|[\n.!?] {0,8})(?:Sent from (?:my |Mail |Yahoo )|Get Outlook for )[\w ]{1,30}\.?$/m;

const salutations =
  /(dear(?:est)?|h(?:i|iya|ello|ey|owdy)|greetings|to whom it may concern|good (?:morning|afternoon|evening|day))\b/;
/** After any headers: the salutation, up to six words, and the sign that ends them. */
const greeting = pattern(
  "i",
  /^((?:\s*(?:subject|re|to|from|date):.*\n){0,5}\s*)/,
  salutations,
  /((?:,(?= (?:mrs?|ms|dr|prof|sir|madam|team|all|everyone)\b))?(?: {1,3}(?:(?:mrs?|ms|dr|prof)\.|[^\s,:;!.?]{1,30})){0,6}?) {0,3}([,:;!.]+(?![)(])|\r?\n| [-–—] )/,
);
const isAddressee = lazyPattern(
  String.raw`^(?:[\p{Lu}@&].*|team|all|there|again|every(?:one|body)|folks|guys|friends?|sirs?|madame?|sir/madam|or|and|at|of|the|customer|service|support|care|staff|manager|(?:mrs?|ms|dr)\.?)$`,
);
/** Words with a capital that start a sentence, and are no name. */
const notName = /^(?:I|The|This|That|It|My|We|You|Your|But|And|So|For|To|Not?|Never|Please|What|Why|How|Is|Was)\b/i;

const formalSignOff =
  /(?:with )?(?:(?:all |my |very )*(?:best|kind|kindest|warm|warmest) )?regards|(?:with )?(?:best|warm|warmest|kind) wishes|(?:yours )?(?:sincerely|faithfully|respectfully|cordially)(?: yours)?|yours truly/;
const informalSignOff =
  /(?:many |with )?thanks(?: again| a lot| so much| in advance)?|thank you(?: again| (?:so|very) much| in advance| kindly)?|thx|cheers|(?:all the )?(?:very )?best|warmly|yours|take care|(?:lots of |much |with )?love|gratefully|with (?:gratitude|appreciation)|br/;
const signOff = new RegExp(String.raw`\b(?:(${formalSignOff.source})|${informalSignOff.source})\b`, "gi");
/** What a sign-off follows: the start of a line or sentence, which an emoji may end too, and perhaps thanks. */
const beforeSignOff =
  /(?:(\n)[ \t]{0,12}|[.!?,)\u2600-\u2bff\udc00-\udfff]\ufe0f? {1,12})((?:many )?thank(?:s| you) (?:and|&) )?$/i;
const longestBefore = 32;
const afterSignOff = /([,.!]{0,3})(\s{0,40})[-–—~]{0,2} ?([^\n,|(]{0,60})/y;
const isName = lazyPattern(
  String.raw`^(?:\p{Lu}[\p{L}'’-]*\.? ?){1,5}(?:$|[-–—+\d<])|^an? [\w ]{0,20}(?:customer|guest|user|client)\b`,
);
const postscript = /\bP\.? ?S\b[.:]/;

function withoutGreeting(text: string): { rest: string; isCertain: boolean } | undefined {
  const found = greeting.exec(text);
  if (!found) return undefined;
  const [whole, headers, salutation, addressed, sign] = found;
  const words = addressed.split(/ +/).slice(1);
  const hasOwnLine = /^[ \t]*\r?\n/.test(text.slice(whole.length, whole.length + 8)) || sign.endsWith("\n");
  const strangers = words.filter((word) => !isAddressee(word)).length;
  const isAddress = strangers <= (hasOwnLine || /^d/i.test(salutation) ? 3 : 1) && !words.some(startsSentence);
  const end = isAddress ? whole.length : headers.length + salutation.length;
  // In a post, "Good morning everyone!" is the news.
  const isCertain = isAddress && (!/^good/i.test(salutation) || hasOwnLine || sign === ",");
  return { rest: headers + " ".repeat(end - headers.length) + text.slice(end), isCertain };
}

const startsSentence = (word: string): boolean => word !== "the" && notName.test(word);

/** Drops the sign-off and the signature under it, but not a postscript. */
function withoutSignOff(text: string, isGreeted: boolean): string {
  const firstWord = text.search(/\S/);
  signOff.lastIndex = 0;
  for (let found = signOff.exec(text); found; found = signOff.exec(text)) {
    const before = beforeSignOff.exec(text.slice(Math.max(0, found.index - longestBefore), found.index));
    if (!before) continue;
    afterSignOff.lastIndex = signOff.lastIndex;
    const [[, formal], [, lineBreak, thanks = ""]] = [found, before];
    const [, sign, gap, after] = afterSignOff.exec(text) as RegExpExecArray;
    const index = found.index - thanks.length;
    const signer = after.trim();
    const endsLine = gap.includes("\n") || signer === "";
    const isNamed = (isName(signer) || (endsLine && isLetters(signer))) && !notName.test(signer);
    // "Thanks, Ann" signs; "Thanks, Acme!" and "Thanks Acme" thank.
    const isSigned =
      isNamed && (sign !== "" || endsLine) && (isGreeted || endsLine || (sign === "," && !signer.endsWith(".")));
    const isSignOff = formal
      ? endsLine || isNamed || (sign === "," && isLetters(signer))
      : isSigned || (endsLine && sign === "," && lineBreak !== undefined);
    if (!isSignOff || index <= firstWord) continue;
    const kept = text.slice(index).search(postscript);
    const end = kept < 0 ? text.length : index + kept;
    return text.slice(0, index) + " ".repeat(end - index) + text.slice(end);
  }
  return text;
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
export function bodyOf(text: string): string {
  const own = ownWordsOf(text);
  const greeted = withoutGreeting(own);
  const rest = greeted?.rest ?? own;
  const unsigned = withoutSignOff(rest, greeted !== undefined);
  if (unsigned === rest && !greeted?.isCertain) return own;
  return withoutCourtesies(unlessEmpty(unsigned, own));
}

/** A longer text is always searched. */
const shortLength = 320;
const firstPairOf = (text: string): number => ((text.charCodeAt(0) & 31) << 5) | (text.charCodeAt(1) & 31);
const salutationPairs = new Uint8Array(32 * 32);
for (const pair of ["de", "go", "gr", "he", "hi", "ho", "to"]) salutationPairs[firstPairOf(pair)] = 1;
const opensWithSalutation = new RegExp(salutations.source, "iy");
/** It matches wherever `frameSign` does, in a quarter of the time. */
const roughSign = /[\n<*\]>]|, [A-Z]|egards/;
const frameSign =
  /\n|<[a-zA-Z/!]|\*[^\s*][^*]*\*|\]\(|wrote: >| [Rr]egards\b|(?:[Tt]hanks|you|[Cc]heers|[Bb]est|wishes|ly|[Yy]ours|again|advance|much|care|[Ll]ove), [A-Z]/;

function mayGreet(text: string): boolean {
  if (salutationPairs[firstPairOf(text)] === 0) return false;
  opensWithSalutation.lastIndex = 0;
  return opensWithSalutation.test(text);
}

/** Whether `bodyOf` is worth its time. */
export function mayHaveFrame(text: string): boolean {
  return text.length > shortLength || mayGreet(text) || (roughSign.test(text) && frameSign.test(text));
}
