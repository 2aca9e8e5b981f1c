// What frames an English letter or email. Each step puts spaces in place of what it drops, so offsets hold.
import { withoutMarkup } from "./markup.js";
import { blank } from "./span.js";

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
const addressee =
  /^(?:[\p{Lu}@&].*|team|all|there|again|every(?:one|body)|folks|guys|friends?|sirs?|madame?|sir\/madam|or|and|at|of|the|customer|service|support|care|staff|manager|(?:mrs?|ms|dr)\.?)$/u;
/** Words with a capital that start a sentence, and are no name. */
const notName = /^(?:I|The|This|That|It|My|We|You|Your|But|And|So|For|To|Not?|Never|Please|What|Why|How|Is|Was)\b/i;

const formalSignOff =
  /(?:with )?(?:(?:all |my |very )*(?:best|kind|kindest|warm|warmest) )?regards|(?:with )?(?:best|warm|warmest|kind) wishes|(?:yours )?(?:sincerely|faithfully|respectfully|cordially)(?: yours)?|yours truly/;
const informalSignOff =
  /(?:many |with )?thanks(?: again| a lot| so much| in advance)?|thank you(?: again| (?:so|very) much| in advance| kindly)?|thx|cheers|(?:all the )?(?:very )?best|warmly|yours|take care|(?:lots of |much |with )?love|gratefully|with (?:gratitude|appreciation)|br/;
