// What wasm/text/normalise.ts asks for when it meets an entity, or a character for the first time.
import { decodeHTMLStrict } from "entities/decode";
import { longestFold, plainSpelling } from "./plain-spelling.js";

const keycap = 0x20e3;
const codePointBits = 21;
const entity = /&#?[a-z\d]{1,30};/iy;

/** The character of the entity at a position, with the entity's length above its bits. Any other "&" is itself. */
export function readEntity(text: string, position: number): number {
  entity.lastIndex = position;
  const name = entity.exec(text)?.[0] ?? "&";
  const decoded = name === "&amp;" ? "&" : decodeHTMLStrict(name);
  // A few entities are two characters, of which the first carries the sense.
  return (decoded.codePointAt(0) as number) | ((decoded === name ? 1 : name.length) << codePointBits);
}

export interface CharacterTables {
  /** For each code unit: its lower case if it is a letter or a digit, and else 0. */
  readonly lowerCase: Uint16Array;
  readonly pictographs: Uint8Array;
}

/** Writes a character's plain spelling, and after it their length plus 1, and enters its characters in the tables. */
export function spell(codePoint: number, target: Uint16Array, { lowerCase, pictographs }: CharacterTables): void {
  const spelling = plainSpelling(codePoint);
  for (let i = 0; i < spelling.length; i++) target[i] = spelling.charCodeAt(i);
  target[longestFold] = spelling.length + 1;
  for (const character of spelling) {
    const code = character.codePointAt(0) as number;
    if (code < 0x80) continue;
    if (code <= 0xffff && code !== keycap && /[\p{L}\p{M}\p{Nd}]/u.test(character)) {
      lowerCase[code] = character.toLowerCase().charCodeAt(0);
    }
    if (/\p{Extended_Pictographic}/u.test(character)) pictographs[code] = 1;
  }
}
