import { decodeHTMLStrict } from "entities/decode";
import { plainSpelling } from "./plain-spelling.js";

const ampersand = 0x26;
const joiner = 0x200d;
const keycap = 0x20e3;
const entity = /&#?[a-z\d]{1,30};/iy;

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

/** How far a text has been made normal. */
export interface Cursor {
  /** In the text's code units, in its bytes of UTF-8, and in the normal text. */
  position: number;
  byte: number;
  length: number;
}

/**
 * Takes characters up to the next of plain ASCII. Entities are decoded, invisible characters and accents dropped, and
 * spaces, quotes and styled letters made plain.
 */
export function normaliseSpecial(text: string, cursor: Cursor, target: NormalText): void {
  const { codes, origins } = target;
  do {
    const { position, length } = cursor;
    let code = text.codePointAt(position) as number;
    let units = code > 0xffff ? 2 : 1;
    let bytes = code < 0x80 ? 1 : code < 0x800 ? 2 : 2 + units;
    if (code === ampersand) {
      entity.lastIndex = position;
      const name = entity.exec(text)?.[0] ?? "";
      const decoded = name === "&amp;" ? "&" : decodeHTMLStrict(name);
      if (decoded !== name) {
        // A few entities are two characters, of which the first carries the sense.
        code = decoded.codePointAt(0) as number;
        units = bytes = name.length;
      }
    }
    const spelling = code === joiner && endsInPictograph(target, length) ? "\u200d" : spell(code, target);
    for (let i = 0; i < spelling.length; i++) {
      codes[length + i] = spelling.charCodeAt(i);
      origins[length + i] = position;
    }
    cursor.position += units;
    cursor.byte += bytes;
    cursor.length += spelling.length;
  } while (cursor.position < text.length && text.charCodeAt(cursor.position) >= 0x80);
}

function endsInPictograph({ codes, pictographs }: NormalText, length: number): boolean {
  const last = Array.from(String.fromCharCode(...codes.subarray(Math.max(0, length - 2), length))).at(-1);
  return pictographs[last?.codePointAt(0) ?? 0] === 1;
}

/** A character is looked up in Unicode's tables when it is first met, and entered in the scanner's. */
function spell(codePoint: number, { lowerCase, pictographs, spellings }: NormalText): string {
  let spelling = spellings.get(codePoint);
  if (spelling !== undefined) return spelling;
  if (spellings.size >= 0x8000) spellings.clear();
  spelling = plainSpelling(codePoint);
  spellings.set(codePoint, spelling);
  for (const character of spelling) {
    const code = character.codePointAt(0) as number;
    if (code < 0x80) continue;
    if (code <= 0xffff && code !== keycap && /[\p{L}\p{M}\p{Nd}]/u.test(character)) {
      lowerCase[code] = character.toLowerCase().charCodeAt(0);
    }
    if (/\p{Extended_Pictographic}/u.test(character)) pictographs[code] = 1;
  }
  return spelling;
}
