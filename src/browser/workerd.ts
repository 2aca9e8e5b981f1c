// Both entry points for Cloudflare's workerd, which has no files, and compiles only WebAssembly that is imported.
import { binary as kernelsBinary } from "../math/kernels.generated.js";
import { downloadModel } from "../storage/download.js";
import { englishBytes } from "../storage/embedded-model.js";
import { binary as textBinary } from "../text/text.generated.js";
import { compiled } from "../wasm.js";
import kernels from "./kernels.wasm";
import { platform } from "./platform.js";
import text from "./text.wasm";

compiled.set(kernelsBinary, kernels).set(textBinary, text);
platform.readModel = async (source) => (source === undefined ? englishBytes() : downloadModel(source));

export * from "../english.js";
export * from "../index.js";
