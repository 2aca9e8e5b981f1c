import { decodeHTMLStrict } from "entities/decode";
import { fold, isPictograph, joiner, longestFold, lowerCase, space } from "./characters.js";

const ampersand = 0x26;
const longestEntity = 32;
/** Spaces after the text, so that looking ahead needs no check of bounds. */
const margin = 4;

const ascii = new Uint8Array(128).map((_, code) => (code <= space || code === 0x7f ? space : code));
ascii[0x60] = 0x27;

/**
 * A text with entities decoded, invisible characters and accents dropped, and spaces, quotes and styled letters made
 * plain. Each code unit remembers where it came from. The arrays are reused from text to text.
 */
export class NormalText {
  codes = new Uint16Array(1024);
  origins = new Int32Array(1024);
  length = 0;

  read(text: string): void {
    const capacity = text.length * longestFold + margin;
    if (capacity > this.codes.length) {
      this.codes = new Uint16Array(capacity);
      this.origins = new Int32Array(capacity);
    }
    const { codes, origins } = this;
    let length = 0;
    for (let position = 0; position < text.length; position++) {
      const code = text.charCodeAt(position);
      if (code < 128 && code !== ampersand) {
        codes[length] = ascii[code];
        origins[length++] = position;
      } else {
        this.length = length;
        position = (code === ampersand ? this.#readEntity(text, position) : this.#readCharacter(text, position)) - 1;
        length = this.length;
      }
    }
    for (let i = 0; i < margin; i++) codes[length + i] = space;
    origins[length] = text.length;
    this.length = length;
  }

  slice(start: number, end: number): string {
    let text = "";
    for (let i = start; i < end; i += 4096) {
      text += String.fromCharCode.apply(null, this.codes.subarray(i, Math.min(i + 4096, end)) as never);
    }
    return text;
  }

  #readCharacter(text: string, position: number): number {
    const codePoint = text.codePointAt(position) as number;
    this.#append(codePoint, position);
    return position + (codePoint > 0xffff ? 2 : 1);
  }

  #readEntity(text: string, position: number): number {
    let end = position + 2;
    while (end < text.length && end - position < longestEntity && isAsciiWordCode(text.charCodeAt(end))) end++;
    const entity = text[end] === ";" ? text.slice(position, end + 1) : "";
    const decoded = entity === "&amp;" ? "&" : entity && decodeHTMLStrict(entity);
    if (decoded === entity) {
      this.#append(ampersand, position);
      return position + 1;
    }
    // A few named entities are two characters; one origin can only serve one token, and the first carries the sense.
    this.#append(decoded.codePointAt(0) as number, position);
    return end + 1;
  }

  #append(codePoint: number, origin: number): void {
    if (codePoint < 128) {
      this.#push(ascii[codePoint], origin);
    } else if (codePoint === joiner) {
      if (this.length > 0 && isPictograph(this.#lastCodePoint())) this.#push(joiner, origin);
    } else {
      const folded = fold(codePoint);
      for (let i = 0; i < folded.length; i++) this.#push(folded.charCodeAt(i), origin);
    }
  }

  #push(code: number, origin: number): void {
    this.codes[this.length] = code;
    this.origins[this.length++] = origin;
  }

  #lastCodePoint(): number {
    const isPair = (this.codes[this.length - 1] & 0xfc00) === 0xdc00;
    return codePointAt(this.codes, this.length - (isPair ? 2 : 1));
  }
}

const isAsciiWordCode = (code: number): boolean => code < 128 && lowerCase[code] !== 0;

/** Normal text has no lone surrogates. */
export function codePointAt(codes: Uint16Array, position: number): number {
  const code = codes[position];
  return (code & 0xfc00) === 0xd800 ? ((code - 0xd800) << 10) + (codes[position + 1] - 0xdc00) + 0x10000 : code;
}