/** Many times quicker than the next, whose look behind is tried at every place. */
const signOffWord = new RegExp(String.raw`\b(?:${formalSignOff.source}|${informalSignOff.source})\b`, "i");
/** At the start of a line or sentence. */
const signOff = new RegExp(
  String.raw`(?<=(\n)[ \t]{0,12}|[.!?,)\p{Extended_Pictographic}]\ufe0f? {1,12})` +
    String.raw`(?:(?:(?:many )?thanks|thank you) (?:and|&) )?(?:(${formalSignOff.source})|${informalSignOff.source})\b` +
    String.raw`([,.!]{0,3})(?=(\s{0,40})[-–—~]{0,2} ?([^\n,|(]{0,60}))`,
  "giu",
);
const name = /^(?:\p{Lu}[\p{L}'’-]*\.? ?){1,5}(?:$|[-–—+\d<])|^an? [\w ]{0,20}(?:customer|guest|user|client)\b/u;
const postscript = /\bP\.? ?S\b[.:]/;

/** Whole sentences that are said out of courtesy, whatever the news. */
const courtesy = pattern(
  "gi",
  /(?<=^|[\n.!?] ?|  )(?:I |we |I'm |I am |we are )?(?:really |do |would |greatly |truly )?/,
  new RegExp(
    `(?:${[
      /(?:hope|hoping|trust) (?:that )?(?:this (?:\w+ )?finds you|you(?:['’]re| are| have|['’]ve)? (?:all |doing |keeping )*(?:well|great|good|fine|ok|okay|having|had|enjoying)|(?:all|everything)(?: is|['’]s) (?:going )?(?:well|good|fine)|your (?:day|week)|to hear)/,
      /look(?:ing)? forward to (?:hearing|your)/,
      /(?:have|wish(?:ing)? you(?: all)?) an? \w+ (?:rest of (?:the|your) )?(?:day|week|weekend|evening|afternoon|one)/,
      /enjoy (?:the rest of )?your (?:day|week|weekend|evening)/,
      /how are you(?: doing| today)?(?=\?)/,
      /(?:(?:many )?thanks|thank you|appreciate)(?: again| (?:so|very) much| a lot| kindly)? (?:in advance|(?:for )?(?:(?:your|the|any) (?:\w+ )?(?:time|attention|help|assistance|consideration|understanding|patience|cooperation|reply|response|email|message)|(?:you )?(?:reading|listening|looking into|getting back|taking the time)))/,
      /(?:(?:many )?thanks|thank you)(?: again| very much)?(?= *(?:[.!\n]|$))/,
      /(?:thanks|thank you)(?: again| (?:so|very) much)?,? and (?:have an?|enjoy|I look)/,
    ]
      .map(({ source }) => source)
      .join("|")})`,
  ),
  /\b(?:(?!\b(?:but|though|however|because|unfortunately)\b)(?:[^.!?,:;\n]|, (?=and ))){0,60}(?:[.!?]+|$|(?=\n))/,
);

/** A short sentence with one of these, at the start or the end of a letter, is a courtesy too. */
const politeWord =
  /\b(?:hop(?:e|ing)|trust|thanks?|appreciat\w+|obliged|grateful for your|wish(?:es|ing)|forward to|(?:nice|good|great|lovely|pleasure) (?:to )?(?:speak|talk|meet|chat|hear)\w*|greetings|blessings|stay (?:safe|well)|take care|(?:happy|merry) (?:new year|holidays|christmas|easter|\w+day))\b/i;
const impoliteWord = /n['’]t\b|\b(?:no|not|never|nothing|but|though|however)\b/i;
const isCourtesy = (sentence: string): boolean =>
  sentence.trim().split(/\s+/).length <= 9 && politeWord.test(sentence) && !impoliteWord.test(sentence);

function withoutCourtesies(body: string): string {
  if (!politeWord.test(body) && !/have an?|wish|enjoy|how are/i.test(body)) return body;
  const rest = unlessEmpty(body.replace(courtesy, blank), body);
  const sentences = rest.match(/[^.!?\n]+[.!?]*|[.!?\n]+/g) ?? [];
  const said = [...sentences.keys()].filter((index) => hasWords(sentences[index]));
  const edges = [said[0], said.at(-1)];
  return unlessEmpty(
    sentences
      .map((sentence, index) => (edges.includes(index) && isCourtesy(sentence) ? blank(sentence) : sentence))
      .join(""),
    rest,
  );
}

const hasWords = (text: string): boolean => /[^\s!-/:-@[-`{-~]/.test(text);
/** A step that would leave nothing is not taken: "Thanks, Ann" is all body. */
const unlessEmpty = (shorter: string, text: string): string => (shorter === text || hasWords(shorter) ? shorter : text);

function withoutGreeting(text: string): { rest: string; isCertain: boolean } | undefined {
  const found = greeting.exec(text);
  if (!found) return undefined;
  const [whole, headers, salutation, addressed, sign] = found;
  const words = addressed.split(/ +/).slice(1);
  const hasOwnLine = /^[ \t]*\r?\n/.test(text.slice(whole.length, whole.length + 8)) || sign.endsWith("\n");
  const strangers = words.filter((word) => !addressee.test(word)).length;
  const isAddress = strangers <= (hasOwnLine || /^d/i.test(salutation) ? 3 : 1) && !words.some(startsSentence);
  const end = isAddress ? whole.length : headers.length + salutation.length;
  // In a post, "Good morning everyone!" is the news.
  const isCertain = isAddress && (!/^good/i.test(salutation) || hasOwnLine || sign === ",");
  return { rest: headers + " ".repeat(end - headers.length) + text.slice(end), isCertain };
}

const startsSentence = (word: string): boolean => word !== "the" && notName.test(word);

/** Drops the sign-off and the signature under it, but not a postscript. */
function withoutSignOff(text: string, isGreeted: boolean): string {
  if (!signOffWord.test(text)) return text;
  const firstWord = text.search(/\S/);
  signOff.lastIndex = 0;
  for (let found = signOff.exec(text); found; found = signOff.exec(text)) {
    const { 1: lineBreak, 2: formal, 3: sign, 4: gap, 5: after, index } = found;
    const signer = after.trim();
    const endsLine = gap.includes("\n") || signer === "";
    const isNamed = (name.test(signer) || (endsLine && /^\p{L}+$/u.test(signer))) && !notName.test(signer);
    // "Thanks, Ann" signs; "Thanks, Acme!" and "Thanks Acme" thank.
    const isSigned =
      isNamed && (sign !== "" || endsLine) && (isGreeted || endsLine || (sign === "," && !signer.endsWith(".")));
    const isSignOff = formal
      ? endsLine || isNamed || (sign === "," && /^\p{L}+$/u.test(signer))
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
/** wasm/text/frame.ts must find a sign in every text that this matches. */
const frameSign =
  /\n|<[a-zA-Z/!]|\*[^\s*][^*]*\*|\]\(|wrote: >|egards|(?:[Tt]hanks|you|[Cc]heers|[Bb]est|wishes|ly|[Yy]ours|again|advance|much|care|[Ll]ove), [A-Z]/;

function mayGreet(text: string): boolean {
  if (salutationPairs[firstPairOf(text)] === 0) return false;
  opensWithSalutation.lastIndex = 0;
  return opensWithSalutation.test(text);
}

/**
 * Whether `bodyOf` is worth its time. Most posts fail this on their length, their first two letters and the engine's
 * `hasFrameSigns`, without meeting a pattern.
 */
export function mayHaveFrame(text: string, hasFrameSigns = true): boolean {
  return text.length > shortLength || mayGreet(text) || (hasFrameSigns && frameSign.test(text));
}
