import type { TextBytes } from "../bytes/text-bytes.js";

const powersOfTen = Float64Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));
const bits = new DataView(new ArrayBuffer(8));
const zero = 48;

/**
 * Adds a number as `String` spells it. For a post's scores, `String` itself would take a third as long as the model, so
 * fractions are worked out here: as 17 digits, exactly, of which the last two go if the rest still give the number.
 */
export function addNumber(out: TextBytes, value: number): void {
  const size = Math.abs(value);
  if (!(size > 1e-6 && size < 1)) return out.add(String(value));
  let zeros = 0;
  while (size * powersOfTen[zeros + 1] < 1) zeros++;
  const scale = powersOfTen[17 + zeros];
  const product = size * scale;
  // The product is a whole number past 2⁵³: its first nine digits, and the rest with what rounding took from it.
  let high = Math.floor(product / 1e8);
  const rest = product - high * 1e8 + roundingError(size, scale, product);
  // A decimal gives the number if it is nearer than half the gap to the next double.
  bits.setFloat64(0, size);
  const isPowerOfTwo = (bits.getUint32(0) & 0xfffff) === 0 && bits.getUint32(4) === 0;
  bits.setUint32(0, (bits.getUint32(0) & 0x7ff00000) - (53 << 20));
  bits.setUint32(4, 0);
  const reach = bits.getFloat64(0) * scale;
  let unit = 100;
  let low = Math.round(rest / unit) * unit;
  while (unit > 1 && Math.abs(low - rest) >= reach) {
    unit /= 10;
    low = Math.round(rest / unit) * unit;
  }
  const carry = Math.floor(low / 1e8);
  high += carry;
  // The gap below a power of two is narrower, a tie goes to the even digit, and a carry may add a digit.
  const isTie =
    2 * Math.abs(low - rest) > unit - 1e-6 || Math.abs(Math.abs(Math.round(rest / 10) * 10 - rest) - reach) < 1e-6;
  if (isPowerOfTwo || isTie || high < 1e8 || high >= 1e9) return out.add(String(value));

  const bytes = out.reserve(26);
  let at = out.length;
  if (value < 0) bytes[at++] = 45;
  bytes[at++] = zero;
  bytes[at++] = 46;
  while (zeros-- > 0) bytes[at++] = zero;
  addDigits(bytes, at, high | 0, 9);
  addDigits(bytes, at + 9, (low - carry * 1e8) | 0, 8);
  at += 17;
  while (bytes[at - 1] === zero) at--;
  out.length = at;
}

/** `a * b` less its rounded `product`, exactly (Dekker 1971). */
function roundingError(a: number, b: number, product: number): number {
  const aHigh = upperHalf(a);
  const bHigh = upperHalf(b);
  return aHigh * bHigh - product + aHigh * (b - bHigh) + (a - aHigh) * bHigh + (a - aHigh) * (b - bHigh);
}

function upperHalf(value: number): number {
  const spread = (2 ** 27 + 1) * value;
  return spread - (spread - value);
}

function addDigits(bytes: Uint8Array, start: number, whole: number, count: number): void {
  let left = whole;
  for (let at = start + count - 1; at >= start; at--) {
    const tens = (left / 10) | 0;
    bytes[at] = zero + left - 10 * tens;
    left = tens;
  }
}
