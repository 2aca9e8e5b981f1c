// AssemblyScript, compiled by scripts/build-wasm.mjs: from characters to tokens, from tokens to their ids, and from
// those to a network's logits. src/text/text-module.ts says what each export does.
export { useAliases } from "./aliases";
export { formAddress, freeAddress, textAddress } from "./characters";
export { addFaces } from "./faces";
export { addList } from "./language/lists";
export { isForeign } from "./language/verdict";
export { runNetwork, useEncoder, useOutput, useRows } from "./network";
export { posts } from "./posts";
export { useProjections } from "./projections";
export { found, resolve } from "./resolve";
export { addCue, addCueSpelling, markScopes } from "./scope";
export { encode, useMarks } from "./sequence";
export { tokenise } from "./tokens";
export { addSpelling, findWord, useTable } from "./vocabulary";
