import { fromBase64 } from "../base64.js";
import text from "./english-model.js";

/** The bundled model as code, which any bundler carries. It lacks the words' topics, which only training reads. */
export const englishBytes = (): Uint8Array => fromBase64(text);
