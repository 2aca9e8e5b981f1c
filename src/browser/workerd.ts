// Both entry points for Cloudflare's workerd, which has no files, and compiles only WebAssembly that is imported.
import { binary as transformerBinary } from "../encoders/transformer/relaxed.generated.js";
import { binary as kernelsBinary } from "../math/kernels.generated.js";
import { englishBytes } from "../storage/embedded-model.js";
import { binary as textBinary } from "../text/text.generated.js";
import { compiled } from "../wasm.js";
import kernels from "./kernels.wasm";
import { platform } from "./platform.js";
import text from "./text.wasm";
import transformer from "./transformer-relaxed.wasm";

compiled.set(kernelsBinary, kernels).set(textBinary, text).set(transformerBinary, transformer);
const download = platform.readModel.bind(platform);
platform.readModel = async (source, onProgress) =>
  source === undefined ? englishBytes() : download(source, onProgress);

export * from "../english.js";
export * from "../index.js";
