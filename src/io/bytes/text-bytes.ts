/** Gathers texts as UTF-8. Encoding each as it comes takes half the time of joining them first. */
export class TextBytes {
  #buffer = Buffer.allocUnsafeSlow(2 ** 16);
  length = 0;

  add(text: string): void {
    this.length += this.reserve(3 * text.length).write(text, this.length);
  }

  addByte(byte: number): void {
    this.reserve(1)[this.length++] = byte;
  }

  /** The buffer, with room for `count` bytes after `length`. Whoever writes them moves `length` on. */
  reserve(count: number): Buffer {
    if (this.length + count > this.#buffer.length) {
      const larger = Buffer.allocUnsafeSlow(2 * (this.length + count));
      this.#buffer.copy(larger, 0, 0, this.length);
      this.#buffer = larger;
    }
    return this.#buffer;
  }

  /** A copy of what was added since the last call. */
  take(): Uint8Array {
    const bytes = new Uint8Array(this.#buffer.subarray(0, this.length));
    this.length = 0;
    return bytes;
  }
}
