// AssemblyScript, compiled by scripts/build-wasm.mjs: from characters to tokens, from tokens to a vocabulary's words,
// and from words to a convolution's scores. src/text/text-module.ts says what each export does.
export { formAddress, freeAddress, lowerCaseTable, pictographTable, textAddress, widen } from "./characters";
export { addFace } from "./faces";
export { classify, useNetwork, warmUp } from "./classify";
export { found, resolve } from "./resolve";
export { scan } from "./scan";
export { addCue, addCueSpelling } from "./scope";
export { addSpelling, addWords, findWord } from "./vocabulary";
