// The deep model's throughput on one thread, beside the same network in onnxruntime-web and a roberta-base in
// Transformers.js; and the time and memory that it takes to start.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { print, table } from "../src/cli/terminal/terminal.js";
import { semevalProtocol } from "../src/experiments/protocols.js";
import { load } from "../src/index.js";
import { openResources } from "../src/resources/open.js";
import { maskPost } from "../src/transformers/mask.js";
import type { Tokenizer } from "../src/transformers/runtime.js";
import { measureCommand } from "./measured-command.js";
import { writePosts } from "./post-files.js";
import { cpuSeconds } from "./transformers/cpu.js";

const [student, roberta] = process.argv.slice(3).map((folder) => resolve(folder));
if (roberta === undefined) {
  console.error(
    "Run scripts/transformers-env.sh, export paraphrase-multilingual-MiniLM-L12-v2 and a roberta-base classifier with\n" +
      "integrations/onnx/export.py, and name their folders: npm run bench deep MINILM ROBERTA",
  );
  process.exit(2);
}

type Reader = (text: string) => Promise<unknown>;

process.env.ORT_DISABLE_TELEMETRY ??= "1";
const requirePeer = createRequire(resolve(".transformers/package.json"));
const [{ pipeline, AutoTokenizer }, web] = ["@huggingface/transformers", "onnxruntime-web"].map((name) =>
  requirePeer(name),
);

async function inWebRuntime(): Promise<Reader> {
  web.env.wasm.numThreads = 1;
  const tokenizer: Tokenizer = await AutoTokenizer.from_pretrained(student);
  const session = await web.InferenceSession.create(readFileSync(join(student, "onnx/model_quantized.onnx")));
  const row = (values: number[]): unknown =>
    new web.Tensor("int64", BigInt64Array.from(values, BigInt), [1, values.length]);
  return (text) => {
    const ids = tokenizer.encode(text, { add_special_tokens: true });
    return session.run({ input_ids: row(ids), attention_mask: row(ids.map(() => 1)) });
  };
}
const inPipeline = (dtype: string): Promise<Reader> =>
  pipeline("text-classification", roberta, { dtype, session_options: { intraOpNumThreads: 1 } });
const postByPost = (read: Reader) => async (texts: readonly string[]) => {
  for (const text of texts) await read(text);
};

const deep = await load("deep");
const ways: Record<string, (texts: readonly string[]) => Promise<unknown>> = {
  "deep, classifyAsync": (texts) => deep.classifyAsync(texts),
  "deep, post by post": postByPost(async (text) => deep.classify(text)),
  "the same network in onnxruntime-web, 8 bits": postByPost(await inWebRuntime()),
  "roberta-base in pipeline, 32 bits (its default)": postByPost(await inPipeline("fp32")),
  "roberta-base in pipeline, 8 bits": postByPost(await inPipeline("q8")),
};

// The deep model shortens links and handles by itself. The others get the same texts.
const texts = (await semevalProtocol(openResources(), 2017)).test.map(({ text }) => maskPost(text));
const [size, rounds] = [50, 3];
const seconds = Object.keys(ways).map(() => 0);
for (const way of Object.values(ways)) await way(texts.slice(-20));
for (let round = 0; round < rounds; round++) {
  const some = Array.from({ length: size }, (_, index) => texts[round + index * Math.floor(texts.length / size)]);
  for (const [index, way] of Object.values(ways).entries()) seconds[index] += await cpuSeconds(() => way(some));
}
const rows = Object.keys(ways).map((name, index) => [
  name,
  ((size * rounds) / seconds[index]).toFixed(0),
  (seconds[index] / seconds[0]).toFixed(2),
]);
print(table([[`Node ${process.versions.node}`, "posts a CPU second", "time, as a multiple of ours"], ...rows]));

const first = await measureCommand(["classify", "--text", "not bad at all", "--model", "deep"]);
const { peakMegabytes } = await measureCommand(["classify", await writePosts(200), "--model", "deep", "--jobs", "1"]);
print(
  `The command on one post: ${first.cpuSeconds.toFixed(2)} CPU seconds. Its peak on 200: ${peakMegabytes.toFixed(0)} MB.`,
);
