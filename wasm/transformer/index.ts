// AssemblyScript, compiled twice by scripts/build-wasm.mjs: with relaxed SIMD and without. Both give the same bits.
// src/encoders/transformer/kernels.ts says what each export does. An address counts 32-bit floats.
export { attend } from "./attention";
export { arrange, multiply } from "./multiply";
export { quantise } from "./quantise";
export { addAndNormalise, gelu } from "./rows";
