import { Random } from "../../math/random.js";
import { narrowed } from "./bfloat16.js";
import { packTable, quantiseDense } from "./quantise.js";
import type { Norm, TransformerData } from "./weights.js";

const [width, inner, windowLength] = [128, 256, 24];

/** Pieces with their scores: the letters, and a few longer ones. */
const vocabulary: [string, number][] = [
  ...["<s>", "<pad>", "</s>", "<unk>"].map((piece): [string, number] => [piece, 0]),
  ...Array.from("▁abcdefghijklmnopqrstuvwxyzéT@.!&😀", (piece): [string, number] => [piece, -5]),
  ...Object.entries({ "▁the": -3, "▁un": -4, "▁unh": -7, appy: -6, happy: -6, "▁http": -3, user: -3, "▁good": -4 }),
];

interface FloatDense {
  readonly weights: Float32Array;
  readonly bias: Float32Array;
}

/** A BERT of two layers with random weights; and its last states, worked out in doubles from the textbook's formulas. */
export function tinyTransformer(): { data: TransformerData; statesOf: (ids: readonly number[]) => number[][] } {
  const random = new Random(1);
  const uniform = (count: number, size: number): Float32Array =>
    Float32Array.from({ length: count }, () => (2 * random.uniform() - 1) * size);
  // As in real ones, one place is far larger than the others.
  const norm = (): Norm => ({
    gain: uniform(width, 0.3).map((x, i) => (i === 7 ? 9 : 1 + x)),
    bias: uniform(width, 0.2),
  });
  const dense = (outputs: number, inputs: number): FloatDense => ({
    weights: uniform(outputs * inputs, 1.5 / Math.sqrt(inputs)),
    bias: uniform(outputs, 0.3),
  });
  const scales = uniform(vocabulary.length, 0.02).map((x) => 0.1 + x);
  const rows = uniform(vocabulary.length * width, 8).map(
    (x, i) => (Math.floor(x) + 0.5) * scales[Math.floor(i / width)],
  );
  const [positions, firstNorm] = [uniform(windowLength * width, 0.3), norm()];
  const layers = [0, 1].map(() => ({
    attention: dense(3 * width, width),
    projection: dense(width, width),
    attentionNorm: norm(),
    expansion: dense(inner, width),
    contraction: dense(width, inner),
    outputNorm: norm(),
  }));
  const quantised = ({ weights, bias }: FloatDense) =>
    quantiseDense(
      weights,
      bias,
      uniform(weights.length / bias.length, 0.5).map((x) => 1 + x),
    );
  return {
    data: {
      type: "transformer",
      pieces: vocabulary.map(([piece]) => piece).join("\n"),
      pieceScores: Float32Array.from(vocabulary, ([, score]) => score),
      pieceClasses: Uint8Array.from(vocabulary, ([piece]) => piece.length),
      ...packTable(rows, scales),
      positions: { shape: [windowLength, width], values: narrowed(positions) },
      norm: firstNorm,
      layers: layers.map((layer) => ({
        ...layer,
        attention: quantised(layer.attention),
        projection: quantised(layer.projection),
        expansion: quantised(layer.expansion),
        contraction: quantised(layer.contraction),
      })),
    },
    statesOf(ids) {
      const rowOf = (matrix: Float32Array, row: number): number[] => [
        ...matrix.subarray(row * width, (row + 1) * width),
      ];
      let states = ids.map((id, position) => normalised(rowOf(rows, id), rowOf(positions, position), firstNorm));
      for (const layer of layers) {
        states = attended(states.map((state) => applied(layer.attention, state))).map((context, row) => {
          const state = normalised(states[row], applied(layer.projection, context), layer.attentionNorm);
          return normalised(
            state,
            applied(layer.contraction, applied(layer.expansion, state).map(gelu)),
            layer.outputNorm,
          );
        });
      }
      return states;
    },
  };
}

const total = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

const applied = ({ weights, bias }: FloatDense, input: readonly number[]): number[] =>
  Array.from(bias, (own, output) => own + total(input.map((x, i) => x * weights[output * input.length + i])));

/** x times the normal distribution's integral up to x, by its Taylor series. */
export function gelu(x: number): number {
  if (Math.abs(x) > 6) return Math.max(x, 0);
  let [sum, term] = [x, x];
  for (let odd = 3; odd < 200; odd += 2) sum += term *= (x * x) / odd;
  return x * (0.5 + (sum * Math.exp((-x * x) / 2)) / Math.sqrt(2 * Math.PI));
}

function normalised(left: readonly number[], right: readonly number[], { gain, bias }: Norm): number[] {
  const sums = left.map((x, i) => x + right[i]);
  const mean = total(sums) / width;
  const deviation = Math.sqrt(total(sums.map((x) => (x - mean) ** 2)) / width);
  return sums.map((x, i) => ((x - mean) / deviation) * gain[i] + bias[i]);
}

/** Each row has its queries, keys and values. */
export function attended(rows: readonly (readonly number[])[]): number[][] {
  const heads = Array.from({ length: width / 32 }, (_, head) => 32 * head);
  return rows.map((row) =>
    heads.flatMap((head) => {
      const query = row.slice(head, head + 32);
      const weights = rows.map((other) =>
        Math.exp(total(query.map((q, i) => q * other[width + head + i])) / Math.sqrt(32)),
      );
      return query.map(
        (_, i) => total(rows.map((other, j) => weights[j] * other[2 * width + head + i])) / total(weights),
      );
    }),
  );
}
