import { multiplyAdd, read, write } from "../kernels/lanes";
import { horner, total } from "./lanes";

export function addAndNormalise(states: usize, addends: usize, norm: usize, rows: usize, width: usize): void {
  for (let row: usize = 0; row < rows; row++, states += width, addends += width) {
    let sums = f32x4.splat(0);
    for (let i: usize = 0; i < width; i += 4) {
      const sum = f32x4.add(read(states + i), read(addends + i));
      write(states + i, sum);
      sums = f32x4.add(sums, sum);
    }
    const mean = f32x4.splat(total(sums) / f32(width));
    let squares = f32x4.splat(0);
    for (let i: usize = 0; i < width; i += 4) {
      const centred = f32x4.sub(read(states + i), mean);
      squares = multiplyAdd(squares, centred, centred);
    }
    const factor = f32x4.splat(1 / sqrt<f32>(total(squares) / f32(width) + 1e-12));
    for (let i: usize = 0; i < width; i += 4) {
      const standard = f32x4.mul(f32x4.sub(read(states + i), mean), factor);
      write(states + i, multiplyAdd(read(norm + width + i), standard, read(norm + i)));
    }
  }
}

// Abramowitz and Stegun 7.1.28: 1 - erf(z) is a polynomial to the power of -16, to within 3e-7.
export function gelu(values: usize, count: usize): void {
  for (let i = values; i < values + count; i += 4) {
    const x = read(i);
    const size = f32x4.pmin(f32x4.abs(x), f32x4.splat(8));
    const z = f32x4.mul(size, f32x4.splat(Mathf.SQRT1_2));
    let power = horner(horner(f32x4.splat(0.0000430638), z, 0.0002765672), z, 0.0001520143);
    power = horner(horner(horner(horner(power, z, 0.0092705272), z, 0.0422820123), z, 0.0705230784), z, 1);
    power = f32x4.mul(power, power);
    power = f32x4.mul(power, power);
    power = f32x4.mul(power, power);
    power = f32x4.mul(power, power);
    write(i, f32x4.sub(f32x4.pmax(x, f32x4.splat(0)), f32x4.div(size, f32x4.add(power, power))));
  }
}
