import { characterSet, isDigit, isLetter, isPictograph, joiner, keycap, lowerCase, space } from "./characters.js";
import { emoticonEnd, mayOpenEmoticon } from "./emoticon-shapes.js";
import { linkEnd, opensBareLink, schemeStart } from "./links.js";
import { codePointAt, NormalText } from "./normalise.js";
import { cues, cueTable, Mark, negationReach } from "./scope.js";
import { firstSeed, hashesOf, nextFirst, nextSecond, secondSeed } from "./word-hash.js";

export const tokenKinds = ["word", "hashtag", "number", "mention", "url", "emoticon", "emoji", "punctuation"] as const;
export type TokenKind = (typeof tokenKinds)[number];

/** Indices into `tokenKinds`. */
export const Kind = {
  word: 0,
  hashtag: 1,
  number: 2,
  mention: 3,
  url: 4,
  emoticon: 5,
  emoji: 6,
  punctuation: 7,
} as const;

/** Where each number lies in a token's record. `start` and `end` count in the normal text. */
export const Field = { start: 0, end: 1, kind: 2, marks: 3, first: 4, second: 5, cue: 6 } as const;
export const recordSize = 8;

const [hash, at, apostrophe, underscore, star, question, dot] = Array.from("#@'_*?.", (sign) => sign.charCodeAt(0));
const insideNumber = characterSet(".,:/");
const exclaims = characterSet("!?");
const endsClause = characterSet('.,;:!?()"|');
const cueHashes = cues.map(({ form }) => hashesOf(form));

/**
 * The one tokeniser. It leaves each token as a record of numbers, with the hashes of its form, and makes no string;
 * `tokenize` turns the records into objects. They hold until the next scan.
 */
export class Scanner {
  readonly normal: NormalText = new NormalText();
  records: Int32Array = new Int32Array(256 * recordSize);
  count = 0;
  #negatedWords = 0;
  #contrast = 0;
  #sentenceStart = 0;
  #contrastStart = 0;

  scan(text: string): void {
    this.normal.read(text);
    const { codes, length } = this.normal;
    if (length * recordSize > this.records.length) this.records = new Int32Array(length * recordSize);
    this.count = this.#negatedWords = this.#contrast = this.#sentenceStart = this.#contrastStart = 0;
    let position = 0;
    while (position < length) {
      const code = codes[position];
      if (code === space || code === joiner) {
        position++;
        continue;
      }
      const faceEnd = mayOpenEmoticon(code, codes[position + 1]) ? emoticonEnd(codes, position) : position;
      if (faceEnd > position) position = this.#addSymbol(Kind.emoticon, position, faceEnd);
      else if (codes[position + 1] === keycap) position = this.#addSymbol(Kind.emoji, position, position + 2);
      else if (lowerCase[code] !== 0) position = this.#readWord(Kind.word, position, position, length);
      else position = this.#readSign(position);
    }
  }

