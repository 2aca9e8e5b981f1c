import { multiplyAdd, read, write } from "../kernels/lanes";
import { pinned, total } from "./lanes";

export function addAndNormalise(states: usize, addends: usize, norm: usize, rows: usize, width: usize): void {
  for (let row: usize = 0; row < rows; row++, states += width, addends += width) {
    let sums = f32x4.splat(0);
    for (let i: usize = 0; i < width; i += 4) {
      const sum = f32x4.add(read(states + i), read(addends + i));
      write(states + i, sum);
      sums = f32x4.add(sums, sum);
    }
    const mean = pinned(f32x4.splat(total(sums) / f32(width)));
    let squares = f32x4.splat(0);
    for (let i: usize = 0; i < width; i += 4) {
      const centred = f32x4.sub(read(states + i), mean);
      squares = multiplyAdd(squares, centred, centred);
    }
    const factor = pinned(f32x4.splat(1 / sqrt<f32>(total(squares) / f32(width) + 1e-12)));
    for (let i: usize = 0; i < width; i += 4) {
      const standard = f32x4.mul(f32x4.sub(read(states + i), mean), factor);
      write(states + i, multiplyAdd(read(norm + width + i), standard, read(norm + i)));
    }
  }
}

// Abramowitz and Stegun 26.2.19: the normal distribution's tail is half a polynomial to the power of -16, within 2e-7.
export function gelu(values: usize, count: usize): void {
  const one = pinned(f32x4.splat(1));
  const most = pinned(f32x4.splat(8));
  const a1 = pinned(f32x4.splat(0.049867347));
  const a2 = pinned(f32x4.splat(0.0211410062));
  const a3 = pinned(f32x4.splat(0.0032776263));
  const a4 = pinned(f32x4.splat(0.0000380036));
  const a5 = pinned(f32x4.splat(0.0000488906));
  const a6 = pinned(f32x4.splat(0.000005383));
  for (let i = values; i < values + count; i += 4) {
    const x = read(i);
    const size = f32x4.pmin(f32x4.abs(x), most);
    let power = multiplyAdd(a3, size, multiplyAdd(a4, size, multiplyAdd(a5, size, a6)));
    power = multiplyAdd(one, size, multiplyAdd(a1, size, multiplyAdd(a2, size, power)));
    power = f32x4.mul(power, power);
    power = f32x4.mul(power, power);
    power = f32x4.mul(power, power);
    power = f32x4.mul(power, power);
    write(i, f32x4.sub(f32x4.pmax(x, f32x4.splat(0)), f32x4.div(size, f32x4.add(power, power))));
  }
}
