// AssemblyScript, compiled by scripts/build-wasm.mjs: from characters to tokens, from tokens to their ids, and from
// those to a text's vector. src/text/text-module.ts says what each export does.
export { useAliases } from "./aliases";
export { formAddress, freeAddress, textAddress } from "./characters";
export { addFaces } from "./faces";
export { project } from "./heads";
export { englishPassage, foreignEvidence, useLanguageWeights, wordSlots } from "./language";
export { runNetwork, useNetwork } from "./network";
export { posts } from "./posts";
export { found, resolve } from "./resolve";
export { addCue, addCueSpelling, markScopes } from "./scope";
export { encode, useMarks } from "./sequence";
export { addFingerprint, addPair, addUnit, sumTerms, useTerms } from "./terms";
export { tokenise } from "./tokens";
export { embed, useTopics } from "./topics";
export { addSpelling, addWords, findWord, useTable } from "./vocabulary";