  /** Reads a word, a number or a hashtag from `body` on, hashing it as it goes, with a run of a letter cut to two. */
  #readWord(kind: number, start: number, body: number, limit: number): number {
    const { codes } = this.normal;
    let first = firstSeed;
    let second = secondSeed;
    let previous = 0;
    let beforePrevious = 0;
    let seen = 0;
    let marks = 0;
    let end = body;
    for (; end < limit; end++) {
      let code = lowerCase[codes[end]];
      if (code === 0) {
        code = codes[end];
        if (code === space || !joinsWord(codes, end)) break;
      } else {
        seen |= code;
      }
      if (code === beforePrevious && code === previous && !isDigit(code)) {
        marks = Mark.elongated;
        continue;
      }
      first = nextFirst(first, code);
      second = nextSecond(second, code);
      beforePrevious = previous;
      previous = code;
    }
    if (codes[end] !== space && end < limit) {
      const scheme = schemeStart(codes, body, end);
      if (scheme > body) this.#readWord(kind, start, body, scheme);
      if (scheme >= 0) return this.#add(Kind.url, scheme > body ? scheme : start, linkEnd(codes, end), 0, 0, 0);
      if (kind === Kind.word && opensBareLink(codes, start, end)) {
        return this.#add(Kind.url, start, linkEnd(codes, end), 0, 0, 0);
      }
    }
    // The codes of digits alone, merged bit by bit, stay below 0x40.
    if (seen < 0x40) {
      if (body > start) this.#addSymbol(Kind.punctuation, start, body);
      return this.#add(Kind.number, body, end, this.#scope(), first, second);
    }
    const cue = cueTable.find(first, second);
    if (cue >= 0) return this.#addCue(kind, start, end, marks, cue);
    return this.#add(kind, start, end, marks | this.#scope(), first, second);
  }

  #scope(): number {
    if (this.#negatedWords === 0) return this.#contrast;
    this.#negatedWords--;
    return this.#contrast | Mark.negated;
  }

  #addCue(kind: number, start: number, end: number, marks: number, cue: number): number {
    const { role } = cues[cue];
    this.#negatedWords = role === "negation" ? negationReach : 0;
    if (role === "contrast") {
      this.#markSince(this.#contrastStart, Mark.conceded);
      this.#contrastStart = this.count;
      this.#contrast = Mark.contrasted;
    }
    this.#add(kind, start, end, marks | this.#contrast, cueHashes[cue][0], cueHashes[cue][1]);
    this.records[(this.count - 1) * recordSize + Field.cue] = cue;
    return end;
  }

  /** Reads what starts with neither a letter nor a digit. */
  #readSign(start: number): number {
    const { codes, length } = this.normal;
    const code = codes[start];
    let end = start + 1;
    if (code === hash && lowerCase[codes[end]] !== 0) return this.#readWord(Kind.hashtag, start, end, length);
    if (code === at && (lowerCase[codes[end]] !== 0 || codes[end] === underscore)) return this.#readMention(start);
    const pictureEnd = code < 128 ? start : emojiEnd(codes, start);
    if (pictureEnd > start) return this.#addSymbol(Kind.emoji, start, pictureEnd);
    if (codePointAt(codes, start) > 0xffff) end++;
    else if (exclaims[code]) while (exclaims[codes[end]]) end++;
    else while (codes[end] === code && !opensToken(codes, end)) end++;
    this.#addSymbol(Kind.punctuation, start, end);
    if (exclaims[code] || (code === dot && end === start + 1)) this.#endSentence(codes[end - 1] === question);
    return end;
  }

  #readMention(start: number): number {
    const { codes } = this.normal;
    let end = start + 1;
    while (lowerCase[codes[end]] !== 0 || codes[end] === underscore) end++;
    const scheme = schemeStart(codes, start + 2, end);
    if (scheme >= 0) end = scheme;
    // Bluesky's handles are host names, and Mastodon's end with one.
    else if (opensBareLink(codes, start + 1, end) || isBlueskyHandle(codes, end)) end = linkEnd(codes, end);
    return this.#add(Kind.mention, start, end, this.#contrast, 0, 0);
  }

  #addSymbol(kind: number, start: number, end: number): number {
    const { codes } = this.normal;
    let first = firstSeed;
    let second = secondSeed;
    let marks = this.#contrast;
    for (let i = start; i < end; i++) {
      const code = lowerCase[codes[i]] || codes[i];
      if (i >= start + 2 && codes[i] === codes[i - 1] && codes[i] === codes[i - 2]) {
        marks |= Mark.elongated;
      } else {
        first = nextFirst(first, code);
        second = nextSecond(second, code);
      }
    }
    if (kind !== Kind.punctuation || endsClause[codes[start]]) this.#negatedWords = 0;
    return this.#add(kind, start, end, marks, first, second);
  }

  #endSentence(isQuestion: boolean): void {
    if (isQuestion) this.#markSince(this.#sentenceStart, Mark.questioned);
    this.#sentenceStart = this.#contrastStart = this.count;
    this.#contrast = 0;
  }

  #markSince(firstToken: number, mark: number): void {
    for (let token = firstToken; token < this.count; token++) this.records[token * recordSize + Field.marks] |= mark;
  }

  #add(kind: number, start: number, end: number, marks: number, first: number, second: number): number {
    const { records } = this;
    const record = this.count++ * recordSize;
    records[record + Field.start] = start;
    records[record + Field.end] = end;
    records[record + Field.kind] = kind;
    records[record + Field.marks] = marks;
    records[record + Field.first] = first;
    records[record + Field.second] = second;
    records[record + Field.cue] = -1;
    return end;
  }
}

/** Whether the sign at `position` lies inside a word or number: "don't", "snake_case", "f**k", "3.39". */
function joinsWord(codes: Uint16Array, position: number): boolean {
  const code = codes[position];
  const next = codes[position + 1];
  if (code === apostrophe) return isLetter(next);
  if (code === underscore) return lowerCase[next] !== 0;
  if (code === star) return isLetter(next) || (next === star && isLetter(codes[position + 2]));
  return insideNumber[code] === 1 && isDigit(next) && isDigit(codes[position - 1]);
}

/** Whether a run of one sign must stop before its last, which opens a hashtag or a mention. */
function opensToken(codes: Uint16Array, position: number): boolean {
  return (codes[position] === hash || codes[position] === at) && lowerCase[codes[position + 1]] !== 0;
}

function isBlueskyHandle(codes: Uint16Array, end: number): boolean {
  return codes[end] === dot && String.fromCharCode(...codes.subarray(end, end + 6)) === ".bsky.";
}

const isFlagLetter = (codePoint: number): boolean => codePoint >= 0x1f1e6 && codePoint <= 0x1f1ff;

/** Where the emoji at `start` ends: a flag, or pictographs held together by joiners. `start` if there is none. */
function emojiEnd(codes: Uint16Array, start: number): number {
  if (isFlagLetter(codePointAt(codes, start))) return start + (isFlagLetter(codePointAt(codes, start + 2)) ? 4 : 2);
  let end = start;
  for (let next = start; isPictograph(codePointAt(codes, next)); next = end + 1) {
    end = next + (codePointAt(codes, next) > 0xffff ? 2 : 1);
    if (codes[end] !== joiner) break;
  }
  return end;
}
