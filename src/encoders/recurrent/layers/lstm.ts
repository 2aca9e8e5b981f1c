import type { Workspace } from "../../../math/kernels.js";
import { allocatePair, type BatchLayout, type LengthGroup, type Pair, type SequenceLayer } from "./layer.js";

/** An LSTM in each direction, with half of the units each. The padding is the state before a post. */
export function bidirectionalLstm(
  workspace: Workspace,
  gates: Pair,
  units: number,
  weights: Pair,
  maxRows: number,
): SequenceLayer {
  const { kernels } = workspace;
  const cellCount = units / 2;
  const gateCount = 4 * cellCount;
  const gateRow = 2 * gateCount;
  const output = allocatePair(workspace, maxRows * units);
  const cells = workspace.allocate(maxRows * units);
  const carried = workspace.allocate(maxRows * cellCount);
  const transposed = workspace.allocate(cellCount * gateCount);
  const directions = [1, -1].map((step, side) => ({
    step,
    matrix: side * cellCount * gateCount,
    state: (row: number): number => row * units + side * cellCount,
    gate: (row: number): number => row * gateRow + side * gateCount,
    rowAt: ({ firstRow, length }: LengthGroup, time: number): number =>
      firstRow + (step > 0 ? time : length - 1 - time),
  }));

  function forward({ groups, rows }: BatchLayout): void {
    workspace.clear(output.value, rows * units);
    workspace.clear(cells, rows * units);
    for (const { step, matrix, state, gate, rowAt } of directions) {
      for (const group of groups) {
        const { posts, length, stride } = group;
        for (let time = 0; time < length; time++) {
          const first = rowAt(group, time);
          const [sums, before] = [gates.value + gate(first), output.value + state(first - step)];
          kernels.multiply(
            sums,
            stride * gateRow,
            before,
            stride * units,
            1,
            weights.value + matrix,
            gateCount,
            posts,
            gateCount,
            cellCount,
          );
          for (let row = first; row < first + posts * stride; row += stride) {
            kernels.lstmForward(
              gates.value + gate(row),
              cells + state(row),
              cells + state(row - step),
              output.value + state(row),
              cellCount,
            );
          }
        }
      }
    }
  }

  function backward({ groups, rows }: BatchLayout): void {
    workspace.clear(gates.gradient, rows * gateRow);
    for (const { step, matrix, state, gate, rowAt } of directions) {
      kernels.transpose(transposed, weights.value + matrix, cellCount, gateCount);
      for (const group of groups) {
        const { posts, length, stride } = group;
        workspace.clear(carried, posts * cellCount);
        for (let time = length - 1; time >= 0; time--) {
          const first = rowAt(group, time);
          for (let post = 0, row = first; post < posts; post++, row += stride) {
            const [cell, cellBefore] = [cells + state(row), cells + state(row - step)];
            kernels.lstmBackward(
              gates.gradient + gate(row),
              gates.value + gate(row),
              cell,
              cellBefore,
              output.gradient + state(row),
              carried + post * cellCount,
              cellCount,
            );
          }
          const [ofBefore, ofSums] = [output.gradient + state(first - step), gates.gradient + gate(first)];
          kernels.multiply(
            ofBefore,
            stride * units,
            ofSums,
            stride * gateRow,
            1,
            transposed,
            cellCount,
            posts,
            cellCount,
            gateCount,
          );
        }
      }
      const [before, ofSums] = [output.value + state(1 - step), gates.gradient + gate(1)];
      kernels.multiply(
        weights.gradient + matrix,
        gateCount,
        before,
        1,
        units,
        ofSums,
        gateRow,
        cellCount,
        gateCount,
        rows - 2,
      );
    }
  }

  return { output, forward, backward };
}
