// One step of an LSTM for one post. The gates lie side by side: input, forget, output, candidate.
import { multiplyAdd, read, write } from "./lanes";

/** Lambert's continued fraction, cut after seven terms: within 1e-4 of tanh everywhere. */
// @inline
function tanh(lanes: v128): v128 {
  const x = f32x4.pmin(f32x4.pmax(lanes, f32x4.splat(-4.97)), f32x4.splat(4.97));
  const square = f32x4.mul(x, x);
  const above = multiplyAdd(
    f32x4.splat(135135),
    square,
    multiplyAdd(f32x4.splat(17325), square, f32x4.add(f32x4.splat(378), square)),
  );
  const below = multiplyAdd(
    f32x4.splat(135135),
    square,
    multiplyAdd(f32x4.splat(62370), square, multiplyAdd(f32x4.splat(3150), square, f32x4.splat(28))),
  );
  return f32x4.div(f32x4.mul(x, above), below);
}

// @inline
function sigmoid(lanes: v128): v128 {
  const half = f32x4.splat(0.5);
  return multiplyAdd(half, half, tanh(f32x4.mul(half, lanes)));
}

// @inline
function sigmoidSlope(value: v128): v128 {
  return f32x4.mul(value, f32x4.sub(f32x4.splat(1), value));
}

// @inline
function tanhSlope(value: v128): v128 {
  return f32x4.sub(f32x4.splat(1), f32x4.mul(value, value));
}

export function lstmForward(gates: usize, cell: usize, cellBefore: usize, hidden: usize, units: usize): void {
  for (let i: usize = 0; i < units; i += 4) {
    const input = sigmoid(read(gates + i));
    const forget = sigmoid(read(gates + units + i));
    const output = sigmoid(read(gates + 2 * units + i));
    const candidate = tanh(read(gates + 3 * units + i));
    const state = multiplyAdd(f32x4.mul(input, candidate), forget, read(cellBefore + i));
    write(gates + i, input);
    write(gates + units + i, forget);
    write(gates + 2 * units + i, output);
    write(gates + 3 * units + i, candidate);
    write(cell + i, state);
    write(hidden + i, f32x4.mul(output, tanh(state)));
  }
}

export function lstmBackward(
  gateGradients: usize,
  gates: usize,
  cell: usize,
  cellBefore: usize,
  hiddenGradient: usize,
  carried: usize,
  units: usize,
): void {
  for (let i: usize = 0; i < units; i += 4) {
    const input = read(gates + i),
      forget = read(gates + units + i);
    const output = read(gates + 2 * units + i),
      candidate = read(gates + 3 * units + i);
    const squashed = tanh(read(cell + i));
    const fromAbove = read(hiddenGradient + i);
    const ofCell = multiplyAdd(read(carried + i), f32x4.mul(fromAbove, output), tanhSlope(squashed));
    write(gateGradients + i, f32x4.mul(f32x4.mul(ofCell, candidate), sigmoidSlope(input)));
    write(gateGradients + units + i, f32x4.mul(f32x4.mul(ofCell, read(cellBefore + i)), sigmoidSlope(forget)));
    write(gateGradients + 2 * units + i, f32x4.mul(f32x4.mul(fromAbove, squashed), sigmoidSlope(output)));
    write(gateGradients + 3 * units + i, f32x4.mul(f32x4.mul(ofCell, input), tanhSlope(candidate)));
    write(carried + i, f32x4.mul(ofCell, forget));
  }
}
