import { decodeHTMLStrict } from "entities/decode";
import { plainSpelling } from "./plain-spelling.js";

const space = 0x20;
const ampersand = 0x26;
const joiner = 0x200d;
const keycap = 0x20e3;
const entity = /&#?[a-z\d]{1,30};/iy;

const ascii = new Uint8Array(128).map((_, code) => (code <= space || code === 0x7f ? space : code));
ascii[0x60] = 0x27;

/** Where a normal text goes, and the tables that say what its characters are. */
export interface NormalText {
  readonly codes: Uint16Array;
  /** For each code unit, and for the end: its place in the original text. */
  readonly origins: Int32Array;
  /** For each code unit: its lower case if it is a letter or a digit, and else 0. */
  readonly lowerCase: Uint16Array;
  readonly pictographs: Uint8Array;
  /** The characters that have been entered in those two tables, with their plain spellings. */
  readonly spellings: Map<number, string>;
}

/**
 * Writes a text with entities decoded, invisible characters and accents dropped, and spaces, quotes and styled letters
 * made plain. The part before `from` is there already. Returns the whole length.
 */
export function normalise(text: string, from: number, target: NormalText): number {
  const { codes, origins } = target;
  const plain = ascii;
  let length = from;
  for (let position = from; position < text.length; position++) {
    let code = text.charCodeAt(position);
    const origin = position;
    if (code === ampersand) {
      entity.lastIndex = position;
      const name = entity.exec(text)?.[0] ?? "";
      const decoded = name === "&amp;" ? "&" : decodeHTMLStrict(name);
      if (decoded !== name) {
        // A few entities are two characters, of which the first carries the sense.
        code = decoded.codePointAt(0) as number;
        position += name.length - 1;
      }
    } else if (code >= 0xd800) {
      code = text.codePointAt(position) as number;
      if (code > 0xffff) position++;
    }
    if (code < 128) {
      codes[length] = plain[code];
      origins[length++] = origin;
      continue;
    }
    const spelling = code === joiner && endsInPictograph(target, length) ? "\u200d" : spell(code, target);
    for (let i = 0; i < spelling.length; i++) {
      codes[length] = spelling.charCodeAt(i);
      origins[length++] = origin;
    }
  }
  origins[length] = text.length;
  // The grammar looks ahead without checking for the end.
  for (let i = 0; i < 4; i++) codes[length + i] = space;
  return length;
}

function endsInPictograph({ codes, pictographs }: NormalText, length: number): boolean {
  const last = Array.from(String.fromCharCode(...codes.subarray(Math.max(0, length - 2), length))).at(-1);
  return pictographs[last?.codePointAt(0) ?? 0] === 1;
}

/** A character beyond ASCII is looked up in Unicode's tables when it is first met, and entered in the scanner's. */
function spell(codePoint: number, { lowerCase, pictographs, spellings }: NormalText): string {
  let spelling = spellings.get(codePoint);
  if (spelling !== undefined) return spelling;
  if (spellings.size >= 0x8000) spellings.clear();
  spelling = plainSpelling(codePoint);
  spellings.set(codePoint, spelling);
  for (const character of spelling) {
    const code = character.codePointAt(0) as number;
    if (code <= 0xffff && code !== keycap && /[\p{L}\p{M}\p{Nd}]/u.test(character)) {
      lowerCase[code] = character.toLowerCase().charCodeAt(0);
    }
    if (/\p{Extended_Pictographic}/u.test(character)) pictographs[code] = 1;
  }
  return spelling;
}
