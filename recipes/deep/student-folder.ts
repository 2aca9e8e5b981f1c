// Reads the folder that export.py writes, and quantises the student's layers.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { narrowed } from "../../src/encoders/transformer/bfloat16.js";
import { packTable, quantiseDense } from "../../src/encoders/transformer/quantise.js";
import type { Dense, Layer, Norm, TransformerData } from "../../src/encoders/transformer/weights.js";

/** The longest row that the student was trained on. */
const windowLength = 96;

export type Tensors = ReadonlyMap<string, Float32Array>;

export const readJson = <Value>(folder: string, name: string): Value =>
  JSON.parse(readFileSync(join(folder, name), "utf8"));

export function readTensors(folder: string): Tensors {
  const { buffer } = new Uint8Array(readFileSync(join(folder, "model.safetensors")));
  const start = 8 + Number(new DataView(buffer).getBigUint64(0, true));
  const header: Record<string, { dtype?: string; data_offsets: [number, number] }> = JSON.parse(
    new TextDecoder().decode(buffer.slice(8, start)),
  );
  return new Map(
    Object.entries(header)
      .filter(([, { dtype }]) => dtype === "F32")
      .map(
        ([
          name,
          {
            data_offsets: [from, to],
          },
        ]) => [name, new Float32Array(buffer, start + from, (to - from) / 4)],
      ),
  );
}

/** The tensors of these names, one after another. */
export function joined(tensors: Tensors, ...names: string[]): Float32Array {
  const parts = names.map((name) => {
    const tensor = tensors.get(name);
    if (!tensor) throw new Error(`model.safetensors has no ${name}.`);
    return new Uint8Array(tensor.buffer, tensor.byteOffset, tensor.byteLength);
  });
  return new Float32Array(new Uint8Array(Buffer.concat(parts)).buffer);
}

export function transformerOf(folder: string, tensors: Tensors): TransformerData {
  const norm = (name: string): Norm => ({
    gain: joined(tensors, `${name}.LayerNorm.weight`),
    bias: joined(tensors, `${name}.LayerNorm.bias`),
  });
  const dense = (...names: string[]): Dense =>
    quantiseDense(
      joined(tensors, ...names.map((name) => `${name}.weight`)),
      joined(tensors, ...names.map((name) => `${name}.bias`)),
      tensors.get(`${names[0]}.input_sizes`),
    );
  const layer = (name: string): Layer => ({
    attention: dense(...["query", "key", "value"].map((part) => `${name}.attention.self.${part}`)),
    projection: dense(`${name}.attention.output.dense`),
    attentionNorm: norm(`${name}.attention.output`),
    expansion: dense(`${name}.intermediate.dense`),
    contraction: dense(`${name}.output.dense`),
    outputNorm: norm(`${name}.output`),
  });
  const layerCount = [...tensors.keys()].filter((name) => name.endsWith(".query.weight")).length;
  const width = norm("embeddings").gain.length;
  const types = joined(tensors, "embeddings.token_type_embeddings.weight");
  const positions = joined(tensors, "embeddings.position_embeddings.weight")
    .slice(0, windowLength * width)
    .map((value, i) => value + types[i % width]);
  const { vocab } = readJson<{ model: { vocab: [string, number][] } }>(folder, "tokenizer.json").model;
  return {
    type: "transformer",
    pieces: vocab.map(([piece]) => piece).join("\n"),
    pieceScores: Float32Array.from(vocab, ([, score]) => score),
    pieceClasses: new Uint8Array(joined(tensors, "piece_classes")),
    ...packTable(joined(tensors, "embeddings.word_embeddings.weight"), joined(tensors, "embeddings.word_scales")),
    positions: { shape: [windowLength, width], values: narrowed(positions) },
    norm: norm("embeddings"),
    layers: Array.from({ length: layerCount }, (_, index) => layer(`encoder.layer.${index}`)),
  };
}
