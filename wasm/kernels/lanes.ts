// @inline
export function read(address: usize): v128 {
  return v128.load(address << 2);
}

// @inline
export function write(address: usize, lanes: v128): void {
  v128.store(address << 2, lanes);
}

// @inline
export function addTo(address: usize, lanes: v128): void {
  write(address, f32x4.add(read(address), lanes));
}

// @inline
export function multiplyAdd(sum: v128, left: v128, right: v128): v128 {
  return f32x4.add(sum, f32x4.mul(left, right));
}

// @inline
export function sumOfLanes(sum: v128): f32 {
  return (
    f32x4.extract_lane(sum, 0) + f32x4.extract_lane(sum, 1) + f32x4.extract_lane(sum, 2) + f32x4.extract_lane(sum, 3)
  );
}
