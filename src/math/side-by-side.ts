import type { SparseMatrix } from "./sparse.js";
import { sum } from "./vector.js";

/** One matrix with the columns of all the blocks, which have the same rows. */
export function sideBySide(blocks: readonly SparseMatrix[]): SparseMatrix {
  if (blocks.length === 1) return blocks[0];
  const { rowCount } = blocks[0];
  const offsets = new Int32Array(rowCount + 1);
  const indices = new Int32Array(sum(blocks.map((block) => block.indices.length)));
  const values = new Float32Array(indices.length);
  let length = 0;
  for (let row = 0; row < rowCount; row++) {
    let firstColumn = 0;
    for (const block of blocks) {
      for (let entry = block.offsets[row]; entry < block.offsets[row + 1]; entry++) {
        indices[length] = firstColumn + block.indices[entry];
        values[length++] = block.values[entry];
      }
      firstColumn += block.columnCount;
    }
    offsets[row + 1] = length;
  }
  return { rowCount, columnCount: sum(blocks.map(({ columnCount }) => columnCount)), offsets, indices, values };
}
