import { read, write } from "./lanes";

export function rectify(values: usize, count: usize): void {
  for (let i = values; i < values + count; i += 4) write(i, f32x4.pmax(read(i), f32x4.splat(0)));
}

export function rectifyBackward(gradients: usize, values: usize, count: usize): void {
  for (let i: usize = 0; i < count; i += 4) {
    write(gradients + i, v128.and(read(gradients + i), f32x4.gt(read(values + i), f32x4.splat(0))));
  }
}

export function pool(pooled: usize, values: usize, rows: usize, width: usize): void {
  for (let column: usize = 0; column < width; column += 4) {
    let largest = read(values + column),
      sum = largest;
    for (let row: usize = 1; row < rows; row++) {
      const lanes = read(values + row * width + column);
      largest = f32x4.pmax(largest, lanes);
      sum = f32x4.add(sum, lanes);
    }
    write(pooled + column, largest);
    write(pooled + width + column, f32x4.div(sum, f32x4.splat(<f32>rows)));
  }
}

export function poolBackward(
  gradients: usize,
  values: usize,
  pooled: usize,
  pooledGradients: usize,
  rows: usize,
  width: usize,
): void {
  for (let column: usize = 0; column < width; column += 4) {
    const largest = read(pooled + column);
    const shared = f32x4.div(read(pooledGradients + width + column), f32x4.splat(<f32>rows));
    // Of equal largest values, only the first takes the gradient.
    let unclaimed = read(pooledGradients + column);
    for (let row: usize = 0; row < rows; row++) {
      const isLargest = f32x4.eq(read(values + row * width + column), largest);
      write(gradients + row * width + column, f32x4.add(shared, v128.and(unclaimed, isLargest)));
      unclaimed = v128.andnot(unclaimed, isLargest);
    }
  }
}
