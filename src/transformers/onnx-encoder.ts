import type { AsyncEncoder, Encoded } from "../encoders/encoder.js";
import { dot } from "../math/vector.js";
import type { Network } from "./network.js";
import type { Pooling } from "./pooling.js";

/** A sentence encoder. A text's vector is its pooled states at length 1, as in Reimers and Gurevych 2019. */
export async function onnxEncoder(network: Network, pooling: Pooling): Promise<AsyncEncoder> {
  async function encode(texts: readonly string[]): Promise<Encoded[]> {
    return (await network.run(texts, pooling)).map(({ values, ...counts }) => {
      const length = Math.sqrt(dot(values, values)) || 1;
      const vector = Float32Array.from(values, (value) => value / length);
      return { vector, embedding: vector, ...counts };
    });
  }
  const [{ vector }] = await encode([""]);
  return { width: vector.length, embeddingWidth: vector.length, encode };
}
