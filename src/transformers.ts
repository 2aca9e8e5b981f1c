export type { EncoderModel } from "./transformers/encoder-model.js";
export { loadTransformer, type TransformerOptions } from "./transformers/load.js";
export { type EncoderOptions, trainOnEncoder } from "./transformers/train-on-encoder.js";
export type { Transformer, TransformerCard } from "./transformers/transformer.js";
