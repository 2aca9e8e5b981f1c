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

/**
 * The same lanes, by way of memory that the arena leaves free. V8 works out a constant, and in Node 20 any value that
 * only a loop reads, anew in each round; what it has loaded it keeps in a register.
 */
// @inline
export function pinned(lanes: v128): v128 {
  v128.store(16, lanes);
  return v128.load(16);
}

/** Added to a float of under 2^22, this leaves the nearest integer in its lowest bits. */
export const rounder: f32 = 12582912;
