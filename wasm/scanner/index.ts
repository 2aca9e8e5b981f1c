// AssemblyScript, compiled by scripts/build-wasm.mjs: the grammar of tokens. src/text/scanner.ts drives it, and says
// what each export does. A position counts code units of the normal text.
export { lowerCaseTable, pictographTable, textAddress, widen } from "./characters";
export { addFace } from "./faces";
export { scan } from "./scan";
export { addCue } from "./scope";
