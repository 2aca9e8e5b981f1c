import type { Workspace } from "../../../math/kernels.js";
import type { Random } from "../../../math/random.js";
import type { Pair } from "../layers/layer.js";

/** A tensor that is learned. Its gradient and Adam's two moments follow it, each `stride` further on. */
export interface Parameter extends Pair {
  readonly size: number;
  readonly stride: number;
}

export function allocateParameter(workspace: Workspace, size: number, deviation: number, random: Random): Parameter {
  const stride = Math.ceil(size / 16) * 16;
  const value = workspace.allocate(4 * stride);
  if (deviation > 0) for (let i = 0; i < size; i++) workspace.floats[value + i] = deviation * random.normal();
  return { value, gradient: value + stride, size, stride };
}
