// A new kind of encoder is listed here. The one for ONNX needs its runtime, and is in test/transformers.
import { describe } from "vitest";
import { testEncoder } from "../../test/encoder-conformance.js";
import { load, Model } from "../index.js";
import { encoderOf } from "./open.js";

const sources = [
  ["the bundled GRU", undefined],
  ["the deep model", "deep"],
  ["a convolution", "test/fixtures/models-3/convolution.senttwi"],
  ["an LSTM", "test/fixtures/models-3/lstm.senttwi"],
  ["a GRU that rounds", "test/fixtures/models-2/gru.senttwi"],
];

describe.each(sources)("%s", async (_, source) => {
  testEncoder(encoderOf(Model.dataOf(await load(source)).classifier.encoder));
});
