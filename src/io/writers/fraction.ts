// A post has four scores of 17 digits, and the runtime takes a third of the model's time to spell them.

/** By the number of zeros after the point: the least such fraction, and what makes it a whole number of 17 digits. */
const least = Float64Array.of(0.1, 0.01, 0.001, 0.0001, 0.00001, 0.000001);
const scales = Float64Array.of(1e17, 1e18, 1e19, 1e20, 1e21, 1e22);
const [minus, point, zero] = Buffer.from("-.0");

/** The first 26 bits of a double. */
function upperHalf(value: number): number {
  const spread = value * (2 ** 27 + 1);
  return spread - (spread - value);
}

/** What rounding takes from a product (Dekker 1971). */
function productError(a: number, b: number): number {
  const a1 = upperHalf(a);
  const b1 = upperHalf(b);
  return a1 * b1 - a * b + a1 * (b - b1) + (a - a1) * b1 + (a - a1) * (b - b1);
}

function writeDigits(whole: number, bytes: Uint8Array, start: number, end: number): void {
  for (let at = end - 1, rest = whole | 0; at >= start; at--, rest = (rest / 10) | 0) bytes[at] = zero + (rest % 10);
}

/**
 * Writes a number between -1 and 1 as JavaScript spells it, in the fewest digits that read back as the same, and gives
 * their end. It gives -1 for any other number, for one with an exponent, and for one midway between two spellings.
 */
export function writeFraction(value: number, bytes: Uint8Array, start: number): number {
  const size = Math.abs(value);
  if (!(size < 1 && size >= 0.000001)) return -1;
  let zeros = 0;
  while (size < least[zeros]) zeros++;
  const scale = scales[zeros];
  // The scaled number is exactly `high` * 1e8 + `low` + `rest`.
  let high = Math.floor((size * scale) / 1e8);
  let low = (size * scale - high * 1e8) | 0;
  const rest = (low % 100) + productError(size, scale);
  low -= low % 100;
  for (let step = 100; ; step /= 10) {
    const rounded = Math.floor(rest / step + 0.5) * step;
    if (size + (rounded - rest) / scale !== size) continue;
    if (2 * (rounded - rest) === step) return -1;
    low += rounded;
    break;
  }
  const carry = Math.floor(low / 1e8);
  high += carry;
  let at = start;
  if (value < 0) bytes[at++] = minus;
  bytes[at++] = zero;
  bytes[at++] = point;
  writeDigits(high, bytes, at, (at += zeros + 9));
  writeDigits(low - carry * 1e8, bytes, at, (at += 8));
  while (bytes[at - 1] === zero) at--;
  return at;
}
