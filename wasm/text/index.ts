// AssemblyScript, compiled by scripts/build-wasm.mjs: from characters to tokens, from tokens to their ids, and from
// those to a network's logits. src/text/text-module.ts says what each export does.
export { formAddress, freeAddress, lowerCaseTable, pictographTable, textAddress } from "./characters";
export { addFace } from "./faces";
export { frameSigns } from "./frame";
export { runNetwork, useEncoder, useInput, useOutput } from "./network";
export { normalise } from "./normalise";
export { found, resolve } from "./resolve";
export { scan } from "./scan";
export { addCue, addCueSpelling } from "./scope";
export { encode, useMarks, wordCounts } from "./sequence";
export { addSpelling, findWord, useTable } from "./vocabulary";
