/** 0, 1, …, count - 1. */
export function range(count: number): Int32Array {
  return new Int32Array(count).map((_, index) => index);
}

export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total;
}

export function dot<Vector extends Float32Array | Float64Array>(left: Vector, right: Vector): number {
  let total = 0;
  for (let i = 0; i < left.length; i++) total += left[i] * right[i];
  return total;
}

/** Scales a vector to length 1, in place. Zeros stay. */
export function unit(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  for (let i = 0; i < vector.length; i++) vector[i] /= length;
  return vector;
}

export function addScaled(target: Float32Array | Float64Array, source: ArrayLike<number>, factor: number): void {
  for (let i = 0; i < target.length; i++) target[i] += factor * source[i];
}

export const difference = (left: Float32Array, right: Float32Array): Float32Array =>
  left.map((value, i) => value - right[i]);

export function meanOf(vectors: readonly Float32Array[]): Float32Array {
  const mean = new Float32Array(vectors[0].length);
  for (const vector of vectors) addScaled(mean, vector, 1 / vectors.length);
  return mean;
}

/** The index of the largest value; the first of equals. */
export function argMax(values: ArrayLike<number>): number {
  let best = 0;
  for (let i = 1; i < values.length; i++) if (values[i] > values[best]) best = i;
  return best;
}

/** Scales non-negative values to sum to 1, in place. Zeros alone become equal shares. */
export function normalise(values: Float64Array): Float64Array {
  const total = sum(values);
  for (let i = 0; i < values.length; i++) values[i] = total > 0 ? values[i] / total : 1 / values.length;
  return values;
}

/** Turns logits into a distribution, in place. */
export function softmax(values: Float64Array): Float64Array {
  const largest = values[argMax(values)];
  for (let i = 0; i < values.length; i++) values[i] = Math.exp(values[i] - largest);
  return normalise(values);
}

/** The identity matrix, row after row. */
export function identity(size: number): Float32Array {
  const matrix = new Float32Array(size * size);
  for (let cell = 0; cell < matrix.length; cell += size + 1) matrix[cell] = 1;
  return matrix;
}
