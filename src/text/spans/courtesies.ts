// What a letter says out of courtesy, whatever its news.
import { blank, blankSpans, hasWords, type Span, unlessEmpty } from "./span.js";

// A pattern is compiled when it is first used, in a time that grows steeply with its choices: as one, these would take
// longer than 10,000 posts do. So a phrase is a row of small patterns, each of which must match where the last ended.
const thanks = /(?:many )?thanks|thank you/iy;
const phrases: readonly (readonly RegExp[])[] = [
  [
    /(?:hope|hoping|trust) (?:that )?/iy,
    /this (?:\w+ )?finds you|your (?:day|week)|to hear|(?:all|everything)(?: is|['’]s) (?:going )?(?:well|good|fine)/iy,
  ],
  [
    /(?:hope|hoping|trust) (?:that )?you/iy,
    /(?:['’]re| are| have|['’]ve)? (?:all |doing |keeping )*/iy,
    /well|great|good|fine|okay|ok|having|had|enjoying/iy,
  ],
  [/look(?:ing)? forward to (?:hearing|your)/iy],
  [
    /(?:have|wish(?:ing)? you(?: all)?) an? \w+ /iy,
    /(?:rest of (?:the|your) )?/iy,
    /day|weekend|week|evening|afternoon|one/iy,
  ],
  [/enjoy /iy, /(?:the rest of )?your (?:day|weekend|week|evening)/iy],
  [/how are you(?: doing| today)?(?=\?)/iy],
  ...[
    [/in advance/iy],
    [
      /(?:for )?(?:your|the|any) /iy,
      /(?:\w+ )?(?:time|attention|help|assistance|consideration|understanding|patience|cooperation|reply|response|email|message)\b/iy,
    ],
    [/(?:for )?(?:you )?/iy, /reading|listening|looking into|getting back|taking the time/iy],
  ].map((rest) => [
    /(?:many )?thanks|thank you|appreciate/iy,
    /(?: again| (?:so|very) much| a lot| kindly)? /iy,
    ...rest,
  ]),
  [thanks, /(?: again| very much)?(?= *(?:[.!\n]|$))/iy],
  [thanks, /(?: again| (?:so|very) much)?,? and /iy, /have an?|enjoy|I look/iy],
];
const sentenceStart = /(?<=^|[\n.!?] ?|  )[a-z]/gi;
const speaker = [/(?:I am |we are |I'm |I |we )?/iy, /(?:really |do |would |greatly |truly )?/iy];
const restOfSentence =
  /\b(?:(?!\b(?:but|though|however|because|unfortunately)\b)(?:[^.!?,:;\n]|, (?=and ))){0,60}(?:[.!?]+|$|(?=\n))/iy;

/** Where the patterns, one after another from `start`, end; -1 if one does not match. */
function endOf(patterns: readonly RegExp[], text: string, start: number): number {
  let end = start;
  for (const pattern of patterns) {
    pattern.lastIndex = end;
    if (end < 0 || !pattern.test(text)) return -1;
    end = pattern.lastIndex;
  }
  return end;
}

/** The sentences that open with one of the phrases. */
function courteousSentences(text: string): Span[] {
  const spans: Span[] = [];
  sentenceStart.lastIndex = 0;
  for (let found = sentenceStart.exec(text); found; found = sentenceStart.exec(text)) {
    const opening = endOf(speaker, text, found.index);
    const ends = phrases.map((phrase) => endOf([restOfSentence], text, endOf(phrase, text, opening)));
    const end = ends.find((one) => one >= 0);
    if (end === undefined) continue;
    spans.push({ start: found.index, end });
    sentenceStart.lastIndex = end;
  }
  return spans;
}

/** A short sentence with one of these, at the start or the end of a letter, is a courtesy too. */
const politeWord =
  /\b(?:hop(?:e|ing)|trust|thanks?|appreciat\w+|obliged|grateful for your|wish(?:es|ing)|forward to|(?:nice|good|great|lovely|pleasure) (?:to )?(?:speak|talk|meet|chat|hear)\w*|greetings|blessings|stay (?:safe|well)|take care|(?:happy|merry) (?:new year|holidays|christmas|easter|\w+day))\b/i;
const impoliteWord = /n['’]t\b|\b(?:no|not|never|nothing|but|though|however)\b/i;
const isCourtesy = (sentence: string): boolean =>
  sentence.trim().split(/\s+/).length <= 9 && politeWord.test(sentence) && !impoliteWord.test(sentence);

/** A letter's body with spaces in place of its courtesies. */
export function withoutCourtesies(body: string): string {
  if (!politeWord.test(body) && !/have an?|wish|enjoy|how are/i.test(body)) return body;
  const rest = unlessEmpty(blankSpans(body, courteousSentences(body)), body);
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
