// @inline
export function total(lanes: v128): f32 {
  const halves = f32x4.add(lanes, f32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}

// @inline
export function largest(lanes: v128): f32 {
  const halves = f32x4.pmax(lanes, f32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return max(f32x4.extract_lane(halves, 0), f32x4.extract_lane(halves, 1));
}

/** One step of Horner's rule. */
// @inline
export function horner(sum: v128, x: v128, coefficient: f32): v128 {
  return f32x4.add(f32x4.mul(sum, x), f32x4.splat(coefficient));
}

/** Added to a float of under 2^22, this leaves the nearest integer in its lowest bits. */
export const rounder: f32 = 12582912;
