/** Numbers as the upper halves of their 32-bit floats. */
export type BFloats = Uint16Array;

export function narrowed(values: Float32Array): BFloats {
  const bits = new Uint32Array(values.buffer, values.byteOffset, values.length);
  return Uint16Array.from(bits, (own) => (own + 0x8000) >>> 16);
}

export function widened(halves: BFloats): Float32Array {
  return new Float32Array(new Uint32Array(halves).map((half) => half << 16).buffer);
}
