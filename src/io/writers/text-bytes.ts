import { writeFraction } from "./fraction.js";

/** Up to this length, a loop copies a text sooner than a call into the runtime does. */
const longestCopied = 32;

/** For each ASCII character, whether a pattern finds it. */
export const asciiTable = (pattern: RegExp): Uint8Array =>
  Uint8Array.from({ length: 128 }, (_, code) => Number(pattern.test(String.fromCharCode(code))));

const nothing = new Uint8Array(128);

/** Gathers texts and numbers as UTF-8. Joining so many small strings would take longer than classifying their posts. */
export class TextBytes {
  #bytes = Buffer.allocUnsafe(2 ** 12);
  #length = 0;

  get length(): number {
    return this.#length;
  }

  text(text: string): void {
    if (this.plain(text, nothing)) return;
    this.#length += this.#withRoom(3 * text.length).write(text, this.#length);
  }

  /** Adds a text only if it is short and in ASCII, and has none of the `special` characters. Gives whether it did. */
  plain(text: string, special: Uint8Array): boolean {
    const { length } = text;
    if (length > longestCopied) return false;
    const bytes = this.#withRoom(length);
    const at = this.#length;
    for (let index = 0; index < length; index++) {
      const code = text.charCodeAt(index);
      if (code > 127 || special[code] === 1) return false;
      bytes[at + index] = code;
    }
    this.#length = at + length;
    return true;
  }

  /** As JSON spells it. */
  number(value: number): void {
    const end = writeFraction(value, this.#withRoom(longestCopied), this.#length);
    if (end < 0) this.text(JSON.stringify(value));
    else this.#length = end;
  }

  /** All that was added since the last time. */
  take(): Uint8Array {
    const taken = Buffer.from(this.#bytes.subarray(0, this.#length));
    this.#length = 0;
    return taken;
  }

  #withRoom(more: number): Buffer {
    const needed = this.#length + more;
    if (needed > this.#bytes.length) this.#bytes = Buffer.concat([this.#bytes], 2 * needed);
    return this.#bytes;
  }
}
