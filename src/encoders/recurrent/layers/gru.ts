import type { Workspace } from "../../../math/kernels.js";
import { allocatePair, type BatchLayout, type Pair, type SequenceLayer } from "./layer.js";

/** A GRU that reads forwards. The first `feedback` units of its state feed the next step's gates and candidates. */
export function gru(
  workspace: Workspace,
  sums: Pair,
  units: number,
  feedback: number,
  weights: Pair,
  maxRows: number,
): SequenceLayer {
  const { kernels } = workspace;
  const size = 2 * units;
  const output = allocatePair(workspace, maxRows * units);
  const transposed = workspace.allocate(feedback * size);

  function forward({ groups, rows }: BatchLayout): void {
    // The padding is the state before a post.
    workspace.clear(output.value, rows * units);
    for (const { firstRow, posts, length, stride } of groups) {
      for (let first = firstRow; first < firstRow + length; first++) {
        const before = output.value + (first - 1) * units;
        kernels.multiply(
          sums.value + first * size,
          stride * size,
          before,
          stride * units,
          1,
          weights.value,
          size,
          posts,
          size,
          feedback,
        );
        for (let row = first; row < first + posts * stride; row += stride) {
          kernels.gruForward(
            sums.value + row * size,
            output.value + (row - 1) * units,
            output.value + row * units,
            units,
          );
        }
      }
    }
  }

  function backward({ groups, rows }: BatchLayout): void {
    workspace.clear(sums.gradient, rows * size);
    kernels.transpose(transposed, weights.value, feedback, size);
    for (const { firstRow, posts, length, stride } of groups) {
      for (let first = firstRow + length - 1; first >= firstRow; first--) {
        for (let row = first; row < first + posts * stride; row += stride) {
          const [ofState, before] = [output.gradient + row * units, output.value + (row - 1) * units];
          kernels.gruBackward(
            sums.gradient + row * size,
            sums.value + row * size,
            before,
            ofState,
            ofState - units,
            units,
          );
        }
        const ofBefore = output.gradient + (first - 1) * units;
        kernels.multiply(
          ofBefore,
          stride * units,
          sums.gradient + first * size,
          stride * size,
          1,
          transposed,
          feedback,
          posts,
          feedback,
          size,
        );
      }
    }
    kernels.multiply(
      weights.gradient,
      size,
      output.value,
      1,
      units,
      sums.gradient + size,
      size,
      feedback,
      size,
      rows - 1,
    );
  }

  return { output, forward, backward };
}
