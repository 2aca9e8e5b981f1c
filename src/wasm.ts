import { fromBase64 } from "./base64.js";
import { NoWebAssemblyError } from "./errors.js";

const pageBytes = 0x10000;

/** Each module, by its base64. */
export const compiled: Map<string, WebAssembly.Module> = new Map();

function compile(binary: string): WebAssembly.Module {
  try {
    return new WebAssembly.Module(fromBase64(binary));
  } catch (error) {
    throw new NoWebAssemblyError(error);
  }
}

/**
 * An instance of a module that scripts/build-wasm.mjs wrote as base64, with a memory of its own that is handed out and
 * never taken back. An address counts 32-bit numbers.
 */
export class Arena<Exports> {
  readonly exports: Exports;
  /** Views of the whole memory. `allocate` replaces them, and empties all others. */
  floats: Float32Array = new Float32Array();
  integers: Int32Array = new Int32Array();
  doubles: Float64Array = new Float64Array();
  readonly #memory: WebAssembly.Memory;
  #used = 256;

  constructor(binary: string, imports?: WebAssembly.Imports) {
    if (!compiled.has(binary)) compiled.set(binary, compile(binary));
    const { exports } = new WebAssembly.Instance(compiled.get(binary) as WebAssembly.Module, imports);
    // An engine finds a copy's properties sooner.
    this.exports = { ...exports } as Exports;
    this.#memory = exports.memory as WebAssembly.Memory;
  }

  /** The address of `count` zeros, on a cache line of their own. The system gives memory only to pages that are written. */
  allocate(count: number): number {
    const memory = this.#memory;
    const address = this.#used;
    this.#used += Math.ceil(count / 16) * 16;
    const missing = this.#used * 4 - memory.buffer.byteLength;
    if (missing > 0) memory.grow(Math.ceil(missing / pageBytes));
    this.floats = new Float32Array(memory.buffer);
    this.integers = new Int32Array(memory.buffer);
    this.doubles = new Float64Array(memory.buffer);
    return address;
  }

  /** The address of a copy of an array's bytes. */
  store({ buffer, byteOffset, byteLength }: ArrayBufferView): number {
    const address = this.allocate(byteLength / 4);
    new Uint8Array(this.#memory.buffer).set(new Uint8Array(buffer, byteOffset, byteLength), 4 * address);
    return address;
  }
}
